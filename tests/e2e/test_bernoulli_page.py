"""Bernoulli arms on the play page."""

import re

from playwright.sync_api import expect

from support.canvas_text import note_text, written
from support.pages import make_move, table


def test_the_indices_keep_up_with_a_long_match(visit):
    page = visit("/play/bernoulli?board=the-long-run&seed=3")
    table(page).wait_for()
    picture = page.get_by_role("img", name=re.compile("^A, Favourite")).first
    page.get_by_role("button", name="Indices").click()
    expect(picture).to_have_accessible_name(re.compile("Stranger: 0 won, 0 lost, index 0.87"))
    for _ in range(33):
        make_move(page, lambda: page.keyboard.press("b"))
    expect(picture).to_have_accessible_name(re.compile(r"Stranger: \d+ won, \d+ lost, index 0\."))


def test_the_indices_go_when_another_tab_silences_the_coach(visit):
    page = visit("/play/bernoulli?board=the-long-run&seed=3")
    indices = page.get_by_role("button", name="Indices")
    indices.click()
    expect(page.get_by_role("img", name="index 0.87")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("radio", name="At the end").check()
    expect(indices).to_be_disabled()
    expect(page.get_by_role("img", name="index 0.87")).to_have_count(0)


def test_the_indices_are_renewed_unless_they_cover_this_pull_and_the_next(visit):
    """One arm may reach the end of its own indices just where another's begin."""
    renewed = visit("/play/bernoulli").evaluate("""async () => {
        const { default: ui } = await import("/static/games/bernoulli/index.js");
        const all = ["8,24", "9,24", "8,25"];
        return [null, ...all].map((missing) => {
            const index = Object.fromEntries(all.map((key) => [key, 0.3]));
            delete index[missing];
            return ui.outruns({ index }, { at: [[8, 24]] });
        });
    }""")
    assert renewed == [False, True, True, True]


def test_a_chance_near_certainty_is_written_within_the_board(visit):
    page = visit("/play/bernoulli", "phone")
    page.get_by_label("A: wins").fill("1000")
    page.get_by_label("A: losses").fill("0")
    page.evaluate("""() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (words, x, y) {
            const end = x + this.measureText(words).actualBoundingBoxRight;
            if (words === ">99% to win") window.spare = [this.canvas.clientWidth - end];
            fillText.call(this, words, x, y);
        };
    }""")
    page.get_by_role("button", name="Play these arms").click()
    assert page.wait_for_function("() => window.spare").json_value()[0] > 0


def test_an_arm_of_three_numbers_keeps_to_one_line_on_the_narrowest_phone(visit):
    page = visit("/play/arms", viewport={"width": 320, "height": 640})
    first, last = (page.get_by_label(f"B: {state}").bounding_box() for state in ("dig", "dry"))
    assert first["y"] == last["y"]


def test_a_tag_covers_neither_chip_nor_record_on_the_narrowest_phone(visit):
    narrow = {"width": 320, "height": 568}
    page = visit("/play/bernoulli?board=the-long-run&seed=3", prepare=note_text, viewport=narrow)
    table(page).wait_for()
    page.keyboard.press("a")
    canvas = table(page).locator("canvas").first
    page.wait_for_function(
        "(canvas) => canvas.texts?.some((text) => text.words === 'You chose A')",
        arg=canvas.element_handle(),
    )
    texts = {text["words"]: text for text in written(canvas)}
    chip, tag, record = (texts[words] for words in ("A", "You chose A", "74 won, 25 lost"))
    assert chip["right"] < tag["left"] < tag["right"] < record["left"]
