"""The first four chapters of the proof, walked as a student would."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible, button, make_move, play_to_the_end, table

both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])


def readout(page, name):
    return page.locator(".readouts div", has_text=name).locator("dd")


def finish_with(page, name):
    play_to_the_end(page, button(page, name).click)


def turn_to(page, part):
    page.get_by_role("navigation", name="Parts").get_by_role(
        "button", name=part, exact=True
    ).click()


@both_screens
def test_the_tour_counts_the_hitting_time_in_any_order(visit, screen):
    page = visit("/why/tour?board=winkler&vertex=1", screen)
    button(page, "Just the same").click()
    button(page, "Step").click()
    expect(page.locator(".caption").first).to_contain_text("1 step")
    button(page, "Run").click()
    expect(page.locator(".forecast")).to_contain_text("You called it")
    button(page, "Reorder edges").click()
    expect(readout(page, "in 2 orders")).to_have_text("8, 8")
    expect(page.get_by_role("img", name="The mean of 1,000,000 walkers")).to_be_visible()
    assert float(readout(page, "mean").inner_text().split()[0]) == pytest.approx(8, abs=0.05)
    expect(page).to_have_url(re.compile("order=1"))
    assert_accessible(page)


@both_screens
def test_the_fair_prize_is_the_cost_with_free_restarts(visit, screen):
    page = visit("/why/price?vertex=1", screen)
    verdict, prize = page.locator(".price-verdict"), page.get_by_role("slider", name="Prize")
    expect(verdict).to_contain_text("Too little")
    prize.fill("7")
    expect(verdict).to_contain_text("Playing wins $0.33")
    expect(page.get_by_role("img", name="play on from: 1, 2, 4, 5.")).to_be_visible()
    prize.fill("6")
    expect(verdict).to_contain_text("A fair bet")
    assert_accessible(page)

    prize.fill("7")
    turn_to(page, "Play for a prize")
    button(page, "Quit").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("That choice cost $0.33")
    expect(page.get_by_role("region", name="Review")).to_be_visible()

    turn_to(page, "Free restarts")
    finish_with(page, "Move chip A")
    expect(page.locator(".forecast")).to_contain_text("Par is $6, and the fair prize is $6")


@both_screens
def test_the_graded_set_grows_and_more_chips_cost_no_more_work(visit, screen):
    page = visit("/why/grades?board=winkler", screen)
    steps = [
        ("2", "takeaway", "Right."),
        ("1", "missed", "Not 1."),
        ("5", "takeaway", "grade is 4"),
    ]
    for guess, tone, said in steps:
        button(page, f"Guess {guess}").click()
        expect(page.locator(f".guessing .{tone}")).to_contain_text(said)
        button(page, "Grade it").click()
    assert_accessible(page)
    button(page, "Finish").click()
    expect(page.get_by_role("img", name="5: 4, 1: 6, 0: 9.")).to_be_visible()

    turn_to(page, "Add chips")
    for chips, states in [(2, "25"), (8, "390,625")]:
        page.get_by_role("slider", name="Chips").fill(str(chips))
        expect(readout(page, "joint states")).to_have_text(states)
        expect(readout(page, "ratios compared")).to_have_text("15")


@both_screens
def test_three_games_close_the_argument(visit, screen):
    page = visit("/why/teaser", screen)
    button(page, "Quit").click()
    expect(page.locator(".result")).to_contain_text("Broke even")

    turn_to(page, "Grand teaser")
    for letter in "BA":  # B's first step is sure to put it ahead.
        button(page, f"Move chip {letter}").wait_for()
        make_move(page, button(page, f"Move chip {letter}").click)
    expect(page.get_by_role("region", name="Coach")).to_contain_text("B is ahead")
    assert_accessible(page)

    turn_to(page, "Rich uncle")
    expect(page.locator(".prizes").first).to_contain_text("your uncle pays")
    finish_with(page, "Move chip B")
    expect(page.locator(".result")).to_contain_text("Collected $4")

    turn_to(page, "Fated prizes")
    verdict = page.locator(".fate-verdict")
    expect(page.get_by_role("img", name="The paths")).to_be_visible()
    while not verdict.is_visible():
        make_move(page, button(page, "Move chip A").click)
    expect(verdict).to_contain_text("You collected $9. Gittins, blind to the flips, collected $4")
    expect(readout(page, "lost")).to_have_text("1")
    assert_accessible(page)

    turn_to(page, "The proof")
    for _ in range(2):
        button(page, "Next line").click()
    expect(page.get_by_text("So nothing costs less than Gittins")).to_be_visible()
    expect(page.locator(".term-bar b").last).to_have_text("$3")
    assert_accessible(page)


def test_the_chapters_run_on_a_saved_board(visit, bot):
    vertices = [{"name": name, "x": x, "y": x % 2, "target": not x} for x, name in enumerate("tuv")]
    edges = [{"from": a, "to": b} for a, b in ("tu", "uv", "vt")]
    board = {"title": "<b>Mine</b>", "vertices": vertices, "edges": edges, "chips": ["u", "v"]}
    saved = bot.ask("save_board", board={"game": "chips"} | board)["id"]

    page = visit("/why/teaser?part=uncle")
    page.get_by_role("combobox", name="Board").select_option(label="A saved board…")
    page.get_by_label("Its id or link").fill(f"http://localhost/b/{saved}")
    button(page, "Open").click()
    expect(page).to_have_url(re.compile(f"board={saved}"))
    expect(page.locator(".picker option:checked")).to_have_text("<b>Mine</b>")
    table(page).wait_for()
    finish_with(page, "Move chip A")
    expect(page.locator(".result")).to_contain_text("Collected $2")

    page.goto(f"/why/tour?board={saved}")
    expect(page.get_by_role("alert").first).to_contain_text("needs an unweighted tree")


def test_a_game_of_the_proof_has_its_own_page_and_simulation(visit):
    page = visit("/play/reward")
    page.get_by_label("Prize, $").fill("1")
    button(page, "Play for this prize").click()
    expect(page.locator("#rules")).to_contain_text("win $1 at the star")
    button(page, "Simulate").click()
    expect(page.locator("#simulation")).to_contain_text("Never quit")
