"""Makes docs/pictures/golf.jpg from the page itself. Run it when the course's look changes."""

import re
import subprocess
import sys
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "golf.jpg"
SQUARE_CORNERS = "(e) => { for (; e; e = e.parentElement) e.style.borderRadius = '0'; }"
"""Round ones would show the light page behind them, in the dark theme too."""


def photograph(site: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        page = browser.new_page(
            viewport={"width": 1100, "height": 640}, device_scale_factor=2, reduced_motion="reduce"
        )
        page.goto(f"{site}embed/golf?board=over-the-pond")
        page.get_by_role("button", name="Hit ball B").hover()
        page.wait_for_timeout(2000)  # The course is painted over several frames.
        course = page.locator("canvas").first
        course.evaluate(SQUARE_CORNERS)
        course.screenshot(path=PICTURE, quality=80)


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
