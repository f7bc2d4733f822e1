"""What every other folder may use: threads, limits on work, refusals and the fields of requests."""
