import re

from playwright.sync_api import expect

from support.pages import assert_accessible, press


def cells(page, table):
    return page.get_by_role("group", name=table, exact=True).locator("tbody td")


def enter(page, cell, chance):
    page.get_by_label(cell).fill(chance)
    page.get_by_label(cell).press("Tab")


def test_the_weather_is_walked_then_forecast_then_solved_exactly(visit):
    page = visit("/labs/markov?states=nonsense&n=-4")
    expect(page.get_by_role("heading", name="After 0 steps")).to_be_visible()
    press(page, "sunny")
    press(page, "Step")
    expect(page.get_by_role("heading", name="After 1 step")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_text("You called it. Walks from this start spend 46.4%")).to_be_visible()

    press(page, "After n steps")
    expect(cells(page, "The distribution after 2 steps")).to_have_text(["0.563", "0.253", "0.184"])
    press(page, "+ rainy")
    expect(page.get_by_text("0.2 × 0.4 × 0.34 = 0.0272")).to_be_visible()
    assert_accessible(page)

    press(page, "The long run")
    page.get_by_label("Exact fractions").check()
    press(page, "Show all")
    expect(cells(page, "Stationary distributions")).to_have_text(["264/569", "165/569", "140/569"])


def test_an_edit_to_the_matrix_is_checked_answered_and_kept_in_the_link(visit):
    page = visit("/labs/markov?part=long&chain=seesaw&shown=5", "phone", color_scheme="dark")
    expect(cells(page, "The time average").nth(2)).to_have_text("0.375")
    assert_accessible(page)
    enter(page, "From D to D", "1/2")
    expect(page.get_by_text("from state 'D' sum to 1.5")).to_be_visible()
    expect(page.locator(".findings")).to_be_hidden()
    enter(page, "From D to C", "50%")
    expect(cells(page, "The limit").nth(2)).to_have_text("0.25")
    expect(page).to_have_url(re.compile(r"3\*2\*"))
    expect(page).not_to_have_url(re.compile(r"3\*2\*1(_|&|$)"))
    page.reload()
    expect(page.get_by_text("C, D: closed, period 1")).to_be_visible()


def test_a_hidden_matrix_comes_into_focus_and_a_gambler_is_priced(visit):
    page = visit("/labs/markov?part=hidden&seen=1000&fortune=75&stake=25&win=0.5&exact=true")
    press(page, "Run")
    expect(page.get_by_text("judging by 100,000 steps")).to_be_visible()
    estimate = cells(page, "The estimated matrix").first.locator("b")
    assert abs(float(estimate.inner_text()) - 0.7) < 0.01
    page.get_by_label("Learn from").select_option("pasted")
    page.get_by_role("textbox").fill("<b>, <b>, x, <b>, x, <b>, x")
    expect(estimate).to_have_text("0.25")
    expect(page.get_by_role("columnheader", name="to <b>")).to_be_visible()
    assert_accessible(page)

    press(page, "Gambler’s ruin")
    press(page, "Run")
    expect(page.locator(".readouts dd")).to_have_text(["3/4", "3"])
    expect(page.locator(".fan polyline")).to_have_count(60)
    assert_accessible(page)


def test_all_three_columns_of_estimates_fit_a_small_phone(visit):
    page = visit("/labs/markov", "phone", viewport={"width": 320, "height": 640})
    page.get_by_role("button", name="Hide P").click()
    expect(page.locator(".estimates tbody b")).to_have_count(9)
    frame, grid = (page.locator(each).bounding_box() for each in (".estimates", ".estimates table"))
    assert grid["width"] <= frame["width"]
