import re

import pytest
from playwright.sync_api import expect

from support.pages import (
    assert_accessible,
    is_over,
    make_move,
    move_button,
    play_to_the_end,
    press,
    table,
    turn,
)


def open_coins(visit, board="classic", *arguments, **options):
    page = visit(f"/play/coins?board={board}", *arguments, **options)
    table(page).wait_for()
    return page


def flip(page, coin):
    make_move(page, move_button(page, f"Flip coin {coin}").click)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def tree(page):
    return page.get_by_role("group", name="Expectiminimax tree")


def start_with(page, biases=(), **choices):
    """Fill in the settings; `You_play="MIN"` chooses MIN under "You play"."""
    form, address = page.get_by_role("form", name="Settings"), page.url
    for legend, choice in choices.items():
        group = form.get_by_role("group", name=legend.replace("_", " "))
        group.get_by_role("radio", name=choice).check()
    for slider, bias in zip(form.get_by_role("slider").all(), biases, strict=False):
        slider.fill(str(bias))
    press(page, "Start with these settings")
    expect(page).not_to_have_url(address)


@pytest.mark.parametrize(("screen", "scheme"), [("desktop", "light"), ("phone", "dark")])
def test_the_wrong_coin_is_priced_beside_the_best_move(visit, screen, scheme):
    page = open_coins(visit, "classic", screen, color_scheme=scheme)
    assert_accessible(page)
    flip(page, "A")
    for words in ("Best move", "28.75%", "34% par", "That choice cost 5.25%"):
        expect(region(page, "Coach")).to_contain_text(words)
    expect(region(page, "Review")).to_be_visible()
    assert_accessible(page)


def test_a_coin_on_the_canvas_can_be_tapped_and_the_tree_follows_its_flight(visit):
    page = open_coins(visit, "classic", "phone", reduced_motion="no-preference")
    canvas = page.get_by_role("img", name="The coins").first
    size = canvas.bounding_box()
    coin_b = {"x": size["width"] * 0.74, "y": size["height"] * 0.28}
    make_move(page, lambda: canvas.tap(position=coin_b))
    expect(canvas).to_have_accessible_name(re.compile("MAX flipped coin B"))
    # A perfect MIN answers heads with A and tails with B.
    played = re.compile(r"played: B, (H, A|T, B), [HT]\.")
    expect(tree(page).get_by_role("img")).to_have_accessible_name(played)


# Presses one key, and another as the coins take off. Gives the table's words at that instant.
AT_TAKE_OFF = """(keys) => new Promise((resolve) => {
    const press = (key) => key && dispatchEvent(new KeyboardEvent("keydown", { key }));
    new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve(document.querySelector(".match-view").innerText);
        press(keys[1]);
    }).observe(document.querySelector("#announcer"), { childList: true });
    press(keys[0]);
})"""


def test_no_words_give_away_a_coin_that_is_still_in_the_air(visit):
    page = open_coins(visit, reduced_motion="no-preference")
    before = page.locator(".match-view").inner_text()
    assert page.evaluate(AT_TAKE_OFF, "a") == before
    expect(region(page, "Tally")).to_contain_text(" of 1 game")
    assert is_over(page)


def test_a_game_left_while_its_coins_fly_is_still_tallied(visit):
    page = open_coins(visit, reduced_motion="no-preference")
    address = page.url
    page.evaluate(AT_TAKE_OFF, "an")
    expect(page).not_to_have_url(address)
    expect(region(page, "Tally")).to_contain_text(" of 1 game")


def test_the_tree_is_backed_up_node_by_node_from_the_keyboard(visit):
    page = open_coins(visit)
    sentences = {
        1: "Flipping A is worth the mean: 75% × 0% + 25% × 100% = 25%.",
        3: "MIN takes the minimum of 25% (A), 60% (B): 25%, with coin A.",
        7: "Flipping A is worth the mean: 75% × 25% + 25% × 40% = 28.75%.",
        9: "MAX takes the maximum of 28.75% (A), 34% (B): 34%, with coin B.",
    }
    for step in range(1, 10):
        page.keyboard.press("u")
        expect(tree(page)).to_contain_text(f"{step} of 9. {sentences.get(step, '')}")
    page.keyboard.press("z")
    expect(tree(page)).to_contain_text("8 of 9.")
    page.keyboard.press("o")
    expect(tree(page)).to_contain_text("MAX wins 34% of the time")


