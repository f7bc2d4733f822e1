"""The lab on policy iteration."""

TITLE = "Policy iteration"
SUMMARY = "Improve a plan, switch by switch."
