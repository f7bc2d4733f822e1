"""The jobs that several exhibits use."""
