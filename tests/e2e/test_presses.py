"""A second press that comes too soon does not act on what the first one brought."""

from playwright.sync_api import expect

from support.pages import play_to_the_end, table, turn


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stopped_clock(page):
    """From here on no timer fires, so the second press is too soon however slow the machine is."""
    page.evaluate("window.setTimeout = () => 0")


def test_a_double_tap_on_next_puzzle_does_not_answer_the_new_one(visit):
    page = visit("/puzzles", "phone")
    page.get_by_role("button", name="Move chip A").tap()
    spot, first = middle(page.get_by_role("button", name="Next puzzle")), page.url
    expect(page.locator(".press-shield")).to_have_count(0)
    stopped_clock(page)
    page.touchscreen.tap(*spot)
    expect(page).not_to_have_url(first)
    page.touchscreen.tap(*spot)
    page.reload()
    expect(page.get_by_role("button", name="Move chip A")).to_be_visible()


def test_a_double_tap_on_an_answer_stays_on_the_page(visit):
    page = visit("/puzzles", "phone")
    spot = middle(page.get_by_role("button", name="Move chip A"))
    stopped_clock(page)
    page.touchscreen.tap(*spot)
    expect(page.get_by_role("button", name="Next puzzle")).to_be_visible()
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot) == (
        "press-shield"
    )


def test_clicks_on_one_button_all_count_but_one_too_many_does_not_skip_the_result(visit):
    page = visit("/play/chips?board=winkler&seed=1")
    spot = middle(page.get_by_role("button", name="Move chip A"))
    stopped_clock(page)
    while not page.locator(".result").is_visible():
        before = turn(page)
        page.mouse.click(*spot)
        expect(table(page)).not_to_have_attribute("data-turn", str(before))
    address = page.url
    page.mouse.click(*spot)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator(".result")).to_be_visible()
    assert page.url == address


def test_a_double_click_on_next_board_plays_no_stroke(visit):
    page = visit("/play/golf")
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    spot = middle(page.get_by_role("button", name="Next board"))
    stopped_clock(page)
    page.mouse.click(*spot)
    expect(page.get_by_role("link", name="2 of 9")).to_be_visible()
    page.mouse.click(*spot, click_count=2)
    page.reload()
    expect(page.get_by_role("button", name="Hit ball A")).to_be_visible()
    assert turn(page) == 0


def test_a_second_tap_is_not_drawn_to_a_new_button_just_beside_it(visit):
    page = visit("/puzzles", "phone")
    page.get_by_role("button", name="Move chip A").wait_for()
    page.evaluate("""() => {
      const at = (top, textContent, onclick) => {
        const button = Object.assign(document.createElement("button"), { textContent, onclick });
        Object.assign(button.style, { position: "fixed", top, left: "100px", width: "100px" });
        return button;
      };
      const second = at("223px", "Second", () => second.remove());
      const first = at("200px", "First", () => first.replaceWith(second));
      document.body.replaceChildren(first);
    }""")
    stopped_clock(page)
    page.touchscreen.tap(150, 220)
    expect(page.get_by_role("button", name="Second")).to_be_visible()
    page.touchscreen.tap(150, 220)
    expect(page.get_by_role("button", name="Second")).to_be_visible()
    expect(page.locator(".press-shield")).to_have_count(1)
