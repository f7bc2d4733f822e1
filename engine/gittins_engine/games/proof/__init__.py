"""The games that prove the Gittins strategy optimal. Each is played on a board of the chip game."""
