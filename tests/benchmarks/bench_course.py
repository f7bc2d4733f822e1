"""The course in a real browser: the wait for each screen, on a new server with nothing cached."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from harness import Row
from playwright.sync_api import sync_playwright

from gittins_playground.course.outline import units
from support.chromium import QUIET, system_chromium
from support.pages import SCREENS
from support.server import Playground

LIMIT = 0.1
READING_MILLISECONDS = 1000

# Presses a control, and gives the seconds until a frame with the wanted element has been drawn.
TIMED_PRESS = """async ([control, wanted]) => {
  const [began, frame] = [performance.now(), () => new Promise(requestAnimationFrame)];
  document.querySelector(control).click();
  do await frame(); while (!document.querySelector(wanted));
  await new Promise((resolve) => setTimeout(resolve));
  return (performance.now() - began) / 1e3;
}"""


def waits(page):
    """By what was asked for, through the whole course."""
    found = {"the next screen": [], "the reply to an answer": [], "new numbers": []}

    def press(what, control, wanted):
        page.wait_for_timeout(READING_MILLISECONDS)
        found[what].append(page.evaluate(TIMED_PRESS, [control, wanted]))

    for number, unit in enumerate(units().values(), 1):
        for place, step in enumerate(unit.steps, 1):
            if step.takes_answers:
                if typed := page.locator("#step input").count():
                    page.locator("#step input").fill("0.01")
                control = "#step form .primary" if typed else "#step .move"
                press("the reply to an answer", control, ".reply:not([hidden])")
            if page.get_by_role("button", name="Skip").count() and step.right_answers_due:
                press("new numbers", "#onward", ".reply[hidden]")
            press("the next screen", "#pace :nth-child(2)", ready(place + 1))
        if number < len(units()):
            press("the next screen", "#pace :nth-child(2)", ready(1))
    return found


def ready(place):
    return f'[data-place="{place}"]:is([data-kind=end], :has(.board > *))'


def rows():
    with (
        TemporaryDirectory() as folder,
        Playground(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)
        page = browser.new_page(**SCREENS["phone"], device_scale_factor=2)
        page.goto(f"{server.url}/learn")
        page.wait_for_timeout(5 * READING_MILLISECONDS)
        opened = page.evaluate(TIMED_PRESS, ["#suggested", ready(1)])
        yield Row("The course: its first screen, from the contents", "the limit", opened, LIMIT, 1)
        for what, times in waits(page).items():
            yield Row(f"The course: {what}, median", "the limit", np.median(times), LIMIT, 1)
            yield Row(f"The course: {what}, worst", "the limit", max(times), LIMIT, 1)
