"""Whatever was drawn or typed in the board editor is still there, whatever happens next."""

import json

from playwright.sync_api import expect

from support.pages import press

WINKLER = "/build?game=chips&board=winkler"


def grades(page):
    return page.locator(".listing tbody td:nth-of-type(1)")


def cell(page, source, end):
    return page.get_by_label(f"From {source} to {end}", exact=True)


def title(page):
    return page.get_by_label("Title", exact=True)


def draw_three(page):
    page.get_by_role("application").focus()
    for key in ["n", "Shift+N", "Shift+N", "t", "Enter"]:
        page.keyboard.press(key)
    title(page).fill("Mine")
    expect(grades(page)).to_have_count(3)


def test_a_drawing_outlasts_another_board_back_a_reload_and_a_second_tab(visit):
    page = visit("/build")
    draw_three(page)
    page.get_by_role("link", name="Gittins Playground").click()
    page.get_by_role("link", name="Edit board").click()
    expect(grades(page)).to_have_count(6)
    page.go_back()
    page.go_back()
    expect(grades(page)).to_have_count(3)

    press(page, "New")
    press(page, "A blank page")
    page.reload()
    press(page, "Undo")
    expect(title(page)).to_have_value("Mine")

    tab = page.context.new_page()
    tab.goto(WINKLER)
    press(tab, "My boards")
    press(tab, "Mine")
    title(tab).fill("Mine still")
    expect(title(page)).to_have_value("Mine still")
    for _ in range(4):
        press(page, "Undo")
    expect(cell(page, 2, 1)).to_have_count(0)
    press(page, "Redo")
    expect(cell(page, 2, 1)).to_have_value("1")


def test_undo_leaves_a_golf_hole_for_the_board_before_and_my_boards_reopens_it(visit):
    page = visit("/build")
    draw_three(page)
    press(page, "New")
    press(page, "Over the pond")
    page.get_by_label("How wild").fill("2")
    press(page, "Undo")
    press(page, "Undo")
    expect(title(page)).to_have_value("Mine")
    press(page, "Redo")
    press(page, "Redo")
    press(page, "My boards")
    press(page, "Delete Mine")
    press(page, "Put it back")
    press(page, "Mine")
    press(page, "My boards")
    press(page, "Over the pond")
    expect(page.get_by_label("How wild")).to_have_value("2")


def test_undo_stops_at_the_board_before_and_two_new_boards_stay_apart(visit):
    page = visit("/build")
    tab = page.context.new_page()
    tab.goto("/build")
    title(tab).fill("Other")
    draw_three(page)
    press(page, "New")
    press(page, "A blank page")
    page.get_by_role("application").focus()
    for key in ["n"] + ["Control+z"] * 9:
        page.keyboard.press(key)
    expect(grades(page)).to_have_count(3)
    expect(title(page)).to_have_value("Mine")
    expect(title(tab)).to_have_value("Other")


def test_entries_made_offline_follow_a_renaming_and_stay_with_their_board(visit):
    page = visit("/build", outages=True)
    draw_three(page)
    page.goto(WINKLER)
    expect(grades(page)).to_have_count(6)
    page.context.set_offline(True)
    page.get_by_label("Cost at 4").fill("3")
    page.get_by_label("Name", exact=True).fill("four")
    page.keyboard.press("Enter")
    page.context.set_offline(False)
    expect(grades(page).nth(4)).to_have_text("6")

    page.context.set_offline(True)
    page.get_by_label("Paste a matrix").fill("from,to\na,b")
    press(page, "My boards")
    press(page, "Mine")
    page.context.set_offline(False)
    expect(grades(page)).to_have_count(3)
    expect(page.get_by_label("Paste a matrix")).to_have_value("")


def test_what_is_being_typed_survives_a_tap_a_reload_and_a_lost_network(visit):
    page = visit(WINKLER, "phone", outages=True)
    title(page).fill("Half a tit")
    page.get_by_role("application").tap(position={"x": 20, "y": 90})
    expect(grades(page)).to_have_count(7)
    expect(title(page)).to_have_value("Half a tit")
    press(page, "Undo")

    page.get_by_label("Cost at 4").fill("3")
    page.reload()
    # One step from 4 costs 3, and half the time a step back from 5 comes before the next try.
    expect(grades(page).nth(4)).to_have_text("6")

    page.context.set_offline(True)
    page.get_by_label("Cost at 2").fill("5")
    page.get_by_label("Cost at 2").press("Enter")
    page.context.set_offline(False)
    expect(page.get_by_label("Cost at 2")).to_have_value("5")
    expect(grades(page).nth(2)).not_to_have_text("2")


def test_a_star_moved_after_a_matrix_edit_leaves_steps_behind(visit):
    page = visit(WINKLER)
    for to, chance in [(1, "0"), (3, "1")]:
        cell(page, 2, to).fill(chance)
        cell(page, 2, to).press("Enter")
    expect(grades(page).nth(2)).to_have_text("1")
    cell(page, 2, 2).focus()
    page.get_by_role("application").focus()
    for key in ["t", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(grades(page).nth(5)).to_have_text("0")
    expect(cell(page, 3, 4)).to_have_value("1/2")


def test_an_export_that_is_refused_says_so_in_its_dialog(visit):
    page = visit(WINKLER)
    cell(page, 4, 3).fill("1")
    press(page, "Export")
    press(page, "CSV")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be exported yet")


def test_drafts_that_a_released_version_kept_open_whole(visit, bot):
    board = {
        "game": "chips",
        "title": "Old path",
        "intro": "Old words",
        "vertices": [
            {"name": "a", "x": 0, "y": 0, "chips": [0]},
            {"name": "b", "x": 1, "y": 0, "target": True},
        ],
        "edges": [{"from": "a", "to": "b"}],
    }
    hole = bot.ask("open_board", game="golf")["board"] | {"title": "Old hole"}
    lesson = {"format": 1, "title": "Old lesson", "steps": [{"kind": "vote", "title": "Old step"}]}
    page = visit("/why")
    for key, value in {"draft:chips": board, "draft:golf": hole, "lesson": lesson}.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.goto("/build")
    expect(grades(page)).to_have_text(["1", "0"])
    expect(page.get_by_label("Before the first move")).to_have_value("Old words")
    page.goto("/build?game=golf")
    expect(title(page)).to_have_value("Old hole")
    press(page, "My boards")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    page.goto("/teach/editor")
    expect(title(page)).to_have_value("Old step")
