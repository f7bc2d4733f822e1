"""Exhibits can be read from the back row, in a lesson and when presented alone."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.exhibits.catalogue import HALLS
from support.classroom import Room, step
from support.pages import SCREENS, assert_accessible
from support.server import PATIENCE

LEAST_TYPE = SCREENS["projector"]["viewport"]["height"] / 50
EXHIBIT_STEPS = {
    name: steps
    for name, lesson in built_in_lessons().items()
    if (
        steps := [
            each.model_dump(mode="json", by_alias=True)
            for each in lesson.steps
            if each.kind == "exhibit"
        ]
    )
}


def measuring(page):
    page.add_init_script(path=Path(__file__).parents[1] / "support/legibility.js")


def open_projector(visit, room):
    path = f"/teach/{room.code}/projector?screen={room.opened['screen']}"
    return visit(path, "projector", prepare=measuring)


def is_small(text):
    return text["size"] < LEAST_TYPE


def is_hard_to_read(text):
    return is_small(text) or text["cutOff"] or text["covered"]


def expect_no_text(page, is_faulty):
    """Waits for the exhibit to be drawn and fitted, and returns the media that it wrote in."""
    expect(page.locator(".exhibit :is(.figure, .board, .panel)").first).to_be_visible()
    deadline = time.monotonic() + PATIENCE
    while True:
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        texts = page.evaluate("textsIn('.exhibit')")
        if not (faulty := list(filter(is_faulty, texts))):
            return {text["medium"] for text in texts}
        assert time.monotonic() < deadline, faulty


def root_type(page):
    return page.evaluate("getComputedStyle(document.documentElement).fontSize")


@pytest.mark.parametrize("lesson", EXHIBIT_STEPS)
def test_every_exhibit_of_a_lesson_is_large_and_whole(visit, connect, lesson):
    room = Room(connect, *EXHIBIT_STEPS[lesson])
    page = open_projector(visit, room)
    media = set()
    for each in room.console()["console"]["outline"][1:-1]:
        room.drive("go", step=each["id"])
        expect(page.locator("#step-title")).to_have_text(each["title"])
        media |= expect_no_text(page, is_hard_to_read)
        # An answer, or a press of the main button, brings more to show.
        for control in (".prediction button:enabled", ".line-up.waiting button"):
            if page.locator(control).count():
                page.locator(control).first.dispatch_event("click")
        if page.locator(".race").count():
            page.locator(".race .average b").first.wait_for()
        media |= expect_no_text(page, is_hard_to_read)
    assert media == {"html", "svg", "canvas"}


@pytest.mark.parametrize(
    "path", [f"/{key}/{each.name}" for key, hall in HALLS.items() for each in hall.exhibits]
)
def test_no_part_of_a_presented_exhibit_has_small_print(visit, path):
    page = visit(path, "projector", prepare=measuring)
    page.get_by_role("button", name="Present").click()
    expect_no_text(page, is_small)
    for tab in page.locator(".parts button").all()[1:]:
        tab.dispatch_event("click")
        expect_no_text(page, is_small)


def test_the_type_is_as_it_was_once_presenting_stops(visit):
    page = visit("/why/grades", "projector", prepare=measuring)
    page.locator(".ratios th").first.wait_for()
    before = root_type(page)
    assert any(map(is_small, page.evaluate("textsIn('.exhibit')")))
    present = page.get_by_role("button", name="Present")
    present.click()
    expect_no_text(page, is_hard_to_read)
    assert_accessible(page)
    present.click()
    expect(page.locator("html")).to_have_css("font-size", before)


def test_the_step_after_an_exhibit_has_its_usual_type(visit, connect):
    room = Room(connect, step("explain"), step("exhibit", path="why/grades"))
    page = open_projector(visit, room)
    expect(page.locator("#step-title")).to_have_text("Explain")
    before = root_type(page)
    room.drive("next")
    expect_no_text(page, is_small)
    room.drive("back")
    expect(page.locator("html")).to_have_css("font-size", before)
