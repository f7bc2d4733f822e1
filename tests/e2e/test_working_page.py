from playwright.sync_api import expect

from support.pages import assert_accessible


def open_working(page, within):
    page.get_by_role("region", name=within).get_by_role(
        "button", name="Show the working"
    ).dblclick()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_have_count(1)
    return dialog


def test_the_coach_works_out_the_last_move_a_line_at_a_time_on_the_board_as_it_stood(visit):
    page = visit("/play/chips?board=winkler", "phone")
    expect(page.get_by_role("button", name="Show the working")).to_be_hidden()
    page.get_by_role("button", name="Move chip B").click()
    dialog = open_working(page, "Coach")
    board, lines = dialog.get_by_role("img"), dialog.get_by_role("listitem")
    expect(board).to_have_accessible_name("The board: chip A on 2, chip B on 5; star on 3.")
    expect(lines).to_have_count(1)
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(lines).to_have_count(4)
    expect(lines.last).to_be_in_viewport(ratio=0.95)
    expect(board).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    lines.nth(2).click()
    page.keyboard.press("ArrowUp")
    expect(dialog.locator("[aria-current=step]")).to_contain_text("1 ÷ 1/2 = 2")
    dialog.get_by_role("button", name="Show all").click()
    expect(lines.last).to_contain_text("a mistake of $0.50")
    page.keyboard.press("a")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#match")).to_have_attribute("data-turn", "1")


def test_the_review_works_out_the_move_on_show(visit):
    page = visit("/play/coins?board=classic")
    page.get_by_role("button", name="Flip coin A").click()
    dialog = open_working(page, "Review")
    expect(dialog).to_have_accessible_name("The working for move 1")
    dialog.get_by_role("button", name="Show all").click()
    expect(dialog).to_contain_text("34% against 28.75% for A")


def test_a_puzzle_shows_its_working_once_answered(visit):
    page = visit("/puzzles/winkler")
    expect(page.get_by_role("button", name="Move chip B")).to_be_visible()
    expect(page.get_by_role("button", name="Show the working")).to_be_hidden()
    page.get_by_role("button", name="Move chip B").click()
    expect(open_working(page, "Coach")).to_contain_text("A try moves a chip once")


def test_going_back_to_another_board_closes_the_working(visit):
    page = visit("/play/chips?board=winkler")
    page.get_by_role("button", name="Following board").click()
    expect(page.locator("#rungs")).to_contain_text("2 of")
    page.get_by_role("button", name="Move chip B").click()
    dialog = open_working(page, "Coach")
    page.go_back()
    expect(dialog).to_have_count(0)
