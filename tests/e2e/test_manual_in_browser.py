import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {
    page.relative_to(DOCS).with_suffix("").as_posix(): page.read_text("utf-8")
    for page in sorted(DOCS.rglob("*.md"))
}
NARROW = {"width": 320, "height": 640}


def box(page):
    return page.get_by_role("searchbox", name="Search the manual")


def results(page):
    return page.get_by_role("list", name="Search results").get_by_role("link")


def test_every_page_fits_a_narrow_phone_with_its_formulas_typeset(visit):
    page = visit("/manual", "phone", viewport=NARROW)
    for name, source in PAGES.items():
        page.goto(f"/manual/{name}")
        written = len(re.findall(r"(?<!`)\$`[^`]+`\$|```math", source))
        assert page.locator(".katex").count() == written, name
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)"), name


@pytest.mark.parametrize(
    ("path", "screen", "theme"),
    [
        ("/manual", "phone", "light"),
        ("/manual/guides/mathematics", "desktop", "light"),
        ("/manual/reference/simulation", "phone", "dark"),
    ],
)
def test_pages_and_results_are_accessible(visit, path, screen, theme):
    page = visit(path, screen, color_scheme=theme)
    assert_accessible(page)
    box(page).fill("scorecard")
    expect(results(page).first).to_be_visible()
    assert_accessible(page)


def test_a_search_by_keyboard_leads_to_a_section_and_back(visit):
    page = visit("/manual/guides/coins")
    page.keyboard.press("/")
    page.keyboard.type("SCORÉCARDS")
    expect(results(page).first).to_have_text("Golf with two balls › The scorecard")
    expect(results(page).first.locator("mark")).to_have_text("scorecard")
    expect(page.locator("#search-status")).to_contain_text("“SCORÉCARDS”")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/manual/guides/golf#the-scorecard$"))
    expect(page.get_by_role("heading", name="The scorecard")).to_be_in_viewport()

    page.go_back()
    expect(box(page)).to_have_value("SCORÉCARDS")
    results(page).first.press("Escape")
    expect(page.get_by_role("heading", name="Coins", exact=True)).to_be_visible()
    expect(page).to_have_url(re.compile("/manual/guides/coins$"))


def test_a_result_on_the_same_page_ends_the_search(visit):
    page = visit("/manual/guides/golf")
    box(page).fill("scorecard")
    results(page).first.click()
    expect(page.get_by_role("heading", name="The scorecard")).to_be_in_viewport()
    page.go_back()
    expect(results(page).first).to_be_visible()


def test_a_query_in_the_address_stays_text(visit):
    page = visit('/manual?q="><i>zebra</i>')
    expect(box(page)).to_have_value('"><i>zebra</i>')
    expect(page.locator("#search-status")).to_contain_text('Nothing matches “"><i>zebra</i>”')
    expect(page.locator("main i")).to_have_count(0)


def test_a_search_without_the_network_says_so_and_can_be_repeated(visit):
    page = visit("/manual", outages=True)
    # A request made straight after `set_offline(False)` may still fail.
    page.route("**/sections.json", lambda route: route.abort("internetdisconnected"))
    box(page).fill("scorecard")
    expect(page.locator("#search-status")).to_contain_text("cannot be reached")
    page.unroute("**/sections.json")
    box(page).press("Enter")
    expect(results(page).first).to_be_focused()


def test_a_chapter_leads_to_its_section(visit):
    page = visit("/why/bandits")
    page.get_by_role("link", name="Read about this page in the manual").click()
    expect(page.get_by_role("heading", name="Bandits")).to_be_in_viewport()


def test_the_presenter_leads_to_its_guide_from_its_list_of_keys(visit):
    page = visit("/present/chips")
    page.get_by_role("button", name="Keys").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Read about presenting in the manual").click()
    expect(opened.value.get_by_role("heading", name="Presenting")).to_be_visible()
