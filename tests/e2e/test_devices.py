"""A private link, followed in a second browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from gittins_engine.games.catalogue import built_in_boards
from support.pages import assert_accessible, play_to_the_end

HOLES = list(built_in_boards("golf"))


@pytest.fixture
def device(visit):
    """A browser whose storage has a released scorecard, with these strokes by hole number."""

    def device(path, screen="desktop", strokes=None):
        card = {
            HOLES[hole - 1]: {
                "match": f"{screen}{hole}",
                "result": {"par": 3, "mistakes": 0, "luck": count - 3, "strokes": count},
            }
            for hole, count in (strokes or {}).items()
        }

        def prepare(page):
            page.add_init_script(f"localStorage['round:golf'] ??= {json.dumps(json.dumps(card))}")
            page.route("**/learn", lambda route: route.fulfill(content_type="text/html", body=""))

        return visit(path, screen, prepare=prepare)

    return device


def link_on(page):
    return page.get_by_role("textbox", name="Your private link").input_value()


def follow(page):
    page.get_by_role("button", name="Link this device").dblclick()
    page.wait_for_url("**/learn")


def strokes_on(page, hole):
    header = page.get_by_role("rowheader", name=str(hole), exact=True)
    return page.get_by_role("row").filter(has=header).get_by_role("cell").last


def test_a_link_joins_two_scorecards_which_then_follow_the_learner_both_ways(device):
    laptop = device("/devices", strokes={1: 4})
    phone = device(link_on(laptop), "phone", strokes={1: 2, 2: 5})
    expect(phone.get_by_role("heading", name="Carry on with this device?")).to_be_visible()
    expect(laptop.get_by_text("No other device is linked")).to_be_visible()
    assert_accessible(phone)
    follow(phone)
    expect(laptop.get_by_text("linked with 1 other")).to_be_visible()
    assert_accessible(laptop)

    phone.goto(f"/play/golf?board={HOLES[2]}")
    expect(strokes_on(phone, "Total")).to_have_text("9")
    play_to_the_end(phone, lambda: phone.keyboard.press("a"))
    expect(strokes_on(phone, 3)).not_to_be_empty()
    phone.get_by_text("Earlier rounds").click()
    assert_accessible(phone)

    laptop.goto("/play/golf")
    expect(strokes_on(laptop, 3)).to_have_text(strokes_on(phone, 3).inner_text())
    expect(laptop.locator(f"[data-board={HOLES[2]}] small")).not_to_be_empty()
    laptop.get_by_text("Earlier rounds").click()
    laptop.get_by_role("button", name="Bring back 2 holes in 7 strokes").click()
    expect(strokes_on(laptop, "Total")).to_have_text("7")
    laptop.goto("/devices")
    link_on(laptop)  # It is shown only once the card is on the server.
    phone.reload()
    expect(strokes_on(phone, "Total")).to_have_text("7")


def test_a_shared_computer_is_left_empty_and_what_was_done_there_stays_with_the_learner(device):
    phone = device("/devices", "phone")
    link = link_on(phone)
    lab = device(link, strokes={1: 4})
    follow(lab)
    lab.goto("/devices")
    lab.get_by_text("This is a shared computer").click()
    lab.get_by_role("button", name="Sign out").click()
    lab.wait_for_url("**/learn")
    lab.goto(link)
    expect(lab.get_by_role("heading", name="This link does not work")).to_be_visible()
    lab.goto("/play/golf")
    expect(strokes_on(lab, "Total")).to_be_empty()
    phone.goto("/play/golf")
    expect(strokes_on(phone, "Total")).to_have_text("4")


def test_a_link_says_when_it_is_this_devices_own_cut_short_or_replaced(device):
    page = device("/devices")
    old = link_on(page)
    page.get_by_text("Someone else has my link").click()
    page.get_by_role("button", name="Make a new link").click()
    expect(page.get_by_role("textbox", name="Your private link")).not_to_have_value(old)
    new = link_on(page)
    asked = []
    page.on("request", lambda sent: asked.append(f"{sent.url} {sent.headers}"))
    own, broken = "already has that progress", "does not work"
    for link, words in [(old, broken), (new, own), (new[:-3], broken), (f"{new}.", own)]:
        page.goto(link)
        expect(page.get_by_role("heading", level=1)).to_have_text(re.compile(words))
    assert asked
    assert not [each for each in asked if old.partition("#")[2] in each]
