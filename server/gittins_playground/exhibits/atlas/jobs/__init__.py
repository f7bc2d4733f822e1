"""This exhibit's jobs."""
