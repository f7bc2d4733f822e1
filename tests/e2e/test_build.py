import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from gittins_engine.games.drawings.families import family_board
from support.pages import assert_accessible, holding_back, make_move, play_to_the_end, press, turn

MARKUP = "<img src=x>"


def drawing(page):
    return page.get_by_role("application")


def par(page):
    return page.locator(".results .par:visible")


def grades(page):
    return page.locator(".listing tbody td:nth-of-type(1)")


def cell(page, source, end):
    return page.get_by_label(f"From {source} to {end}", exact=True)


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def saved_link(page):
    press(page, "Save and share")
    return page.get_by_label("Permanent link").input_value()


def test_winklers_board_is_drawn_by_hand_saved_and_played_in_another_browser(visit):
    page = visit("/build")
    box = drawing(page).bounding_box()
    spots = [(box["x"] + 150 + 112 * i, box["y"] + 250) for i in range(6)]
    page.mouse.click(*spots[0])
    for start, end in pairwise(spots):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
    expect(page.locator(".problem")).to_contain_text("no target")
    press(page, "Target")
    page.mouse.click(*spots[3])
    press(page, "Chip")
    page.mouse.click(*spots[2])
    page.mouse.click(*spots[5])

    expect(grades(page)).to_have_text(["9", "6", "2", "0", "2", "4"])
    expect(par(page)).to_have_text("3")
    expect(page.get_by_role("img", name="chip A")).to_be_visible()
    expect(page.get_by_role("region", name="Solution")).to_contain_text("7/2")
    assert_accessible(page)
    enter(page.get_by_label("Title"), MARKUP)
    page.reload()
    expect(par(page)).to_have_text("3")

    student = visit(saved_link(page))
    expect(student.get_by_role("heading", name=MARKUP)).to_be_visible()
    play_to_the_end(student, student.get_by_role("button", name="Move chip A").click)


