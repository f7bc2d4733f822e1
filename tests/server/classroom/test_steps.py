"""Each kind of step, from its question to its results."""

import json

import pytest

from gittins_engine.games.catalogue import GAMES
from support.classroom import SURE_STEPS, WINKLER, step


def test_a_vote_is_hidden_until_revealed_and_then_priced(open_room):
    room = open_room(step("vote", **WINKLER, notes="SECRET", takeaway="SECRET"))
    ann, bob = room.join(), room.join()
    assert ann.answer("A")["ok"]
    assert ann.answer("B")["ok"]
    assert bob.answer("B")["ok"]
    for view in (ann.view(), room.projector()):
        assert not any(word in json.dumps(view) for word in ("SECRET", "best", "grade", "split"))
    assert room.projector()["hall"]["done"] == 2

    room.drive("next")
    [key] = ann.view()["step"]["results"]["questions"]
    assert (key["best"], key["prices"]) == (["A"], pytest.approx({"A": 0, "B": 0.5}))
    assert key["splits"] == [{"B": 2}]
    assert ann.answer("A")["code"] == "closed"


def test_a_vote_without_switching_is_judged_by_hitting_time(open_room):
    room = open_room(step("vote", **WINKLER, by="hitting_time"))
    room.drive("next")
    [key] = room.projector()["step"]["results"]["questions"]
    assert key["prices"] == pytest.approx({"A": 1, "B": 0})
    assert "grade" not in json.dumps(key)


def test_a_second_vote_shows_the_first_split_but_not_the_answer(open_room):
    room = open_room(step("vote", **WINKLER, revote=True))
    ann = room.join()
    ann.answer("B")
    room.drive("next")
    shown = ann.view()["step"]
    assert (shown["first_vote"], "results" in shown) == ({"B": 1}, False)
    assert ann.answer("A", round=0)["code"] == "closed"
    ann.answer("A")
    room.drive("next")
    assert room.projector()["step"]["results"]["questions"][0]["splits"] == [{"B": 1}, {"A": 1}]


@pytest.mark.parametrize(
    ("fields", "truth"), [({}, 3), ({"figure": "hitting_time", "action": "A"}, 5)]
)
def test_estimates_are_set_against_the_truth(open_room, fields, truth):
    room = open_room(step("estimate", **WINKLER, **fields))
    students = [room.join() for _ in range(3)]
    for student, guess in zip(students, (2, 4.5, 900), strict=True):
        assert student.answer(guess)["ok"]
    assert not any(students[0].answer(bad)["ok"] for bad in ("4", 1e300, True))
    assert "results" not in students[0].view()["step"]
    room.drive("next")
    assert room.projector()["step"]["results"]["estimates"] == {
        "truth": pytest.approx(truth),
        "count": 3,
        "median": 4.5,
        "dots": [2, 4.5, 900],
    }


def test_the_majority_moves_beside_the_best_move(open_room):
    room = open_room(step("crowd", board=SURE_STEPS), step("leaderboard"))
    students = [room.join() for _ in range(3)]
    for votes in ("AAB", "BBA"):
        for student, vote in zip(students, votes, strict=True):
            assert student.answer(vote)["ok"]
        room.drive("next")
    crowd = students[0].view()["step"]["crowd"]
    assert [move["action"] for move in crowd["moves"]] == ["A", "B"]
    assert crowd["last"] == {"action": "B", "best": ["A"], "mistake": 9, "luck": 0}
    assert (crowd["score"], crowd["split_votes"]) == (12, {"A": 1, "B": 2})
    room.drive("next")
    assert room.projector()["step"]["kind"] == "leaderboard"


def test_everyone_plays_and_the_costliest_common_mistake_is_unnamed(open_room):
    room = open_room(step("play", board=SURE_STEPS, matches=1))
    for name, moves in {"Ann": "AA", "Bob": "B", "Cy": "B", "Di": "AB", "Ed": "A"}.items():
        room.join(name).play(moves)
    live = room.projector()
    assert (live["hall"]["done"], "mistake" in live["step"]["results"]) == (4, False)
    scores = live["step"]["results"]["scores"]
    # Scores 3, 10, 10 and 12: the squares about their mean add up to 46.75.
    assert (scores["games"], scores["mean"], scores["par"]) == (4, 8.75, 3)
    assert scores["stderr"] == pytest.approx((46.75 / 3 / 4) ** 0.5)

    room.drive("next")
    mistake = room.projector()["step"]["results"]["mistake"]
    assert (mistake["students"], mistake["total"]) == (2, 14)
    assert [move["action"] for move in mistake["moves"]] == ["B"]
    assert not any(word in json.dumps(mistake) for word in ("Bob", "Cy", "player", "match"))


