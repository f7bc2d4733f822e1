"""The editor's jobs."""
