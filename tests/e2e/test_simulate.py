"""The Simulate view, from the button to the worker and back."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible, make_move, table
from support.server import Playground


def simulate(page):
    table(page).wait_for()
    page.get_by_role("button", name="Simulate").click()
    race = page.get_by_role("region", name="Simulation")
    # The first simulation on a machine compiles the kernel.
    expect(race.get_by_role("status")).to_have_text("10,000 games each.", timeout=120_000)
    return race


def card(race, label):
    return race.get_by_role("listitem").filter(has=race.page.get_by_label(label, exact=True))


def figures(element):
    return [float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", element.inner_text())]


def assert_average(race, label, expected):
    mean, margin = figures(card(race, label).locator(".average"))
    assert abs(mean - expected) < 2 * margin < expected / 10


def test_on_winklers_board_the_wrong_rule_costs_more_yet_wins_half_the_games(visit):
    race = simulate(visit("/play/chips?board=winkler"))
    assert_average(race, "Gittins", 3)
    assert_average(race, "Lowest hitting time", 4)
    wins, _ = figures(card(race, "Lowest hitting time").locator(".versus"))
    assert wins == pytest.approx(50, abs=2)
    expect(race).to_contain_text(f"yet beats it in {wins:g}% of the games")
    expect(race.get_by_role("img", name="against par of $3")).to_be_visible()


def test_coin_players_win_as_often_as_expectiminimax_says(visit):
    race = simulate(visit("/play/coins"))
    assert_average(race, "Perfect", 34)
    assert_average(race, "Greedy", 28.75)


@pytest.mark.parametrize(
    ("game", "screen", "theme"),
    [("chips", "phone", "light"), ("golf", "projector", "dark"), ("coins", "desktop", "dark")],
)
def test_every_game_has_an_accessible_simulation(visit, game, screen, theme):
    page = visit(f"/play/{game}", screen, color_scheme=theme)
    expect(simulate(page).locator("polyline").first).to_be_visible()
    assert_accessible(page)


def test_a_seed_repeats_its_results_whatever_else_is_racing(visit):
    race = simulate(visit("/play/chips?board=winkler"))
    status, average = race.get_by_role("status"), card(race, "Random").locator(".average")
    first = average.inner_text()
    race.get_by_label("Seed").fill("2")
    expect(average).not_to_have_text(first)
    race.get_by_label("Seed").fill("-1")
    expect(status).to_contain_text("A seed is a whole number")
    race.get_by_label("Nearest", exact=True).uncheck()
    race.get_by_label("Seed").fill("1")
    expect(average).to_have_text(first)
    expect(race.locator("polyline")).to_have_count(5)


def stream(race):
    """Start a race that takes far longer than any test, and wait for its first results."""
    race.get_by_role("combobox", name="Games").select_option("10,000,000")
    expect(race).to_contain_text("of 10,000,000 games")


def test_play_goes_on_while_results_stream_and_stopping_keeps_them(visit):
    page = visit("/play/coins")
    race = simulate(page)
    stream(race)
    make_move(page, page.get_by_role("button", name="Flip coin A").click)
    race.get_by_role("button", name="Stop").click()
    expect(race.get_by_role("status")).to_have_text(re.compile(r"Stopped\. [\d,]+ games each\."))
    expect(race.locator("polyline")).to_have_count(3)


def test_a_double_click_on_stop_does_not_start_the_race_again(visit):
    race = simulate(visit("/play/coins"))
    stream(race)
    race.get_by_role("button", name="Stop").dblclick()
    expect(race.get_by_role("status")).to_contain_text("Stopped.")


def test_the_race_follows_the_board(visit):
    page = visit("/play/chips?board=winkler")
    chart = simulate(page).get_by_role("img", name="against par")
    page.get_by_role("button", name="Following board").click()
    expect(chart).to_have_accessible_name(re.compile(r"against par of (?!\$3\. )"))


def test_a_race_cut_off_by_a_restart_says_so_and_runs_again(visit, tmp_path):
    with Playground(tmp_path) as server:
        race = simulate(visit("/play/coins", server=server, outages=True))
        stream(race)
        server.restart()
        expect(race.get_by_role("status")).to_contain_text("The connection dropped")
        race.get_by_role("combobox", name="Games").select_option("100")
        expect(race.get_by_role("status")).to_have_text("100 games each.")
