"""Setting and marking an assignment in a browser."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from support.assignments import FAR_OFF, Party
from support.classroom import WINKLER, step
from support.pages import assert_accessible

NUMBER = step("exercise", title="A number", topic="cost-over-chance")
VOTE = step("vote", title="A vote", **WINKLER)
LESSON = {"title": "Week 1", "steps": [NUMBER, VOTE]}
NARROW = {"viewport": {"width": 320, "height": 640}}
RESULTS = re.compile(r"/teach/assignments/\w{12}$")


def press(within, name):
    """By key, and after a Tab, so that it is not held back as half of a double press."""
    button = within.get_by_role("button", name=name, exact=True)
    button.page.keyboard.press("Tab")
    button.press("Enter")


def dialog(page):
    return page.get_by_role("dialog").last


def confirm(page, name="Save"):
    """Press a dialog's button, and wait for that dialog to close."""
    count = page.locator("dialog").count()
    press(dialog(page), name)
    expect(page.locator("dialog")).to_have_count(count - 1)


def ids(page):
    return page.locator(".marks tbody th")


def cells(page, student_id):
    """The total, how much is done, the name, and then each mark."""
    row = page.get_by_role("row").filter(has=page.get_by_text(student_id, exact=True))
    return row.locator("td")


@pytest.fixture
def instructor(bot):
    made = bot.ask("assignment:create", lesson=LESSON, zone="Asia/Tokyo", deadline=FAR_OFF)
    party = Party(bot, made["assignment"])
    party.link = "/teach/assignments/{assignment}?key={key}".format(**made)
    return party


@pytest.fixture
def enrol(instructor, connect):
    def enrol(student_id, name=""):
        student = Party(connect(), instructor.id)
        student.ask("claim", student_id=student_id, name=name)
        return student

    return enrol


def test_a_shipped_assignment_is_set_with_its_defaults_in_two_presses(visit):
    def on_new_years_eve(page):
        page.clock.set_fixed_time(datetime(2089, 12, 31, 20, tzinfo=UTC))

    where = {"timezone_id": "Asia/Tokyo", "locale": "en-GB", "prepare": on_new_years_eve}
    page = visit("/teach", "phone", **NARROW, **where)
    page.get_by_role("link", name="Set an assignment").click()
    assert_accessible(page)
    expect(page.get_by_text("Your assignments")).to_be_hidden()
    page.get_by_role("link", name="Set this").first.click()
    expect(page.get_by_label("Deadline", exact=True)).to_have_value("2090-01-08T23:59")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    assert_accessible(page)
    page.get_by_role("button", name="Make the assignment").dblclick()
    expect(page).to_have_url(RESULTS)
    expect(page.locator("#terms")).to_contain_text(re.compile("8 Jan 2090.*23:59.*Asia/Tokyo"))
    assert_accessible(page)

    page.go_back()
    expect(page.locator("#assignments li")).to_have_text([re.compile("Changing horses.*Open")])
    assert_accessible(page)
    page.locator("#assignments a").click()
    page.get_by_role("link", name="Take it as a student").click()
    expect(page).to_have_url(re.compile(r"(?<!teach)/assignments/\w{12}\?trial=open"))


def test_a_lesson_file_is_set_from_a_form_that_outlasts_a_reload_and_back(visit):
    def load(text):
        file = {"name": "week.json", "mimeType": "application/json", "buffer": text.encode()}
        expect(page.locator("#load")).to_be_enabled()
        page.locator("#file").set_input_files(file)

    page = visit("/teach/assignments")
    load("{")
    expect(page.locator("#fault")).to_contain_text("week.json was not loaded. It is not JSON")
    load(json.dumps(LESSON | {"steps": [step("explain", text="Read this."), NUMBER, VOTE]}))
    expect(page.locator("form")).to_contain_text("1 step of this lesson is left out")
    expect(page.locator(".badge")).to_have_text(["Own numbers", "Same for everyone"])
    page.get_by_label("Title").fill("<b>Mine</b>")
    page.get_by_role("checkbox", name="A number").uncheck()
    page.get_by_label("Points for A vote").fill("2.5")
    page.get_by_label("Deadline", exact=True).fill("2100-03-02T17:00")
    page.get_by_label("At a time that I choose").check()
    page.get_by_label("Solutions open at").fill("2100-03-01T17:00")
    page.reload()
    page.go_back()
    page.get_by_role("list", name="My lessons").get_by_role("link", name="Week 1").click()
    press(page, "Make the assignment")
    expect(page.locator(".fault")).to_have_text("The solutions cannot open before the deadline.")
    page.get_by_label("Solutions open at").fill("2100-03-03T17:00")
    press(page, "Make the assignment")
    expect(page.locator("h1")).to_have_text("<b>Mine</b>")
    expect(page.locator("#questions .about")).to_have_text([re.compile("1. A vote2.5 points")])
    expect(page.locator("#terms")).to_contain_text(re.compile("Mar 2, 2100.*Mar 3, 2100"))


