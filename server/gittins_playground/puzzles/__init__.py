"""The puzzles page, its events, and each player's record. See docs/reference/protocol.md."""
