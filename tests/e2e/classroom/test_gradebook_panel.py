"""The gradebook's panel, on a room's report."""

from playwright.sync_api import expect

from support.classroom import SURE_STEPS, Room, step
from support.pages import assert_accessible


def test_a_list_is_chosen_checked_and_downloaded(connect, visit, tmp_path):
    room = Room(connect, step("vote", board=SURE_STEPS))
    room.join("Student 1", student_id="007").answer("A")
    room.join("<b>Student 2</b>", student_id="typo").answer("B")
    page = visit(f"/teach/{room.code}?key={room.opened['key']}", "phone")
    page.goto(f"/teach/{room.code}/report")
    panel, file = page.locator("#gradebook"), tmp_path / "list.csv"

    def choose(text):
        file.write_text(text)
        with page.expect_file_chooser() as picker:
            panel.get_by_role("button", name="Choose a class list").click()
        picker.value.set_files(file)

    choose("Name,ID\nStudent 1,007\n")
    expect(panel).to_contain_text("1 of the 1 listed")
    choose("Name,ID\nStudent 1,007\nStudent 2,008\n")
    expect(panel).to_contain_text("1 of the 2 listed")
    expect(panel.get_by_role("row", name="typo")).to_contain_text("<b>Student 2</b>")
    assert_accessible(page)

    panel.get_by_label("The IDs are in").select_option(label="Name")
    expect(panel).to_contain_text("0 of the 2 listed")
    panel.get_by_label("The IDs are in").select_option(label="ID")
    panel.get_by_label("Give 0").check()
    with page.expect_download() as saved:
        panel.get_by_role("button", name="Download the list").click()
    assert saved.value.suggested_filename == "list-with-marks.csv"
    assert saved.value.path().read_text().splitlines()[1:] == [
        "Student 1,007,100",
        "Student 2,008,0",
    ]
