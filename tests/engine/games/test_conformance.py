"""What every registered game must do, on every built-in board."""

import json
import math
import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import gittins_engine as ge
from gittins_engine.errors import InputError, TooLargeError
from gittins_engine.games.catalogue import (
    GAMES,
    board_for,
    built_in_board,
    built_in_boards,
    parse_board,
)
from gittins_engine.games.drawings.survey import survey
from gittins_engine.games.protocol import Direction, Side
from gittins_engine.memory import MEMORY
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match, Opponent
from gittins_engine.play.view import CoachMode, setting, view
from gittins_engine.play.working import has_working
from support.working import assert_equations_hold

pytestmark = pytest.mark.parametrize(
    "ladder_place", [(game, name) for game in GAMES for name in built_in_boards(game)], ids="/".join
)


@cache
def compiled(ladder_place):
    return built_in_board(*ladder_place).compiled()


@cache
def coach_of(ladder_place):
    return Coach(compiled(ladder_place).build())


def sloppy_match(coach, seed):
    """A match played to its end, with enough good moves to get there."""
    chooser = random.Random(seed)
    match = Match(coach, str(seed), opponent=Opponent.CARELESS)
    while not match.over:
        if chooser.random() < 0.5:
            match.play_best()
        else:
            match.play(chooser.choice(match.game.actions(match.state)))
    return match


@cache
def matches(ladder_place):
    return [sloppy_match(coach_of(ladder_place), seed) for seed in range(6)]


def states(ladder_place):
    """The first unfinished states that those matches met."""
    return list(dict.fromkeys(m.state for match in matches(ladder_place) for m in match.moves))[:12]


def through_json(data):
    return json.loads(json.dumps(data))


def test_outcomes_are_a_distribution_with_distinct_names(ladder_place):
    game = coach_of(ladder_place).game
    for state in states(ladder_place):
        for action in game.actions(state):
            outcomes = game.outcomes(state, action)
            assert sum(outcome.probability for outcome in outcomes) == pytest.approx(1)
            assert all(outcome.probability > 0 for outcome in outcomes)
            assert len({outcome.name for outcome in outcomes}) == len(outcomes)
            shown = coach_of(ladder_place).chances(state)[action]
            assert shown == {outcome.name: outcome.probability for outcome in outcomes}


def test_each_action_is_worth_the_mean_of_its_outcomes(ladder_place):
    coach = coach_of(ladder_place)
    for state in states(ladder_place):
        expected = coach.values(state).expected
        assert list(expected) == list(coach.game.actions(state))
        for action, value in expected.items():
            outcomes = coach.outcomes(state, action)
            middles = np.cumsum([each.probability for each in outcomes])
            middles -= [each.probability / 2 for each in outcomes]
            assert [coach.drawn(state, action, each) for each in middles] == list(outcomes)
            mean = sum(o.probability * (o.points + coach.values(o.state).par) for o in outcomes)
            stated = getattr(coach.game, "price_error", 0)
            assert value == pytest.approx(mean, rel=1e-9, abs=stated or 1e-9)


def test_par_is_the_movers_best_value_and_best_moves_reach_it(ladder_place):
    game = coach_of(ladder_place).game
    for state in states(ladder_place):
        values = game.values(state)
        prefer = max if game.mover(state) == Side.MAX else min
        assert values.par == pytest.approx(prefer(values.expected.values()))
        assert values.best
        for action in values.best:
            assert values.expected[action] == pytest.approx(values.par)


def test_a_finished_game_has_no_actions_and_is_worth_its_payoff(ladder_place):
    for match in matches(ladder_place):
        assert not match.game.actions(match.state)
        assert match.game.values(match.state).par == match.game.payoff(match.state)


def test_score_is_par_plus_mistakes_plus_luck(ladder_place):
    for match in matches(ladder_place):
        review = view(match, CoachMode.END)["review"]
        paid = sum(move.outcome.points for move in match.moves) + match.game.payoff(match.state)
        terms = review["par"] + review["mistakes"] + review["luck"] + review.get("opponent", 0)
        assert review["score"] == pytest.approx(paid)
        assert terms == pytest.approx(paid, abs=1e-9)


def test_a_stored_board_and_log_reopen_the_same_match(ladder_place):
    stored = json.loads(compiled(ladder_place).model_dump_json(exclude_none=True))
    coach = Coach(parse_board(stored).build())
    for match in matches(ladder_place):
        reopened = Match(coach, match.seed, opponent=match.opponent)
        for move in match.moves:
            reopened.record(move.action, move.outcome.name)
        assert view(reopened, CoachMode.AFTER) == view(match, CoachMode.AFTER)


def test_positions_survive_json(ladder_place):
    game = coach_of(ladder_place).game
    for state in states(ladder_place):
        assert game.restore(through_json(game.position(state))) == state


