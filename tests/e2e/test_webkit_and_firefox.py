"""Every page, every game and a room, in real WebKit and Firefox.

Each test fails on a script error, a missing file, or a canvas that stays blank.
"""

import re
import time

import pytest

from gittins_engine.games.catalogue import GAMES, built_in_board
from gittins_playground.app import create_app
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.exhibits.catalogue import SECTIONS, exhibit_titles
from gittins_playground.web.address import Address
from support import webdriver
from support.assignments import FAR_OFF
from support.classroom import WINKLER, Room, step
from support.daemons import wait_until
from support.relay import Relay
from support.workbooks import workbook

NOT_OPENED_HERE = r"^/static/|^/healthz|^/puzzles/|^/learn/|^/manual/|\.\w+$|^/<any"
FIRST_LESSON = next(iter(built_in_lessons().values())).model_dump(mode="json", by_alias=True)


class Page:
    """A browser's window on the playground. It presses by script, so that no press is held back."""

    def __init__(self, browser, relay):
        self.browser, self.relay = browser, relay

    def open(self, path):
        self.browser.go(self.relay.url + path)

    def wait_for(self, script, *args):
        """The value of `script` once it has one. A fault ends the wait at once."""
        value = self.browser.wait_for(f"watch.faults.length || ({script})", *args)
        assert not self.relay.faults
        return value

    def see(self, selector, text=""):
        script = "watch.shown(arguments[0]).some((it) => it.textContent.includes(arguments[1]))"
        self.wait_for(script, selector, text)

    def press(self, name):
        self.wait_for("watch.press(watch.button(arguments[0]))", name)

    def settle(self):
        self.wait_for("watch.isSettled()")

    def play_to_the_end(self):
        """Takes the first and the last move in turn."""
        turn = "document.querySelector('[data-turn]').dataset.turn"
        move = f"watch.shown('[aria-label=Moves] button:enabled').at(-({turn} % 2))"
        self.wait_for(f"watch.shown('[data-turn] .result').length || void watch.press({move})")


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def other_browser(request, tmp_path_factory):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture(scope="module")
def relay(server):
    with Relay(server) as relay:
        yield relay


@pytest.fixture
def tab(other_browser, relay):
    relay.faults.clear()
    yield Page(other_browser, relay)
    other_browser.go("about:blank")
    assert not relay.faults


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    services = create_app(
        f"sqlite:///{tmp_path_factory.mktemp('routes')}/db", Address("127.0.0.1", 0)
    )
    return [rule.rule for rule in services.web.url_map.iter_rules() if "GET" in rule.methods]


def test_an_error_and_a_blank_canvas_are_noticed(tab):
    tab.open("/join")
    tab.browser.evaluate("void document.body.append(document.createElement('canvas'))")
    assert tab.browser.evaluate("watch.unfinished()") == ["<canvas></canvas>"]
    broken = "Object.assign(document.createElement('script'), {src: '/static/css/base.css'})"
    tab.browser.evaluate(f"void document.head.append({broken})")
    with pytest.raises(AssertionError, match="/join: "):
        tab.see("#never")
    tab.relay.faults.clear()


def test_every_page_opens(tab, routes, connect, bot):
    """Games and exhibits have tests of their own, so one of each serves here."""
    room = Room(connect, step("vote", **WINKLER))
    board = built_in_board("chips").model_dump(mode="json", by_alias=True)
    values = {
        "game": "chips",
        "code": room.code,
        "key": bot.start()["match"],
        "name": bot.ask("save_board", board=board)["id"],
    }
    tab.open(f"/teach/{room.code}?key={room.opened['key']}")
    tab.settle()
    made = bot.ask("assignment:create", lesson=FIRST_LESSON, zone="UTC", deadline=FAR_OFF)
    tab.open("/teach/assignments/{assignment}?key={key}".format(**made))
    tab.see("#terms dd")
    tab.settle()
    pages = [it for it in routes if not re.search(NOT_OPENED_HERE, it)]
    pages = [
        it.replace("/assignments/<name>", f"/assignments/{made['assignment']}") for it in pages
    ]
    paths = [re.sub(r"<(\w+)>", lambda name: values[name[1]], route) for route in pages]
    for path in [
        *paths,
        "/learn/two-chips",
        "/teach/assignments/new?lesson=golf",
        *(f"/{key}" for key in SECTIONS),
    ]:
        tab.open(path)
        tab.settle()


