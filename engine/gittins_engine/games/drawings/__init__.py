"""Boards of the chip game that people make: from files, from families of graphs, and as files."""
