"""The policy lab's jobs, called as a worker calls them."""

from base64 import b64encode
from importlib import import_module
from itertools import pairwise, product

import pytest

from gittins_engine.errors import InputError
from gittins_engine.games.board import checked
from gittins_playground.exhibits.policy.examples import EXAMPLES
from gittins_playground.exhibits.policy.jobs import policy_growth
from gittins_playground.web.packets import encode


def updates(job, **request):
    kind = import_module(f"gittins_playground.exhibits.policy.jobs.policy_{job}")
    return list(kind.run(checked(kind.Request, request)))


def last(job, **request):
    return updates(job, **request)[-1]


def upload(text):
    return {"name": "mine.csv", "data": b64encode(text.encode()).decode()}


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_starts_with_something_to_improve_and_can_be_finished(example):
    opened = last("look", example=example)
    assert opened["position"]["switches"]
    assert all(state["at"] or state["kind"] == "end" for state in opened["scene"]["states"])
    assert "NaN" not in encode(opened)
    assert not last("run", example=example)["position"]["switches"]


def test_the_truck_ends_on_its_best_cycle_and_a_new_reward_changes_which_that_is():
    # Cove, Fen, Elm pays 8 + 7 + 9; with Ash to Bay at 20, Ash and Bay pay 20 + 6.
    assert last("run", example="truck")["position"]["values"] == pytest.approx([8] * 6)
    changed = last("check", example="truck", edits=[[0, 20]])
    assert changed["position"]["values"] == pytest.approx([13] * 6)
    assert sorted(changed["cycle"]) == [0, 2]
    for method in ("program", "karp"):
        assert changed["checks"][method]["values"] == pytest.approx([13] * 6)
    assert [check["agrees"] for check in changed["checks"].values()] == [True, True]


def test_winklers_joint_model_agrees_with_par():
    checks = last("check", example="winkler")["checks"]
    assert checks["gittins"]["agrees"]
    assert checks["gittins"]["values"][5] == pytest.approx(3)
    assert "no chance" in checks["karp"]["why_not"]


@pytest.mark.parametrize("example", ["unreliable", "forest", "winkler", "melekopoglou-condon"])
def test_every_method_finds_what_value_iteration_does_on_the_model_as_drawn(example):
    scene = last("look", example=example)["scene"]
    discount = scene["discount"] if scene["objective"] == "discounted" else 1
    best, values = {"max": max, "min": min}[scene["player"]], [0] * len(scene["states"])
    for _ in range(1_000):
        offers = [[] for _ in values]
        for action in scene["actions"]:
            onward = sum(chance * values[to] for to, chance in action["to"])
            offers[action["state"]].append(action["reward"] + discount * onward)
        values = [best(each) for each in offers]
    found = last("check", example=example)
    assert found["position"]["values"] == pytest.approx(values)
    for method in ["program", *["gittins"] * (example == "winkler")]:
        assert found["checks"][method]["values"] == pytest.approx(values)
        assert found["checks"][method]["agrees"]


def test_a_check_that_disagrees_says_so():
    idle = upload("state,action,next,reward\ns,leave,goal,-2\ns,idle,s,0\n")
    assert last("check", file=idle)["checks"]["program"] == {
        "values": [-2, 0],
        "gap": 2,
        "agrees": False,
    }


def test_a_rare_win_is_an_improving_switch_and_taking_it_ends_the_run():
    rows = "s,quit,end,1,0\ns,try,s,0.999999999999,0\ns,try,win,1e-12,0\nwin,cash,end,1,100\n"
    lottery = upload(f"state,action,next,probability,reward\n{rows}")
    assert last("look", file=lottery)["position"]["best"] == [1]
    assert last("run", file=lottery)["position"]["values"][0] == pytest.approx(100)


def test_every_face_of_the_cube_has_one_sink_and_paths_follow_its_arrows():
    cube = last("cube", example="melekopoglou-condon", size=4)
    exits = cube["exits"]
    for free, base in product(range(16), repeat=2):
        face = [corner for corner in range(16) if not (corner ^ base) & ~free]
        assert sum(not exits[corner] & free for corner in face) == 1
    assert sorted(cube["paths"]["lowest"]) == list(range(16))
    for path in cube["paths"].values():
        assert (path[0], exits[path[-1]]) == (0, 0)
        assert all(not (a ^ b) & ~exits[a] for a, b in pairwise(path))


def test_the_race_counts_every_rule():
    rounds = last("race", example="melekopoglou-condon", size=3)["rounds"]
    assert (len(rounds), rounds["lowest"], rounds["all"], rounds["best-subset"]) == (7, 7, 3, 1)


def test_rounds_double_with_each_state_of_the_slow_family(monkeypatch):
    monkeypatch.setattr(policy_growth, "RUNS", 1)  # Only the random rules run more than once.
    points = last("growth", family="melekopoglou-condon")["points"]
    assert points["lowest"] == [(n, 2**n - 1) for n in range(1, 9)]


@pytest.mark.parametrize(
    ("job", "asked", "message"),
    [
        ("look", {"example": "nope"}, "no example 'nope'"),
        ("look", {"policy": [0, 0, 0, 0, 0, 0]}, "its own actions"),
        ("look", {"policy": []}, "its own actions"),
        ("look", {"edits": [[12, 1]]}, "does not have"),
        ("look", {"edits": [[0, 1e10]]}, "edit must be at most"),
        ("look", {"example": "parity", "edits": [[0, -1]]}, "0 or more"),
        ("look", {"example": "parity", "edits": [[0, 0.5]]}, "whole number"),
        ("look", {"discount": 1}, "discount"),
        ("look", {"file": upload("x" * 200_001)}, "200 kB"),
        ("look", {"file": upload("".join(f"{v} 0 0 0;" for v in range(251)))}, "250 states"),
        ("run", {"rule": "fastest"}, "no rule 'fastest'"),
        ("cube", {"example": "friedmann"}, "two actions in each"),
        ("check", {"example": "parity"}, "models with rewards"),
    ],
)
def test_a_bad_request_is_refused_with_the_cause(job, asked, message):
    with pytest.raises(InputError, match=message):
        updates(job, **asked)
