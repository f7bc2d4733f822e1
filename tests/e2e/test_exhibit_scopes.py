"""What every part of an exhibit gets from its scope."""

import re

from playwright.sync_api import expect

from support.pages import holding_back


def test_leaving_a_part_that_is_still_loading_cancels_its_job(visit):
    sent, prepare = holding_back('"charges"')
    page = visit("/why/bandits", prepare=prepare)
    page.locator("[data-turn]").wait_for()
    page.get_by_role("button", name="Fair charge", exact=True).click()
    page.get_by_role("button", name="Unknown arms", exact=True).click()
    page.locator("[data-part=bernoulli] [data-turn]").wait_for()
    assert re.findall(r'\["(job|cancel)",\{"id":(\d+)', "".join(sent)) == [
        ("job", "0"),
        ("cancel", "0"),
    ]


def test_another_board_opens_as_its_link_says(visit):
    page = visit("/why/grades?part=work&chips=3")
    page.get_by_role("combobox", name="Board").select_option("winkler")
    expect(page).to_have_url(re.compile("chips=3&board=winkler"))
    expect(page.get_by_text("these 5 spots")).to_be_visible()
    expect(page.get_by_role("slider", name="Chips")).to_have_value("3")


def test_the_address_is_left_alone_once_a_reload_has_begun(visit):
    """Otherwise Chromium forgets which draft was open, and the page shows an earlier one."""
    page = visit("/labs/markov?part=long-run", prepare=lambda page: page.clock.install())
    page.get_by_role("application").focus()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    page.keyboard.press("n")
    page.keyboard.press("n")
    before = page.evaluate("dispatchEvent(new Event('beforeunload')), location.href")
    page.clock.run_for(1000)
    assert "states=" in before
    assert page.evaluate("location.href") == before
