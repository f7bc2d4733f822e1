"""Who may get into a room, and what they may do and see there."""

import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from gittins_playground.classroom.names import CODE_LETTERS
from gittins_playground.classroom.wrong_codes import WrongCodeLimit
from gittins_playground.core.refusals import RefusalError
from gittins_playground.web.sockets import Client
from support.classroom import SURE_STEPS, WINKLER, Room, Student, step


def test_a_code_is_taken_in_any_case_and_has_no_look_alikes(open_room, connect):
    room = open_room(step("vote"))
    typed = f" {room.code[:2].lower()}-{room.code[2:]} "
    assert connect().ask("room:join", room=typed)["view"]["step"]["kind"] == "vote"
    assert not set(CODE_LETTERS) & set("0OQD1IL2Z5S8B6GUV")


def test_a_student_cannot_drive_the_room_or_see_the_instructors_views(open_room):
    room = open_room(step("vote"))
    ann = room.join("Ann")
    before, victim = room.console(), room.id_of("Ann")
    attempts = {
        "room:drive": {"version": before["version"], "command": "next"},
        "room:insert": {"step": step("vote")},
        "room:set": {"locked": True},
        "room:rehearse": {"on": True},
        "room:rename": {"student": victim, "name": "Other"},
        "room:remove": {"student": victim},
        "room:clear": {},
        "room:project": {"screen": room.opened["ticket"]},
        **{event: {} for event in ("room:teach", "room:lesson", "room:restart", "room:delete")},
    }
    for event, data in attempts.items():
        assert ann.send(event, **data)["code"] == "forbidden", event
    assert room.console()["version"] == before["version"]


@pytest.mark.parametrize("path", ["", "/projector", "/report", "/students.csv", "/moves.csv"])
def test_the_instructors_pages_do_not_even_say_that_a_room_exists(open_room, server, path):
    pages = []
    for code in (open_room().code, "AAAAA"):
        with pytest.raises(HTTPError, match="403") as refusal:
            urlopen(f"{server.url}/teach/{code}{path}")
        with refusal.value as page:
            pages.append(page.read())
    assert pages[0] == pages[1]


def test_a_student_id_reaches_only_its_owner_and_the_instructor(open_room):
    room = open_room(step("leaderboard"))
    ann, bob = room.join("Ann", student_id="S-31415"), room.join()
    for seen in (bob.view(), room.projector(), bob.ask("room:review")):
        assert "S-31415" not in json.dumps(seen)
    assert "Ann" in json.dumps(room.projector())
    assert ann.view()["you"]["student_id"] == "S-31415"
    assert "S-31415" in json.dumps(room.console())


def test_nobody_can_take_a_classmates_name(open_room):
    room = open_room()
    room.join("Ann Lee")
    for name in ("ann  LEE", "Ann\u200b Lee", "Ａｎｎ Lee", " ", "x" * 25):
        assert not room.join().send("room:profile", name=name)["ok"]


def test_a_held_back_answer_cannot_be_had_through_the_events_of_a_match(open_room):
    room = open_room(step("play", **WINKLER, matches=2))
    ann, bob = room.join(), room.join()
    view = ann.sit()
    match = {"match": view["match"]}
    assert not {"advice", "split", "seed"} & set(view)
    while True:
        for event, data in [
            ("coach", match | {"mode": "before"}),
            ("hint", match),
            ("hint", match | {"overlays": True}),
            ("autoplay", match | {"turn": view["turn"]}),
            *([] if view["over"] else [("working", match | {"turn": view["turn"]})]),
            ("start", {"like": view["match"], "coach": "before"}),
            ("job", {"id": 1, "name": "simulate", "request": match}),
        ]:
            assert ann.bot.send(event, **data)["code"] in ("held", "private"), event
            assert bob.bot.send(event, **data)["code"] == "private", event
        for event, data in [("resume", {}), ("move", {"turn": view["turn"], "action": "A"})]:
            reply = bob.bot.send(event, **match, **data)
            assert (reply["code"], "view" in reply) == ("private", False)
        if view["over"]:
            break
        view = ann.bot.finish(view, lambda _: "B")
    assert "review" in view


@pytest.mark.parametrize(("coach", "shown"), [("after", False), ("before", True)])
def test_a_past_moves_working_waits_for_the_end_of_a_match_without_hints(open_room, coach, shown):
    ann = open_room(step("play", **WINKLER, coach=coach)).join()
    view = ann.bot.move(ann.sit(), "B")
    first_move = {"match": view["match"], "turn": 0}
    assert ann.bot.resume(view)["has_working"] == shown
    assert ann.bot.send("working", **first_move).get("code") == (None if shown else "held")
    assert ann.bot.finish(view)["has_working"]
    assert ann.bot.ask("working", **first_move)["lines"]


def test_a_later_steps_board_cannot_be_played_early(open_room):
    room = open_room(step("vote", **WINKLER), step("explain", **WINKLER, overlay="grade"))
    ann = room.join()
    assert [ann.send("room:play", step=n)["code"] for n in (1, 2)] == ["closed", "closed"]


def test_a_locked_room_keeps_its_students_and_takes_no_more(open_room, connect):
    room = open_room()
    ann = room.join()
    room.tell("room:set", locked=True)
    assert ann.send("room:join")["ok"]
    late = connect().send("room:join", room=room.code, ticket=room.opened["ticket"])
    assert late["code"] == "locked"


def test_a_name_that_the_instructor_gave_stays(open_room):
    room = open_room()
    ann = room.join("Rude")
    room.tell("room:rename", student=room.id_of("Rude"), name="Polite")
    assert ann.send("room:profile", name="Rude")["code"] == "forbidden"
    assert ann.view()["you"]["name"] == "Polite"


def test_a_removed_student_is_gone_with_their_work_and_cannot_return(open_room):
    room = open_room(step("play", board=SURE_STEPS))
    ann = room.join("Ann")
    ann.play("B")
    unfinished = ann.sit(1)
    room.tell("room:remove", student=room.id_of("Ann"))
    assert ann.send("room:join")["code"] == "removed"
    assert ann.bot.send("move", match=unfinished["match"], turn=0, action="A")["code"] == "missing"
    shown = room.projector()
    assert (shown["hall"]["joined"], shown["step"]["results"]["scores"]["games"]) == (0, 0)


def test_wrong_codes_stop_the_guesser_but_not_the_hall(local_server, connect):
    room = Room(lambda: connect(local_server))
    guesser = Student(connect(local_server), room.code)
    codes = [guesser.bot.send("room:join", room="AAAAA")["code"] for _ in range(30)]
    assert (codes[0], codes[-1]) == ("missing", "busy")
    assert guesser.send("room:join")["code"] == "busy"
    assert room.join().view()["code"] == room.code
    assert guesser.send("room:join", ticket=room.opened["ticket"])["ok"]


def test_an_address_has_room_for_a_halls_typing_mistakes_but_not_for_a_search():
    now = [0.0]
    guesses = WrongCodeLimit(lambda: now[0])

    def guess(player, address="hall"):
        client = Client("", str(player), address)
        guesses.check(client)
        guesses.miss(client)

    for student in [*range(120)] * 3:
        guess(student)
    with pytest.raises(RefusalError):
        list(map(guess, range(1_000, 2_000)))
    guess("someone", "elsewhere")
    now[0] += 10
    guess("latecomer")


def test_an_instructor_who_returns_to_a_deleted_room_is_told_that_it_may_be_gone(open_room):
    room = open_room(step("vote"))
    room.tell("room:delete")
    assert "may have been deleted" in room.instructor.send("room:teach", room=room.code)["error"]
