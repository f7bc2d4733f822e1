"""Functions in a race: asked at every move, with seeded dice, and stopped if they go in circles."""

import math
from functools import cache, partial, wraps
from itertools import count, cycle
from operator import itemgetter
from random import Random

import networkx as nx
import pytest

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.coins import CoinBoard
from gittins_engine.play.simulation import traps

PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])
WINKLER = [(PATH, 2), (PATH, 5)]
SURE_COINS = CoinBoard(title="Heads or tails", biases=(1, 0)).build()
HOME = ge.Chain.from_rows({"safe": {"home": 1}}, ["home"])
PIT = ge.Chain.from_rows({"risky": {"home": 0.5, "pit": 0.5}, "pit": {"pit": 1}}, ["home"])
IN_THE_PIT = [(PIT, "pit"), (HOME, "safe")]
"""The game lasts until the second chip is moved."""


@pytest.fixture
def patience(monkeypatch):
    monkeypatch.setattr(traps, "MOVES_IN_A_RUT", 16_000)
    return 16_000


def alone(subject, function, games=2_000, **options):
    return ge.simulate(subject, {"own": function}, games, **options).strategies["own"]


def near(performance, mean):
    return abs(performance.mean - mean) < 4 * performance.stderr < 0.3 * mean


class Counted:
    def __init__(self, answers):
        self.answers, self.calls = cycle(answers), 0

    def __call__(self, state):
        self.calls += 1
        return next(self.answers)

    def __len__(self):
        return self.calls


def test_a_coin_toss_has_the_mean_of_the_strategy_random():
    own_dice = Random(1)
    tosses = {
        "own dice": lambda chips: own_dice.randrange(2),
        "given dice": lambda chips, dice: dice.randrange(2),
    }
    *own, named = ge.simulate(WINKLER, tosses | {"r": "random"}, 20_000).strategies.values()
    for each in own:
        assert abs(each.mean - named.mean) < 4 * math.hypot(each.stderr, named.stderr)


def test_thompson_sampling_as_a_function_does_as_well_as_the_named_one():
    game = built_in_board("bernoulli", "old-faithful").build()
    strategies = {"own": game.sampled_best, "named": "thompson-sampling"}
    own, named = ge.simulate(game, strategies, 1_500).strategies.values()
    assert abs(own.mean - named.mean) < 4 * math.hypot(own.stderr, named.stderr)


def test_an_opponent_is_asked_at_every_move_too():
    """MAX flips heads, and so wins just when MIN picks the coin that shows tails."""
    one_in_four = Counted("AAAB")
    assert alone(SURE_COINS, lambda table: "A", opponent=one_in_four).mean == 1 / 4
    assert one_in_four.calls == 2_000


def test_the_two_sides_have_dice_of_their_own():
    def toss(table, dice):
        return dice.choice("AB")

    assert near(alone(SURE_COINS, toss, opponent=toss), 1 / 2)


@pytest.mark.parametrize(
    ("chips", "answers"),
    [
        ([(ge.Chain.from_graph(nx.cycle_graph(30), [0]), 15)] * 2, [0, 1, [0, 1]]),
        ([(PIT, "risky")], [0]),
        (IN_THE_PIT, [0]),
    ],
    ids=["long games", "one legal move", "stubborn"],
)
def test_a_function_is_called_once_for_each_move_made(chips, answers, patience):
    function = Counted(answers)
    batches = ge.race(chips, function, games=40, batch=7)
    assert function.calls == 0
    for so_far in batches:
        assert function.calls == so_far.strategies["own"].moves


@pytest.mark.parametrize(
    ("subject", "opponent"),
    [
        (WINKLER, None),
        (IN_THE_PIT, None),
        (CoinBoard(title="Two", biases=(0.75, 0.4), rounds=3).build(), lambda t, d: d.randrange(2)),
    ],
)
def test_dice_depend_on_the_seed_and_on_neither_batch_size_nor_company(subject, opponent):
    def mostly_first(state, dice):
        return [0, 1] if dice.gauss() > 1.5 else 0

    def outcome(strategies, seed=7, batch=None):
        *_, last = ge.race(subject, strategies, 300, seed, opponent=opponent, batch=batch)
        own = last.strategies["own"]
        return own.running, own.moves

    whole = outcome({"own": mostly_first})
    for batch in (1, 77):
        assert outcome({"twin": mostly_first, "own": mostly_first}, batch=batch) == whole
    assert outcome({"own": mostly_first}, seed=8) != whole


def test_throwing_dice_leaves_the_chips_flips_alone():
    strategies = {"own": lambda chips, dice: dice.randint(1, 1), "stay": "never-switch"}
    own, stay = ge.simulate(WINKLER, strategies, 500).strategies.values()
    assert own.running == stay.running


def second_if_dice(dice):
    return 1 if isinstance(dice, Random) else "no dice"


