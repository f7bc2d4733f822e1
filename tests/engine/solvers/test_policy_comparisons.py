"""The cube of policies, the counting of rounds, and the cross-check of values."""

import numpy as np
import pytest

from gittins_engine.chains import Chain
from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.errors import InputError
from gittins_engine.solvers.decisions.cross_check import agreement, joint_pars
from gittins_engine.solvers.decisions.cube import policy_cube
from gittins_engine.solvers.decisions.families import DONE, joint_model, melekopoglou_condon
from gittins_engine.solvers.decisions.payoffs import arena_for
from gittins_engine.solvers.decisions.rounds import Family, rounds_by_rule, rounds_by_size


def loops(*rewards):
    """States that never meet: each stays put, for one of its rewards."""
    actions = {
        state: {f"take {reward}": (reward, state) for reward in offered}
        for state, offered in enumerate(rewards)
    }
    return arena_for(DecisionModel.from_actions(actions), 0.5)


def slow(size, _seed=0):
    return arena_for(melekopoglou_condon(size), "total")


def test_a_corners_exits_are_the_states_that_take_their_lesser_reward():
    cube = policy_cube(loops((1, 2), (7,), (3, 9), (5, 4)))
    assert cube.axes == [0, 2, 3]
    assert cube.exits == [corner ^ 0b011 for corner in range(8)]
    assert cube.paths["lowest"] == [0b000, 0b001, 0b011]
    assert cube.paths["most-profitable"] == [0b000, 0b010, 0b011]
    assert cube.paths["all"] == [0b000, 0b011]


@pytest.mark.parametrize("rewards", [[(1,)], [(1, 2, 3)], [(1, 2)] * 7])
def test_a_cube_needs_a_few_choices_of_two(rewards):
    with pytest.raises(InputError, match="two actions in each"):
        policy_cube(loops(*rewards))


def test_eleven_separate_switches_take_eleven_rounds_singly_and_have_too_many_subsets():
    *_, rounds = rounds_by_rule(loops(*[(1, 2)] * 11), range(3))
    singly = ("lowest", "most-profitable", "random-edge", "random-facet")
    assert [rounds[rule] for rule in singly] == [11] * 4
    assert (rounds["all"], rounds["best-subset"]) == (1, None)


def test_the_lowest_rule_visits_every_policy_until_they_are_too_many_to_count():
    *_, points = rounds_by_size(Family(slow, [1, 2, 5, 11]), [0])
    assert points["lowest"] == [(1, 1), (2, 3), (5, 31)]
    assert [size for size, _ in points["all"]] == [1, 2, 5, 11]


def test_values_agree_to_a_millionth_of_the_largest():
    values = np.array([0, 2.0**20])
    assert agreement(values + np.array([1, 0]), values) == (1, True)
    assert agreement(values - np.array([2, 0]), values) == (2, False)


def test_the_pars_of_winklers_joint_model_are_those_worked_by_hand():
    steps = {v: {to: 1 for to in (v - 1, v + 1) if 0 <= to <= 5} for v in range(6)}
    path = Chain.from_weights(steps, targets=[3])
    model = joint_model([(path, 2), (path, 5)])
    pars = dict(zip(model.states, joint_pars(model, [path, path]), strict=True))
    # Alone, the chip on 5 needs 4 steps, and the one on 4 needs 3.
    assert [pars[state] for state in ((2, 5), (0, 5), (0, 4), DONE)] == pytest.approx([3, 4, 3, 0])