def test_a_board_is_drawn_with_the_keyboard_alone(visit):
    page = visit("/build")
    drawing(page).focus()
    # The path 0-1-2 with a star on 0 and a chip on 2; then the edge that closes the triangle.
    keys = "n Shift+N Shift+N c Enter ArrowLeft ArrowLeft t Enter"
    for key in keys.split():
        page.keyboard.press(key)
    expect(par(page)).to_have_text("4")
    for key in ["d", "Enter", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(par(page)).to_have_text("2")
    page.keyboard.press("Control+z")
    expect(par(page)).to_have_text("4")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Delete")
    expect(page.locator(".problem")).to_contain_text("No chip is sure to reach a target")


def test_the_matrix_and_the_drawing_follow_each_other(visit):
    page = visit("/build?game=chips&board=winkler")
    expect(cell(page, 4, 3)).to_have_value("1/2")
    enter(cell(page, 4, 3), "100%")
    expect(page.locator(".problem")).to_contain_text("sum to 1.5")
    enter(cell(page, 4, 5), "")
    expect(grades(page)).to_have_text(["9", "6", "2", "0", "1", "2"])

    cell(page, 0, 0).focus()
    enter(page.get_by_label("Name"), MARKUP)
    expect(cell(page, MARKUP, 1)).to_have_value("1")

    page.get_by_label("Paste a matrix").evaluate(
        """(box, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "\ta\tb\tcost\r\na\t3/4\t25%\t2\r\nb\t0\t0\t1\r\n",
    )
    expect(grades(page)).to_have_text(["8", "0"])
    press(page, "Undo")
    expect(grades(page)).to_have_count(6)


def test_files_go_out_and_come_back_on_a_phone(visit, tmp_path):
    page = visit("/build?game=chips&board=tolls", "phone")
    expect(grades(page).first).to_be_attached()
    before = grades(page).all_text_contents()
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "CSV")
    download.value.save_as(tmp_path / "CSV")
    press(page, "Close")

    press(page, "New")
    page.get_by_label("Family").select_option("cycle")
    press(page, "Draw it")
    expect(grades(page)).to_have_count(12)
    picker = page.locator("#file")
    picker.set_input_files({"name": "typo.csv", "mimeType": "", "buffer": b",a,b\na,.9,.9\nb,0,1"})
    expect(page.locator("#fault")).to_contain_text("typo.csv, row 2: The probabilities from")
    picker.set_input_files(tmp_path / "CSV")
    expect(grades(page)).to_have_count(len(before))
    assert sorted(grades(page).all_text_contents()) == sorted(before)

    drawing(page).tap(position={"x": 20, "y": 90})
    expect(grades(page)).to_have_count(len(before) + 1)
    assert_accessible(page)


def test_a_wilder_golfer_with_a_moved_ball_is_saved_as_a_board(visit, bot):
    page = visit("/build?game=golf&board=over-the-pond")
    expect(par(page)).not_to_have_text("–")
    original = bot.ask("open_board", game="golf", board="over-the-pond")["board"]
    page.get_by_label("How wild").fill("2")
    page.get_by_role("button", name="Ball A").press("ArrowUp")
    expect(page.locator(".results:visible")).to_have_attribute("aria-busy", "false")
    assert_accessible(page)

    name = saved_link(page).rpartition("/")[2]
    board = bot.ask("open_board", game="golf", board=name)["board"]
    assert board["wildness"] == 2
    assert board["balls"][0] != original["balls"][0]
    assert float(par(page).inner_text()) == pytest.approx(
        bot.start("golf", board=name)["par"], abs=0.005
    )


@pytest.fixture
def course_page():
    """Serves some HTML from another origin than the playground's."""

    class Page(BaseHTTPRequestHandler):
        html = ""

        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(self.html.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as site:
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()

        def publish(html):
            Page.html = html
            return f"http://localhost:{site.server_port}/"

        yield publish
        site.shutdown()


def test_an_embedded_board_plays_with_no_cookies_and_no_storage(visit, course_page):
    author = visit("/build?game=chips&board=winkler")
    expect(par(author)).to_have_text("3")
    press(author, "Save and share")
    url = course_page(author.get_by_label("To embed it").input_value())

    deny_storage = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    })"""
    page = visit(url, prepare=lambda page: page.add_init_script(deny_storage))
    frame = page.frame_locator("iframe")
    play_to_the_end(frame, frame.get_by_role("button", name="Move chip A").click)
    assert not page.context.cookies()


def test_a_large_board_is_zoomed_panned_and_played(visit, bot):
    board = family_board("grid", 44).model_dump() | {"chips": ["990", "1935"]}
    page = visit(f"/b/{bot.ask('save_board', board=board)['id']}")
    press(page, "Zoom in")
    press(page, "Zoom in")
    # Vertex 990 is half an edge from the middle, so chip A is under the pointer before and after.
    box = page.locator(".board canvas").first.bounding_box()
    x, y = box["x"] + box["width"] / 2 + 10, box["y"] + box["height"] / 2 + 10
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 150, y - 60, steps=3)
    page.mouse.up()
    page.mouse.move(x + 151, y - 60)
    expect(page.locator(".board canvas").first).to_have_css("cursor", "pointer")
    assert turn(page) == 0
    make_move(page, lambda: page.mouse.click(x + 150, y - 60))


def test_a_graph_that_is_still_being_laid_out_gives_way_to_the_next_board_opened(visit):
    sent, prepare = holding_back('"name":"family"')
    page = visit("/build?board=winkler", prepare=prepare)
    expect(par(page)).to_have_text("3")
    for choice in ("Draw it", "Draw it", "Two stars"):
        press(page, "New")
        press(page, choice)
    expect(page.get_by_label("Title")).to_have_value("Two stars")
    expect(page.get_by_text("Laying it out")).to_be_hidden()
    asked = re.findall(r'"id":(\d+),"name":"family"', "".join(sent))
    assert len(asked) == 2
    assert re.findall(r'"cancel",\{"id":(\d+)', "".join(sent)) == asked