def with_a_chip(chips, chip):
    return chip


@pytest.mark.parametrize(
    "function",
    [
        lambda chips, rng: second_if_dice(rng),
        lambda chips, dice=None: second_if_dice(dice),
        lambda chips, dice=None, /: second_if_dice(dice),
        lambda chips, *, dice: second_if_dice(dice),
        lambda chips, k=2, dice=None: second_if_dice(dice) if k == 2 else None,
        lambda chips, k=2: k - 1,
        lambda dice: len(dice) - 1,
        lambda *given: len(given),
        partial(with_a_chip, chip=1),
        wraps(with_a_chip)(lambda chips: 1),
        wraps(lambda chips, dice: 0)(lambda *given: second_if_dice(given[1])),
        cache(lambda chips: 1),
        {("pit", "safe"): 1}.get,
    ],
)
def test_dice_go_to_a_second_required_parameter_or_to_one_named_dice(function):
    assert alone(IN_THE_PIT, function, games=3).mean == 1


@pytest.mark.parametrize("function", [itemgetter(1), lambda chips: [], lambda chips: [[0]], dict])
def test_an_answer_that_is_no_move_is_refused(function):
    chain = ge.Chain.from_rows({"ab": {"home": 1}}, ["home"])
    with pytest.raises(ge.InputError, match="must give the number of a move"):
        alone([(chain, "ab")] * 2, function)


def test_a_function_that_seldom_leaves_a_dead_chip_is_not_trapped():
    assert near(alone(IN_THE_PIT, lambda chips, dice: int(dice.random() < 1 / 500), 400), 500)


def test_a_function_that_bides_its_time_is_not_trapped():
    assert alone(IN_THE_PIT, Counted([0] * 69_999 + [1]), games=2).mean == 70_000


def test_a_position_from_which_no_play_ends_is_a_trap_at_once():
    own = alone([(PIT, "pit")] * 2, lambda chips, dice: dice.randrange(2), games=10)
    assert (own.trapped, own.mean) == (10, math.inf)
    assert own.moves < 1_000


def test_only_the_first_of_many_traps_takes_long_to_find(patience):
    rows = {pit: {pit: 1} for pit in range(100)} | {"edge": dict.fromkeys(range(100), 1)}
    pits = ge.Chain.from_weights(rows | {"by": {"home": 1}}, ["home"])
    own = alone([(pits, "edge"), (HOME, "safe")], lambda chips: 0, games=500)
    assert (own.trapped, own.mean) == (500, math.inf)
    assert own.moves < 2 * patience + 500 * 100


def test_a_low_limit_on_moves_does_not_hide_a_trap(patience):
    own = alone(IN_THE_PIT, lambda chips: 0, games=200, max_moves=2_000)
    assert (own.mean, own.trapped + own.overlong) == (math.inf, 200)
    assert own.moves < 2 * patience + 200 * 100


def test_restarting_for_ever_is_a_trap_though_each_move_could_help(patience):
    game = built_in_board("restarts", "winkler").build()
    start = game.restore({"chips": ["0"]})
    own = alone(game, lambda state: "A" if state == start else "restart", 50, start=start)
    assert (own.trapped, own.mean) == (50, math.inf)


def test_a_trap_with_corners_that_are_never_visited_counts_as_overlong(patience):
    """The function has not been asked about the far end, where it might move the other chip."""
    rows = {i: {max(i - 1, 0): 9, min(i + 1, 60): 1} for i in range(61)}
    slope = ge.Chain.from_weights(rows | {"by": {"home": 1}}, ["home"])
    own = alone([(slope, 0), (HOME, "safe")], lambda chips: 0, games=200)
    assert (own.mean, own.trapped, own.overlong) == (None, 0, 200)
    assert own.moves < 2 * patience + 200 * 100


def test_a_function_with_dice_is_stopped_but_never_called_trapped(patience):
    own = alone(IN_THE_PIT, lambda chips, dice: int(dice.random() < 1e-9), games=20)
    assert (own.mean, own.trapped, own.overlong) == (None, 0, 20)


def test_a_function_that_has_varied_is_stopped_but_never_called_trapped(patience):
    calls = count()
    own = alone(IN_THE_PIT, lambda chips: int(next(calls) < 10), games=200)
    assert (own.mean, own.trapped, own.overlong) == (None, 0, 190)
    assert own.moves < 2 * patience + 200 * 100


def test_a_function_that_is_seen_to_leave_a_rut_is_let_play_there_again(patience):
    calls = count()

    def cured(chips):
        return int((call := next(calls)) > 2 * patience and call % 100 == 0)

    before, last = ge.race(IN_THE_PIT, cured, games=1_000, batch=500)
    finished = [each.strategies["cured"].histogram.counts.sum() for each in (before, last)]
    assert finished[0] < 500 == finished[1] - finished[0]
