"""A run of the annealer as the frames of a film."""

from typing import Any

from gittins_engine.games.protocol import Json
from gittins_engine.solvers.annealing import Annealing
from gittins_engine.solvers.annealing.compositions import TermsWalker
from gittins_engine.solvers.annealing.loop import acceptance
from gittins_engine.solvers.annealing.magic import SquareWalker


def frame(annealing: Annealing[Any]) -> Json:
    return {
        "moves": annealing.moves,
        "accepted": annealing.accepted,
        "temperature": annealing.temperature,
        "energy": annealing.energy,
        "least": annealing.least,
        "state": annealing.state,
    }


def next_move(annealing: Annealing[Any]) -> Json:
    """Makes one move. Its frame also has what was proposed, and how that fared."""
    temperature, accepted, walker = annealing.temperature, annealing.accepted, annealing.walker
    assert isinstance(walker, SquareWalker | TermsWalker)
    annealing.advance(1)
    kind, *places = walker.proposal()
    proposal = {
        "kind": kind,
        "places": places,
        "rise": annealing.rise,
        "chance": acceptance(annealing.rise, temperature),
        "accepted": annealing.accepted > accepted,
    }
    return {**frame(annealing), "proposal": proposal}
