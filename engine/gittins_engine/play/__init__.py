"""Playing the games: matches, the coach, reviews and simulation."""