def test_nonsense_positions_are_refused(ladder_place):
    game = coach_of(ladder_place).game
    fields = game.position(game.start)
    for nonsense in ("nowhere", [[{}]], {"a": math.pi}):
        with pytest.raises(InputError):
            game.restore(dict.fromkeys(fields, nonsense))


def test_every_action_gets_a_sentence(ladder_place):
    game = coach_of(ladder_place).game
    for state in states(ladder_place):
        for action in game.actions(state):
            sentence = game.explain(state, action)
            assert sentence.endswith(".")
            assert " nan" not in sentence


def test_every_move_is_worked_out_in_true_sums_or_the_game_offers_no_working(ladder_place):
    game = coach_of(ladder_place).game
    if not has_working(game):
        with pytest.raises(InputError):
            ge.worked_solution(game)
        return
    for state in states(ladder_place):
        for action in game.actions(state):
            lines = ge.worked_solution(game, state, action)
            assert_equations_hold(lines)
            assert all(line.text.endswith(".") and len(line.text) < 200 for line in lines)
            assert any(action in line.actions for line in lines[-2:])


def test_every_figure_is_worked_out_in_true_sums_or_is_too_long(ladder_place):
    game = coach_of(ladder_place).game
    for figure in [*game.directions, "expected"] if has_working(game) else []:
        with suppress(TooLargeError):
            lines = ge.worked_solution(game, figure=figure)
            assert lines
            assert_equations_hold(lines)


def test_every_figure_is_declared_to_point_one_way_or_neither(ladder_place):
    game = coach_of(ladder_place).game
    assert all(way is None or isinstance(way, Direction) for way in game.directions.values())
    for state in states(ladder_place):
        for action in game.actions(state):
            assert set(game.facts(state, action)) == set(game.directions)


def test_a_game_is_for_two_if_and_only_if_both_sides_move(ladder_place):
    sides = {move.side for match in matches(ladder_place) for move in match.moves}
    assert compiled(ladder_place).traits.for_two == (len(sides) == 2)


def test_the_first_strategy_is_perfect_and_every_strategy_is_legal(ladder_place):
    game = coach_of(ladder_place).game
    strategies = list(ge.strategies_for(game).values())
    assert all(each.about.endswith(".") for each in strategies)
    for state in states(ladder_place):
        assert set(strategies[0].choices(state, None)) <= set(game.values(state).best)
        for each in strategies:
            choices = each.choices(state, None)
            assert each.decide(state, choices, 0.5) in choices
            assert set(choices) <= set(game.actions(state))


def test_strategies_that_run_compiled_play_by_the_games_own_rules(ladder_place):
    game = coach_of(ladder_place).game
    for each in ge.strategies_for(game).values():
        if each.ranking:
            both = {"kernel": each, "rules": replace(each, ranking=None)}
            results = ge.simulate(game, both, games=10, compiled=True)
            kernel, rules = results.strategies.values()
            assert (kernel.mean, kernel.trapped) == (rules.mean, rules.trapped)


def test_a_boards_file_leaves_out_what_is_derived_and_gives_it_back(ladder_place):
    board = compiled(ladder_place)
    reread = parse_board(through_json(board.as_file()))
    assert {name for name, value in board if getattr(reread, name) != value} == set(board.derived)
    assert reread.compiled() == board


def test_the_editor_surveys_the_boards_of_editable_games_and_no_others(ladder_place):
    board, coach = compiled(ladder_place), coach_of(ladder_place)
    if board.traits.editable:
        assert survey(board)["advice"]["best"] == coach.values(coach.game.start).best
    else:
        with pytest.raises(InputError):
            survey(board)


def test_a_game_played_on_anothers_boards_has_that_games_ladder(ladder_place):
    game, name = ladder_place
    lender = GAMES[game].traits.played_on or game
    assert board_for(game, built_in_board(lender, name)) == built_in_board(game, name)
    assert built_in_board(game, name).game == game


def test_only_a_game_that_is_solved_as_played_solves_more_and_is_slow(ladder_place, monkeypatch):
    board, kept = compiled(ladder_place), []
    coach = Coach(board.build())
    monkeypatch.setattr(MEMORY, "get", lambda key: None)
    monkeypatch.setattr(MEMORY, "put", lambda key, value: kept.append(key))
    coach.values(states(ladder_place)[-1])
    assert bool(kept) == board.traits.solved_as_played
    assert board.slow_to_price(coach.game) == board.traits.solved_as_played


def test_the_silent_coach_gives_nothing_away(ladder_place):
    finished = max(matches(ladder_place), key=lambda match: match.turn)
    match = Match(finished.coach, "a-secret-seed", opponent=finished.opponent)
    for move in finished.moves:
        shown = json.dumps([setting(match), view(match, CoachMode.END)])
        for secret in ("a-secret-seed", '"best"', '"grade"', '"mistake', '"luck"', '"expected"'):
            assert secret not in shown
        match.record(move.action, move.outcome.name)
