"""Rooms in real browsers: an instructor, a projector and phones."""

import json
import re

from playwright.sync_api import expect

from gittins_engine.games.catalogue import built_in_board
from support.pages import assert_accessible, button, play_to_the_end
from support.room_pages import clicker, link, next_button, on_step, press, vote


def test_a_whole_lesson_survives_a_late_joiner_an_offline_spell_and_a_restart(visit, own_server):
    def device(path, screen):
        return visit(path, screen, server=own_server, outages=True)

    def click():
        clicker(console)

    console = device("/teach", "desktop")
    expect(console.get_by_text('make run ARGS="--host 0.0.0.0"')).to_be_visible()
    press(console, "Open a room for Changing horses")
    on_step("Changing horses", console)
    projector = device(link(console, "For a projector"), "projector")
    code = projector.locator(".code").inner_text()
    hall = projector.locator("#step")

    ann = device(link(console, "For students"), "phone")
    press(ann, "change your name")
    ann.get_by_label("Name, which").fill("<b>Ann</b>")
    ann.get_by_label("Student ID, if").fill("S-31415")
    press(ann, "Save")
    bob = device("/join", "phone")
    bob.get_by_label("The code on the screen").fill(code.lower())
    press(bob, "Join")
    expect(hall).to_contain_text("2joined")

    click()
    on_step("You may never switch", ann, bob)
    vote(ann, "B")
    vote(bob, "A")
    expect(hall).to_contain_text("2 of 2 have voted")
    expect(projector.locator("body")).not_to_contain_text(re.compile("Best|Read the rules"))
    assert_accessible(ann)
    click()
    expect(hall.locator(".best")).to_contain_text(re.compile("Move chip B.*50%"))
    expect(bob.locator("#step").get_by_text("You chose A: $1 worse")).to_be_visible()

    # Cy comes late. Bob's phone is offline while the first vote closes, and votes from there later.
    click()
    cy = device(f"/join/{code}", "phone")
    on_step("Now you may switch", ann, bob, cy)
    vote(ann, "A")
    vote(cy, "B")
    bob.context.set_offline(True)
    click()
    expect(ann.get_by_text("Convince a neighbour")).to_be_visible()
    bob.context.set_offline(False)
    expect(bob.get_by_text("Convince a neighbour")).to_be_visible()
    bob.context.set_offline(True)
    press(bob, "Move chip A")
    expect(bob.get_by_text("Sending…")).to_be_visible()
    bob.context.set_offline(False)
    vote(cy, "A")
    expect(hall).to_contain_text("2 of 3 have voted")
    click()
    expect(hall.locator(".best")).to_contain_text(re.compile("1st vote50%2nd vote100%"))
    assert_accessible(projector)
    assert_accessible(console)

    # The server is killed with Bob in mid-match.
    click()
    on_step("Play it", ann, bob, cy)
    press(bob, "Move chip B")
    expect(bob.locator("[data-turn]")).to_have_attribute("data-turn", "1")
    own_server.restart()
    bob.reload()
    expect(bob.locator("[data-turn]")).to_have_attribute("data-turn", "1")
    play_to_the_end(bob, lambda: press(bob, "Move chip B"))
    for number in (1, 2, 3):
        expect(ann.get_by_text(f"Match {number} of 3")).to_be_visible()
        play_to_the_end(ann, lambda: press(ann, "Move chip B"))
        if number < 3:
            press(ann, "Next match")
    expect(hall).to_contain_text("1 of 3 have finished")
    expect(hall).to_contain_text("class mean, 4 played")
    click()
    expect(hall).to_contain_text("2 students chose B here")
    press(projector, "Replay")

    click()
    expect(hall.locator(".katex").first).to_be_visible()
    click()
    cy.get_by_label("Your estimate").fill("11/2")
    press(cy, "Send")
    expect(hall).to_contain_text("1 of 3 have answered")
    click()
    expect(hall).to_contain_text(re.compile(r"class median5\.5grade of A6"))
    for title in ("The price", "Computing", "The theorem", "proof, 1", "proof, 2", "proof, 3"):
        (button(console, "Skip") if title == "The theorem" else next_button(console)).click()
        on_step(title, projector)
        expect(hall.locator("canvas, .figure").first).to_be_visible()
    press(console, "Skip")
    on_step("A harder board", cy)
    vote(cy, "B")
    click()
    expect(hall.get_by_role("region", name="Coach")).to_contain_text(
        re.compile("BCrowd’s move.*DGittins move")
    )
    press(console, "Skip")
    on_step("Three positions", ann)
    click()
    click()
    on_step("One last choice", ann)
    vote(ann, "B")
    click()
    click()
    expect(hall.get_by_role("row").nth(1)).to_contain_text("1<b>Ann</b>3 of 6")
    expect(hall).to_contain_text("Best raw score")
    expect(projector.locator("body")).not_to_contain_text("S-31415")
    expect(projector.get_by_role("button", name="Next")).to_have_count(0)

    click()
    bob.get_by_text("Play it three times").click()
    expect(bob.get_by_role("region", name="Review")).to_be_visible()
    console.goto(f"/teach/{code}/report")
    expect(console.get_by_role("row", name="<b>Ann</b>")).to_contain_text("S-31415")
    assert_accessible(console)


