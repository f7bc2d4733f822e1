"""Lessons, the labs' subjects, arms and matches are kept as boards are."""

import pytest
from playwright.sync_api import expect

from support.pages import assert_accessible, make_move, press, table


def chosen(page, menu):
    return page.get_by_role("combobox", name=menu).locator(":checked")


def choose(page, menu, label):
    page.get_by_role("combobox", name=menu).select_option(label=label)


def step(page, number):
    return page.locator("#outline li").nth(number - 1).get_by_role("button").first


def test_a_lesson_is_undone_one_change_at_a_time_and_listed(visit):
    page = visit("/teach/editor")
    title = page.get_by_label("Title", exact=True)
    page.get_by_label("Lesson title").fill("Week 3")
    title.press_sequentially("!!")
    press(page, "Add a step")
    title.fill("Second")
    choose(page, "Game", "Golf")
    step(page, 1).click()
    page.reload()
    press(page, "Undo")
    expect(title).to_have_value("Second")
    expect(chosen(page, "Game")).to_have_text("Chips")
    for _ in range(3):
        press(page, "Undo")
    expect(title).to_have_value("Which move is best?")
    expect(page.get_by_label("Lesson title")).to_have_value("Week 3")
    for _ in range(4):
        press(page, "Redo")
    expect(chosen(page, "Game")).to_have_text("Golf")

    page.get_by_label("Position", exact=True).fill('{"balls": [')
    page.reload()
    expect(page.get_by_label("Position", exact=True)).to_have_value('{"balls": [')
    expect(page.locator("#form .fault")).to_contain_text("not JSON yet")

    page.goto("/teach/editor?lesson=changing-horses")
    press(page, "My lessons")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    assert_accessible(page)
    page.goto("/teach")
    press(page, "Week 3")
    expect(page.locator("#length")).to_contain_text("2 steps")


def test_offline_typing_goes_into_the_step_that_was_chosen(visit):
    page = visit("/teach/editor?lesson=changing-horses", outages=True)
    first, second = (step(page, number).locator("span").inner_text() for number in (1, 2))
    page.get_by_role("button", name="Another position").wait_for()
    page.context.set_offline(True)
    step(page, 2).click()
    page.get_by_label("Title", exact=True).press("End")
    page.keyboard.type("!")
    expect(page.locator("#outline li > :first-child span").nth(0)).to_have_text(first)
    expect(page.locator("#outline li > :first-child span").nth(1)).to_have_text(f"{second}!")


def test_typing_stays_in_its_step_while_another_tab_changes_the_lesson(visit):
    page = visit("/teach/editor?lesson=changing-horses")
    step(page, 3).click()
    page.get_by_label("Title", exact=True).fill("Third")
    tab = page.context.new_page()
    tab.goto(page.url)
    press(tab, "Delete step 1")
    expect(step(page, 2)).to_contain_text("Third")
    page.keyboard.type("!")
    expect(step(tab, 2)).to_contain_text("Third!")


def test_a_chain_of_ones_own_is_kept_and_its_start_follows_a_renaming(visit):
    page = visit("/labs/markov?start=rainy")
    page.get_by_label("From rainy to rainy").focus()
    page.get_by_label("Name", exact=True).fill("wet")
    page.keyboard.press("Enter")
    expect(chosen(page, "Start")).to_have_text("wet")
    choose(page, "Chain", "A trap or a seesaw")
    press(page, "The long run")
    expect(chosen(page, "Chain")).to_have_text("A trap or a seesaw")
    choose(page, "Chain", "Your own: sunny, overcast, wet")
    expect(page.get_by_label("From wet to wet")).to_have_value("0.34")

    page.get_by_role("application").focus()
    page.keyboard.press("n")
    expect(page.get_by_text("No arrow leaves '0'")).to_be_visible()
    page.reload()
    press(page, "Undo")
    expect(page.get_by_text("sunny, overcast, wet: closed")).to_be_visible()
    press(page, "Undo")
    expect(chosen(page, "Chain")).to_have_text("The weather")