def test_a_student_gets_only_the_matches_set_and_one_at_a_time(open_room):
    room = open_room(step("play", board=SURE_STEPS, matches=2))
    ann = room.join()
    first = ann.play("A")
    assert not ann.send("room:play", step=1, number=1)["ok"]
    assert (ann.sit()["match"], ann.sit()["turn"]) == (first["match"], 1)
    ann.play("A")
    ann.play("B", number=1)
    assert ann.send("room:play", step=1, number=2)["code"] == "closed"


def test_each_student_has_their_own_flips(open_room):
    room = open_room(step("play", game="golf", matches=1))
    landings = {room.join().play("B")["moves"][0]["outcome"] for _ in range(12)}
    assert len(landings) > 1


def test_ranks_go_by_common_positions_then_by_mistakes_per_decision(open_room):
    room = open_room(
        step("vote", **WINKLER),
        step("play", board=SURE_STEPS, matches=1),
        step("vote", **WINKLER, by="hitting_time"),
        step("leaderboard", luck=True),
    )
    # Total mistakes would put Short (7 in 1 move) ahead of Long (9 in 2).
    plans = {"Long": ("A", "AB"), "Short": ("A", "B"), "Wrong": ("B", "AA"), "Mute": (None, "B")}
    students = {name: room.join(name) for name in plans}
    for name, (vote, _) in plans.items():
        assert vote is None or students[name].answer(vote)["ok"]
    room.drive("next")
    room.drive("next")
    for name, (_, moves) in plans.items():
        students[name].play(moves)
    room.drive("skip")
    students["Short"].answer("B")  # Never revealed, so it must not show in the ranks.
    room.drive("skip")

    results = room.projector()["step"]["results"]
    assert [(row["name"], row["price"], row["per_decision"]) for row in results["leaders"]] == [
        ("Long", 0, 4.5),
        ("Short", 0, 7),
        ("Wrong", pytest.approx(0.5), 0),
        ("Mute", pytest.approx(0.5), 7),
    ]
    raw = [(row["rank"], row["name"], row["fair_rank"]) for row in results["luckiest"]["rows"]]
    assert raw == [(1, "Wrong", 3), (2, "Mute", 4), (2, "Short", 2), (4, "Long", 1)]
    assert students["Short"].view()["you"]["standing"]["rank"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_every_game_works_in_every_step(open_room, game):
    kinds = ["vote", "quiz", "estimate", "crowd", "play", "explain"]
    room = open_room(*(step(kind, game=game) for kind in kinds))
    ann = room.join()
    for kind in kinds:
        shown = ann.view()["step"]
        assert (shown["kind"], shown["board"]["game"]) == (kind, game)
        if kind in ("play", "explain"):
            assert ann.play(ann.sit()["actions"][:1])["turn"] > 0
        for index, question in enumerate(shown["questions"] if kind in kinds[:4] else []):
            value = 1 if kind == "estimate" else next(iter(question["chances"]))
            assert ann.answer(value, index)["ok"]
        if kind != "explain":
            room.drive("next")
            assert ann.view()["step"]["round" if kind == "crowd" else "revealed"]
            room.drive("skip")


def test_an_inserted_step_is_shown_at_once_and_the_lesson_then_goes_on(open_room):
    room = open_room(step("vote"), step("leaderboard"))
    room.tell("room:insert", step=step("vote", position={"chips": ["1", "4"]}))
    room.drive("next")
    assert room.projector()["step"]["results"]["questions"][0]["best"] == ["B"]
    room.drive("next")
    assert room.projector()["step"]["kind"] == "leaderboard"
    room.drive("go", step=1)
    assert (room.projector()["place"], room.projector()["step"]["revealed"]) == (1, False)


def test_a_press_of_next_that_arrives_twice_counts_once(open_room):
    room = open_room(step("vote"), step("vote"))
    press = {"room": room.code, "version": room.console()["version"], "command": "next"}
    replies = [room.instructor.send("room:drive", **press) for _ in range(2)]
    assert [reply.get("code") for reply in replies] == [None, "stale"]
    assert room.projector()["place"] == 1


def test_a_huge_estimate_is_refused_in_plain_words(open_room):
    refusal = open_room(step("estimate")).join().answer(1e13)
    assert "1,000,000,000,000" in refusal["error"]
