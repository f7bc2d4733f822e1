from itertools import combinations

import pytest
from playwright.sync_api import expect

from gittins_engine.play.puzzles import Level, find_puzzle
from support.pages import assert_accessible

# Every label on a canvas is a rounded box; this notes those of the latest frame.
NOTE_LABELS = """
const pen = CanvasRenderingContext2D.prototype, { clearRect, roundRect } = pen;
pen.clearRect = function (...box) { window.labels = []; clearRect.apply(this, box); };
pen.roundRect = function (...box) { window.labels.push(box); roundRect.apply(this, box); };
"""


def overlap(a, b):
    return min(min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) for i in (0, 1))


def test_a_puzzle_is_answered_explained_linked_and_played_out(visit):
    page = visit("/puzzles", "phone")
    coach = page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("Which chip should move first?")
    assert_accessible(page)
    first = page.url
    page.get_by_role("button", name="Move chip A").click()
    expect(coach).to_contain_text("1 of 4 rules of thumb fell for it")
    assert_accessible(page)
    vote = page.get_by_role("link", name="Use as a vote").get_attribute("href")
    assert vote.endswith(f"/teach?game=chips&board={first.rpartition('/')[2]}")
    page.reload()
    expect(coach).to_contain_text("fell for it")
    page.keyboard.press("n")
    expect(page).not_to_have_url(first)

    page.goto(first)
    board = page.get_by_role("img", name="The board").get_attribute("aria-label")
    page.get_by_role("link", name="Play it out").click()
    page.wait_for_url("**/play/chips*")
    expect(page.get_by_role("img", name="The board").first).to_have_accessible_name(board)


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_no_two_labels_of_a_solution_overlap(visit, bot, screen):
    page = visit("/puzzles", screen, prepare=lambda page: page.add_init_script(NOTE_LABELS))
    for level in Level:
        board = find_puzzle(level, screen)
        name = bot.ask("save_board", board=board.model_dump(mode="json"))["id"]
        page.goto(f"/puzzles/{name}")
        page.get_by_role("button", name="Move chip A").click()
        page.wait_for_function(f"() => window.labels?.length >= {len(board.vertices)}")
        labels = page.evaluate("document.fonts.ready.then(() => labels)")
        assert max(overlap(a, b) for a, b in combinations(labels, 2)) <= 0


def test_on_a_desktop_the_coach_stands_beside_the_board(visit):
    page = visit("/puzzles")
    expect(page.locator("#board canvas").first).to_be_visible()
    board, coach = (page.locator(part).bounding_box() for part in ("#board", "#coach"))
    assert coach["x"] >= board["x"] + board["width"]
