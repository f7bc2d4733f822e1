"""The play page, on the chip game. Golf and coins have files of their own."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.pages import (
    PLAIN_HTTP,
    assert_accessible,
    make_move,
    move_button,
    play_to_the_end,
    press,
    table,
    turn,
)


def coach(page):
    return page.get_by_role("region", name="Coach", exact=True)


def expect_turn(page, number):
    expect(table(page)).to_have_attribute("data-turn", str(number))


@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_a_match_from_first_move_to_review(visit, screen, theme):
    page = visit("/", screen, color_scheme=theme)
    expect(page.get_by_role("heading", level=1)).to_have_text("Winkler’s path")
    make_move(page, lambda: press(page, "Move chip B"))
    expect(coach(page)).to_contain_text("That choice cost $0.50.")
    expect(coach(page).locator(".coach-card")).to_contain_text(
        [re.compile(r"Your move\s*B.*7/2"), re.compile(r"Gittins move\s*A.*expected cost\s*3$")]
    )
    expect(page.locator("#announcer")).to_contain_text("Chip B stepped to 4.")
    assert_accessible(page)

    play_to_the_end(page, lambda: page.keyboard.press("b"))
    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text("Gittins, on the same flips")
    expect(review.locator(".term").last).to_have_text(f"{turn(page)} score")
    assert_accessible(page)
    press(page, "Retry move 1 with fresh luck")
    expect_turn(page, 0)


def test_the_keyboard_alone_earns_a_star_and_climbs_the_ladder(visit):
    page = visit("/")
    picture = page.get_by_role("img", name="The board").first

    def press_lowest_grade():
        places = re.findall(r"chip (\w) on (\d)", picture.get_attribute("aria-label"))
        page.keyboard.press(min(places, key=lambda place: [9, 6, 2, 0, 2, 4][int(place[1])])[0])

    play_to_the_end(page, press_lowest_grade)
    expect(page.locator(".result")).to_contain_text("Perfect play")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#rungs")).to_contain_text("2 of")
    page.reload()
    expect(page.get_by_role("link", name="Winkler’s path")).to_contain_text("perfect")


def test_back_returns_to_the_match_on_the_board_before(visit):
    page = visit("/")
    make_move(page, lambda: press(page, "Move chip B"))
    press(page, "Following board")
    title = page.get_by_role("heading", level=1)
    expect(title).to_have_text("Two islands")
    address = page.url
    press(page, "New match")
    expect(page).not_to_have_url(address)
    page.go_back()
    expect(title).to_have_text("Winkler’s path")
    expect_turn(page, 1)
    page.go_forward()
    expect(title).to_have_text("Two islands")


@pytest.mark.parametrize("link", ["board=nowhere", "match=nowhere"])
def test_a_dead_link_says_so_until_another_match_begins(visit, link):
    page = visit(f"/play/chips?{link}")
    expect_turn(page, 0)
    warning = page.get_by_role("alert").filter(has_text="Here is the first board instead")
    expect(warning).to_be_visible()
    press(page, "Following board")
    expect(warning).to_have_count(0)


def test_a_chip_is_moved_by_clicking_it(visit):
    page = visit("/")
    expect_turn(page, 0)
    box = page.locator("canvas").bounding_box()
    # Chip B is on the last of six spots, about half a gap from the edge.
    page.mouse.click(box["x"] + box["width"] * 0.92, box["y"] + box["height"] / 2)
    expect(page.locator("#announcer")).to_contain_text("Chip B stepped to 4.")


def test_a_double_click_is_one_move_and_a_held_key_repeats(visit):
    page = visit("/?board=winkler")
    expect_turn(page, 0)
    page.clock.set_fixed_time(0)  # However slow the machine, both clicks fall in one instant.
    button = page.get_by_role("button", name="Move chip B")
    make_move(page, lambda: button.dispatch_event("click", {"detail": 1}))
    button.dispatch_event("click", {"detail": 2})
    press(page, "Hint")  # Its answer comes after that of any second move.
    expect(page.locator(".move.advised")).to_have_count(2)
    assert turn(page) == 1

    page.locator("body").dispatch_event("keydown", {"key": "b", "repeat": True})
    expect_turn(page, 2)


def test_coach_modes_overlays_and_watching(visit):
    page = visit("/?seed=5")
    page.get_by_role("radio", name="At the end").check()
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    make_move(page, lambda: press(page, "Move chip B"))
    expect(coach(page)).to_contain_text("silent")
    page.get_by_role("radio", name="Before I move").check()
    expect(coach(page)).to_contain_text("A and B tie")
    press(page, "Grades")
    expect(page.get_by_role("button", name="Grades")).to_have_attribute("aria-pressed", "true")
    press(page, "Watch Gittins play")
    expect(page.locator(".result")).to_contain_text("1 mistake")


def test_a_reload_a_second_tab_and_a_watcher_follow_one_match(visit):
    page = visit("/")
    expect_turn(page, 0)
    tab = page.context.new_page()
    tab.goto("/play/chips")
    expect_turn(tab, 0)
    watcher = visit(page.url)
    watcher.get_by_role("link", name="Watch their match").click()
    expect(watcher.get_by_text("Read-only")).to_be_visible()
    expect_turn(watcher, 0)
    make_move(tab, lambda: press(tab, "Move chip B"))
    expect_turn(page, 1)
    expect_turn(watcher, 1)
    expect(watcher.get_by_role("button", name="Move chip A")).to_have_count(0)
    page.reload()
    expect(coach(page)).to_contain_text("That choice cost $0.50.")


@pytest.mark.parametrize(
    ("game", "name"), [("chips", "Move chip B"), ("golf", "Hit ball A"), ("coins", "Flip coin A")]
)
def test_a_move_made_while_the_server_is_down_is_played_once(visit, own_server, game, name):
    page = visit(f"/play/{game}?seed=2", server=own_server, outages=True)
    expect_turn(page, 0)
    address = page.url
    own_server.kill()
    expect(page.get_by_role("alert").first).to_contain_text("Offline")
    move_button(page, name).click()
    move_button(page, name).click()
    own_server.start()
    expect_turn(page, 2 if game == "coins" else 1)  # The computer answers a coin at once.
    expect(page.locator("#offline")).to_be_empty()
    page.reload()
    expect_turn(page, 2 if game == "coins" else 1)
    play_to_the_end(page, lambda: page.keyboard.press(name[-1]))
    assert page.url == address


def test_a_page_follows_the_server_back_to_a_backup(visit, own_server, tmp_path):
    page = visit("/play/chips?board=long-roads&seed=1", server=own_server)
    expect_turn(page, 0)
    for _ in range(3):
        make_move(page, lambda: press(page, "Move chip A"))
    with closing(sqlite3.connect(tmp_path / "playground.sqlite")) as database, database:
        database.execute("DELETE FROM moves WHERE turn >= 1")
    press(page, "Move chip A")
    expect_turn(page, 1)
    expect(page.get_by_text("gone back to a backup")).to_be_visible()
    press(page, "Move chip B")
    expect_turn(page, 2)


def test_play_goes_on_without_websockets_and_through_a_lost_network(visit):
    def block_websockets(page):
        page.route_web_socket(re.compile(""), lambda socket: socket.close())

    page = visit("/", "phone", outages=True, prepare=block_websockets)
    expect_turn(page, 0)
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("Offline")
    page.get_by_role("button", name="Move chip B").tap()
    page.context.set_offline(False)
    expect_turn(page, 1)
    play_to_the_end(page, lambda: page.keyboard.press("b"))


def test_the_offline_notice_leaves_the_menu_in_view_on_the_narrowest_phone(visit):
    page = visit("/", outages=True, viewport={"width": 320, "height": 568})
    expect_turn(page, 0)
    menu = page.locator(".site nav").bounding_box()
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("Offline")
    notice = page.locator("#offline").bounding_box()
    assert notice["y"] + notice["height"] <= page.locator("#theme svg").bounding_box()["y"]
    assert page.locator(".site nav").bounding_box() == menu


def test_a_review_replays_to_its_end_and_a_click_on_its_chart_picks_a_move(visit):
    page = visit("/?seed=5")
    play_to_the_end(page, lambda: page.keyboard.press("b"))
    counter, replay = page.locator(".counter"), page.get_by_role("button", name="Replay")
    expect(counter).to_have_text("Move 1 of 3")
    counter.evaluate("""(counter) => {
        window.counted = [];
        const note = () => counted.push(counter.textContent);
        new MutationObserver(note).observe(counter, { childList: true });
    }""")
    replay.press("Enter")
    expect(counter).to_have_text("Move 3 of 3")
    expect(replay).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("counted") == ["Start", "Move 1 of 3", "Move 2 of 3", "Move 3 of 3"]
    page.get_by_role("img", name="The expected score").click(position={"x": 80, "y": 80})
    expect(counter).to_have_text("Move 1 of 3")


def test_the_first_page_is_under_150_kb_even_as_gzip(visit):
    page = visit("/", first=True, extra_http_headers=PLAIN_HTTP)
    expect_turn(page, 0)
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000
    assert page.reload().headers["content-encoding"] == "gzip"
