"""List starts worth playing on a golf hole: those where switching balls saves the most.

    python tools/find_golf_starts.py engine/gittins_engine/games/boards/golf/04-dogleg.json

In each line the first ball is the Gittins move. "nearer" marks starts where the nearer ball is the
wrong one, and "alone" those where the ball with fewer expected strokes is.
"""

import json
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import click

from gittins_engine.games.board import checked
from gittins_engine.games.golf import GolfBoard, GolfGame

LEAST_SAVING = 0.15
LEAST_MISTAKE = 0.02
CLOSE_GRADES = 0.5
"""With grades further apart than this, the worse ball is seldom needed."""


class Start(NamedTuple):
    saving: float
    mistake: float
    right: str
    wrong: str
    traps: str


def starts(game: GolfGame) -> Iterator[Start]:
    grade, alone = game.grade, game.hitting_time
    lies = sorted((lie for lie in grade if grade[lie] > 0), key=grade.__getitem__)
    for right, wrong in combinations(lies, 2):
        if grade[wrong] - grade[right] > CLOSE_GRADES:
            continue
        values = game.values((right, wrong))
        saving = min(alone[right], alone[wrong]) - values.par
        mistake = values.expected["B"] - values.par
        if saving >= LEAST_SAVING and mistake >= LEAST_MISTAKE:
            rules = {"nearer": game.distance, "alone": alone}
            traps = " ".join(name for name, rule in rules.items() if rule[wrong] < rule[right])
            yield Start(saving, mistake, right, wrong, traps)


def described(game: GolfGame, name: str) -> str:
    lie = game.lies[int(name)]
    return (
        f"{list(lie.at)} {lie.terrain} {game.distance[name]:.0f} yd, "
        f"grade {game.grade[name]:.2f}, alone {game.hitting_time[name]:.2f}"
    )


@click.command(help=__doc__)
@click.argument("hole", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--count", default=5, help="Starts to list for each kind of trap.")
def main(hole: Path, count: int) -> None:
    game = checked(GolfBoard, json.loads(hole.read_bytes())).build()
    found = sorted(starts(game), reverse=True)
    for traps in sorted({start.traps for start in found}):
        click.echo(traps or "no trap")
        for start in [start for start in found if start.traps == traps][:count]:
            balls = " | ".join(described(game, name) for name in (start.right, start.wrong))
            click.echo(f"  saves {start.saving:.2f}, mistake {start.mistake:.2f}: {balls}")


if __name__ == "__main__":
    main()
