"""What each kind of step shows and takes, on a phone and on the projector."""

import re

import pytest
from playwright.sync_api import expect

from gittins_playground.course.outline import units
from support.classroom import step
from support.pages import assert_accessible
from support.room_pages import clicker, link, next_button, on_step, press
from support.step_examples import EXAMPLES


def test_every_kind_is_drawn_and_offered_for_insertion(teach, join):
    """Any error in a page fails the test as its browser closes."""
    room, console = teach(*[each | {"title": f"Step {i}"} for i, each in enumerate(EXAMPLES, 1)])
    phone = join(room)
    for number in range(1, len(EXAMPLES) + 1):
        room.drive("go", step=number)
        on_step(f"Step {number}", console, phone)
        for page in (console, phone):
            expect(page.locator("#step > *:visible").first).to_be_visible()
    press(console, "Insert a step")
    kinds = {each["kind"] for each in EXAMPLES}
    expect(console.get_by_label("Kind").locator("option")).to_have_count(len(kinds))
    for kind in sorted(kinds):
        console.get_by_label("Kind").select_option(kind)
        expect(console.get_by_label("Kind")).to_have_value(kind)
    press(console, "Insert it and go there")
    on_step("Working it out", phone)


def test_the_clicker_walks_an_exhibits_lines_on_every_screen(teach, visit):
    proof = step("exhibit", path="why/teaser", settings={"part": "argument"})
    _, console = teach(proof, step("vote"))
    projector = visit(link(console, "For a projector"), "projector")
    lines = projector.locator(".argument li:visible")
    expect(lines).to_have_count(1)
    expect(next_button(console)).to_contain_text("Go on with the exhibit")
    for key, count in [("PageDown", 2), ("PageDown", 3), ("PageUp", 2), ("PageDown", 3)]:
        clicker(console, key)
        expect(lines).to_have_count(count)
    projector.reload()
    expect(lines).to_have_count(3)
    clicker(console)
    on_step("Vote", projector)
    expect(next_button(console)).to_contain_text("Reveal the answer")


def test_each_estimate_is_drawn_where_it_is_or_named_at_the_edge(teach):
    crowded = {"board": "crowded-side", "figure": "grade", "action": "A"}  # The truth is 6.
    room, console = teach(step("estimate", **crowded), step("estimate", **crowded))
    students = [room.join() for _ in range(5)]
    for student, guess in zip(students, (6, 3.5, 19), strict=False):
        student.answer(guess)
    room.drive("next")
    dots = console.locator("circle.guess")
    expect(dots).to_have_count(3)
    low, middle, high = dots.evaluate_all("dots => dots.map((dot) => dot.cx.baseVal.value)")
    assert (high - middle) / (middle - low) == pytest.approx(13 / 2.5, rel=0.25)

    room.drive("next")
    for student, guess in zip(students, (5, 6, 6, 7, 900), strict=True):
        student.answer(guess)
    room.drive("next")
    expect(console.locator("#step")).to_contain_text("one at 900")
    expect(dots).to_have_count(4)


def test_a_number_pad_and_the_sign_keys_give_every_kind_of_estimate(teach, join):
    room, _ = teach(step("estimate"))
    phone = join(room)
    field = phone.get_by_label("Your estimate")
    signs = {"-": "Minus", ".": "Decimal point", "/": "Fraction bar", "%": "Percent"}
    readings = {"7/2": "3.5", "-2,25": "−2.25", "3.125": "3.125", "35%": "0.35", "1,5/2-": "−0.75"}
    for typed, read in (readings | {"2 3/4-": "−2.75"}).items():
        field.clear()
        for key in typed:
            if key in signs:
                phone.get_by_role("button", name=signs[key]).tap()
            else:
                phone.keyboard.type(key)
        press(phone, "Send")
        expect(phone.get_by_text(f"Your estimate of {read} is in")).to_be_visible()
    field.fill("4/")
    phone.reload()
    expect(field).to_have_value("4/")
    assert_accessible(phone)


def test_crowd_play_says_who_chose_and_leaves_no_advice_on_the_board(teach):
    room, console = teach(step("crowd", board="two-steps"))
    console.evaluate("""() => {
        const {fillText} = CanvasRenderingContext2D.prototype;
        window.painted = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
            painted.push(text);
            fillText.call(this, text, ...rest);
        };
    }""")
    coach = console.get_by_role("region", name="Coach")
    clicker(console)
    expect(coach).to_contain_text("Nobody voted, so Gittins chose D.")
    clicker(console, "PageUp")
    press(console, "Play B")
    expect(coach).to_contain_text("BInstructor’s move")
    clicker(console, "PageUp")
    expect(coach).to_have_count(0)
    room.join().answer("A")
    clicker(console)
    expect(coach).to_contain_text("ACrowd’s move1 of 1 vote")
    expect(next_button(console)).to_be_enabled()
    painted = console.evaluate("painted")
    assert "D" in painted
    assert not [text for text in painted if re.search("chose|Gittins", text)]


