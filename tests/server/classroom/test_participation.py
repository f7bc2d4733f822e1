"""A room's marks for taking part, and their way into a gradebook."""

import json
from base64 import b64decode
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, build_opener, urlopen

import pytest

from support.classroom import SURE_STEPS, step


@pytest.fixture
def room(open_room):
    """Of four votes, the class takes two, skips one and never comes to the last."""
    room = open_room(*[step("vote", board=SURE_STEPS)] * 4)
    wrong = room.join("Student 1", student_id="007")
    right = room.join("=Student 2", student_id="008")
    room.join("Student 3")
    wrong.answer("B")
    right.answer("A")
    room.drive("skip")
    room.drive("skip")
    wrong.answer("B")
    return room


def test_the_mark_is_the_share_of_the_steps_reached_right_or_wrong(room, server):
    assert sorted(tuple(row.values()) for row in room.sheet(server, "marks.csv")) == [
        ("", "Student 3", "0.0", "100"),
        ("007", "Student 1", "100.0", "100"),
        ("008", "'=Student 2", "50.0", "100"),
    ]


def test_simulated_students_get_no_marks(room, server):
    room.tell("room:rehearse", on=True)
    assert len(room.console()["console"]["roster"]) > 3
    assert len(room.sheet(server, "marks.csv")) == 3


def test_only_the_instructor_gets_the_marks(room, server):
    for path, body in [("marks.csv", None), ("gradebook", b"ID\n007\n")]:
        with pytest.raises(HTTPError, match="403"):
            urlopen(f"{server.url}/teach/{room.code}/{path}", body)


def test_a_class_list_comes_back_with_the_marks(room, server):
    browser, url = build_opener(HTTPCookieProcessor(CookieJar())), f"{server.url}/teach/{room.code}"
    browser.open(f"{url}?key={room.opened['key']}").close()
    reply = json.load(browser.open(f"{url}/gradebook?missing=zero", b"ID\n008\n009\n"))
    assert (
        b64decode(reply["file"]).decode() == f"ID,Participation {room.code}: Test\n008,50\n009,0\n"
    )
    assert [each["name"] for each in reply["unplaced"]] == ["Student 3", "Student 1"]
    with pytest.raises(HTTPError) as refusal:
        browser.open(f"{url}/gradebook?name=big.csv", b"1" * 5_000_001)
    assert "big.csv: This is too large to read; the limit is 5 MB" in refusal.value.read().decode()