def test_the_manual_is_typeset_and_searched(tab):
    tab.open("/manual/guides/mathematics")
    tab.see(".katex-display")
    tab.settle()
    tab.open("/manual?q=grades")
    tab.see("mark")
    tab.settle()


def test_every_part_of_every_exhibit_is_drawn(tab):
    parts = "watch.shown('[aria-label=Parts] button')"
    for path in exhibit_titles():
        tab.open(f"/{path}")
        tab.see(".exhibit > *")
        tab.settle()
        for part in range(1, tab.browser.evaluate(f"{parts}.length")):
            tab.wait_for(f"watch.press({parts}[{part}])")
            tab.settle()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_review(tab, game):
    tab.open(f"/play/{game}")
    tab.see("[aria-label=Moves] button")
    tab.settle()
    tab.play_to_the_end()
    tab.see("[aria-label=Review]")
    tab.settle()


def test_the_editor_imports_a_workbook_and_saves_a_picture(tab, tmp_path):
    file = tmp_path / "walk.xlsx"
    file.write_bytes(workbook(Walk=[["", "near", "home"], ["near", 0.25, 0.75], ["home", 0, 1]]))
    tab.open("/build?game=chips&board=winkler")
    tab.settle()
    tab.browser.choose_file("input[type=file]", file)
    tab.see(".graph-matrix", "near")
    tab.press("Save as a picture")
    tab.wait_for("watch.downloads[0]?.complete")
    assert not tab.browser.evaluate("watch.isBlank(watch.downloads[0])")


def test_a_student_follows_the_first_lesson(tab, connect):
    room = Room(connect, *FIRST_LESSON["steps"])
    tab.open(f"/join/{room.code}")
    tab.wait_for("watch.press(watch.shown('.ballot button:enabled')[1])")
    tab.see(".ballot [aria-pressed=true]")
    wait_until(lambda: room.console()["hall"]["done"] == 1)
    room.drive("next")
    tab.see(".choice.best")
    for each in room.console()["console"]["outline"][2:-1]:
        room.drive("go", step=each["id"])
        tab.see("h1", each["title"])
        tab.settle()


def test_next_pressed_while_an_exhibit_loads_over_a_slow_network(other_browser, server, connect):
    """Two parts of one chapter: the second asks for modules that are still on their way."""
    first, second = (
        step("exhibit", title=part, path="why/teaser", settings={"part": part})
        for part in ("grand", "fates")
    )
    room = Room(connect, step("explain"), first, second)
    with Relay(server, latency=0.08) as relay:  # A new address, so nothing is in the cache.
        tab = Page(other_browser, relay)
        tab.open(f"/teach/{room.code}/projector?screen={room.opened['screen']}")
        tab.see("h1", "Explain")
        # A module that waits for its style sheet is then still waiting, however slow the machine.
        relay.style_latency = 1
        room.drive("next")
        time.sleep(0.4)  # The instructor's pace, which is the case under test.
        room.drive("next")
        tab.see("[data-part=fates] canvas")
        tab.settle()
        other_browser.go("about:blank")


def test_a_unit_of_the_course_is_answered_and_walked_back(tab):
    tab.open("/learn/cost-over-chance?step=2")
    tab.press("A, the gamble")
    tab.see(".reply", "You said")
    tab.press("Next")
    tab.press("Play 10 games")
    tab.see(".lane", "average")
    tab.settle()
    tab.browser.evaluate("void history.back()")
    tab.see(".reply", "You said")
    tab.settle()
