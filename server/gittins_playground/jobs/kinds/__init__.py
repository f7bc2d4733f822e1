"""The kinds of job. Each module here is one, known to clients by its name, and has:

Request         a subclass of `JobRequest`
run(request)    a generator of JSON updates, which yields about every tenth of a second
QUICK = True    only if it takes milliseconds and someone is waiting on it
"""
