"""The golf scorecard follows the learner, and no result is lost when two cards meet."""

from urllib.parse import urlsplit

import pytest

from gittins_engine.games.catalogue import built_in_boards

HOLES = dict(enumerate(built_in_boards("golf"), 1))


@pytest.fixture
def laptop(local_server, connect):
    return connect(local_server)


@pytest.fixture
def phone(local_server, connect):
    return connect(local_server)


def golf_round(name, strokes, order=0, practice=False):
    """`strokes` is by the hole's number."""
    figures = {"par": 3, "mistakes": 0, "practice": practice}
    holes = {
        HOLES[hole]: {"match": f"{name}{hole}", "strokes": count, "luck": count - 3, **figures}
        for hole, count in strokes.items()
    }
    return {"id": name, "order": order, "holes": holes}


def sync(bot, *rounds):
    """The strokes on each round that the server has afterwards."""
    return [
        {n: each["holes"][hole]["strokes"] for n, hole in HOLES.items() if hole in each["holes"]}
        for each in bot.ask("scorecard", rounds=list(rounds))["rounds"]
    ]


def link(inviting, joining):
    joining.ask("devices:join", key=urlsplit(inviting.ask("devices:view")["link"]).fragment)


def test_cards_with_different_holes_become_one_that_old_copies_do_not_disturb(laptop, phone):
    first, second = golf_round("a", {1: 4}), golf_round("b", {2: 5}, order=7)
    sync(laptop, first)
    sync(phone, second)
    link(laptop, phone)
    assert sync(phone, second) == sync(laptop, first) == [{1: 4, 2: 5}]


def test_a_card_whose_hole_is_taken_is_kept_whole_and_can_be_brought_back(laptop, phone):
    sync(laptop, golf_round("a", {1: 4}))
    sync(phone, golf_round("b", {1: 2, 2: 5}))
    link(laptop, phone)
    assert sync(laptop) == [{1: 4, 2: 5}, {1: 2, 2: 5}]
    sync(phone, golf_round("b", {1: 2, 2: 5}, order=9))
    assert sync(laptop) == [{1: 2, 2: 5}, {1: 4, 2: 5}]


def test_devices_with_no_card_are_given_the_same_round_to_begin(laptop, phone):
    link(laptop, phone)
    [begun] = laptop.ask("scorecard", rounds=[])["rounds"]
    assert phone.ask("scorecard", rounds=[])["rounds"] == [begun]


def test_the_first_finish_to_arrive_stands_unless_it_was_practice(laptop, phone):
    sync(laptop, golf_round("a", {1: 4}), golf_round("a", {2: 1}, practice=True))
    link(laptop, phone)
    assert sync(phone, golf_round("a", {1: 2, 2: 6})) == [{1: 4, 2: 6}]
    assert sync(laptop, golf_round("a", {2: 1}, practice=True)) == [{1: 4, 2: 6}]


def test_a_new_round_on_one_device_is_not_undone_by_the_others_old_copy(laptop, phone):
    old = golf_round("a", {1: 4})
    sync(laptop, old)
    link(laptop, phone)
    sync(phone, golf_round("b", {}, order=9), old)
    assert sync(laptop, old) == [{}, {1: 4}]


def test_devices_that_part_keep_a_copy_each_and_lose_nothing_on_meeting_again(laptop, phone):
    sync(laptop, golf_round("a", {1: 4}))
    link(laptop, phone)
    phone.ask("devices:unlink")
    assert sync(laptop, golf_round("a", {2: 3})) == [{1: 4, 2: 3}]
    assert sync(phone, golf_round("a", {2: 7})) == [{1: 4, 2: 7}]
    link(laptop, phone)
    assert sync(phone) == [{1: 4, 2: 3}, {1: 4, 2: 7}]


def test_only_the_latest_twenty_rounds_and_the_built_in_holes_are_kept(laptop):
    for n in range(1, 23):
        played = golf_round(f"round {n}", {1: n}, order=n)
        played["holes"]["my-own-hole"] = played["holes"][HOLES[1]]
        [current, *_] = laptop.ask("scorecard", rounds=[played])["rounds"]
        assert list(current["holes"]) == [HOLES[1]]
    assert sync(laptop) == [{1: n} for n in range(22, 2, -1)]
