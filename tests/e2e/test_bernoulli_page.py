"""Bernoulli arms on the play page."""

import re

from playwright.sync_api import expect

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
