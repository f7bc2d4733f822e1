"""The jobs of the Markov chains and annealing labs, run here rather than in a worker."""

import math

import pytest

import gittins_engine as ge
from gittins_engine.games.board import checked
from gittins_playground.exhibits.annealing.jobs import anneal, anneal_race
from gittins_playground.exhibits.markov.jobs import markov
from gittins_playground.web.packets import encode

SQUARE = {"kind": "square", "size": 4}
SCHEDULE = {"temperature": 2, "cooling": 0.999, "moves": 1_000}


def updates(kind, **request):
    found = list(kind.run(checked(kind.Request, request)))
    assert "NaN" not in encode(found)
    return found


def drawing(rows):
    return {
        "vertices": [{"name": name, "x": 0, "y": 0} for name in rows],
        "edges": [
            {"from": name, "to": to, "probability": chance}
            for name, row in rows.items()
            for to, chance in row.items()
        ],
    }


def answer(**question):
    [update] = updates(markov, question=question)
    return update


FORK = drawing({"a": {"b": "1/3", "c": "2/3"}, "b": {"b": 1}, "c": {"c": 1}})
TINY = drawing({name: {"a": 1e-300, "b": 1} for name in "abc"})


def test_a_film_and_its_single_moves_are_the_librarys_own_run():
    request = {"problem": SQUARE, "schedule": SCHEDULE, "seed": 5}
    film = updates(anneal, **request)[-1]
    assert film["best"]["state"] == ge.anneal(ge.MagicSquare(4), ge.Schedule(**SCHEDULE), 5).state
    here, later = film["frames"][10:12]
    singles = updates(anneal, **request, after=here["moves"])[-1]["frames"]
    assert singles[later["moves"] - here["moves"] - 1]["state"] == later["state"]
    for before, frame in zip([here, *singles], singles, strict=False):
        proposal = frame["proposal"]
        assert proposal["accepted"] == (frame["state"] != before["state"])
        expected = min(1, math.exp(-proposal["rise"] / before["temperature"]))
        assert proposal["chance"] == pytest.approx(expected)


def test_a_race_reports_each_run_once():
    first, *rest = updates(anneal_race, problem=SQUARE, schedules=[SCHEDULE, None], runs=6)
    suggested = [run for update in rest for run in update["runs"][1]]
    assert first["schedules"][0] == SCHEDULE
    assert [run["optimal"] for run in suggested] == [True] * 6


def test_the_long_run_is_exact_on_request():
    found = answer(ask="long_run", drawing=FORK, exact=True)
    assert found["absorption"][0] == ["1/3", "2/3"]
    assert found["passage"][1] == [math.inf, "1", math.inf]


def test_a_hidden_chain_tells_nothing_of_a_state_never_left():
    found = answer(ask="hidden", drawing=FORK, steps=0)
    assert (found["low"][0], found["high"][0]) == ([0] * 3, [1] * 3)


def test_every_gambler_starts_with_the_fortune_and_stops_at_an_end():
    found = answer(ask="ruin", fortune=50, stake=25, goal=75, win=0.5, exact=True)
    assert (found["wins"], found["rounds"]) == ("2/3", "2")
    for path in found["paths"]:
        assert path[0] == (0, 50)
        assert [money in (0, 75) for _, money in path] == [False] * (len(path) - 1) + [True]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"ask": "long_run", "drawing": drawing({"a": {"b": 1}, "b": {}})}, "No arrow leaves 'b'"),
        ({"ask": "long_run", "drawing": drawing({"a": {"a": 0.9}})}, "'a' sum to 0.9"),
        ({"ask": "long_run", "drawing": drawing({f"{i}": {} for i in range(21)})}, "takes 20"),
        ({"ask": "ahead", "drawing": FORK, "start": {"a": 0}, "steps": 1}, "weight above 0"),
        ({"ask": "long_run", "drawing": TINY, "exact": True}, "too many digits"),
        ({"ask": "ruin", "fortune": 9, "stake": 1, "goal": 50, "win": 1e-300}, "decimal places"),
        ({"ask": "walk", "drawing": FORK, "start": "z"}, "no state 'z'"),
        ({"ask": "pasted", "text": "abcdefghijklmnopqrstuvwxyz"}, "26 states"),
        ({"ask": "ruin", "fortune": 90, "stake": 1, "goal": 50, "win": 0.5}, "fortune"),
    ],
)
def test_a_question_with_no_answer_is_refused_with_its_cause(question, cause):
    with pytest.raises(ge.InputError, match=cause):
        answer(**question)
