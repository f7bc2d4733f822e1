"""Players come and go for twenty minutes, while the server's memory is printed each minute.

PYTHONPATH=tests python tests/benchmarks/soak.py [minutes]
"""

import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil

from gittins_engine.games.catalogue import GAMES, built_in_boards
from support.server import Playground
from support.wire import Wire

VISITORS_AT_ONCE = 40
SECONDS_A_MOVE = 0.25
BOARDS = [(game, board) for game in GAMES for board in built_in_boards(game)]


def visit(port, chooser):
    """A new player starts a few matches, abandons some, and leaves. Returns what they did."""
    done = Counter(players=1)
    with closing(Wire(port)) as wire:
        for game, board in chooser.choices(BOARDS, k=chooser.randint(1, 3)):
            view = wire.call("start", game=game, board=board)["view"]
            done["matches"] += 1
            while not view["over"] and chooser.random() < 0.95:
                time.sleep(SECONDS_A_MOVE)
                action = chooser.choice(view["actions"])
                reply = wire.call("move", match=view["match"], turn=view["turn"], action=action)
                assert reply["ok"], reply
                view = reply["view"]
                done["moves"] += 1
    return done


def main(minutes):
    end = time.monotonic() + 60 * minutes
    tallies = [Counter() for _ in range(VISITORS_AT_ONCE)]
    with (
        tempfile.TemporaryDirectory() as folder,
        Playground(Path(folder)) as server,
        ThreadPoolExecutor(VISITORS_AT_ONCE) as pool,
    ):

        def keep_visiting(seed):
            chooser = random.Random(seed)
            while time.monotonic() < end:
                tallies[seed] += visit(server.port, chooser)

        visitors = pool.map(keep_visiting, range(VISITORS_AT_ONCE))
        process = psutil.Process(server.process.pid)
        for minute in range(1, minutes + 1):
            time.sleep(60)
            megabytes, total = process.memory_info().rss / 1e6, dict(sum(tallies, Counter()))
            print(
                f"{minute:3} min {megabytes:6.1f} MB {process.num_fds():4} files", total, flush=True
            )
        list(visitors)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
