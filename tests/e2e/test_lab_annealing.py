import re

from playwright.sync_api import expect

from support.pages import assert_accessible, press


def test_a_square_can_be_solved_by_hand_on_a_phone(visit):
    page = visit("/labs/annealing", "phone")
    cells, magic = list(range(1, 10)), [2, 7, 6, 9, 5, 1, 4, 3, 8]
    for place, wanted in enumerate(magic):
        if (other := cells.index(wanted)) != place:
            for each in (place, other):
                page.locator(".square button").nth(each).tap()
            cells[place], cells[other] = cells[other], cells[place]
    expect(page.get_by_text("A magic square, in")).to_be_visible()
    expect(page.locator(".line-sum.right")).to_have_count(8)
    assert_accessible(page)


def test_a_run_is_predicted_stepped_and_then_ends_on_a_magic_square(visit):
    page = visit("/labs/annealing?part=square&size=4&square-schedule=suggested")
    press(page, "Yes")
    press(page, "Step")
    expect(page.locator(".said")).to_have_text(
        re.compile(r"Swap \d+ and \d+\?.*(Accepted|Refused)")
    )
    page.keyboard.press("P")
    expect(page.get_by_text("You called it")).to_be_visible()
    expect(page.locator(".line-sum b")).to_have_text(["34"] * 10)
    assert_accessible(page)


def test_the_textbook_schedule_falls_short_and_one_that_works_stays_in_the_link(visit):
    page = visit("/labs/annealing?part=terms&total=nonsense", color_scheme="dark")
    press(page, "Run")
    expect(page.get_by_text("Out of moves")).to_be_visible()
    expect(page.get_by_text("Ends at 0.00498")).to_be_visible()
    press(page, "Find a schedule that works")
    expect(page).to_have_url(re.compile("terms-schedule=suggested"))
    page.reload()
    press(page, "Run")
    expect(page.get_by_role("img", name=f"The terms: {', '.join(['10'] * 10)}")).to_be_visible()

    press(page, "Compare schedules")
    page.get_by_label("Problem").select_option("Composition")
    press(page, "Run 20 seeds")
    expect(page.get_by_text("20 to 20, in 20 runs each")).to_be_visible()
    assert_accessible(page)


def test_a_small_phone_shows_every_setting_whole_and_no_computer_notation(visit):
    page = visit("/labs/annealing?part=race", "phone", viewport={"width": 320, "height": 640})
    expect(page.get_by_text("T = 2 → 3.8×10⁻¹⁷⁴")).to_be_visible(timeout=10_000)
    clipped = "(all) => all.filter((box) => box.scrollWidth > box.clientWidth).length"
    assert page.get_by_role("spinbutton").evaluate_all(clipped) == 0


def test_a_run_says_that_it_is_paused_only_when_it_is(visit):
    page = visit("/labs/annealing?part=terms", reduced_motion="no-preference")
    said = page.locator(".said")
    expect(said).to_contain_text("The lowest energy possible")
    expect(page.locator(".lab")).to_have_attribute("aria-busy", "false")
    page.evaluate("() => { requestAnimationFrame = () => 0; }")  # The film never ends.
    press(page, "Run")
    expect(said).to_have_text("Cooling…")
    press(page, "Pause")
    expect(said).to_have_text("Paused.")
