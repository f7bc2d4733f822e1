"""Whatever is asked of any job, there is no fault, and enough is accepted to reach its work."""

import gzip
import random
from base64 import b64encode
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

import gittins_playground
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards
from gittins_engine.games.drawings.families import FAMILIES
from gittins_engine.solvers.decisions.rules import RULES
from gittins_playground.exhibits.policy.examples import EXAMPLES
from support.arbitrary import SEED, Arbitrary
from support.jobs import Visitor, application

LEAST_ASKED, MOST_ASKED = 20, 150
LEAST_ACCEPTED = 6
UPDATES_AWAITED = 3
"""Several jobs send an update or two before their real work."""

PACKAGE = Path(gittins_playground.__file__).parent
JOBS = sorted(path.stem for path in PACKAGE.glob("*/**/jobs/[a-z]*.py"))
FILES = Path(__file__).parents[3] / "examples"
BOARDS = [built_in_board(game).model_dump(mode="json", exclude_none=True) for game in GAMES]


def encoded(data):
    return b64encode(data).decode()


def drawing(*arrows):
    return {
        "vertices": [{"name": name, "x": 0, "y": 0} for name in "ABC"],
        "edges": [{"from": a, "to": b, "probability": chance} for a, b, chance in arrows],
    }


CHAPTER = {"board": ["winkler"], "game": ["reward", "uncle"], "start": "0125", "vertex": "0125"}
ANNEALING = {"cooling": [0.5, 1], "moves": [1, 50], "total": [0, 7, 30], "terms": [1, 4]}
POLICY = {
    "example": list(EXAMPLES),
    "discount": [0, 0.5, 0.9999],
    "rule": list(RULES),
    "policy": [None, [1, 2, 5, 6, 9, 10]],
    "data": [encoded((FILES / name).read_bytes()) for name in ("duel.csv", "forest.csv", "tug.pg")],
    "options": [{}],
}
DRAWN = {"board": [*BOARDS, *[BOARDS[0]] * len(BOARDS)]}
KNOWN = {
    "chapter_board": CHAPTER,
    "tour": CHAPTER,
    "walkers": CHAPTER,
    "profit": CHAPTER,
    "grading": CHAPTER,
    "fates": CHAPTER,
    "argument": CHAPTER,
    "atlas": {"degree": range(3, 7)},
    "charges": {"board": list(built_in_boards("arms"))},
    "projects": {"discount": [0.01, 0.5, 0.99]},
    "markov": {
        "drawing": [
            drawing(("A", "B", "1/3"), ("A", "C", "2/3"), ("B", "B", 1), ("C", "C", 1)),
            drawing(("A", "B", 1), ("B", "C", 1), ("C", "A", 1)),
        ],
        "Ahead.start": [{"A": 1}, {"B": 0, "C": 3}],
        "goal": [3, 200],
    },
    "anneal": ANNEALING,
    "anneal_race": ANNEALING,
    "policy_look": POLICY,
    "policy_run": POLICY,
    "policy_race": POLICY,
    "policy_cube": POLICY,
    "policy_check": POLICY,
    "family": {"family": list(FAMILIES), "size": [3, 4, 10]},
    "read_board": {
        "gzip": [encoded(gzip.compress(file.read_bytes())) for file in sorted(FILES.iterdir())],
        "options": [{}, {}, {"scale_rows": True}, {"directed": False}],
    },
    "survey": DRAWN,
    "survey_large": DRAWN,
    "write_board": DRAWN,
    "simulate": {"strategies": [None, ["random"]], "games": [1, 2, 50]},
}
"""By job, values that mean something to it. A job that has none may still meet the floor."""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(application(tmp_path_factory.mktemp("arbitrary"))) as app:
        yield app


@pytest.fixture(scope="module")
def things_of_a_player(shared):
    views = [Visitor(shared).ask("start", game=game)["view"] for game in GAMES]
    return {
        "game": list(GAMES),
        "board": [*BOARDS, "winkler", None],
        "position": [*(view["position"] for view in views), *[None] * len(views)],
        "match": [view["match"] for view in views],
    }


def outcome(visitor, name, request):
    """How many updates came, and the last word if the job was refused or ended meanwhile."""
    job = next(visitor.ids)
    reply = visitor.ask("job", id=job, name=name, request=request)
    if not reply["ok"]:
        return 0, reply
    for updates in range(UPDATES_AWAITED):
        if "done" in (news := visitor.next(job)):
            return updates, news
    visitor.ask("cancel", id=job)
    return UPDATES_AWAITED, {}


@pytest.mark.parametrize("name", JOBS)
def test_no_job_faults(app, things_of_a_player, name):
    schema = app.jobs.kinds[name].Request.model_json_schema()
    arbitrary = Arbitrary(random.Random(SEED + name), things_of_a_player | KNOWN.get(name, {}))
    visitor, accepted = Visitor(app), 0
    for asked in count(1):
        updates, last = outcome(visitor, name, request := arbitrary.request(schema))
        assert last.get("code") != "fault", request
        accepted += updates > 0 and "error" not in last
        if asked >= LEAST_ASKED and accepted >= LEAST_ACCEPTED:
            break
        assert asked < MOST_ASKED, f"Only {accepted} were accepted. Add to KNOWN what it needs."
