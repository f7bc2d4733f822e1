"""Chapters 5 to 7, walked from first part to last on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible, make_move, move_button, press, table

on_each_screen = pytest.mark.parametrize("screen", ["desktop", "phone"])


def turn_to(page, title):
    press(page, f"Next: {title}")


def readout(page, name):
    return (
        page.locator(".readouts div").filter(has=page.get_by_text(name, exact=True)).locator("dd")
    )


def coach(page):
    return page.get_by_role("region", name="Coach")


@on_each_screen
def test_the_atlas_sets_each_world_beside_its_formula(visit, screen):
    page = visit("/why/atlas", screen)
    press(page, "110")
    for name in ("computed", "formula"):
        expect(readout(page, name)).to_have_text("110")

    turn_to(page, "Trees")
    page.get_by_role("radio", name="4").check()
    expect(readout(page, "computed")).to_have_text("72")

    turn_to(page, "The plane")
    expect(page.get_by_text("100,000 points graded")).to_be_visible()
    page.get_by_role("group", name="Map of grades").press("ArrowRight")
    expect(readout(page, "grade")).to_have_text("58.77")
    press(page, "A disc")
    expect(page).to_have_url(re.compile(r"plane=3%2C1%2C3\d\d"))
    press(page, "Centre")
    page.locator(".atlas-map canvas").click()
    expect(readout(page, "point")).to_have_text("(0, 0)")
    assert_accessible(page)

    turn_to(page, "Space")
    expect(readout(page, "point")).to_have_text("(2, 1, 0)")
    page.get_by_role("group", name="Map of grades").press("ArrowLeft")
    page.get_by_role("slider", name="Slice at height").fill("1")
    expect(readout(page, "grade")).to_have_text("51.5")


def test_the_atlas_finishes_a_survey_that_a_dropped_connection_cut_short(visit):
    def drop_halfway(page):
        page.add_init_script("""
            new MutationObserver((_, observer) => {
                if (!document.body?.textContent.includes("graded so far")) return;
                observer.disconnect();
                window.dropped = dispatchEvent(new Event("offline"));
            }).observe(document, { childList: true, subtree: true });""")

    page = visit("/why/atlas?part=plane", prepare=drop_halfway, outages=True)
    expect(page.get_by_text("100,000 points graded")).to_be_visible()
    assert page.evaluate("dropped")


@on_each_screen
def test_bandits_are_played_raced_and_proved(visit, screen):
    page = visit("/why/bandits", screen)
    table(page).wait_for()
    make_move(page, move_button(page, "Pull C").click)
    expect(coach(page)).to_contain_text("That choice cost $0.85")
    assert_accessible(page)

    turn_to(page, "Unknown arms")
    expect(page.get_by_role("img", name="54 won, 44 lost")).to_be_visible()
    make_move(page, move_button(page, "Pull A").click)
    expect(coach(page)).to_contain_text("0.703")

    turn_to(page, "The race")
    press(page, "Greedy")
    for rival in ("Gittins", "Greedy", "UCB", "Thompson sampling"):
        expect(page.get_by_role("checkbox", name=rival)).to_be_checked()

    turn_to(page, "Fair charge")
    page.get_by_role("slider", name="Charge per pull").fill("7.8")
    expect(readout(page, "average profit of the best play")).to_contain_text("−$0.")
    expect(page.get_by_text("$7.77 is this arm’s fair charge")).to_be_visible()

    turn_to(page, "Prevailing charge")
    press(page, "Pull")
    expect(readout(page, "fair charge")).to_have_text("$9")
    expect(readout(page, "prevailing charge")).to_have_text("$6.74")

    turn_to(page, "The best order")
    press(page, "Pull A")
    page.keyboard.type("ABCABCABCAB")
    expect(page.get_by_text("Gittins paid more")).to_be_visible()
    press(page, "Gittins’s order")
    expect(page.get_by_text("You matched Gittins")).to_be_visible()
    assert_accessible(page)

    turn_to(page, "The proof")
    press(page, "Random")
    expect(page.get_by_role("img", name="is charged $57.01 and wins $57.01")).to_be_visible()


@on_each_screen
def test_a_third_project_flips_the_first_choice(visit, screen):
    page = visit("/why/projects", screen)
    expect(page.get_by_role("heading", name="A and B: B first")).to_be_visible()
    press(page, "Add C")
    expect(page.get_by_role("button", name="A Up $62.90")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("It flips")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("slider", name="Discount").fill("0.45")
    expect(page.get_by_role("heading", name="A and B: A Up first")).to_be_visible()
    page.get_by_role("textbox", name="C", exact=True).fill("1,000")
    expect(page.get_by_text("Type one to four numbers")).to_be_visible()
    page.get_by_role("textbox", name="C", exact=True).fill("$9, $0")
    expect(page.get_by_role("heading", name="A, B and C: C first")).to_be_visible()
    expect(page).to_have_url(re.compile(r"discount=0\.45&c=9%2C0"))

    turn_to(page, "Which step fails?")
    page.get_by_role("button", name="2. Under").click()
    expect(page.get_by_text("This holds")).to_be_visible()
    page.get_by_role("button", name="4. Each").click()
    expect(page.get_by_role("img", name="It is charged $8, $5, $5")).to_be_visible()

    turn_to(page, "Play them")
    table(page).wait_for()
    make_move(page, move_button(page, "Work on A Down").click)
    expect(coach(page)).to_contain_text("That choice cost $0.20")


def test_edited_rewards_are_played_and_travel_in_the_link(visit):
    page = visit("/why/bandits")
    page.get_by_role("spinbutton", name="A: steady").fill("12")
    press(page, "Play these arms")
    expect(page).to_have_url(re.compile("arms-numbers"))
    page = visit(page.url)
    expect(page.get_by_role("img", name="steady, paying $12")).to_be_visible()
    expect(coach(page).locator(".equation")).to_contain_text("120 par")


def test_the_rewards_of_the_failing_step_stand_apart_on_a_small_phone(visit):
    page = visit("/why/projects", "phone", viewport={"width": 320, "height": 640})
    page.get_by_role("button", name="Which step fails?").first.click()
    names = page.locator(".chart").first.locator(".name")
    expect(names.first).to_contain_text("8")
    box = "(name) => { const { x, width } = name.getBBox(); return { x, width }; }"
    first, second = (names.nth(i).evaluate(box) for i in range(2))
    assert second["x"] - first["x"] - first["width"] > 3
