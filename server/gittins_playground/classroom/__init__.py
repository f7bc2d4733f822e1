"""Rooms: an instructor leads a class through a lesson. See docs/reference/protocol.md."""
