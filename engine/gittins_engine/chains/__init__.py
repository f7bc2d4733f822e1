"""Markov chains with targets and costs, and the checks that keep them valid."""

from gittins_engine.chains.chain import Chain
from gittins_engine.chains.table import State, TransitionTable

__all__ = ["Chain", "State", "TransitionTable"]
