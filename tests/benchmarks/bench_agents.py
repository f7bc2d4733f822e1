"""A priced step in Gymnasium beside FrozenLake's, which prices nothing; and `evaluate`."""

import math

import gymnasium
import networkx as nx
import numpy as np
from harness import Row, best_time, race

import gittins_engine as ge
from gittins_engine.games.catalogue import GAMES

STEPS = 20_000
NAME = "gittins_engine.gym:GittinsPlayground-v0"


def step_time(name, steps=STEPS, **arguments):
    """Random actions, resets included. Each run has a new environment, which has priced nothing."""

    def play(env):
        env.reset(seed=0)
        for action in np.random.default_rng(0).integers(env.action_space.n, size=steps).tolist():
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return best_time(play, lambda: gymnasium.make(name, **arguments))[1] / steps


def check_prices(**arguments):
    env = gymnasium.make(NAME, **arguments)
    env.action_space.seed(0)
    for seed in range(20):
        owed, over = env.reset(seed=seed)[1]["par"], False
        while not over:
            _, reward, over, _, info = env.step(env.action_space.sample())
            owed += info["luck"] - info["mistake"] - reward
        assert math.isclose(owed, 0, abs_tol=1e-8)


def rows():
    lake = step_time("FrozenLake-v1")
    boards = [("chips", "winkler"), ("chips", "everything")]
    for game, board in [*boards, *((game, None) for game in GAMES if game != "chips")]:
        check_prices(game=game, board=board)
        ours = step_time(NAME, game=game, board=board)
        work = f"A Gymnasium step, priced: {game} {board or ''}".strip()
        yield Row(work, "Gymnasium's FrozenLake", ours, lake, 0.5 if game == "chips" else None)

    chips = [(ge.Chain.from_graph(nx.grid_2d_graph(10, 10), [(0, 0)]), (9, 9))] * 2
    yield race(
        "evaluate: random play, two chips on a 10 x 10 grid",
        lambda: ge.evaluate(chips, "random"),
        "simulate, 100,000 games",
        lambda: ge.simulate(chips, "random", 100_000).strategies["random"],
        agree=lambda exact, sampled: abs(exact - sampled.mean) < 4 * sampled.stderr,
    )
