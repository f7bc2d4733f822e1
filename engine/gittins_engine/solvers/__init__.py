"""Solvers: the elimination, and the grades, par and indices that follow from it."""