def test_a_reply_that_is_lost_makes_no_second_assignment(visit):
    lost = []

    def route(browser_side):
        def forward(message):
            if '"key"' in message and not lost:
                lost.append(message)
                browser_side.close()
            else:
                browser_side.send(message)

        browser_side.connect_to_server().on_message(forward)

    def over_websocket(page):
        page.route_web_socket(re.compile("socket.io"), route)

    page = visit("/teach/assignments/new?lesson=golf", prepare=over_websocket, outages=True)
    page.wait_for_function(
        "import('/static/core/socket.js').then((it) => (window.socket = it.socket))"
    )
    page.wait_for_function("() => socket.io.engine.transport.name === 'websocket'")
    press(page, "Make the assignment")
    expect(page.locator(".fault")).to_contain_text("The connection dropped")
    page.reload()
    press(page, "Make the assignment")
    expect(page).to_have_url(RESULTS)
    page.get_by_role("link", name="All assignments").click()
    expect(page.locator("#assignments li")).to_have_count(1)


def test_results_refresh_without_disturbing_the_search_the_focus_or_a_dialog(
    visit, instructor, enrol
):
    first = enrol("10", "<img src=x>")
    page = visit(instructor.link, prepare=lambda page: page.clock.install())
    expect(page).to_have_url(RESULTS)
    expect(cells(page, "10")).to_have_text(["0", "0 of 2", "<img src=x>", "–", "–"])

    page.get_by_role("button", name="10", exact=True).focus()
    second = enrol("9", "Student 2")
    first.ask("answer", step=1, value=999)
    page.clock.fast_forward(10_000)
    expect(ids(page)).to_have_text(["9", "10"])
    expect(page.get_by_role("button", name="10", exact=True)).to_be_focused()
    expect(page.locator(".faults")).to_contain_text("999")

    page.get_by_label("Find an ID or a name").fill("student")
    press(page, "Change the terms")
    dialog(page).get_by_label("Title").fill("Half typ")
    second.ask("answer", step=1, value=999)
    page.clock.fast_forward(10_000)
    expect(page.locator(".marks tbody tr")).to_have_text([re.compile("1 of 2Student 2")])
    page.keyboard.type("ed")
    confirm(page)
    expect(page.locator("h1")).to_have_text("Half typed")


def test_marks_are_changed_sorted_scaled_voided_and_given_back(visit, instructor, enrol):
    enrol("A1").ask("answer", step=1, value=999)
    enrol("A2")
    page = visit(instructor.link, "phone", **NARROW)
    press(page, "A1")
    expect(dialog(page).locator(".work ul li")).to_have_text([re.compile(r"999.*\d:\d\d:\d\d")])
    assert_accessible(page)
    press(page, "Change mark for question 1")
    dialog(page).get_by_label("Mark, out of 10").fill("4")
    confirm(page)
    expect(dialog(page)).to_contain_text("4 of 20 points")
    confirm(page, "Close")
    press(page, "Total")
    expect(ids(page)).to_have_text(["A2", "A1"])
    press(page, "Total")
    expect(ids(page)).to_have_text(["A1", "A2"])
    assert_accessible(page)

    for points, void, marks in [
        ("20", False, ["8", "1 of 2", "", "8*", "–"]),
        ("20", True, ["0", "0 of 1", "", "void", "–"]),
        ("5", False, ["2", "1 of 2", "", "2*", "–"]),
    ]:
        press(page, "Points or void: question 1")
        dialog(page).get_by_label("Points").fill(points)
        dialog(page).get_by_label("Void this question").set_checked(void)
        confirm(page)
        expect(cells(page, "A1")).to_have_text(marks)

    press(page, "A1")
    press(page, "Change mark for question 1")
    confirm(page, "Go back to the 0 earned")
    expect(dialog(page)).to_contain_text("0 of 15 points")


def test_an_id_is_handed_back_corrected_released_and_erased(visit, instructor, enrol):
    enrol("0O7").ask("answer", step=1, value=999)
    enrol("008")
    page = visit(instructor.link)
    press(page, "0O7")
    student = visit(page.get_by_label("Their private link").input_value())
    expect(student.locator("main")).to_contain_text("0O7")

    press(page, "Correct the ID")
    dialog(page).get_by_label("Student ID").fill("008")
    press(page, "Save")
    expect(dialog(page)).to_contain_text("Another student holds that ID")
    dialog(page).get_by_label("Student ID").fill("007")
    confirm(page)
    press(page, "Release the ID")
    confirm(page, "Release it")
    expect(dialog(page)).to_contain_text(re.compile("^007.*This ID is released.*999"))

    press(page, "Release the ID")
    dialog(page).get_by_label("Erase it").check()
    press(page, "Erase and release")
    expect(page.locator("dialog")).to_have_count(0)
    expect(ids(page)).to_have_text(["008"])


def test_marks_are_not_final_until_the_last_extension_has_gone(visit, instructor, enrol):
    enrol("007")
    page = visit(instructor.link)
    gradebook = page.locator("#gradebook")
    expect(gradebook).to_contain_text("not final, because the assignment is still open")
    press(page, "Give an extension")
    dialog(page).get_by_label("Student ID").fill("008")
    confirm(page)
    expect(page.locator("#extensions li")).to_contain_text(re.compile("008.*Jan 4.*has not begun"))
    expect(page.locator("#extensions-warning")).to_be_empty()

    press(page, "Change the terms")
    dialog(page).get_by_label("At a time that I choose").check()
    confirm(page)
    expect(page.locator("#extensions-warning")).to_contain_text("Question 2 is the same for every")
    press(page, "Close now")
    confirm(page, "Close it")
    expect(gradebook).to_contain_text("not final, because an extension is still open")

    press(page, "Remove the extension of 008")
    confirm(page, "Remove it")
    expect(page.locator("#state")).to_have_text("Closed")
    expect(page.locator("main")).not_to_contain_text("not final")


def test_a_class_list_gets_a_mark_that_was_changed_after_it_was_chosen(visit, instructor, enrol):
    enrol("007")
    page = visit(instructor.link)
    choose_list(page, "ID,Group\n007,B\n")
    expect(page.get_by_role("button", name="Download the list with marks")).to_be_enabled()
    press(page, "007")
    press(page, "Change mark for question 2")
    dialog(page).get_by_label("Mark, out of 10").fill("7.5")
    confirm(page)
    confirm(page, "Close")
    with page.expect_download() as saved:
        press(page, "Download the list with marks")
    assert saved.value.path().read_text().splitlines()[1] == "007,B,7.5"


def test_a_new_time_zone_keeps_the_time_that_the_form_shows(visit, instructor):
    page = visit(instructor.link)
    press(page, "Change the terms")
    dialog(page).get_by_label("Time zone").select_option("UTC")
    confirm(page)
    noon = datetime(2100, 1, 1, 12, tzinfo=UTC).timestamp()
    assert instructor.ask("results")["deadline"]["at"] == noon


def test_nothing_is_deleted_later_for_a_press_that_was_made_offline(visit, instructor, enrol):
    enrol("007")
    page = visit(instructor.link, outages=True)
    press(page, "Delete the assignment")
    expect(dialog(page)).to_contain_text("erases the answers and marks of 1 student")
    page.context.set_offline(True)
    press(page, "Delete it")
    expect(dialog(page)).to_contain_text("that did nothing")
    enrol("008")
    page.context.set_offline(False)
    expect(ids(page)).to_have_text(["007", "008"])

    press(page, "Delete it")
    expect(page).to_have_url(re.compile("/teach/assignments$"))
    assert not instructor.send("results")["ok"]


def choose_list(page, text):
    expect(page.get_by_role("button", name="Choose a class list")).to_be_enabled()
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("#gradebook [type=file]").set_input_files(file)


def test_marks_under_the_same_title_are_replaced_only_by_choice(visit, instructor, enrol):
    enrol("007")
    page = visit(instructor.link, "phone", **NARROW)
    download = page.get_by_role("button", name="Download the list with marks")
    for choice, after in [
        ("Replace them", "ID,Week 1\n007,0\n"),
        ("Add a column", "ID,Week 1,Week 1 #2\n007,9,0\n"),
    ]:
        choose_list(page, "ID,Week 1\n007,9\n")
        expect(page.get_by_label(choice)).to_be_visible()
        expect(page.locator("#gradebook :checked[value=replace]")).to_have_count(0)
        expect(page.get_by_text("This changes 1 of the marks")).to_be_visible()
        expect(page.locator(".gradebook-note")).not_to_have_css(
            "background-color", "rgba(0, 0, 0, 0)"
        )
        expect(download).to_be_disabled()
        page.get_by_label(choice).check()
        expect(download).to_be_enabled()
        with page.expect_download() as saved:
            press(page, "Download the list with marks")
        assert saved.value.path().read_text() == after
    assert_accessible(page)


def test_a_long_id_leaves_room_for_the_names_of_those_not_in_the_list(visit, instructor, enrol):
    enrol("W" * 80, "Student 1")
    page = visit(instructor.link, "phone", **NARROW)
    choose_list(page, "ID\n007\n")
    name = page.locator("#gradebook").get_by_role("cell", name="Student 1")
    assert name.bounding_box()["width"] > 80


def test_the_terms_warn_of_what_saving_them_would_do(visit, instructor):
    instructor.ask("extend", student_id="007", until="2100-01-02T12:00")
    instructor.ask("set", deadline="2100-01-03T12:00")
    page = visit(instructor.link)
    expect(page.locator("#extensions li")).to_contain_text("no effect")
    caution = dialog(page).locator(".caution")
    press(page, "Change the terms")
    dialog(page).get_by_label("Deadline", exact=True).fill("2001-01-01T12:00")
    expect(caution).to_contain_text("choose Close now")

    instructor.ask("set", close_now=True)
    page.reload()
    press(page, "Change the terms")
    dialog(page).get_by_label("Time zone").select_option("America/New_York")
    expect(caution).to_contain_text("This opens the assignment again")
    confirm(page)
    expect(page.locator("#state")).to_have_text("Open")
