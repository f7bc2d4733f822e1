"""New identities are free, and still no one person can shut a class out."""

import pytest

from support.classroom import SURE_STEPS, Room, step
from support.stored import opened

SEATS = 2_000


def flood(server, room, seats, removed=False):
    """As if so many strangers had just joined and done nothing."""
    columns = "id, room, player, name, folded_name, name_fixed, student_id, simulated, removed"
    with opened(server) as database, database:
        [latest] = database.execute("SELECT coalesce(max(joined), 0) FROM students").fetchone()
        database.executemany(
            f"INSERT INTO students ({columns}, has_profile, joined)"
            " VALUES (:id, :room, :id, :id, :id, 0, '', 0, :removed, 0, :joined)",
            (
                {"id": f"{room.code} {i}", "room": room.code, "removed": removed, "joined": joined}
                for i in range(seats)
                for joined in [latest + (i + 1) * 1e-6]
            ),
        )


def names(room):
    return {row[1] for row in room.console()["console"]["roster"]}


def test_a_full_room_seats_a_latecomer_in_place_of_one_of_the_flood(open_room, server):
    room = open_room(step("vote"))
    early = room.join()
    flood(server, room, SEATS - 1)
    late, later = room.join(), room.join()
    assert [each.answer("A")["ok"] for each in (early, late, later)] == [True] * 3
    assert room.projector()["hall"]["joined"] == SEATS


def test_a_room_full_of_students_who_have_taken_part_is_full(open_room, server, connect):
    room = open_room()
    flood(server, room, SEATS)
    with opened(server) as database, database:
        database.execute("UPDATE students SET has_profile = 1 WHERE room = ?", [room.code])
    assert connect().send("room:join", room=room.code)["code"] == "full"


def test_removed_students_take_no_seats(open_room, server):
    room = open_room()
    flood(server, room, SEATS, removed=True)
    room.join("Ann")
    assert names(room) == {"Ann"}


def test_one_command_clears_a_flood_and_keeps_all_who_have_taken_part(open_room, server):
    room = open_room(step("vote"), step("play", board=SURE_STEPS))
    voter, mover, idle = (room.join() for _ in range(3))
    room.join("Named")
    voter.answer("A")
    room.drive("skip")
    mover.play("A")
    idle.sit()
    flood(server, room, 500)
    assert room.console()["console"]["idle"] == 501
    room.tell("room:clear")
    assert names(room) == {"Named", *(each.view()["you"]["name"] for each in (voter, mover))}
    assert idle.send("room:join")["ok"]


def test_a_flood_that_has_voted_is_cleared_by_when_it_joined(open_room, server):
    room = open_room(step("vote"))
    room.join("Ann").answer("A")
    with opened(server) as database, database:
        database.execute("UPDATE students SET joined = joined - 600 WHERE room = ?", [room.code])
    room.join("Stranger").answer("B")
    room.tell("room:clear", minutes=5)
    assert names(room) == {"Ann"}
    assert room.console()["console"]["peek"]["questions"][0]["splits"] == [{"A": 1}]


@pytest.mark.parametrize("lesson", ["golf", {"title": "Mine", "steps": [step("vote")]}])
def test_rooms_opened_from_the_halls_address_do_not_stop_its_instructor(
    local_server, connect, lesson
):
    for _ in range(7):
        stranger = connect(local_server)
        for _ in range(50):
            stranger.send("room:open", lesson=lesson)
    assert connect(local_server).send("room:open", lesson=lesson)["ok"]
    assert Room(lambda: connect(local_server), step("estimate")).console()["place"] == 1
