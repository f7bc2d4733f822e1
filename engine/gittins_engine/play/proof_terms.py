"""The four terms of the proof that no strategy of the chip game costs less than Gittins.

    a rival's cost  >=  the rival's prize  >=  Gittins's prize  =  Gittins's cost

A prize is what the rich uncle pays: the highest grade that the winning chip has stood on.
"""

from typing import NamedTuple

from gittins_engine.games.chips import ChipGame, Chips
from gittins_engine.games.proof.teasers import RichUncle
from gittins_engine.games.strategies import Strategy
from gittins_engine.play.exact_means import exact_means


class ProofTerms(NamedTuple):
    rival_cost: float
    rival_prize: float
    gittins_prize: float
    gittins_cost: float


def proof_terms(game: ChipGame, rival: Strategy[Chips]) -> ProofTerms:
    """Each term is a mean, and is worked out without the others."""
    cost, prize = exact_means(game, rival)
    uncle = RichUncle(game)
    return ProofTerms(cost, prize, uncle.values(uncle.start).par, game.values(game.start).par)
