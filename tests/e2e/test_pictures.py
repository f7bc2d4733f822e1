"""Every board and chart can be saved as a picture for a slide."""

import base64
import struct

import pytest
from playwright.sync_api import expect

from gittins_engine.games.catalogue import GAMES
from gittins_playground.exhibits.catalogue import exhibit_titles
from support.classroom import Room, step
from support.pages import assert_accessible, play_to_the_end, table, turn

NAME = "Save as a picture"
PICTURES = "canvas, .chart:has(svg > *), .square, .inequality, .pictured"
# A button belongs to a picture if it lies on the frame around that picture.
LACKING = """([pictures, name]) => {
  const buttons = [...document.querySelectorAll(`button[aria-label="${name}"]`)];
  const lies = (button, frame) => {
    const [a, b] = [button, frame].map((each) => each.getBoundingClientRect());
    const [x, y] = [a.left + a.width / 2, a.top + a.height / 2];
    return a.width && x > b.left && x < b.right && y > b.top && y < b.bottom;
  };
  return [...document.querySelectorAll(pictures)]
    .filter((picture) => picture.clientWidth && picture.clientHeight)
    .map((picture) => picture.closest(".board, .figure, .canvas-host, .pictured") ?? picture)
    .filter((frame) => buttons.filter((button) => lies(button, frame)).length !== 1)
    .map((frame) => frame.className);
}"""
COUNT_COLOURS = """async ([file, colours, [left, top, right, bottom]]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${file}` });
  await image.decode();
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const area = [left * width, top * height, (right - left) * width, (bottom - top) * height];
  const pixels = new DataView(pen.getImageData(...area).data.buffer);
  const counts = new Map();
  for (let at = 0; at < pixels.byteLength; at += 4) {
    const pixel = pixels.getUint32(at);
    const colour = (pixel & 255) === 255 ? pixel >>> 8 : null;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return colours.map((colour) => counts.get(colour) ?? 0);
}"""

# From css/theme.css.
GROUND = {"light": 0xFFFEFB, "dark": 0x1D2129}
CHIP_A, CHIP_B, INK, MUTED = 0x0072B2, 0xC24E00, 0x20242B, 0x5C5F66
BEST, BEST_SOFT, GOLD_SOFT, LUCK, MISTAKE = 0x0A7350, 0xE3F3EA, 0xFDEFC0, 0x4A6A96, 0xB23612
SEE_THROUGH = None


class Saved:
    """The file that the first button in `within` gives."""

    def __init__(self, page, within="main"):
        self.page = page
        with page.expect_download() as download:
            page.locator(within).get_by_role("button", name=NAME).first.click()
        self.name = download.value.suggested_filename
        self.data = download.value.path().read_bytes()
        self.width, self.height = struct.unpack(">II", self.data[16:24])

    def count(self, *colours, area=(0, 0, 1, 1)):
        """How many pixels have each colour. `area` is left, top, right and bottom, from 0 to 1."""
        file = base64.b64encode(self.data).decode()
        return self.page.evaluate(COUNT_COLOURS, [file, colours, area])


def expect_a_button_on_every_picture(page):
    expect(page.locator(PICTURES).locator("visible=true").first).to_be_visible()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate(LACKING, [PICTURES, NAME]) == [], page.url


GAME_PAGES = [
    *[f"/play/{game}" for game in GAMES],
    *[f"/build?game={game}" for game, board in GAMES.items() if board.traits.editable],
    "/present/chips",
    "/present/coins",
    "/puzzles",
]


def test_every_game_editor_and_presenter_has_the_button(visit):
    page = visit("/manual", "phone")
    for path in GAME_PAGES:
        page.goto(path)
        page.locator("canvas").first.wait_for()
        expect_a_button_on_every_picture(page)


@pytest.mark.parametrize("path", exhibit_titles())
def test_every_part_of_an_exhibit_has_the_button(visit, path):
    page = visit(f"/{path}", "phone")
    page.locator(".exhibit > *").first.wait_for()
    for tab in page.locator(".parts button").all() or [None]:
        if tab:
            tab.dispatch_event("click")
        # Some charts wait for a prediction.
        guesses = page.locator(".prediction button:enabled")
        page.locator(PICTURES).or_(guesses).first.wait_for(state="attached")
        if guesses.count():
            guesses.first.dispatch_event("click")
        expect_a_button_on_every_picture(page)


def test_a_lesson_has_the_button_on_the_projector_and_in_the_course(visit, connect):
    room = Room(connect, step("vote", game="chips", board="winkler"))
    page = visit(f"/teach/{room.code}/projector?screen={room.opened['screen']}", "projector")
    page.locator("canvas").wait_for()
    expect_a_button_on_every_picture(page)
    expect(page.get_by_role("button", name=NAME)).to_have_css("opacity", "0")
    assert min(Saved(page).count(CHIP_A, CHIP_B)) > 1000

    page.goto("/learn")
    page.get_by_role("link", name="Start", exact=True).click()
    page.locator("canvas").wait_for()
    expect_a_button_on_every_picture(page)


