"""The chapters of the proof and the labs. `catalogue.py` lists them.

Each is a folder, with a namesake in `static/exhibits/`. Workers import it, so it loads no Flask.

__init__.py     its TITLE and SUMMARY
jobs/           one module a job, which calls the engine and yields updates
requests.py     if needed: the types of its requests, and the engine's objects that they describe
views.py        if needed: the engine's answers as the page draws them
examples.py     if needed: what it offers to work on
"""
