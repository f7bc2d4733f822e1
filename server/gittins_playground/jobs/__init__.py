"""Long work, done in worker processes so that no player waits for it. See docs/jobs.md."""
