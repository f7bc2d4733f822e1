"""The chapter on hitting times on a tree."""

TITLE = "The whirling tour"
SUMMARY = "Count a random walk’s average with no luck."