@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_a_board_is_saved_opaque_and_wide_enough_for_a_slide(visit, screen, theme):
    page = visit("/play/chips?board=winkler", screen, color_scheme=theme)
    saved = Saved(page)
    assert (saved.name, saved.width) == ("winklers-path.png", 1920)
    ground, see_through, *chips = saved.count(GROUND[theme], SEE_THROUGH, CHIP_A, CHIP_B)
    assert ground > saved.width * saved.height / 2
    assert see_through == 0
    assert min(chips) > 1000
    assert turn(page) == 0
    assert_accessible(page)


def test_golf_is_drawn_again_at_the_size_of_the_file_and_the_screen_stays_as_it_was(visit):
    page = visit("/play/golf")
    table(page).wait_for()
    page.evaluate("document.fonts.ready")
    Saved(page)
    on_screen = "document.querySelector('canvas').toDataURL()"
    before = page.evaluate(on_screen)
    page.evaluate("""() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      window.stretches = [];
      CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
        if (image.width > 500) stretches.push((width * this.getTransform().a) / image.width);
        drawImage.call(this, image, x, y, width, height);
      };
    }""")
    Saved(page)
    # The ground onto the board, and the board into the file.
    assert page.evaluate("stretches") == pytest.approx([1, 1], abs=0.01)
    page.evaluate("dispatchEvent(new Event('resize')); new Promise(requestAnimationFrame)")
    assert page.evaluate(on_screen) == before


def test_a_picture_has_every_layer_and_the_prizes_above_them(visit):
    page = visit("/play/restarts")
    assert min(Saved(page).count(BEST_SOFT, CHIP_A)) > 1000
    page.goto("/play/teaser")
    assert min(Saved(page).count(GOLD_SOFT, INK, area=(0, 0, 1, 0.15))) > 100


def test_a_chart_is_saved_with_its_key(visit):
    page = visit("/play/chips?board=winkler")
    play_to_the_end(page, lambda: page.keyboard.press("A"))
    page.locator(".waterfall .par-line").wait_for(state="attached")
    expect_a_button_on_every_picture(page)
    saved = Saved(page, ".waterfall")
    assert (saved.name, saved.width) == ("winklers-path-chart.png", 1920)
    assert saved.count(BEST, area=(0, 0, 1, 0.8))[0] > 100
    assert min(saved.count(MISTAKE, LUCK, MUTED, area=(0, 0.87, 1, 1))) > 100


def test_a_line_of_no_length_is_saved_as_the_dot_that_it_shows(visit):
    page = visit("/why/atlas")
    page.locator(".chart polyline").first.wait_for(state="attached")
    assert Saved(page).count(INK, area=(0.5, 0.35, 0.85, 0.9))[0] > 100


def test_the_button_comes_after_the_moves_and_works_by_keyboard(visit):
    page = visit("/play/golf")
    page.get_by_role("group", name="Moves").get_by_role("button").last.focus()
    page.keyboard.press("Tab")
    control = page.get_by_role("button", name=NAME)
    expect(control).to_be_focused()
    expect(control).to_have_css("opacity", "1")
    with page.expect_download():
        page.keyboard.press("Enter")
    assert turn(page) == 0


def test_a_newcomer_is_not_shown_the_button(visit):
    page = visit("/", first=True)
    page.locator(".save-picture").wait_for(state="attached")
    expect(page.get_by_role("button", name=NAME)).to_have_count(0)


@pytest.mark.parametrize("path", ["/labs/policy", "bet"])
def test_on_a_touch_screen_the_button_lies_clear_of_a_picture_made_of_text(visit, connect, path):
    if path == "bet":
        room = Room(connect, step("bet", game="chips", board="winkler", options=["Yes", "No"]))
        room.join("Student 1").answer(1)
        room.drive("next")
        path = f"/teach/{room.code}/projector?screen={room.opened['screen']}"
    page = visit(path, "phone")
    # Both in one frame, since what loads above them may still move them.
    control, last = page.locator(".pictured > .save-picture").evaluate(
        "(each) => [each, each.previousElementSibling].map((part) => part.getBoundingClientRect())"
    )
    assert control["height"] > 0
    assert control["y"] >= last["y"] + last["height"] - 1


def test_a_phones_small_copy_of_the_projector_has_no_button(visit, connect):
    room = Room(connect, step("vote", game="chips", board="winkler"))
    page = visit(f"/teach/{room.code}?key={room.opened['key']}", "phone")
    page.locator(".preview .save-picture").wait_for(state="attached")
    expect(page.get_by_role("button", name=NAME)).to_have_count(0)
