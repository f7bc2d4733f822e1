"""The play page in a real browser: its weight, its answer to a tap, and its frame rate."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from harness import Row
from playwright.sync_api import sync_playwright

from support.chromium import QUIET, system_chromium
from support.pages import PLAIN_HTTP, SCREENS, is_over, make_move, table
from support.server import Playground

TAPS = 12
FRAME = 1 / 60

# Notes each tap, and each frame in which a board is drawn.
WATCH_DRAWING = """
  window.taps = [];
  window.drawn = [];
  addEventListener("click", (event) => taps.push(event.timeStamp), true);
  const clear = CanvasRenderingContext2D.prototype.clearRect;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas === document.querySelector(".board canvas")) drawn.push(performance.now());
    clear.apply(this, area);
  };
"""


def animations(page):
    """For each tap, the times of the frames drawn in the next third of a second, from the tap."""
    for _ in range(TAPS):
        if is_over(page):
            make_move(page, lambda: page.keyboard.press("n"))
        page.wait_for_timeout(300)
        make_move(page, page.locator(".move").first.tap)
        page.wait_for_timeout(400)
        tap, drawn = page.evaluate("[taps.at(-1), drawn.splice(0)]")
        yield np.array([time - tap for time in drawn if 0 <= time - tap < 330]) / 1e3


def rows():
    with (
        TemporaryDirectory() as folder,
        Playground(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)
        for game in ("chips", "golf", "coins"):
            page = browser.new_page(
                **SCREENS["phone"], device_scale_factor=2, extra_http_headers=PLAIN_HTTP
            )
            page.add_init_script(WATCH_DRAWING)
            page.goto(f"{server.url}/play/{game}")
            table(page).wait_for()
            if game == "chips":
                page.wait_for_load_state("networkidle")
                sizes = page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
                yield Row("The first page, as gzip", "the limit", sum(sizes), 150_000, 1, "B")
            frames = list(animations(page))
            answer = np.median([times[0] for times in frames])
            yield Row(f"{game}: tap to first frame, median", "two frames", answer, 2 * FRAME, 1)
            gap = np.mean(np.concatenate([np.diff(times) for times in frames]))
            yield Row(f"{game}: time between frames, mean", "60 frames a second", gap, FRAME, 0.95)
            page.close()