def test_a_sequence_too_long_for_a_link_survives_a_reload(visit):
    page = visit("/labs/markov?part=hidden&source=pasted")
    page.get_by_role("textbox").fill("up down " * 500)
    page.reload()
    expect(page.get_by_text("judging by 999 steps")).to_be_visible()
    page.get_by_role("textbox").fill("left right")
    page.reload()
    choose(page, "Sequence", "Your own: up down up down up d…")
    expect(page.get_by_text("judging by 999 steps")).to_be_visible()


def test_a_long_model_file_keeps_its_changes_and_its_place_in_the_menu(visit):
    rows = [f"state {i},{act},state {(i + 1) % 99},1,{i}" for i in range(99) for act in ("a", "b")]
    text = "\n".join(["state,action,next,probability,reward", *rows]).encode()
    page = visit("/labs/policy")
    page.get_by_label("Open your own model").set_input_files(
        {"name": "ring.csv", "mimeType": "", "buffer": text}
    )
    expect(chosen(page, "Model")).to_have_text("ring.csv")
    reward = page.locator(".policy-rewards").get_by_label("state 3: a")
    page.get_by_text("Rewards", exact=True).click()
    reward.fill("42")
    page.reload()
    expect(reward).to_have_value("42")
    choose(page, "Model", "The truck driver")
    press(page, "Check the answer")
    choose(page, "Model", "ring.csv")
    expect(reward).to_have_value("42")
    press(page, "Undo a change")
    expect(reward).to_have_value("3")

    stranger = visit(page.url)
    expect(stranger.get_by_text("stayed in the browser that made it")).to_be_visible()
    expect(chosen(stranger, "Model")).to_have_text("The truck driver")


def test_edited_arms_have_their_own_name_and_a_way_back(visit):
    page = visit("/why/bandits")
    built_in = chosen(page, "Board").inner_text()
    discount = page.get_by_role("spinbutton", name="Discount")
    discount.fill("0.5")
    page.reload()
    expect(discount).to_have_value("0.5")
    press(page, "Play these arms")
    expect(chosen(page, "Board")).to_have_text("Your own arms")
    copy = page.get_by_role("button", name="Copy the board’s numbers")
    expect(copy).to_be_hidden()  # The board in play has the numbers in the form.
    choose(page, "Board", built_in)
    expect(copy).to_be_visible()
    choose(page, "Board", "Your own arms")
    expect(copy).to_be_hidden()
    expect(discount).to_have_value("0.5")


@pytest.mark.parametrize("path", ["/why/bandits", "/why/teaser"])
def test_a_match_in_a_chapter_survives_a_reload(visit, path):
    page = visit(path)
    make_move(page, page.locator("button.move").first.click)
    page.reload()
    expect(table(page)).to_have_attribute("data-turn", "1")


def test_a_magic_square_made_by_hand_survives_a_reload(visit):
    page = visit("/labs/annealing?part=hand")
    for number in ("1", "9"):
        page.locator(".figure").get_by_text(number, exact=True).first.click()
    page.reload()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


def test_an_unfinished_match_waits_on_its_board(visit):
    page = visit("/?seed=1")
    make_move(page, lambda: press(page, "Move chip B"))  # It is two steps from the star.
    address = page.url
    press(page, "Following board")
    expect(table(page)).to_have_attribute("data-turn", "0")
    press(page, "Previous board")
    expect(table(page)).to_have_attribute("data-turn", "1")
    press(page, "New match")
    expect(table(page)).to_have_attribute("data-turn", "0")
    page.go_back()
    expect(table(page)).to_have_attribute("data-turn", "1")
    assert page.url == address


def test_a_friend_plays_the_board_of_a_link_even_under_another_games_address(visit, bot):
    match = bot.start(board="tolls")
    page = visit(f"/play/golf?match={match['match']}")
    expect(page.get_by_role("heading", name=match["title"])).to_be_visible()
    make_move(page, lambda: page.keyboard.press("a"))
    assert bot.resume(match)["turn"] == 0
