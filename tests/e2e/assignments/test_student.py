"""Taking an assignment in a browser."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from support.assignments import FAR_OFF, PLAY, Party, row_of, set_assignment
from support.classroom import WINKLER, step
from support.course import cost_over_chance
from support.pages import assert_accessible, move_button, press

NUMBER = step("exercise", topic="cost-over-chance")
VOTE = step("vote", **WINKLER)


def begin(visit, instructor, student_id="007", **options):
    page = visit(f"/assignments/{instructor.id}", "phone", **options)
    page.get_by_label("Your student ID").fill(student_id)
    press(page, "Start")
    return page


def private_link(page):
    return page.get_by_label("Your private link").input_value()


def own_answer(server, instructor, link):
    """Read off the student's picture, on another device of theirs."""
    other = Party(server.connect(), instructor.id)
    other.ask("link", key=link.partition("#")[2])
    answer = cost_over_chance(other.ask("view", step=1)["step"])["A"]
    other.bot.close()
    return answer


def send(page, typed):
    page.get_by_label("Your answer").fill(typed)
    page.get_by_label("Your answer").press("Enter")


@pytest.fixture
def assign(server):
    made = []

    def assign(*steps, to=server, **terms):
        made.append(set_assignment(to, *steps, **terms))
        return made[-1]

    yield assign
    for instructor in made:
        instructor.bot.close()


def test_a_student_answers_and_later_sees_the_mark_the_solution_and_practice(server, visit, assign):
    instructor = assign(NUMBER, VOTE, points=[4, 6])
    page = begin(visit, instructor)
    answer = own_answer(server, instructor, private_link(page))
    assert_accessible(page)
    press(page, "Begin")
    send(page, "about seven")
    expect(page.locator("#step")).to_contain_text("Type a number")
    send(page, "999,5")
    expect(page.locator("#step")).to_contain_text("You have 2 tries left")
    expect(page.locator(".reply")).to_have_text("✗ Not quite. You said: $999.50")
    assert_accessible(page)
    send(page, f"${Fraction(2 * answer)}/2")
    expect(page.locator(".reply")).to_contain_text("✓ Right.")
    press(page, "Next")
    move_button(page, "Move chip B").click()
    expect(page.locator("#step")).to_contain_text("Your answer of B is in.")
    expect(page.locator("#step")).not_to_contain_text(re.compile("best|worse", re.IGNORECASE))
    press(page, "Finish")
    expect(page.locator("#step-text")).to_contain_text("Your answers are in.")

    instructor.ask("set", close_now=True)
    page.reload()
    expect(page.locator(".total")).to_have_text("Your mark: 4 of 10")  # Chip A is the one to move.
    page.locator(".question-list a").first.click()
    press(page, "Show the working")
    expect(page.locator(".working")).to_be_visible()
    press(page, "Practise")
    send(page, "999")
    expect(page.locator(".reply")).to_contain_text("÷")
    press(page, "Another")
    expect(page.get_by_label("Your answer")).to_be_visible()
    press(page, "Next")
    press(page, "Show the working")
    expect(page.get_by_role("dialog", name="The working")).to_be_visible()
    assert instructor.ask("results")["students"][0]["total"] == 4


def test_a_taken_id_is_refused_and_the_private_link_carries_on_a_match(visit, assign):
    instructor = assign(step("play", board="two-steps", matches=1))
    first = begin(visit, instructor, "ab 12")
    link = private_link(first)
    press(first, "Begin")
    move_button(first, "Move chip A").click()
    expect(first.locator("[data-turn='1']")).to_be_visible()

    second = begin(visit, instructor, "AB12")
    expect(second.locator(".fault")).to_contain_text("ask your instructor to release it")
    second.goto(link)
    press(second, "Carry on")
    assert "#" not in second.url
    expect(second.locator("[data-turn='1']")).to_be_visible()
    expect(second.locator(".coach")).to_be_hidden()


def test_signing_out_leaves_nothing_of_one_student_for_the_next(visit, assign):
    page = begin(visit, assign(NUMBER))
    press(page, "Begin")
    send(page, "999")
    expect(page.locator(".reply")).to_be_visible()
    press(page, "Back")
    page.get_by_role("button", name="Sign out").click()
    press(page, "Sign out")
    page.get_by_label("Your student ID").fill("008")
    press(page, "Start")
    press(page, "Begin")
    expect(page.get_by_label("Your answer")).to_have_value("")
    expect(page.locator("#step")).to_contain_text("You have 3 tries.")


def test_an_answer_given_offline_is_sent_once_the_network_is_back(visit, assign):
    instructor = assign(NUMBER)
    page = begin(visit, instructor, outages=True)
    press(page, "Begin")
    expect(page.get_by_label("Your answer")).to_be_visible()
    page.context.set_offline(True)
    send(page, "999")
    send(page, "999")
    expect(page.locator("#step")).to_contain_text("Sending…")
    page.context.set_offline(False)
    expect(page.locator("#step")).to_contain_text("$999 is in. You have 2 tries left")


