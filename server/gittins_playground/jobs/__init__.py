"""Long work, in worker processes so that no player waits for it. See docs/reference/jobs.md."""