def test_the_editor_and_the_reveal_say_which_way_a_figure_points(visit):
    page = visit("/teach/editor")
    right_answer = page.get_by_label("The right answer is")
    options = right_answer.locator("option")
    expect(options).to_have_text(["The best move", "The lowest grade", "The lowest hitting time"])
    page.get_by_role("combobox", name="Game").select_option("coins")
    expect(options).to_have_text(["The best move"])
    page.get_by_role("combobox", name="Game").select_option("arms")
    expect(options).to_have_text(["The best move", "The highest index", "The highest reward"])
    right_answer.select_option(label="The highest index")
    press(page, "Open a room")
    phone = visit(link(page, "For students"), "phone")
    on_step("My lesson", page, phone)
    clicker(page)
    phone.locator("button.move[value=B]").click()
    expect(phone.get_by_text("Your vote for B is in")).to_be_visible()
    clicker(page)
    expect(phone.locator("#step").get_by_text("You chose B: the highest index.")).to_be_visible()


def test_an_edited_lesson_is_saved_loaded_and_taught(visit, tmp_path):
    page = visit("/teach/editor?lesson=changing-horses")
    expect(page.get_by_label("Lesson title")).to_have_value("Changing horses")
    press(page, "Move step 2 up")
    title = page.get_by_label("Title", exact=True)
    expect(title).to_have_value(re.compile("Now you may switch"))
    title.fill("Mine now")
    with page.expect_download() as download:
        press(page, "Save as a file")
    download.value.save_as(saved := tmp_path / "mine.json")
    steps = json.loads(saved.read_text())["steps"]
    assert [steps[0]["title"], steps[1]["by"]] == ["Mine now", "hitting_time"]
    assert_accessible(page)

    press(page, "New")
    (broken := tmp_path / "broken.json").write_text('{"steps": [')
    page.get_by_label("Lesson file").set_input_files(broken)
    expect(page.locator("#fault")).to_contain_text("broken.json was not loaded. It is not JSON")
    saved.write_text(saved.read_text(), encoding="utf-8-sig", newline="\r\n")
    page.get_by_label("Lesson file").set_input_files(saved)
    expect(title).to_have_value("Mine now")
    press(page, "Open a room")
    page.get_by_text("Links and settings").click()

    phone = visit(link(page, "For students"), "phone")
    press(page, "Next")
    on_step("Mine now", phone)


def test_a_linked_position_becomes_a_vote_for_a_rehearsal(visit):
    offer = '/teach?game=chips&board=winkler&position={"chips":["1","4"]}'
    page = visit(offer)
    expect(page.get_by_role("button", name="Ask it in a new room")).to_be_visible()
    assert_accessible(page)
    press(page, "Ask it in a new room")
    press(page, "Rehearse with 120 students")
    expect(page.locator("#screen")).to_contain_text("120 of 120 have voted")
    expect(page.locator("#screen")).to_contain_text("120 simulated students")

    # The private link works on another device, which then holds no key in its address.
    other = visit(link(page, "Private:"), "phone")
    assert "key" not in other.url
    press(other, "Next")
    expect(page.locator("#step .best")).to_contain_text("Move chip B")

    page.goto("/teach?game=coins&board=classic")
    press(page, "Ask it now in room")
    expect(other.locator("#step")).to_contain_text("Flip coin A")
    press(page, "Insert a step")
    page.get_by_label("Kind").select_option("Exhibit")
    page.get_by_role("combobox", name="Exhibit").select_option("Simulated annealing")
    press(page, "Insert it and go there")
    expect(page.locator("#step .exhibit button").first).to_be_visible()


def test_a_hall_watches_one_race_and_then_votes_on_a_saved_board(visit, bot):
    page = visit("/teach")
    press(page, "Open a room for Bandits")
    phone = visit(link(page, "For students"), "phone")
    press(page, "Race the rules of thumb")
    press(phone, "UCB")
    expect(phone.get_by_text("Watch the race on the projector")).to_be_visible()
    expect(phone.get_by_role("button", name="Next: Fair charge")).to_be_hidden()

    board = built_in_board("chips", "winkler").model_dump(mode="json") | {"chips": ["0", "1", "5"]}
    saved = bot.ask("save_board", board=board)["id"]
    press(page, "Insert a step")
    page.get_by_label("Or a saved board").fill(f" localhost:8000/b/{saved.upper()}/?from=mail ")
    page.keyboard.press("Tab")
    press(page, "Insert it and go there")
    vote(phone, "C")


def test_the_connection_check_tells_a_blocked_websocket_from_polling(visit):
    def block_websockets(page):
        page.route_web_socket(re.compile("socket.io"), lambda route: route.close())

    page = visit("/join/check", "phone", prepare=block_websockets, outages=True)
    expect(page.locator("#websocket")).to_have_text("Blocked")
    expect(page.locator("#polling")).to_contain_text("Gets through")
    expect(page.locator("#verdict")).to_contain_text("Rooms will work by polling")
    assert_accessible(page)
