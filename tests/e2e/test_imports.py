"""Other people's files, brought into the editor and the labs."""

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible, play_to_the_end, press, table
from support.workbooks import workbook

RATINGS = [
    ["From/To", "good", "weak", "lost", "Total"],
    ["good", 50, 50, "-", 100],
    ["weak", 20, 30, 50, 100],
    ["lost", "-", "-", "-", "-"],
]


def upload(field, name, data):
    field.set_input_files({"name": name, "mimeType": "", "buffer": data})


def report(page):
    return page.locator(".file-report:not(:empty)")


def test_a_workbook_is_imported_and_played_to_its_end(visit):
    page = visit("/build?board=winkler", "phone")
    grades = page.locator(".listing tbody td:nth-of-type(1)")
    expect(grades).to_have_count(6)
    upload(page.locator("#file"), "ratings.xlsx", workbook(Old=[[0, 1], [1, 0]], New=RATINGS))
    expect(report(page)).to_contain_text("More than one sheet holds a table.")
    assert_accessible(page)
    page.get_by_role("button", name="Read 'New'").dblclick()
    expect(report(page)).to_contain_text("read as percentages")
    expect(grades).to_have_text(["24/5", "2", "0"])

    drawing = page.get_by_role("application")
    page.get_by_label("From weak to good", exact=True).focus()
    for key in ("c", "Enter"):
        drawing.press(key)
    press(page, "Save and share")
    page.get_by_role("link", name="Play", exact=True).last.click()
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    expect(table(page).locator(".result")).to_contain_text("Finished for")


@pytest.mark.parametrize("path", ["/build", "/labs/markov?part=long"])
def test_pasted_counts_are_scaled_at_one_press(visit, path):
    page = visit(path)
    box = page.get_by_label("Paste a matrix or an edge list")
    box.fill("\ta\tb\na\t6\t6\nb\t2\t8")
    box.blur()
    expect(report(page)).to_contain_text("sum to 12, not 1. These look like counts.")
    press(page, "Scale each row to sum to 1")
    expect(page.get_by_label("From b to a", exact=True)).to_have_value("0.2")
    expect(report(page)).to_have_count(0)


def test_a_model_keeps_what_was_left_out_of_it_through_a_reload(visit):
    page = visit("/labs/policy")
    model = b"state,action,next,reward,done,days\nstart,walk,goal,-1,True,3\ngoal,walk,start,-1,0,2"
    upload(page.get_by_label("Open your own model"), "walk.csv", model)
    press(page, "Leave out 'days'")
    chosen = page.get_by_role("combobox", name="Model").locator("option:checked")
    expect(chosen).to_have_text("walk.csv")
    page.reload()
    expect(chosen).to_have_text("walk.csv")
