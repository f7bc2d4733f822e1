"""A player's moves on a real server while others simulate, beside the same moves when none do."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import Row

sys.path.append(str(Path(__file__).parents[1]))
from support.server import Bot, Playground

ROUNDS, MOVES = 6, 100
RACES = ["chips", "golf", "coins"]


def acknowledgements(bot):
    times, view = [], {"over": True}
    for _ in range(MOVES):
        view = bot.start() if view["over"] else view
        time.sleep(0.005)
        start = time.perf_counter()
        view = bot.move(view, "B")
        times.append(time.perf_counter() - start)
    return times


def start_races(bot, first_id):
    """Start the longest races allowed, and return once all are sending results."""
    waiting = set(range(first_id, first_id + len(RACES)))
    for job, game in enumerate(RACES, first_id):
        bot.ask("job", id=job, name="simulate", request={"game": game, "games": 10_000_000})
    while waiting:
        news = bot.pushed("job")
        assert "error" not in news, news
        if "results" in news.get("update", {}):
            waiting.discard(news["id"])


def rows():
    idle, busy = [], []
    with tempfile.TemporaryDirectory() as folder, Playground(Path(folder)) as server:
        player, simulator = Bot(server.url), Bot(server.url)
        for first_id in range(0, ROUNDS * len(RACES), len(RACES)):
            start_races(simulator, first_id)
            busy += acknowledgements(player)
            for job in range(first_id, first_id + len(RACES)):
                simulator.ask("cancel", id=job)
            time.sleep(0.3)  # The worker finishes its turn.
            idle += acknowledgements(player)
        player.close()
        simulator.close()
    for name, share in ("median", 0.5), ("99th percentile", 0.99):
        work = f"A move's acknowledgement during 3 races, {name}"
        yield Row(work, "the same with no race", *np.quantile([busy, idle], share, axis=1))
