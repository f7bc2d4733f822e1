"""An instructor who presses twice, holds a key, or presses while the server is away."""

import signal
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.classroom import step
from support.room_pages import clicker, next_button, on_step, press
from support.stored import opened


def test_nothing_pressed_while_the_server_is_away_acts_on_its_return(teach, own_server):
    _, console = teach(step("vote"), step("estimate"), server=own_server)
    console.get_by_text("Links and settings").click()
    own_server.kill()
    expect(next_button(console)).to_contain_text("Offline")
    for _ in range(4):
        next_button(console).click()
    expect(console.locator("#notice")).to_contain_text("that did nothing")
    console.get_by_label("Lock the room").click()
    expect(console.get_by_label("Lock the room")).not_to_be_checked()
    press(console, "Start afresh")
    press(console, "Erase and start afresh")
    expect(console.get_by_role("dialog")).to_contain_text("that did nothing")
    press(console, "Cancel")

    own_server.start()
    expect(next_button(console)).to_contain_text("Reveal the answer")
    clicker(console)
    expect(next_button(console)).to_contain_text("On to step 2")
    expect(console.get_by_text("This room is locked")).to_be_hidden()


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to freeze a process")
def test_a_press_is_not_left_waiting_in_a_connection_that_has_gone_silent(teach, own_server):
    room, console = teach(step("vote"), server=own_server)
    own_server.process.send_signal(signal.SIGSTOP)
    clicker(console)
    expect(console.locator("#notice")).to_contain_text("that did nothing")
    own_server.process.send_signal(signal.SIGCONT)
    press(console, "Discuss and vote again")
    expect(console.locator("#step")).to_contain_text("Convince a neighbour")
    assert room.console()["version"] == 2


def test_a_second_press_that_comes_as_the_step_appears_does_nothing(teach):
    room, console = teach(step("leaderboard"), step("vote"))
    console.evaluate("""new MutationObserver(() => document.querySelector(".next").click())
        .observe(document.querySelector("#step-title"), {childList: true})""")
    next_button(console).dblclick()
    on_step("Vote", console)
    press(console, "Discuss and vote again")
    expect(console.locator("#step")).to_contain_text("Convince a neighbour")
    assert room.console()["version"] == 3  # Opened on step 1, one Next, and the second vote.


def test_two_quick_presses_open_one_room_and_one_dialog(visit):
    page = visit("/teach")
    control = page.get_by_role("button", name="Open an empty room")
    expect(control).to_be_enabled()
    # The second press comes as soon as the first has been answered.
    control.evaluate("""(control) => new MutationObserver((_, observer) => {
        if (control.disabled) return;
        observer.disconnect();
        control.click();
    }).observe(control, {attributes: true})""")
    control.click()
    page.get_by_role("button", name="Insert a step").dblclick()
    expect(page.get_by_label("Kind")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("dialog")).to_have_count(0)
    page.goto("/teach")
    expect(page.locator("#rooms li")).to_have_count(1)


def test_space_means_next_after_a_click_on_any_other_button(teach, join):
    room, console = teach(step("vote"), step("estimate"))
    join(room)
    press(console, "Rehearse with 120 students")
    expect(console.locator("#screen")).to_contain_text("120 simulated students")
    clicker(console, "Space")
    expect(next_button(console)).to_contain_text("On to step 2")
    press(console, "End the rehearsal")
    press(console, "Cancel")
    expect(console.locator("dialog")).to_have_count(0)
    clicker(console, "Space")
    on_step("Estimate", console)

    console.goto(f"/teach/{room.code}/projector")
    press(console, "Full screen")
    clicker(console, "Space")
    expect(console.locator("#step")).to_contain_text("class median")
    assert console.evaluate("Boolean(document.fullscreenElement)")


def test_a_held_enter_presses_once(teach):
    room, console = teach(step("vote"), step("estimate"))
    expect(next_button(console)).to_be_enabled()
    next_button(console).focus()
    console.keyboard.down("Enter")
    expect(next_button(console)).to_contain_text("On to step 2")
    expect(next_button(console)).to_be_enabled()
    console.keyboard.down("Enter")
    console.keyboard.up("Enter")
    press(console, "Discuss and vote again")
    expect(console.locator("#step")).to_contain_text("Convince a neighbour")
    assert room.console()["version"] == 3  # Opened on step 1, one Next, and the second vote.


def test_the_console_goes_on_from_a_backup_that_is_restored_under_it(teach, own_server):
    _, console = teach(step("leaderboard"), step("explain"), step("estimate"), server=own_server)
    with opened(own_server) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        for title in ("Explain", "Estimate"):
            clicker(console)
            on_step(title, console)
        backup.backup(live)
    clicker(console)
    on_step("Leaderboard", console)
    clicker(console)
    on_step("Explain", console)
