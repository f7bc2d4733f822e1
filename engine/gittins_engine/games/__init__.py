"""The games: one protocol, one module a game, and the built-in boards as data files."""
