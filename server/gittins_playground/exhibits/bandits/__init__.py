"""The chapter on Weber's proof for discounted bandits."""

TITLE = "Bandits"
SUMMARY = "The same index, paid in rewards and discounted."
