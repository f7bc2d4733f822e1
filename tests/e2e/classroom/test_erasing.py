"""What the pages of a room do when its students, their work or the room itself are erased."""

from playwright.sync_api import expect

from support.classroom import SURE_STEPS, step
from support.pages import assert_accessible
from support.room_pages import clicker, press, vote


def test_ending_a_rehearsal_with_a_real_phone_asks_and_then_puts_all_back(teach, join):
    room, console = teach(step("explain", board=SURE_STEPS), step("vote"))
    phone = join(room)
    press(console, "Rehearse with 120 students")
    press(console, "Move chip B")
    expect(console.locator("#step")).to_contain_text("That choice cost")
    press(console, "End the rehearsal")
    expect(console.get_by_role("dialog")).to_contain_text("1 real student")
    press(console, "Keep their work")
    expect(console.locator("#step")).to_contain_text("This board is live")

    press(console, "Rehearse with 120 students")
    clicker(console)
    clicker(console)
    expect(phone.locator("#step").get_by_text("You did not vote")).to_be_visible()
    press(console, "End the rehearsal")
    console.get_by_role("dialog").get_by_role("button", name="Start afresh").click()
    expect(phone.get_by_text("You’re in")).to_be_visible()
    room.drive("go", step=2)
    vote(phone, "A")


def test_a_deleted_room_says_so_even_after_a_reload(teach, join):
    room, console = teach(step("vote"))
    phone = join(room)
    press(phone, "My review")
    room.tell("room:delete")
    for page in (console, phone):
        expect(page.get_by_text("The instructor has deleted this room.")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.reload()
    expect(phone.get_by_text("The instructor has deleted this room.")).to_be_visible()


def test_a_fresh_start_closes_a_review_of_the_work_that_it_erased(teach, join):
    room, _ = teach(step("vote", board=SURE_STEPS))
    phone = join(room)
    vote(phone, "A")
    room.drive("next")
    press(phone, "My review")
    expect(phone.get_by_role("dialog")).to_contain_text("1 of 1 right")
    room.tell("room:restart")
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_clearing_seats_drops_strangers_and_a_real_phone_plays_on(teach, join):
    room, console = teach(step("play", board=SURE_STEPS, matches=1))
    phone = join(room)
    expect(phone.get_by_text("Match 1 of 1")).to_be_visible()
    room.join("Ann")
    for _ in range(3):
        room.join()
    console.get_by_text("Students: 5").click()
    press(console, "Clear seats")
    expect(console.get_by_text("This clears 4 seats.")).to_be_visible()
    assert_accessible(console)
    press(console, "Clear them")
    expect(console.get_by_text("Students: 2")).to_be_visible()
    press(phone, "Move chip B")
    expect(console.locator("#step")).to_contain_text("1 of 2 have finished")
