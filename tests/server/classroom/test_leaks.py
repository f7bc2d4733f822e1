"""Nothing that a student is sent leads to an answer, and nothing done after a reveal ranks."""

import json
import re
from base64 import b32encode

from support.classroom import SURE_STEPS, WINKLER, step

BOARD = {"board": SURE_STEPS}


def test_no_view_leads_to_a_saved_boards_id_or_its_hidden_words(open_room, bot):
    saved = bot.ask("save_board", board={"game": "chips", **SURE_STEPS, "teaches": "SECRET"})["id"]
    room = open_room(step("vote", board=saved), step("play", board=saved))
    ann = room.join()
    seen = [ann.view(), room.projector()]
    room.drive("next")
    seen.append(ann.ask("room:review"))
    room.drive("next")
    text = json.dumps([*seen, ann.view(), ann.sit(), room.projector()])
    hashes = [bytes.fromhex(each) for each in re.findall("[0-9a-f]{16}", text)]
    assert saved not in {b32encode(each).decode().lower()[:8] for each in hashes}
    assert saved not in text
    assert "SECRET" not in text


def test_a_board_is_known_by_a_name_that_holds_only_in_its_room(open_room):
    ann, bob = (open_room(step("vote", **WINKLER)).join() for _ in range(2))
    known = ann.view()["step"]["board"]["hash"]
    assert "scene" not in ann.ask("room:view", known=known)["view"]["step"]["board"]
    assert "scene" in bob.ask("room:view", known=known)["view"]["step"]["board"]


def test_moves_made_after_the_reveal_do_not_move_the_leaderboard(open_room, server):
    room = open_room(step("play", **BOARD, matches=1), step("leaderboard", luck=True))
    room.join("Done").play("B")
    half, unmoved = room.join("Half"), room.join("Unmoved")
    begun = {half: half.play("A"), unmoved: unmoved.sit()}
    room.drive("next")
    room.drive("next")
    before = room.projector()["step"]["results"]
    assert [(row["name"], row["per_decision"]) for row in before["leaders"]] == [
        ("Half", 0),
        ("Done", 7),
        ("Unmoved", None),
    ]
    half.bot.finish(begun[half], lambda _: "B")
    unmoved.bot.finish(begun[unmoved], lambda _: "A")
    assert room.projector()["step"]["results"] == before
    rows = [row for row in room.sheet(server, "moves.csv") if row["name"] == "Half"]
    assert [(row["counts_as"], float(row["mistake"])) for row in rows] == [
        ("play", 0),
        ("after the reveal", 9),
    ]


def test_a_reveal_that_showed_no_mistake_can_be_taken_back_whole(open_room):
    room = open_room(step("play", **BOARD, matches=1))
    ann = room.join()
    view = ann.play("A")
    room.drive("next")
    room.drive("back")
    ann.bot.move(view, "B")
    assert ann.ask("room:review")["review"]["play"] == {"decisions": 2, "wrong": 1, "mistakes": 9}
