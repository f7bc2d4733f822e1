"""Live matches: their boards, their storage and their socket events."""
