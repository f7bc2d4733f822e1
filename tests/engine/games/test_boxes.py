"""Pandora's boxes, against a search of every way to play, in fractions."""

import re
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gittins_engine as ge
from gittins_engine.games.catalogue import built_in_board, built_in_boards, parse_board
from support.working import assert_equations_hold, assert_numbers_are_earned, stated


def game_of(*boxes):
    written = [{"cost": cost, "prizes": prizes} for cost, prizes in boxes]
    return parse_board({"game": "boxes", "title": "Test", "boxes": written}).build()


def brute_force(boxes):
    """The value of each action, given the shut boxes and the prize in hand. It knows no index."""

    @cache
    def values(shut, held):
        opening = {
            letter: sum(
                chance * max(values(shut - {letter}, max(held, amount)).values())
                for amount, chance in boxes[letter][1].items()
            )
            - boxes[letter][0]
            for letter in sorted(shut)
        }
        return {**opening, "stop": held}

    return values


@st.composite
def boxes(draw):
    """Small numbers, so that ties, free boxes and boxes not worth opening are all common."""
    halves = st.integers(0, 16).map(lambda n: Fraction(n, 2))
    weights = draw(st.dictionaries(halves, st.integers(1, 3), min_size=1, max_size=3))
    chances = {amount: Fraction(w, sum(weights.values())) for amount, w in weights.items()}
    return Fraction(draw(st.integers(0, 9)), 3), chances


@st.composite
def positions(draw):
    """A game, a state of it, its boxes as drawn, and the exact value of each action there."""
    drawn = dict(zip("ABCDE", draw(st.lists(boxes(), min_size=1, max_size=5)), strict=False))
    game = game_of(*((str(c), {str(a): str(p) for a, p in ps.items()}) for c, ps in drawn.values()))
    shut = draw(st.frozensets(st.sampled_from(list(drawn)), min_size=1))
    found = {x: draw(st.sampled_from(list(drawn[x][1]))) for x in drawn if x not in shut}
    state = game.restore({"opened": {x: f"{float(amount):g}" for x, amount in found.items()}})
    return game, state, drawn, brute_force(drawn)(shut, max(found.values(), default=0))


def last_amount(text):
    """The last sum of money in a line, and how far rounding may have moved it."""
    about, minus, figure = re.findall(r"(about )?(−)?\$(\d[\d,]*(?:[./]\d+)?)", text)[-1]
    amount = Fraction(figure.replace(",", "")) * (-1 if minus else 1)
    return pytest.approx(amount, abs=0.00501 if about else 0)


def test_three_boxes_worked_by_hand():
    game = game_of((1, {"0": "1/2", "10": "1/2"}), (2, {"50": 0.1, "0": 0.9}), (1, {"6": 1}))
    assert game.overlays(game.start) == {"reservation_price": {"A": 8, "B": 30, "C": 5}}
    assert game.values(game.start).expected == {"A": 35 / 4, "B": 177 / 20, "C": 8.3, "stop": 0}


@given(positions())
def test_every_value_and_every_tie_is_that_of_brute_force(position):
    game, state, _, exact = position
    assert game.exact_values(state) == exact
    assert set(game.values(state).best) == {a for a in exact if exact[a] == max(exact.values())}


@given(boxes())
def test_at_its_reservation_price_a_box_adds_just_its_cost(box):
    cost, prizes = box
    game = game_of((str(cost), {str(a): str(p) for a, p in prizes.items()}))
    price = game.boxes["A"].reservation_price
    assert sum(p * max(amount - price, 0) for amount, p in prizes.items()) == cost
    assert price <= max(prizes)


@given(positions())
def test_the_highest_reservation_price_and_the_perfect_strategy_are_always_right(position):
    game, state, _, exact = position
    prices = {action: game.facts(state, action)["reservation_price"] for action in exact}
    highest = [action for action in prices if prices[action] == max(prices.values())]
    chosen = ge.strategies_for(game)["perfect"].choices(state, None)
    assert {exact[action] for action in (*highest, *chosen)} == {max(exact.values())}


@given(positions())
def test_the_coach_calls_stopping_right_only_when_it_is(position):
    game, state, _, exact = position
    said = game.explain(state, "stop")
    assert ("right" in said) == (exact["stop"] == max(exact.values()))
    for action in exact:
        if re.search("each is right|both right|never lose", game.explain(state, action)):
            assert exact[action] == max(exact.values())


@given(positions())
def test_the_working_of_a_move_ends_at_its_exact_value(position):
    game, state, drawn, exact = position
    places = {f"{x}:{float(amount):g}" for x in drawn for amount in drawn[x][1]}
    for action, value in exact.items():
        try:
            lines = game.working(state, action, "expected")
        except ge.TooLargeError:
            continue
        assert value == last_amount(lines[-1].text)
        assert_equations_hold(lines)
        assert {place for line in lines for place in line.places} <= places


@given(boxes())
def test_the_working_of_a_reservation_price_uses_only_numbers_already_shown(box):
    cost, prizes = box
    game = game_of((str(cost), {str(a): str(p) for a, p in prizes.items()}))
    lines = game.working(game.start, "A", "reservation_price")
    assert_equations_hold(lines)
    assert_numbers_are_earned(lines, [cost, *prizes])
    price, exact = stated(lines, "A’s reservation price")
    gain = sum(p * max(amount - price, 0) for amount, p in prizes.items())
    assert gain == pytest.approx(cost, abs=0 if exact else 0.00501)


