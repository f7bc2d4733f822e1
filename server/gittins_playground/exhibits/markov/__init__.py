"""The lab on Markov chains."""

TITLE = "Markov chains"
SUMMARY = "Where a random walk goes, and where it settles."
