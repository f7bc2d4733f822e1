"""Pandora's boxes on the play page and in the editor."""

import re

from playwright.sync_api import expect

from support.pages import assert_accessible, button, make_move, move_button, table


def picture(page):
    return page.get_by_role("img", name=re.compile("^Box A")).first


def test_a_match_is_played_by_button_and_key_and_described_in_words(visit):
    page = visit("/play/boxes", "phone", viewport={"width": 320, "height": 568})
    table(page).wait_for()
    offer = "Box B, Toss-up, costs $5 to open, and holds $0 (1 in 2) or $30 (1 in 2)."
    expect(picture(page)).to_have_accessible_name(re.compile(re.escape(offer)))
    make_move(page, move_button(page, "Open box A").click)
    expect(page.locator(".coach")).to_contain_text("That choice cost $2.")
    expect(picture(page)).to_have_accessible_name(re.compile(r"Best prize \$16, paid \$4\.$"))
    expect(move_button(page, "Stop")).to_contain_text("keep $16")
    assert_accessible(page)
    make_move(page, lambda: page.keyboard.press("q"))
    expect(page.locator(".result")).to_contain_text("Finished $12 up")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_tap_on_a_box_opens_it(visit):
    page = visit("/play/boxes")
    table(page).wait_for()
    size = picture(page).bounding_box()
    right = {"x": 0.75 * size["width"], "y": 0.4 * size["height"]}
    make_move(page, lambda: picture(page).click(position=right))
    expect(picture(page)).to_have_accessible_name(re.compile("Box B, Toss-up, is open"))


def test_edited_numbers_are_checked_undone_kept_and_shared(visit):
    page = visit("/build?game=boxes&board=two-boxes")
    solution, fault = (
        page.get_by_role("region", name="Solution"),
        page.locator(".box-editor .problem"),
    )
    expect(solution).to_contain_text("par$16")
    page.get_by_label("Box B: prize 1").fill("30")
    expect(fault).to_contain_text("Box B lists $30 twice.")
    button(page, "Undo").click()
    page.get_by_label("Box B: chance 1").fill("75%")
    expect(fault).to_have_text("The chances in box B add up to 1.25, not 1.")
    page.get_by_label("Box B: chance 2").fill("1/4")
    # B's reservation price falls to 30 - 5 * 4 = 10, so A is opened alone: 16 - 4.
    expect(solution).to_contain_text("par$12")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_label("Box B: chance 1")).to_have_value("75%")
    button(page, "Save and share").click()
    friend = visit(page.get_by_label("Permanent link").input_value())
    expect(picture(friend)).to_have_accessible_name(re.compile(r"\$30 \(1 in 4\)"))


def test_eight_boxes_leave_the_working_its_buttons_on_the_smallest_phone(visit):
    page = visit("/play/boxes?board=prototypes", "phone", viewport={"width": 320, "height": 568})
    make_move(page, page.locator(".move").first.tap)
    button(page, "Show the working").tap()
    board = page.get_by_role("dialog").get_by_role("img").bounding_box()
    assert board["y"] + board["height"] <= button(page, "Next line").bounding_box()["y"]


def test_figures_in_the_millions_stay_on_the_coachs_cards(visit):
    page = visit("/build?game=boxes&board=two-boxes")
    page.get_by_label("Box B: prize 2").fill("123456789.25")
    expect(page.get_by_role("region", name="Solution")).to_contain_text("$123,456,779.25")
    button(page, "Save and share").click()
    link = page.get_by_label("Permanent link").input_value()
    phone = visit(link, "phone", viewport={"width": 320, "height": 568})
    make_move(phone, move_button(phone, "Open box A").tap)
    card = phone.locator(".coach-card.best")
    expect(card).to_contain_text("$123,456,779.25")
    assert card.evaluate("(card) => card.scrollWidth <= card.clientWidth")


def test_a_button_that_shows_only_its_letter_is_still_named_in_full(visit):
    page = visit("/play/boxes?board=interviews", "phone", viewport={"width": 320, "height": 568})
    first = page.get_by_role("group", name="Moves").get_by_role("button").first
    expect(first).to_have_accessible_name("Open box A pay $12")
    assert first.bounding_box()["width"] < 80
    assert_accessible(page)
