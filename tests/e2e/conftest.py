import re

import pytest
from playwright.sync_api import expect

from support.chromium import QUIET, system_chromium
from support.pages import EARN_EVERYTHING, SCREENS

expect.set_options(timeout=30_000)

# What the browser itself logs while a test keeps the server or the network down.
OUTAGE = re.compile(r"net::ERR_|WebSocket|status of (400|502)")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": system_chromium(), "args": QUIET}


@pytest.fixture
def visit(browser, request):
    """Opens a path in a browser of its own: a new player.

    The play page shows everything, unless this is to be a `first` visit.
    The test fails if any such browser logs an error or asks for anything beyond loopback.
    """
    contexts, faults = [], []

    def visit(
        path, screen="desktop", *, server=None, outages=False, prepare=None, first=False, **options
    ):
        def note_error(message):
            if message.type == "error" and not (outages and OUTAGE.search(message.text)):
                faults.append(f"console: {message.text} at {message.location['url']}")

        def note_request(sent):
            if not re.match(r"(blob:)?https?://(127\.0\.0\.1|localhost):|data:", sent.url):
                faults.append(f"outside request: {sent.url}")

        url = (server or request.getfixturevalue("server")).url
        settings = {"base_url": url, "reduced_motion": "reduce"} | SCREENS[screen] | options
        context = browser.new_context(**settings)
        contexts.append(context)
        if not first:
            context.add_init_script(EARN_EVERYTHING)
        context.on("console", note_error)
        context.on("weberror", lambda error: faults.append(f"exception: {error.error}"))
        context.on("request", note_request)
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    yield visit
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen
