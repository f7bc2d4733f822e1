"""Reports its process, counts to `count`, and then does as `then` says."""

import os
import threading
from pathlib import Path

from gittins_engine.errors import InputError
from gittins_playground.jobs.authoring import JobRequest


class Request(JobRequest):
    count: int = 0
    then: str = "finish"
    farewell: str | None = None
    """A file to create when the job ends, however it ends."""


def run(request):
    try:
        yield {"pid": os.getpid()}
        for number in range(request.count):
            yield {"number": number}
        match request.then:
            case "refuse":
                raise InputError("That will not do.")
            case "fail":
                raise KeyError("private detail")
            case "crash":
                os._exit(1)
            case "hang":
                threading.Event().wait()
    finally:
        if request.farewell:
            Path(request.farewell).touch()
