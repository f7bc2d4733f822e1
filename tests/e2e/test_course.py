"""The course in a browser."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from gittins_playground.course.outline import lesson_named, units
from support.pages import assert_accessible, button, move_button


def at(page, place):
    expect(page.locator("#screen")).to_have_attribute("data-place", str(place))


def press(page, name):
    """By keyboard. Tab shows that it is a new press, and no double one to be held back."""
    page.keyboard.press("Tab")
    button(page, name).focus()
    page.keyboard.press("Enter")


def gamble(page):
    """The cost and the chance, from the words of the question."""
    words = " ".join(page.locator(".prompt").inner_text().split())
    cost, wins, moves = re.search(r"costs \$(\d+).*? (\d) times? in (\d)", words).groups()
    return Fraction(cost), Fraction(int(wins), int(moves))


def type_answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.keyboard.press("Enter")


def pass_first_check(page):
    for onward in "One more", "Next":
        expect(move_button(page, "Move chip A")).to_be_visible()
        words = page.locator(".prompt").inner_text()
        sure, price = re.search(r"Chip (.) reaches the star for a sure \$(\d+)", words).groups()
        cost, chance = gamble(page)
        page.keyboard.press(sure if int(price) < cost / chance else "AB".replace(sure, ""))
        expect(button(page, onward)).to_be_visible()
        if onward == "One more":
            page.keyboard.press("ArrowRight")


def test_a_newcomer_finishes_the_first_unit_by_keyboard(visit):
    page = visit("/learn", "phone")
    page.get_by_role("link", name="Start", exact=True).click()
    at(page, 1)
    expect(page.get_by_role("heading", name="Get the chip to the star")).to_be_focused()
    press(page, "Skip")
    at(page, 2)
    page.keyboard.press("1")
    expect(page.locator(".reply")).to_contain_text("You said: A, the gamble")
    expect(page.locator(".reply")).to_be_focused()
    page.keyboard.press("ArrowRight")
    press(page, "Play 10 games")
    press(page, "Play 1,000 games")
    expect(page.locator(".lane").last).to_contain_text("average $3")
    page.keyboard.press("ArrowRight")
    at(page, 4)
    page.keyboard.press("ArrowRight")
    at(page, 5)

    cost, chance = gamble(page)
    type_answer(page, str(cost * chance))
    expect(page.locator(".reply")).to_contain_text("That is cost × chance")
    press(page, "Show the working")
    expect(page.get_by_role("region", name="The working")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Your answer")).to_be_empty()
    cost, chance = gamble(page)
    type_answer(page, f"${cost / chance}")
    expect(button(page, "Next")).to_be_visible()
    page.keyboard.press("ArrowRight")
    at(page, 6)

    pass_first_check(page)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Unit 1 done")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"/learn/one-chip\?step=1$"))
    at(page, 1)
    page.get_by_role("link", name="All units").click()
    expect(page.get_by_role("link", name="Carry on: One chip")).to_be_visible()


def test_back_from_a_unit_leads_to_contents_that_are_up_to_date(visit):
    page = visit("/learn")
    assert_accessible(page)
    page.get_by_role("link", name="Two chips The better").click()
    press(page, "B")
    expect(page.locator(".reply")).to_be_visible()
    expect(page.get_by_role("navigation", name="Site")).to_have_count(0)
    page.go_back()
    page.get_by_role("link", name="Carry on: Two chips").click()
    expect(page.locator(".reply")).to_contain_text("You said: B")


def test_back_and_reload_keep_the_screen_and_what_was_typed(visit):
    page = visit("/learn/cost-over-chance?step=4")
    press(page, "Next")
    page.get_by_label("Your answer").fill("12/")
    question = page.locator(".prompt").inner_text()
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("12/")
    page.go_back()
    at(page, 4)
    page.go_forward()
    expect(page.locator(".prompt")).to_have_text(question)
    type_answer(page, "twelve")
    expect(page.get_by_text("Type a number")).to_be_visible()
    page.goto("/learn/cost-over-chance")
    at(page, 5)


def test_an_answer_given_with_no_network_arrives_when_it_is_back(visit):
    page = visit("/learn/two-chips?step=1", outages=True)
    at(page, 1)
    page.context.set_offline(True)
    expect(page.locator("#offline")).not_to_be_empty()
    press(page, "B")
    expect(page.get_by_text("Sending…")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".reply")).to_contain_text("You said: B")


def test_the_fair_prize_is_found_with_the_slider(visit):
    page = visit("/learn/the-fair-prize?step=2")
    slider, verdict = page.get_by_role("slider"), page.locator(".prize-verdict")
    slider.fill("1.5")
    expect(verdict).to_contain_text("loses $1 on average")
    slider.fill("4.5")
    expect(verdict).to_contain_text("wins $1 on average")
    expect(button(page, "Next")).to_have_count(0)
    slider.fill("3")
    expect(verdict).to_contain_text("Fair!")
    expect(page.locator("#announcer")).not_to_be_empty()
    expect(button(page, "Next")).to_be_visible()


def test_a_screen_reader_is_given_every_number_on_the_board(visit):
    page = visit("/learn/the-fair-prize?step=4")
    expect(page.locator(".board")).to_contain_text(
        "A move from spot A costs $2, and goes to the star with chance 2/3, or X with chance 1/3. "
        "Its grade is 3. A move from spot X costs $18, and goes to the star with chance 1."
    )


def test_a_lecture_taken_alone_says_nothing_of_a_class(visit):
    page = visit("/learn/changing-horses?step=1")
    press(page, "Move chip A")
    expect(page.get_by_text("That average is a chip’s")).to_be_visible()
    expect(page.locator(".share")).to_have_count(0)
    page.goto("/learn/changing-horses?step=5")
    page.get_by_label("Your estimate").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator(".readouts")).to_contain_text("yours")
    expect(page.locator(".outcome")).to_be_focused()
    expect(page.locator("#step")).not_to_contain_text("class")


@pytest.mark.parametrize("name", units())
def test_every_screen_fits_a_small_phone_and_is_accessible(visit, name):
    page = visit(f"/learn/{name}", "phone", viewport={"width": 320, "height": 568})
    checked = set()
    for place in range(1, len(lesson_named(name).steps) + 2):
        at(page, place)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        if (kind := page.locator("#screen").get_attribute("data-kind")) not in checked:
            checked.add(kind)
            assert_accessible(page)
        if kind != "end":
            page.locator("#pace button").nth(1).dispatch_event("click")


def test_the_next_screen_opens_with_no_network_and_a_further_one_when_it_is_back(visit):
    page = visit("/learn/cost-over-chance?step=3", outages=True)
    at(page, 3)
    press(page, "Back")
    at(page, 2)
    page.context.set_offline(True)
    expect(page.locator("#offline")).not_to_be_empty()
    press(page, "Skip")
    expect(button(page, "Play 10 games")).to_be_visible()
    page.evaluate("history.pushState(null, '', '?step=5'); dispatchEvent(new Event('popstate'))")
    page.context.set_offline(False)
    type_answer(page, "0")
    expect(page.locator(".reply")).to_contain_text("You said: $0")
    at(page, 5)


def test_an_address_past_the_end_becomes_the_ends_own(visit):
    page = visit("/learn/cost-over-chance?step=99")
    end = len(lesson_named("cost-over-chance").steps) + 1
    expect(page).to_have_url(re.compile(rf"step={end}$"))


def test_someone_who_has_just_passed_is_never_told_that_the_check_is_still_to_pass(visit):
    page = visit("/learn/cost-over-chance?step=6")
    pass_first_check(page)
    page.evaluate(
        """() => {
          const title = document.querySelector("#step-title");
          window.titles = [];
          const note = () => titles.push(title.textContent);
          new MutationObserver(note).observe(title, { childList: true });
        }"""
    )
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Unit 1 done")).to_be_visible()
    assert set(page.evaluate("titles")) == {"Unit 1 done ✓"}


def test_a_board_keeps_its_size_through_an_answer_and_enter_walks_the_working(visit):
    page = visit("/learn/cost-over-chance?step=5", "phone", viewport={"width": 320, "height": 568})
    at(page, 5)
    before = page.locator(".board").bounding_box()["height"]
    type_answer(page, "0")
    press(page, "Show the working")
    expect(button(page, "Next line")).to_be_focused()
    assert page.locator(".board").bounding_box()["height"] == pytest.approx(before, abs=0.5)


def test_an_answer_to_numbers_that_another_tab_has_left_behind_is_said_to_be_unmarked(visit):
    page = visit("/learn/cost-over-chance?step=5")
    at(page, 5)
    other = page.context.new_page()
    other.goto(page.url)
    type_answer(other, "0")
    press(other, "Try another")
    expect(other.get_by_label("Your answer")).to_be_empty()
    type_answer(page, "1")
    expect(page.get_by_text("That answer was not marked")).to_be_visible()
    expect(page.locator(".prompt")).to_have_text(other.locator(".prompt").text_content())


def test_a_screen_reader_meets_a_live_boards_instructions_before_its_moves(visit):
    page = visit("/learn/cost-over-chance?step=1")
    expect(move_button(page, "Move chip A")).to_be_visible()
    heard, words = page.locator("#step").aria_snapshot(), page.locator(".prose p").first
    assert heard.index(words.inner_text()[:12]) < heard.index("Move chip A")


def test_someone_who_has_only_opened_a_lecture_is_invited_to_start_the_course(visit):
    page = visit("/learn/changing-horses?step=2")
    at(page, 2)
    page.get_by_role("link", name="All units").click()
    expect(page.get_by_role("link", name="Start", exact=True)).to_be_visible()


def test_a_screen_reader_hears_the_detail_that_a_crowded_ballot_leaves_out(visit):
    page = visit("/learn/where-it-stops?step=4", "phone")
    expect(move_button(page, "Work on B")).to_have_accessible_name(re.compile(r"B pays \$\d+$"))


def test_long_moves_keep_inside_their_buttons_on_a_desktop(visit):
    page = visit("/learn/where-it-stops?step=4")
    longest = move_button(page, "Work on A Down")
    expect(longest).to_be_visible()
    assert longest.evaluate("(button) => button.scrollWidth <= button.clientWidth")
