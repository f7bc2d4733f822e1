from collections import Counter

import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.protocol import Side
from gittins_engine.play import match as match_module
from gittins_engine.play.coach import Coach
from gittins_engine.play.luck import flip
from gittins_engine.play.match import IllegalMoveError, Match, Opponent
from gittins_engine.play.view import CoachMode, view


@pytest.fixture(scope="module")
def winkler():
    return Coach(built_in_board("chips").build())


@pytest.fixture(scope="module")
def coins():
    return Coach(built_in_board("coins").build())


def path_of(match, chip):
    return [move.outcome.name for move in match.moves if move.action == chip]


def test_flips_are_spread_evenly():
    tenths = Counter(int(10 * flip("seed", "A", step)) for step in range(10_000))
    assert sorted(tenths) == list(range(10))
    assert all(abs(count - 1_000) < 120 for count in tenths.values())  # four standard deviations


def test_a_chip_takes_the_same_path_whatever_the_others_do(winkler):
    compared = 0
    for seed in map(str, range(30)):
        alone, mixed = Match(winkler, seed), Match(winkler, seed)
        while not alone.over:
            alone.play("A")
        while not mixed.over:
            mixed.play("BA"[mixed.turn % 2])
        steps = path_of(mixed, "A")
        assert steps == path_of(alone, "A")[: len(steps)]
        compared += len(steps)
    assert compared > 30


def test_the_far_chip_first_costs_a_half(winkler):
    match = Match(winkler, "any")
    match.play("B")
    assert view(match, CoachMode.AFTER)["last"] == {
        "action": "B",
        "best": ("A",),
        "mistake": 0.5,
        "luck": 0,  # From the end of the path there is only one way.
    }


def test_finishing_at_once_is_two_dollars_of_good_luck(winkler):
    match = Match(winkler, "any")
    match.play("A", force="3")
    review = view(match, CoachMode.AFTER)["review"]
    assert (review["score"], review["par"], review["mistakes"], review["luck"]) == (1, 3, 0, -2)


def test_perfect_play_is_replayed_as_it_was_even_through_ties(winkler):
    for seed in map(str, range(30)):
        match = Match(winkler, seed, start=("2", "4"))
        while not match.over:
            match.play(winkler.values(match.state).best[-1])
        assert match.played_perfectly().moves == match.moves


def test_only_the_early_coach_advises_and_nobody_sees_the_replay_early(winkler):
    match = Match(winkler, "any")
    match.play("B")
    views = {mode: view(match, mode) for mode in CoachMode}
    assert [mode for mode, shown in views.items() if "advice" in shown] == [CoachMode.BEFORE]
    assert not any("review" in shown for shown in views.values())


def test_the_silent_coach_prices_every_move_at_the_end(winkler):
    match = Match(winkler, "any")
    match.play("B")
    match.play("B", force="3")
    moves = view(match, CoachMode.END, since=1)["moves"]
    assert [move["verdict"]["mistake"] for move in moves] == [0.5, 0]


def test_an_illegal_move_changes_nothing(winkler):
    match = Match(winkler, "any")
    for action, force in (("C", None), ("A", "5")):
        with pytest.raises(IllegalMoveError):
            match.play(action, force)
    assert (match.turn, match.state, match.score) == (0, ("2", "5"), 0)


def test_a_match_stops_at_the_cap(winkler, monkeypatch):
    monkeypatch.setattr(match_module, "MAX_MOVES", 1)
    match = Match(winkler, "any")
    match.play("B")
    with pytest.raises(IllegalMoveError, match="stops at 1 moves"):
        match.play("B")


@pytest.mark.parametrize(
    ("opponent", "errs"), [(Opponent.PERFECT, False), (Opponent.CARELESS, True)]
)
def test_only_the_careless_computer_makes_mistakes(coins, opponent, errs):
    openings = set()
    for seed in map(str, range(40)):
        match = Match(coins, seed, side=Side.MIN, opponent=opponent)
        match.let_computer_move()
        openings.add(match.moves[0].action)
    assert openings == ({"A", "B"} if errs else {"B"})


def test_friends_move_for_both_sides(coins):
    match = Match(coins, "any", opponent=Opponent.FRIEND)
    match.play("A")
    assert (match.turn, match.mover) == (1, Side.MIN)