@given(positions())
def test_a_worked_solution_claims_equal_reservation_prices_only_if_they_are(position):
    game, state, _, exact = position
    prices = {action: game.facts(state, action)["reservation_price"] for action in exact}
    for action in exact:
        said = ge.worked_solution(game, state, action)[-1].text
        if tie := re.match(r"(\w+) and (\w+) have the same reservation price", said):
            assert prices[tie[1]] == prices[tie[2]]


def test_the_working_of_a_reservation_price_goes_down_a_prize_at_a_time():
    game = game_of((8, {"0": "1/4", "10": "1/2", "30": "1/4"}))
    lines = game.working(game.start, "A", "reservation_price")
    assert "1/4 × 20 = 5 more, which is still 8 − 5 = 3 short" in lines[3].text
    assert "3 ÷ 3/4 = 4, to 10 − 4 = 6. So A’s reservation price is $6." in lines[-1].text
    assert set(lines[-1].places) == {"A:10", "A:30"}


def test_the_working_of_a_box_with_cents_is_in_decimals():
    game = game_of(("19.99", {"0": "1/2", "100": "1/2"}))
    text = " ".join(line.text for line in game.working(game.start, "A", "reservation_price"))
    assert "go down 19.99 ÷ 0.5 = 39.98, to 100 − 39.98 = 60.02" in text
    assert "/" not in text


def test_a_box_that_costs_more_than_its_mean_has_a_negative_price_and_stays_shut():
    game = game_of((7, {"0": "1/2", "10": "1/2"}))
    assert game.facts(game.start, "A") == {"reservation_price": -2, "mean": 5, "cost": 7}
    assert game.values(game.start).best == ("stop",)
    assert "never worth opening" in game.working(game.start, "A", "reservation_price")[-1].text


def test_a_working_with_too_many_endings_is_refused():
    game = game_of(*[(1, {str(10 * n): 0.1 for n in range(10)})] * 8)
    with pytest.raises(ge.TooLargeError, match="too many to write out"):
        game.working(game.start, "A", "expected")


@pytest.mark.parametrize("name", built_in_boards("boxes"))
@pytest.mark.parametrize("rule", ["highest-mean", "cheapest-first"])
def test_the_rules_of_thumb_lose_a_twentieth_of_par_by_their_first_move(name, rule):
    board = built_in_board("boxes", name)
    drawn = {
        letter: (Fraction(box.cost), {int(a): Fraction(p) for a, p in box.prizes.items()})
        for letter, box in zip("ABCDEFGH", board.boxes, strict=False)
    }
    exact, game = brute_force(drawn)(frozenset(drawn), 0), board.build()
    [first] = ge.strategies_for(game)[rule].choices(game.start, None)
    assert exact[first] <= Fraction(19, 20) * max(exact.values())


@pytest.mark.parametrize("third", ["1/3", 0.33, 1 / 3, "33.3%"])
def test_rounded_thirds_are_thirds(third):
    game = game_of((1, {0: third, 3: third, 9: third}))
    assert game.boxes["A"].reservation_price == 6


def test_a_prize_with_no_chance_is_left_out():
    game = game_of((0, {"5": 1, "99": 0}))
    assert [outcome.name for outcome in game.outcomes(game.start, "A")] == ["5"]
    assert game.boxes["A"].reservation_price == 5


@pytest.mark.parametrize(
    ("box", "cause"),
    [
        ((1, {"0": 0.5, "9": 0.4}), "The chances in box B add up to 0.9, not 1."),
        ((1, {"0": 0}), "The chances in box B add up to 0, not 1."),
        ((1, {"10": 0.5, "10.0": 0.5}), "Box B lists $10 twice."),
        ((1, {"5": 50, "6": 50}), "The chance of $5 in box B can be at most 1, or 100%."),
        ((1, {"5": "1/0"}), "must be a number such as 1/4, 0.25 or 25%, not '1/0'."),
        ((1, {"ten": 1}), "A prize in box B must be a number such as 4 or 2.50, not 'ten'."),
        ((1, {"-5": 1}), "A prize in box B cannot be negative."),
        ((-1, {"5": 1}), "The cost of box B cannot be negative."),
        ((1e300, {"5": 1}), "The cost of box B can be at most $1,000,000,000."),
        ((1e-300, {"5": 1}), "The cost of box B can have at most 24 decimal places."),
        ((1, {}), "The prizes of the 2nd box cannot be empty."),
        ((1, dict.fromkeys(range(11), "1/11")), "can have at most 10 entries."),
    ],
)
def test_a_bad_box_is_refused_with_its_cause(box, cause):
    with pytest.raises(ge.InputError, match=re.escape(cause)):
        game_of((1, {"1": 1}), box)


def test_only_many_long_fractions_make_a_board_slow_to_price():
    def is_slow(amount):
        prizes = [{amount(10 * box + n): 0.1 for n in range(10)} for box in range(8)]
        written = [{"cost": 1, "prizes": each} for each in prizes]
        board = parse_board({"game": "boxes", "title": "Test", "boxes": written})
        return board.slow_to_price(board.build())

    assert is_slow(lambda n: f"{10**10}/{10**8 + n}")
    assert not is_slow(lambda n: f"{n}.99")
