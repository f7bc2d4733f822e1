"""The lab on simulated annealing."""

TITLE = "Simulated annealing"
SUMMARY = "Get worse on purpose, to get better."