def test_a_new_name_reaches_the_leaderboard_on_classmates_phones(teach, join):
    room, _ = teach(step("leaderboard"))
    rude, shy = room.join("Rude"), room.join("Shy")
    board = join(room).locator("#step")
    expect(board).to_contain_text("Rude")
    room.tell("room:rename", student=room.id_of("Rude"), name="Polite")
    expect(board).to_contain_text("Polite")
    shy.ask("room:profile", name="Someone")
    expect(board).to_contain_text("Someone")
    assert rude.view()["you"]["name"] == "Polite"


def test_a_step_whose_code_is_lost_on_the_way_offers_a_reload(teach, visit):
    room, _ = teach(step("leaderboard"), step("vote", game="coins", board="classic"))
    phone = visit(f"/join/{room.code}", "phone", outages=True)
    on_step("Leaderboard", phone)
    phone.evaluate("addEventListener('unhandledrejection', (event) => event.preventDefault())")
    phone.route("**/games/coins/index.js", lambda route: route.abort("internetdisconnected"))
    room.drive("next")
    expect(phone.get_by_text("This step did not load.")).to_be_visible()
    phone.unroute_all()
    press(phone, "Reload")
    expect(phone.get_by_role("button", name="Flip coin A")).to_be_visible()


def test_an_estimate_of_a_chance_is_confirmed_as_a_percentage(teach, join):
    room, _ = teach(step("estimate", game="coins", board="classic"))
    phone = join(room)
    for typed, read in {"48": "4,800%", "48%": "48%", "0.3": "30%"}.items():
        phone.get_by_label("Your estimate").fill(typed)
        press(phone, "Send")
        expect(phone.get_by_text(f"Your estimate of {read} is in")).to_be_visible()


def test_a_rank_with_no_question_behind_it_counts_no_answers(teach, join):
    room, _ = teach(step("leaderboard"))
    expect(join(room).locator(".verdict")).to_have_text("You rank #1.")


def test_each_student_is_told_of_their_own_bet_and_exercise_at_the_reveal(teach, join):
    bet = step("bet", options=["Near", "Far"], replies=["It is.", "Count again."], right=1)
    fork = units()["the-fair-prize"].steps[0].board  # $2 for 2 chances in 3, or else $18 more
    room, console = teach(bet, step("exercise", topic="fair-prize", board=fork))
    phone = join(room)
    press(phone, "Far")
    expect(phone.get_by_text("Your bet is in")).to_be_visible()
    expect(phone.locator(".reply")).to_be_hidden()
    room.drive("next")
    expect(phone.locator(".reply")).to_contain_text("Count again.")
    expect(console.locator(".choice.best")).to_contain_text("Near")
    room.drive("next")
    phone.get_by_label("Your answer").fill("8")
    press(phone, "Send")
    expect(phone.get_by_text("Your answer of $8 is in")).to_be_visible()
    room.drive("next")
    expect(phone.locator(".reply")).to_contain_text("That is the hitting time")
    expect(console.locator("#step")).to_contain_text("0 of 1 had it right")
    assert_accessible(phone)
    console.goto(f"/teach/{room.code}/report")
    expect(console.get_by_text("The commonest wrong answer was 8")).to_be_visible()


def test_a_chip_board_has_room_on_the_projector(teach, visit):
    _, console = teach(step("vote"))
    projector = visit(link(console, "For a projector"), "projector")
    for page in (console, projector):
        board = page.locator("#step .board").bounding_box()
        assert board["height"] > board["width"] / 5


def test_a_teachers_long_words_do_not_widen_a_phone(teach, join):
    word = "Donaudampfschifffahrt" * 5
    bet = step("bet", options=[word, "No"], right=2)
    room, _ = teach(bet, step("trials", ways={word: "A"}))
    phone = join(room)
    press(phone, word)
    for words in ("Your bet is in", "Not quite", "no games yet"):
        expect(phone.locator("#step").get_by_text(words)).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") <= 320
        room.drive("next")


def test_the_editor_shows_an_exercises_question_and_offers_no_position_that_breaks_it(visit):
    page = visit("/teach/editor")
    page.get_by_label("Kind").select_option("exercise")
    page.get_by_label("Topic").select_option("which-box")
    expect(page.locator(".step-preview")).to_contain_text("Open which")
    expect(page.get_by_role("button", name="Another position")).to_have_count(0)


def test_a_reply_is_announced(teach, join):
    bet = step("bet", options=["Near", "Far"], replies=["It is.", "Count again."])
    room, _ = teach(bet)
    phone = join(room)
    press(phone, "Far")
    expect(phone.get_by_text("Your bet is in")).to_be_visible()
    room.drive("next")
    expect(phone.locator("[aria-live]", has_text="Count again.")).to_have_count(1)
