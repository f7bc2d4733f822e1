"""Steps that browser tests share."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PLAIN_HTTP = {"Accept-Encoding": "gzip, deflate"}
"""What a phone on a class's network accepts: browsers keep Brotli for https and localhost."""
SCREENS = {
    "desktop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}

# A framed or blank page may be denied storage.
EARN_EVERYTHING = """try {
    localStorage.earned = '["boards", "score", "figures", "help", "tools"]';
} catch {}"""


def assert_accessible(page):
    """No axe violation, and nothing wider than the screen."""
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def move_button(page, label):
    """Its name goes on with a detail, as in "Open box A pay $4"."""
    name = re.compile(f"^{re.escape(label)}( |$)")
    return page.get_by_role("button", name=name).and_(page.locator(".move"))


def table(page):
    return page.locator("[data-turn]")


def turn(page):
    return int(table(page).get_attribute("data-turn"))


def make_move(page, act):
    """Call `act`, and wait for the move that it makes."""
    before = turn(page)
    act()
    expect(table(page)).not_to_have_attribute("data-turn", str(before))


def is_over(page):
    return table(page).locator(".result").is_visible()


def play_to_the_end(page, act):
    """Repeat `act` until the match is over."""
    table(page).wait_for()
    while not is_over(page):
        make_move(page, act)


def holding_back(text):
    """All that a page sends, and a `prepare` that keeps messages with `text` from the server."""
    sent = []

    def route(browser_side):
        server_side = browser_side.connect_to_server()

        def forward(message):
            sent.append(message)
            if text not in message:
                server_side.send(message)

        browser_side.on_message(forward)

    return sent, lambda page: page.route_web_socket(re.compile("socket.io"), route)
