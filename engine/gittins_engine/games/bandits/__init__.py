"""Discounted bandits: Markov arms, Bernoulli arms, and the projects for which no index exists."""

from gittins_engine.games.bandits.bernoulli import BernoulliBoard, BernoulliGame
from gittins_engine.games.bandits.game import BanditGame
from gittins_engine.games.bandits.markov import ArmsBoard, ArmsGame
from gittins_engine.games.bandits.projects import ProjectBoard, ProjectGame

__all__ = [
    "ArmsBoard",
    "ArmsGame",
    "BanditGame",
    "BernoulliBoard",
    "BernoulliGame",
    "ProjectBoard",
    "ProjectGame",
]