def test_backing_up_starts_in_the_last_round(visit):
    page = open_coins(visit, "two-rounds")
    picture = tree(page).get_by_role("img")
    press(page, "Back up")
    expect(picture).to_have_accessible_name(re.compile("round 2"))
    press(page, "Next Round")
    expect(picture).to_have_accessible_name(re.compile("round 1"))


def test_a_silent_coach_withholds_the_values_until_the_end(visit):
    page = open_coins(visit)
    page.get_by_role("radio", name="At the end").check()
    expect(region(page, "Coach")).to_contain_text("silent")
    press(page, "Back up")
    expect(page.get_by_text("silent until the end of this match")).to_be_visible()
    expect(tree(page)).not_to_contain_text("%")
    flip(page, "B")
    press(page, "Back up")
    expect(tree(page)).to_contain_text("1 of 9.")


def test_as_min_the_computer_has_already_picked_its_best_coin(visit):
    page = open_coins(visit, "hidden")
    start_with(page, You_play="MIN")
    coins = page.get_by_role("img", name="The coins")
    expect(coins).to_have_accessible_name("The coins. MAX picked coin B.")
    flip(page, "A")
    expect(region(page, "Coach")).to_contain_text("That choice cost 7%")  # 55% against 48%


def test_friends_play_their_own_four_coins_through_a_reload(visit):
    page = open_coins(visit, "classic", "phone")
    start_with(page, [100, 0, 30, 60], Against="A friend", Coins="4", Rounds="3")
    for coin in "ABA":
        flip(page, coin)
    page.reload()
    table(page).wait_for()
    expect(page.get_by_role("slider", name="Coin C")).to_have_value("30")
    assert_accessible(page)
    assert not is_over(page)
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    assert turn(page) == 6
    expect(page.get_by_role("heading", name="MAX wins")).to_be_visible()  # five heads


def test_the_tally_counts_each_game_once_through_reloads_and_tabs(visit):
    page = open_coins(visit)
    start_with(page, [100, 100])
    for games in (1, 2):
        flip(page, "A")
        record = f"MAX has won 0 of {games} game"
        expect(region(page, "Tally")).to_contain_text(record)
        second = page.context.new_page()
        second.goto(page.url)
        expect(region(second, "Tally")).to_contain_text(record)
        second.close()
        page.reload()
        expect(region(page, "Tally")).to_contain_text(record)
        finished = page.url
        press(page, "Play again")
        expect(table(page)).to_have_attribute("data-turn", "0")
    press(page, "Clear the tally")
    page.goto(finished)
    expect(region(page, "Tally")).to_contain_text("No game has ended")


def test_a_retry_from_the_middle_is_played_but_not_tallied(visit):
    page = open_coins(visit, "hidden")
    start_with(page, You_play="MIN")
    flip(page, "A")
    page.get_by_role("button", name="Retry move 2").click()
    expect(region(page, "Tally")).to_contain_text("A retry is not counted")
    flip(page, "B")
    expect(region(page, "Coach")).to_contain_text("Right move")
    press(page, "Play again")
    expect(region(page, "Tally")).to_contain_text(" of 1 game")


def test_the_button_that_saves_the_coins_keeps_below_their_tags(visit):
    page = open_coins(visit, "classic", "phone")
    coins, save = (page.locator(each).bounding_box() for each in (".coins", ".coins > button"))
    assert save["y"] > coins["y"] + 0.8 * coins["height"]


def test_the_last_boards_two_buttons_share_a_line_on_the_narrowest_phone(visit):
    page = open_coins(visit, "two-rounds&seed=3", "phone", viewport={"width": 320, "height": 568})
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    buttons = page.locator(".next-things > *")
    expect(buttons).to_have_text([re.compile("Review what went wrong"), "Play again"])
    first, last = (each.bounding_box() for each in buttons.all())
    assert first["x"] + first["width"] <= last["x"]
