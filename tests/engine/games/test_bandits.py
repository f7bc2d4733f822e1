"""Bandits and projects against brute force, and the claims that their boards and pages make."""

import math
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.games.bandits.discounted import BanditState
from gittins_engine.games.catalogue import built_in_board, parse_board
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match


@cache
def built(game, name):
    return built_in_board(game, name).build()


def own(game, **fields):
    return parse_board({"game": game, "title": "Own", **fields}).build()


def random_arm(dice):
    names = "xyz"
    weights = [[dice.randint(1, 9) for _ in names] for _ in names]
    states = [
        {
            "name": name,
            "reward": dice.randint(-5, 9),
            "next": {to: f"{weight}/{sum(row)}" for to, weight in zip(names, row, strict=True)},
        }
        for name, row in zip(names, weights, strict=True)
    ]
    return {"name": "Arm", "states": states}


def by_value_iteration(game, states):
    """The value of each action, by state, from the rules alone."""
    number = {state: i for i, state in enumerate(states)}
    moves = [(state, action) for state in states for action in game.actions(state)]
    paid, steps = np.zeros(len(moves)), np.zeros((len(moves), len(states)))
    for row, move in enumerate(moves):
        for outcome in game.outcomes(*move):
            paid[row] += outcome.probability * outcome.points
            if not outcome.state.closed:
                steps[row, number[outcome.state]] += outcome.probability
    owner, worth = [number[state] for state, _ in moves], paid
    for _ in range(400):
        value = np.full(len(states), -np.inf)
        np.maximum.at(value, owner, worth)
        worth = paid + steps @ value
    return dict(zip(moves, worth, strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_markov_arms_are_priced_exactly_and_the_highest_index_is_best(seed):
    dice = Random(seed)
    game = own("arms", discount=dice.choice([0.5, 0.9]), arms=[random_arm(dice) for _ in "ABC"])
    states = [BanditState(at) for at in product(range(3), repeat=3)]
    worth = by_value_iteration(game, states)
    for (state, action), expected in worth.items():
        assert game.values(state).expected[action] == pytest.approx(expected, abs=1e-9)


def two_bernoulli_arms(at, discount, pulls):
    """The value of pulling each arm, by backward induction on all four counts."""

    @cache
    def worth(at, arm, left):
        a, b = at[arm]
        after = [(*at[:arm], belief, *at[arm + 1 :]) for belief in ((a + 1, b), (a, b + 1))]
        won, lost = (max(worth(s, i, left - 1) for i in (0, 1)) if left else 0 for s in after)
        return (a * (1 + discount * won) + b * discount * lost) / (a + b)

    return [worth(at, arm, pulls) for arm in (0, 1)]


@pytest.mark.parametrize("at", [((1, 1), (2, 2)), ((16, 16), (1, 2)), ((48, 32), (2, 2))])
def test_bernoulli_arms_are_priced_within_the_bound_however_far_a_match_runs(at):
    game = own("bernoulli", discount=0.6, arms=[{"name": "Left"}, {"name": "Right"}])
    expected = game.values(BanditState(at)).expected.values()
    unseen = 0.6**20 / 0.4
    assert list(expected) == pytest.approx(two_bernoulli_arms(at, 0.6, 19), abs=0.001 - unseen)
    assert game.price_error == 0.001


def as_a_chip(a, b, discount, pulls):
    """Learning ends after `pulls`. Each pull costs 2 less its reward, and closing is the target."""
    rows, costs = {"closed": {}}, {}
    for won, lost in product(range(pulls + 1), repeat=2):
        if won + lost <= pulls:
            mean, here = (a + won) / (a + b + won + lost), (won, lost)
            onward = {(won + 1, lost): mean, (won, lost + 1): 1 - mean}
            steps = onward if won + lost < pulls else {here: 1}
            rows[here] = {to: discount * p for to, p in steps.items()} | {"closed": 1 - discount}
            costs[here] = 2 - mean
    return ge.Chain.from_rows(rows, ["closed"], costs), (0, 0)


@pytest.mark.parametrize("at", [((1, 1), (1, 1), (2, 3)), ((54, 45), (601, 500), (8, 9), (1, 40))])
def test_several_bernoulli_arms_are_priced_as_the_chip_game_prices_them(at):
    game = own("bernoulli", discount=0.8, arms=[{"name": "Arm"}] * len(at))
    advice = ge.advise([as_a_chip(a, b, 0.8, 40) for a, b in at])
    expected = [2 / (1 - 0.8) - move.expected for move in advice.moves]
    assert list(game.values(BanditState(at)).expected.values()) == pytest.approx(expected, abs=2e-4)


def test_bernoulli_prices_keep_their_bound_at_the_highest_discount():
    # With so long a record the first arm is as good as a sure 3/4, which leaves one arm to follow.
    game = own("bernoulli", discount=0.99, arms=[{"name": "Sure"}, {"name": "Stranger"}])
    sure, worth = 0.75 / 0.01, np.zeros(1801)
    for pull in reversed(range(1800)):
        mean, worth = np.arange(1, pull + 2) / (pull + 2), np.maximum(worth, sure)
        worth = mean + 0.99 * (mean * worth[1:] + (1 - mean) * worth[:-1])
    expected = game.values(BanditState(((3 * 10**9, 10**9), (1, 1)))).expected
    assert expected == pytest.approx({"A": 0.75 + 0.99 * worth[0], "B": worth[0]}, abs=0.001)


def test_the_indices_drawn_over_bernoulli_arms_are_the_librarys():
    game = built("bernoulli", "two-strangers")
    drawn = game.overlays(game.start)["index"]
    assert [drawn[belief] for belief in ("1,1", "2,1", "1,2", "2,2")] == [0.703, 0.8, 0.5, 0.635]
    assert drawn["20,12"] == pytest.approx(ge.bernoulli_indices(20, 12, 0.9), abs=6e-4)


def test_indices_are_drawn_however_long_a_bernoulli_match_has_run():
    game = built("bernoulli", "the-long-run")
    drawn = game.overlays(BanditState(((75, 25), (100, 3), (10, 10))))["index"]
    assert [drawn["100,3"], drawn["10,10"]] == [0.978, 0.605]


def test_on_the_same_flips_the_casino_closes_at_the_same_pull():
    coach = Coach(built("arms", "ups-and-downs"))
    for seed in map(str, range(20)):
        match = Match(coach, seed)
        while not match.over:
            match.play("A")
        assert match.played_perfectly().turn == match.turn


def test_the_mine_pays_least_now_and_has_the_highest_index():
    game = built("arms", "the-mine")
    assert game.rewards(game.start) == {"A": 4, "B": 0, "C": 5}
    # Dig once, then stay only with gold: 0.9 * 0.3 * 100 dollars in 1 + 0.9 * 0.3 * 10 pulls.
    assert game.indices(game.start) == pytest.approx({"A": 4, "B": 27 / 3.7, "C": 5})


def test_the_long_apprenticeship_is_worth_starting_only_with_more_patience():
    board = built_in_board("arms", "long-apprenticeship")
    for discount, best in ((board.discount, "B"), (0.9, "A")):
        game = board.model_copy(update={"discount": discount}).build()
        assert game.values(game.start).best == (best,)


def test_the_less_is_known_the_further_an_index_stands_above_the_mean():
    game = built("bernoulli", "short-records")
    premium = [game.indices(game.start)[arm] - game.reward(game.start, arm) for arm in "ABDC"]
    assert premium == sorted(premium)


def test_on_old_faithful_thompson_sampling_comes_closest_to_gittins():
    names = ["gittins", "thompson-sampling", "ucb", "greedy"]
    results = ge.simulate(built("bernoulli", "old-faithful"), names, games=800, seed=1)
    gittins, thompson, *rest = (results.strategies[name] for name in names)
    assert gittins.mean > thompson.mean > max(each.mean for each in rest)
    assert abs(gittins.mean - results.par) < 3 * gittins.stderr


def test_the_rivals_follow_their_own_rules():
    game = built("bernoulli", "two-strangers")
    rivals = ge.strategies_for(game)
    state = BanditState(((8, 4), (2, 2)))
    assert rivals["greedy"].choices(state, None) == ("A",)
    assert rivals["ucb"].choices(state, None) == ("B",)
    assert game.upper_bounds(state)["B"] == pytest.approx(0.5 + math.sqrt(math.log(12)))
    # Beta(2, 1) draws above a uniform number 2 times in 3.
    dice, ahead = Random(0), BanditState(((2, 1), (1, 1)))
    picks = [rivals["thompson-sampling"].pick(ahead, dice) for _ in range(3000)]
    assert picks.count("A") / 3000 == pytest.approx(2 / 3, abs=0.03)


def test_adding_c_changes_the_choice_between_a_and_b():
    two, three = built("projects", "two-projects"), built("projects", "three-projects")
    assert two.values(two.start).par == 52
    assert two.plan(two.start, *two.values(two.start).best) == [("B", 7), ("Down", 5), ("A", 5)]
    assert three.values(three.start).par == 62.9
    best = three.values(three.start).best
    assert three.plan(three.start, *best) == [("Up", 8), ("B", 7), ("C", 6)]


@pytest.mark.parametrize(("nudge", "best"), [(-1e-9, "Up"), (1e-9, "B")])
def test_b_comes_first_above_the_known_discount(nudge, best):
    discount = (1 + math.sqrt(29)) / 14 + nudge
    game = own("projects", discount=discount, up=[8, 0], down=[5], others=[[7, 0]])
    assert game.values(game.start).best == (best,)


@pytest.mark.parametrize("seed", range(8))
def test_projects_agree_with_value_iteration_and_each_plan_earns_its_value(seed):
    dice = Random(seed)
    up, down, b, c = ([dice.randint(-2, 6) for _ in range(dice.randint(1, 4))] for _ in range(4))
    game = own("projects", discount=0.8, up=up, down=down, others=[b, c])
    places = range(-1, len(up + down)), range(len(b)), range(len(c))
    worth = by_value_iteration(game, [BanditState(at) for at in product(*places)])
    for first, expected in game.values(game.start).expected.items():
        *opening, last = (reward for _, reward in game.plan(game.start, first))
        earned = sum(r * 0.8**t for t, r in enumerate(opening)) + last * 0.8 ** len(opening) / 0.2
        assert expected == pytest.approx(worth[game.start, first], abs=1e-9)
        assert expected == pytest.approx(earned, abs=1e-9)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"name": "x", "reward": 1}, "Two states of 'Arm' are called 'x'"),
        ({"name": "y", "reward": 1, "next": {"q": 1}}, "no state called 'q'"),
        ({"name": "y", "reward": 1, "next": {"x": 0.9, "y": 0.9}}, "add up to 1.8"),
        ({"name": "y", "reward": 1e9}, "reward"),
    ],
)
def test_a_broken_arm_is_refused_with_its_cause(state, cause):
    arm = {"name": "Arm", "states": [{"name": "x", "reward": 0}, state]}
    with pytest.raises(ge.InputError, match=cause):
        own("arms", arms=[arm, arm])


def test_bernoulli_arms_past_the_limits_are_refused():
    with pytest.raises(ge.InputError, match=r"0\.99"):
        own("bernoulli", discount=0.995, arms=[{"name": "Arm"}] * 4)
    with pytest.raises(ge.InputError, match="A cannot be at"):
        built("bernoulli", "old-faithful").restore({"at": [[1, 1], [1, 1], [1, 1]]})


@pytest.mark.parametrize(("discount", "slow"), [(0.9, False), (0.99, True)])
def test_arms_are_slow_to_price_if_their_matches_are_long(discount, slow):
    board = built_in_board("arms").model_copy(update={"discount": discount})
    assert board.slow_to_price(board.build()) == slow
