"""Who may open an instructor's pages, and what those pages hand out."""

import csv
import re
from base64 import b64decode

import pytest

from support.assignments import FAR_OFF, Party, enrol
from support.classroom import WINKLER, step

VOTE = step("vote", **WINKLER)
TERMS = {"zone": "UTC", "deadline": FAR_OFF}


def create(bot, title="Week 1", **more):
    lesson = {"title": title, "steps": [VOTE]}
    return bot.ask("assignment:create", lesson=lesson, **TERMS | more)


@pytest.fixture
def made(local_server):
    """Its instructor, its page's address, and a browser that has opened its private link."""
    bot = local_server.connect()
    reply = create(bot, "<i>Week</i> 1")
    path, browser = f"/teach/assignments/{reply['assignment']}", local_server.app.web.test_client()
    assert browser.get(f"{path}?key={reply['key']}").location == path
    return Party(bot, reply["assignment"]), path, browser


def test_the_page_has_a_link_for_students_and_a_private_one_that_lets_another_in(
    local_server, made
):
    instructor, path, browser = made
    page = browser.get(path).text
    students, private = re.findall(r'data-link="http://localhost([^"]+)"', page)
    assert students == f"/assignments/{instructor.id}"
    assert "<i>" not in page
    other = local_server.app.web.test_client()
    assert other.get(path).status_code == 403
    assert other.get(private, follow_redirects=True).status_code == 200


def test_the_students_link_and_a_wrong_key_open_nothing_of_the_instructors(local_server, made):
    _, path, _ = made
    stranger = local_server.app.web.test_client()
    assert stranger.get(f"{path}?key=é").status_code == 404
    assert stranger.get("/teach/assignments/none?key=x").status_code == 404
    assert "open its private link" in stranger.get(path).text
    assert stranger.get(f"{path}/marks.csv").status_code == 403
    assert stranger.post(f"{path}/gradebook", data=b"ID\n007\n").status_code == 403


def test_the_marks_come_alone_and_in_a_class_list(local_server, made):
    instructor, path, browser = made
    enrol(local_server, instructor, "007", name="Student 1")
    [row] = instructor.ask("results")["students"]
    instructor.ask("mark", student=row["student"], question=1, points=7.5)

    alone = browser.get(f"{path}/marks.csv").data.decode("utf-8-sig")
    [_, (student_id, name, mark, out_of)] = csv.reader(alone.splitlines())
    assert (student_id, name, float(mark), float(out_of)) == ("007", "Student 1", 7.5, 10)
    reply = browser.post(f"{path}/gradebook?name=list.csv", data=b"ID,Group\n007,B\n").json
    assert b64decode(reply["file"]).splitlines()[1] == b"007,B,7.5"


def test_the_list_has_only_ones_own_assignments_latest_first(local_server):
    own, other = local_server.connect(), local_server.connect()
    create(own, "First")
    create(other, "Another’s")
    second = Party(own, create(own, "Second", zone="Asia/Tokyo")["assignment"])
    second.ask("extend", student_id="007", until="2100-02-01T12:00")
    listed = own.ask("assignment:list")["assignments"]
    assert [(each["title"], each["extended"]) for each in listed] == [("Second", 1), ("First", 0)]
    assert listed[0]["deadline"]["local"] == listed[1]["deadline"]["local"] == FAR_OFF
    assert listed[1]["deadline"]["at"] - listed[0]["deadline"]["at"] == 9 * 3600


def test_a_request_that_is_sent_again_gets_the_same_private_link(local_server):
    bot = local_server.connect()
    assert create(bot, request="once") == create(bot, request="once")
