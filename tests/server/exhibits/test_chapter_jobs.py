"""The jobs behind the first chapters of the proof, as a page runs them."""

import pytest

from gittins_engine.errors import TooLargeError
from gittins_playground.exhibits.grades.jobs import grading

SQUARE = {
    "game": "chips",
    "title": "A square",
    "vertices": [{"name": name, "x": 0, "y": 0, "target": name == "t"} for name in "tabc"],
    "edges": [{"from": a, "to": b} for a, b in ("ta", "ab", "bc", "ct")],
    "chips": ["a", "b"],
}


def run(bot, name, **request):
    """A job's updates, and its error if it has one."""
    reply, updates = bot.send("job", id=1, name=name, request=request), []
    while reply.get("ok") or "update" in reply:
        reply = bot.pushed("job")
        updates += [reply["update"]] if "update" in reply else []
    return updates, reply.get("error")


def test_the_solvers_steps_on_winklers_path(bot):
    [steps, work], _ = run(bot, "grading", board="winkler")
    pivots = steps["pivots"]
    assert [pivot["grade"] for pivot in pivots] == pytest.approx([2, 2, 4, 6, 9])
    assert pivots[0]["tied"] == ["2", "4"]
    assert pivots[0]["changed"]["2"] == {"cost": 1, "chance": 0.5, "ratio": 2}
    assert pivots[0]["changed"]["5"]["ratio"] == "inf"
    assert work["chips"][:2] == ["2", "5"]
    assert work["pars"][:2] == pytest.approx([5, 3])


def test_the_profit_of_a_step_bends_at_each_grade(bot):
    [answer], _ = run(bot, "profit", board="winkler", vertex="2")
    profits = dict(answer["curve"])
    assert [profits[prize] for prize in (0, 2, 6, 9)] == pytest.approx([-1, 0, 2, 4])


def test_a_match_with_the_same_seed_follows_the_paths_laid_out(bot):
    [deal], _ = run(bot, "fates", board="winkler", seed=1)
    lane, view = deal["lanes"][0], bot.start("uncle", board="winkler", seed=1)
    for vertex, prize in zip(lane["path"][1:], lane["prizes"][1:], strict=True):
        view = bot.move(view, "A")
        assert (view["position"]["chips"][0], view["position"]["prizes"][0]) == (vertex, prize)
    assert view["over"]


def test_a_saved_board_is_played_in_the_games_of_the_proof(bot):
    saved = bot.ask("save_board", board=SQUARE)["id"]
    [board], _ = run(bot, "chapter_board", board=saved, game="uncle")
    assert board["grades"] == pytest.approx({"t": 0, "a": 2, "b": 4, "c": 2})
    # The chip beside the star wins $2 half the time; otherwise both prizes are $4.
    assert bot.start("uncle", board=board["playable"])["par"] == pytest.approx(3)


def test_every_tree_on_offer_has_a_tour(bot):
    [board], _ = run(bot, "chapter_board", board="winkler")
    assert {"winkler", "oak"} <= set(board["trees"])
    assert "roundabout" not in board["trees"]
    [tour], _ = run(bot, "tour", board="winkler", start="0", order=7)
    assert tour["steps"] == len(tour["tour"]) == 9


@pytest.mark.parametrize(
    ("name", "asked", "cause"),
    [
        ("chapter_board", {"board": "nowhere"}, "nowhere"),
        ("chapter_board", {"board": "winkler", "game": "golf"}, "The proof has no 'golf'"),
        ("tour", {"board": "roundabout", "start": "nowhere"}, "A tour starts on"),
        ("tour", {"board": "winkler", "start": "3"}, "not a target"),
        ("profit", {"board": "winkler", "vertex": "9"}, "no vertex called '9'"),
        ("fates", {"board": "winkler", "seed": -1}, "seed"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(bot, name, asked, cause):
    updates, error = run(bot, name, **asked)
    assert not updates
    assert cause in error


def test_changing_horses_fills_fifty_minutes_with_chapters_two_to_four(bot):
    steps = bot.ask("lesson:check", lesson="changing-horses")["lesson"]["steps"]
    assert sum(step["minutes"] for step in steps) == 50
    shown = [step["path"] for step in steps if step["kind"] == "exhibit"]
    assert list(dict.fromkeys(shown)) == ["why/price", "why/grades", "why/teaser"]


def test_a_saved_board_is_played_by_its_own_id_in_a_game_of_the_proof(bot):
    saved = bot.ask("save_board", board=SQUARE)["id"]
    assert bot.start("uncle", board=saved)["par"] == pytest.approx(3)
    assert "not a golf board" in bot.send("start", game="golf", board=saved)["error"]


def test_a_board_too_tangled_to_step_through_is_refused(local_server, connect, monkeypatch):
    monkeypatch.setattr(grading, "MAX_RATIOS", 2_000)
    # Every leaf of a star is a candidate from the second pivot on, and each pivot changes them all.
    names = ["t", "hub", *map(str, range(70))]
    star = SQUARE | {
        "vertices": [{"name": name, "x": 0, "y": 0, "target": name == "t"} for name in names],
        "edges": [{"from": "hub", "to": name} for name in names if name != "hub"],
        "chips": ["hub"],
    }
    request = grading.Request(board=connect(local_server).ask("save_board", board=star)["id"])
    with pytest.raises(TooLargeError, match="too many to step through"):
        list(grading.run(request.prepared(local_server.app.matches)))


def test_many_walkers_average_the_hitting_time(bot):
    updates, _ = run(bot, "walkers", board="winkler", start="1", walks=5_000)
    walks, mean, stderr = updates[-1]["running"][-1]
    assert (walks, mean) == (5_000, pytest.approx(8, abs=4 * stderr))
    assert "nowhere" in run(bot, "walkers", board="winkler", start="nowhere", walks=1)[1]
