"""Every chip's path on the flips of a seed, and the moves that Gittins makes on those flips."""

from collections.abc import Iterator

from gittins_engine.games.protocol import Json
from gittins_engine.play.paths import chip_paths, gittins_moves
from gittins_playground.core.fields import Natural
from gittins_playground.exhibits.chapters import ChapterRequest

QUICK = True


class Request(ChapterRequest):
    seed: Natural


def run(request: Request) -> Iterator[Json]:
    game, seed = request.chip_game(), str(request.seed)
    lanes = [
        {"grades": [game.grade[vertex] for vertex in fate.path], **fate._asdict()}
        for fate in chip_paths(game, seed)
    ]
    yield {"lanes": lanes, "gittins": gittins_moves(game, seed)}
