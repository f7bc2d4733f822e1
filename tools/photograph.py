"""Makes the pictures of pages for the manual and the README. Run it when their look changes."""

import re
import subprocess
import sys
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, FloatRect, sync_playwright

DOCS = Path(__file__).parents[1] / "docs"
SQUARE_CORNERS = "(e) => { for (; e; e = e.parentElement) e.style.borderRadius = '0'; }"
"""Round ones would show the light page behind them, in the dark theme too."""


def photograph_golf(browser: Browser, site: str) -> None:
    page = browser.new_page(
        viewport={"width": 1100, "height": 640}, device_scale_factor=2, reduced_motion="reduce"
    )
    page.goto(f"{site}embed/golf?board=over-the-pond")
    page.get_by_role("button", name="Hit ball B").hover()
    page.wait_for_timeout(2000)  # The course is painted over several frames.
    course = page.locator("canvas").first
    course.evaluate(SQUARE_CORNERS)
    course.screenshot(path=DOCS / "pictures" / "golf.jpg", quality=80)


def photograph_play(browser: Browser, site: str) -> None:
    """The first board after one wrong move, with every tool brought out."""
    page = browser.new_page(
        viewport={"width": 1366, "height": 768}, device_scale_factor=1.5, reduced_motion="reduce"
    )
    page.goto(site)
    page.get_by_role("button", name="Show everything").click()
    page.reload()  # Without the note on what is new.
    page.get_by_role("button", name="Move chip B").click()
    page.get_by_role("button", name="Show the working").wait_for()
    page.get_by_role("heading", level=1).click()  # Leave nothing focused or pointed at.
    page.wait_for_timeout(500)
    bottom = page.locator(".match-tools").evaluate("(e) => e.getBoundingClientRect().bottom")
    clip: FloatRect = {"x": 0, "y": 0, "width": 1366, "height": bottom + 10}
    page.screenshot(path=DOCS / "screenshot.png", clip=clip)


def photograph_projector(browser: Browser, site: str) -> None:
    """The golf lesson's first vote, as a rehearsal's simulated class answers it."""
    context = browser.new_context(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    console = context.new_page()
    console.goto(f"{site}teach")
    console.get_by_role("button", name="Open a room for Golf").click()
    console.get_by_role("button", name="Rehearse with").click()
    console.get_by_role("button", name="End the rehearsal").wait_for()
    projector = context.new_page()
    projector.goto(f"{console.url}/projector")
    for _ in ("to the vote", "to its answer"):
        console.get_by_role("button", name="Next", exact=True).click()
        console.wait_for_timeout(8000)  # The class takes a while to vote.
    projector.screenshot(path=DOCS / "pictures" / "projector.jpg", quality=80)


def photograph(site: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        photograph_golf(browser, site)
        photograph_play(browser, site)
        photograph_projector(browser, site)


def main() -> None:
    with TemporaryDirectory() as folder:
        options = ["--no-browser", "--port", "0", "--database", f"sqlite:///{folder}/db.sqlite"]
        command = [sys.executable, "-m", "gittins_playground", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                photograph(re.findall(r"http://\S+/", server.stdout.readline())[0])
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