def test_a_late_answer_is_refused_and_the_solution_waits_to_be_asked_for(visit, assign):
    instructor = assign(NUMBER)
    page = begin(visit, instructor)
    press(page, "Begin")
    expect(page.get_by_label("Your answer")).to_be_visible()
    instructor.ask("set", close_now=True)
    send(page, "999")
    expect(page.locator("#notice")).to_have_text("The deadline has passed. That was not counted.")
    expect(page.get_by_role("button", name="Show the solution")).to_be_visible()
    assert instructor.ask("results")["students"][0]["seen"] == 0


def test_an_answer_in_parts_is_sent_whole_or_not_at_all(visit, assign):
    page = begin(visit, assign(step("exercise", topic="chip-price")))
    press(page, "Begin")
    page.get_by_role("textbox").fill("999")
    press(page, "Send")
    expect(page.locator("#step")).to_contain_text("Choose one.")
    page.get_by_role("combobox").select_option(index=1)
    page.reload()
    press(page, "Send")
    expect(page.locator("#step")).to_contain_text("$999 is in. You have 2 tries left")
    assert_accessible(page)


@pytest.mark.parametrize("question", [NUMBER, PLAY], ids=["answer", "move"])
def test_a_tab_left_open_cannot_work_for_the_next_student(visit, assign, question):
    instructor = assign(question)
    first = begin(visit, instructor)
    press(first, "Begin")
    first.locator("#step :is(input, .move)").first.wait_for()
    second = first.context.new_page()
    second.goto(f"/assignments/{instructor.id}")
    second.get_by_role("button", name="Sign out").click()
    expect(second.locator(".identity")).to_contain_text("this link stops working")
    press(second, "Sign out")
    second.get_by_label("Your student ID").fill("008")
    press(second, "Start")
    expect(second.locator(".question-list")).to_be_visible()
    if question is NUMBER:
        send(first, "999")
    else:
        move_button(first, "Move chip A").click()
    expect(first.locator("#notice")).to_contain_text("working as 008. That was not counted.")
    expect(first.locator(".question-list")).to_be_visible()
    assert row_of(instructor, "008")["begun"] == []


def test_what_is_typed_and_not_sent_is_said_to_be_so_even_after_a_reload(visit, assign):
    page = begin(visit, assign(NUMBER))
    press(page, "Begin")
    status = page.locator("form [role=status]")
    send(page, "999")
    expect(status).to_have_text(re.compile(r"^Your answer of \$999 is in"))
    page.get_by_label("Your answer").fill("998")
    expect(status).to_contain_text("not sent yet. Your answer of $999 is in")
    page.reload()
    expect(status).to_contain_text("not sent yet. Your answer of $999 is in")
    press(page, "Send")
    expect(status).to_have_text(re.compile(r"^Your answer of \$998 is in"))


def test_a_move_that_is_not_in_yet_is_said_to_be_so_on_every_screen(visit, assign):
    page = begin(visit, assign(PLAY), outages=True)
    press(page, "Begin")
    expect(page.locator("[data-turn='0']")).to_be_visible()
    page.context.set_offline(True)
    move_button(page, "Move chip B").click()
    press(page, "Back")
    expect(page.get_by_text("not in yet")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#step-text")).to_contain_text("Your answers are in.")
    expect(page.get_by_text("not in yet")).to_be_hidden()


def test_a_match_that_an_extension_does_not_reopen_says_why(visit, assign):
    instructor = assign(PLAY)
    page = begin(visit, instructor)
    expect(page.locator(".question-list")).to_be_visible()
    instructor.ask("set", close_now=True)
    page.goto(f"/assignments/{instructor.id}?step=1&solution=true")
    expect(page.locator("#step")).to_contain_text("You did not play")
    instructor.ask("extend", student_id="007", until=FAR_OFF)
    page.reload()
    expect(page.locator("#step")).to_contain_text("You have seen this question’s solution")


def test_the_widest_table_fits_a_narrow_phone(visit, assign):
    instructor = assign(step("exercise", topic="policy-iteration"))
    page = begin(visit, instructor, viewport={"width": 320, "height": 568})
    press(page, "Begin")
    table = page.get_by_role("table").bounding_box()
    assert table["x"] + table["width"] <= 320


def test_numbers_that_only_a_picture_shows_reach_a_screen_reader(visit, assign):
    page = begin(visit, assign(step("exercise", topic="coin-value")))
    press(page, "Begin")
    expect(page.get_by_role("cell").nth(2)).to_have_text(re.compile(r"\d"))
    assert_accessible(page)
