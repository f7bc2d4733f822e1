"""What a newcomer sees and earns, the menu, and terms that explain themselves."""

import re

import pytest
from playwright.sync_api import expect

from gittins_engine.games.catalogue import GAMES
from support.pages import SCREENS, assert_accessible, button, make_move, play_to_the_end, table

NARROW = {"viewport": {"width": 320, "height": 640}}
UNEARNED_WORDS = re.compile(r"\b(vertex|grades?|hitting times?|par)\b", re.IGNORECASE)
WINKLER_GRADES = [9, 6, 2, 0, 2, 4]


def play_badly(page):
    """On Winkler's path, moving B first is a mistake of $0.50."""
    play_to_the_end(page, lambda: page.keyboard.press("b"))


def play_perfectly(page):
    def press_lowest_grade():
        described = page.get_by_role("img", name="The board").first.get_attribute("aria-label")
        places = re.findall(r"chip (\w) on (\d)", described)
        page.keyboard.press(min(places, key=lambda place: WINKLER_GRADES[int(place[1])])[0])

    play_to_the_end(page, press_lowest_grade)


def start_again(page):
    expect(page.locator(".result")).to_be_visible()
    page.keyboard.press("n")
    expect(table(page)).to_have_attribute("data-turn", "0")


def test_a_first_visit_prices_a_move_in_plain_words(visit):
    page = visit("/", "phone", first=True, **NARROW)
    make_move(page, button(page, "Move chip B").tap)
    expect(page.locator(".why")).to_contain_text(
        "That choice cost $0.50. Choosing B, then playing perfectly, costs $3.50 on average. "
        "Choosing A costs $3 on average."
    )
    assert not UNEARNED_WORDS.search(page.locator("body").inner_text())
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(5)
    expect(page.get_by_role("main").get_by_role("link")).to_have_attribute(
        "href", re.compile("/learn$")
    )
    assert_accessible(page)

    button(page, "Show me why").press("Enter")
    expect(page.locator(".why")).to_contain_text("grade")
    expect(page.locator(".news")).to_be_focused()
    expect(button(page, "Hint")).to_have_count(0)


def test_the_reason_is_in_view_on_the_smallest_phone_once_it_is_asked_for(visit):
    page = visit("/", "phone", first=True, viewport={"width": 320, "height": 568})
    make_move(page, button(page, "Move chip B").tap)
    button(page, "Show me why").tap()
    expect(page.locator(".why")).to_contain_text("grade")
    expect(page.locator(".why")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", [name for name, kind in GAMES.items() if kind.traits.in_menu])
def test_no_game_opens_with_an_unearned_word(visit, game):
    page = visit(f"/play/{game}", first=True)
    expect(page.locator(".move").first).to_be_visible()
    assert not UNEARNED_WORDS.search(page.locator("body").inner_text())


def test_coins_opens_with_its_players_explained_and_keeps_the_tree_for_the_reason(visit):
    page = visit("/play/coins", first=True)
    tree = page.get_by_role("group", name="Expectiminimax tree")
    button(page, "MIN").click()
    expect(page.get_by_role("dialog")).to_contain_text("The two players.")
    expect(tree).to_have_count(0)
    button(page, "Close").click()
    page.keyboard.press("a")
    button(page, "Show me why").click()
    expect(tree).to_be_visible()


def test_each_finished_match_earns_more_and_it_stays(visit):
    page = visit("/", first=True)
    coach = page.get_by_role("region", name="Coach", exact=True)
    stages = [
        button(page, "Following board"),
        coach.get_by_role("button", name="hitting time").first,
        button(page, "Hint"),
        button(page, "Simulate"),
    ]
    for earned in stages:
        table(page).wait_for()
        expect(earned).to_have_count(0)
        board = page.locator(".board").first.bounding_box()
        play_badly(page)
        expect(earned).to_be_visible()
        expect(page.locator(".news")).to_contain_text("New:")
        assert page.locator(".board").first.bounding_box() == board
        page.reload()
        expect(earned).to_be_visible()
        start_again(page)
    expect(button(page, "Show everything")).to_have_count(0)


def test_everything_appears_on_request_and_a_key_brings_out_its_own_button(visit):
    page = visit("/", first=True)
    table(page).wait_for()
    page.keyboard.press("i")
    expect(page.locator(".move.advised")).to_contain_text("Move chip A")
    expect(button(page, "Hint")).to_be_visible()
    expect(button(page, "Simulate")).to_have_count(0)
    button(page, "Show everything").click()
    page.goto("/play/golf")
    expect(button(page, "Simulate")).to_be_visible()


def test_someone_who_has_played_before_keeps_everything(visit):
    page = visit("/", first=True)
    table(page).wait_for()
    page.evaluate("localStorage.removeItem('earned')")
    page.reload()
    expect(button(page, "Simulate")).to_be_visible()


@pytest.mark.parametrize(
    ("first", "play", "best"),
    [
        (True, play_badly, "Learn how to choose"),
        (False, play_badly, "Review what went wrong"),
        (False, play_perfectly, "Next board"),
    ],
)
def test_a_result_offers_one_best_next_thing(visit, first, play, best):
    page = visit("/", first=first)
    play(page)
    expect(page.locator(".result .primary")).to_contain_text([best])
    expect(page.locator(".result .primary")).to_have_count(1)


def test_a_term_explains_itself_and_gives_the_keyboard_back(visit):
    page = visit("/", "phone", **NARROW)
    term, definition = button(page, "par"), page.get_by_role("dialog")
    term.tap()
    expect(definition).to_contain_text("The average score of perfect play.")
    expect(definition.get_by_role("link")).to_have_attribute("href", re.compile("/learn/."))
    assert_accessible(page)
    page.get_by_role("heading", level=1).tap()
    expect(definition).to_have_count(0)

    term.press("Enter")
    expect(definition).to_be_focused()
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    for key in ["Space", "Tab", "Tab", "Tab"]:
        page.keyboard.press(key)
    expect(definition).to_have_count(0)
    expect(button(page, "mistakes")).to_be_focused()


def test_golf_has_its_own_words_for_a_grade(visit):
    page = visit("/play/golf")
    button(page, "grade").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("just this ball")


def test_the_menu_fits_a_narrow_phone_and_leads_to_every_game(visit):
    page = visit("/", "phone", **NARROW)
    menu = page.get_by_role("navigation", name="Site")
    assert menu.inner_text().split() == ["Learn", "Play", "Teach", "More"]
    play = menu.locator("summary", has_text="Play")
    play.tap()
    for game in GAMES:
        expect(menu.locator(f"[href='/play/{game}']")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    menu.locator("summary", has_text="More").tap()
    expect(menu.get_by_role("link", name="Golf")).to_have_count(0)
    page.touchscreen.tap(160, 630)
    expect(menu.get_by_role("link")).to_have_count(2)

    play.press("Enter")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link", name="Chips")).to_be_focused()
    page.keyboard.press("Escape")
    expect(play).to_be_focused()
    expect(menu.get_by_role("link")).to_have_count(2)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_path_is_not_left_floating_in_a_tall_frame(visit, screen):
    page = visit("/", screen)
    table(page).wait_for()
    page.wait_for_function("""() => {
        const { clientWidth, clientHeight } = document.querySelector(".board");
        return clientHeight > 100 && clientHeight < clientWidth / 2;
    }""")
