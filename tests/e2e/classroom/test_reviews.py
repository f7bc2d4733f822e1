"""What a student is told of their own work, and of whether it counts."""

import re

from playwright.sync_api import expect

from support.classroom import SURE_STEPS, WINKLER, step
from support.pages import assert_accessible
from support.room_pages import clicker, on_step, press, vote


def test_back_hides_the_answer_and_tells_each_student_where_they_stand(teach, join):
    room, console = teach(step("vote", **WINKLER))
    early, late = join(room), join(room)
    vote(early, "B")
    clicker(console)
    expect(late.locator("#step").get_by_text("You did not vote")).to_be_visible()
    expect(console.get_by_role("button", name="Back")).to_contain_text("Hide the answer")
    clicker(console, "PageUp")
    expect(early.get_by_text("Your vote for B is in. It cannot change")).to_be_visible()
    expect(early.get_by_role("button", name="Move chip A")).to_be_disabled()
    expect(console.locator("#step .best")).to_have_count(0)
    vote(late, "A")
    assert_accessible(late)
    clicker(console)
    expect(early.locator("#step").get_by_text("You chose B: $0.50 worse")).to_be_visible()
    expect(
        late.locator("#step").get_by_text("counts neither for you nor against you: it was")
    ).to_be_visible()


def test_my_review_shows_both_votes_the_crowd_and_an_unfinished_match(teach, join):
    board = {"board": SURE_STEPS}
    steps = step("vote", **board, revote=True), step("crowd", **board), step("play", **board)
    room, _ = teach(*steps)
    phone = join(room)
    vote(phone, "B")
    room.drive("next")
    expect(phone.get_by_text("Convince a neighbour")).to_be_visible()
    vote(phone, "A")
    room.drive("next")
    room.drive("next")
    on_step("Crowd", phone)
    vote(phone, "B")
    room.drive("next")
    room.drive("next")
    on_step("Play", phone)
    press(phone, "Move chip A")
    expect(phone.locator("[data-turn]")).to_have_attribute("data-turn", "1")
    room.drive("skip")

    expect(phone.locator("summary")).to_have_text(["Vote ✗ ✓", "Crowd ✗", "Play ✓"])
    for summary in phone.locator("summary").all():
        summary.click()
    review = phone.locator(".own-review")
    expect(review).to_contain_text(re.compile(r"First voteYou chose B: \$7 worse.*Second vote"))
    expect(review.get_by_role("row").last).to_have_text("1BA$7")
    expect(review).to_contain_text("Unfinished. 1 of 1 move right.")
    assert_accessible(phone)


def test_my_review_names_the_unanswered_questions_that_were_charged(teach, join):
    room, _ = teach(step("vote", board=SURE_STEPS, revote=True), step("quiz", board="two-steps"))
    phone = join(room)
    room.drive("next")
    expect(phone.get_by_text("Convince a neighbour")).to_be_visible()
    vote(phone, "A")
    room.drive("next")
    room.drive("next")
    on_step("Quiz", phone)
    phone.locator("button.move").first.click()
    expect(phone.get_by_text("is in")).to_be_visible()
    room.drive("next")
    room.drive("next")
    summaries = ["Vote ✓ no first vote", re.compile("^Quiz . 2 unanswered$")]
    expect(phone.locator("summary")).to_have_text(summaries)


def test_a_match_begun_after_back_says_that_it_does_not_count(teach, join):
    room, _ = teach(step("play", board=SURE_STEPS, matches=2))
    phone = join(room)
    press(phone, "Move chip B")
    expect(phone.get_by_role("button", name="Next match")).to_be_visible()
    expect(phone.locator("#step")).not_to_contain_text("count for rank", use_inner_text=True)
    room.drive("next")
    room.drive("back")
    press(phone, "Next match")
    expect(phone.get_by_text("Match 2 of 2. It does not count for rank.")).to_be_visible()


def test_a_phone_says_that_moves_after_the_reveal_do_not_rank(teach, join):
    room, _ = teach(step("play", board=SURE_STEPS, matches=1))
    phone = join(room)
    warning = phone.get_by_text("further moves do not count for rank")
    expect(phone.get_by_text("Match 1 of 1")).to_be_visible()
    expect(warning).to_be_hidden()
    room.drive("next")
    expect(warning).to_be_visible()


def test_my_review_repeats_a_bets_question_and_ticks_an_exercise(teach, join):
    bet = step("bet", text="Is A nearer?", options=["Yes", "No"])
    room, _ = teach(bet, step("exercise", topic="fair-prize"))
    phone = join(room)
    room.drive("next")
    room.drive("next")
    phone.get_by_label("Your answer").fill("0")
    press(phone, "Send")
    expect(phone.get_by_text("is in")).to_be_visible()
    room.drive("next")
    room.drive("next")
    expect(phone.locator(".own-review summary")).to_have_text(["Bet", "Exercise ✗"])
    phone.locator(".own-review summary").first.click()
    expect(phone.locator(".own-review")).to_contain_text("Is A nearer?")
