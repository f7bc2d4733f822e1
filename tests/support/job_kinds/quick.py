"""The scripted job, in the quick lane."""

from support.job_kinds.scripted import Request, run

__all__ = ["Request", "run"]

QUICK = True
