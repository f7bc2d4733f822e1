"""Bringing your own board: the editor's page and events, short links, and the embedded view."""
