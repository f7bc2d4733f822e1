"""End components: where play can go round for ever, and what it is paid for doing so."""

import numpy as np

from gittins_engine.chains.decision_model import DecisionModel
from gittins_engine.chains.numbers import Flags, Floats, Indices, as_fractions
from gittins_engine.chains.table import TransitionTable
from gittins_engine.solvers.decisions.precision import EPSILON
from gittins_engine.solvers.decisions.sums import FloatPair, Sums
from gittins_engine.solvers.structure import communicating_classes


def groups(sums: Sums, actions: Flags) -> Indices:
    """Number the states so that those which reach each other by `actions` share a number."""
    used = sums.moves.per_entry(actions)
    starts = np.searchsorted(sums.origins[used], np.arange(sums.states + 1))
    graph = TransitionTable(starts, sums.moves.indices[used], np.ones(used.sum()))
    return communicating_classes(graph)[0]


def within(sums: Sums, group: Indices) -> Flags:
    """The actions that cannot leave their state's group."""
    return sums.everywhere(group[sums.origins] == group[sums.moves.indices])


def endless(sums: Sums, actions: Flags) -> Flags:
    """Those of `actions` that play can take again and again, using no others."""
    while actions.any():
        kept = actions & within(sums, groups(sums, actions))
        if (kept == actions).all():
            break
        actions = lasting(sums, kept)
    return actions


def lasting(sums: Sums, actions: Flags) -> Flags:
    """Those of `actions` after which play can always keep to them."""
    counts = np.bincount(sums.owners[actions], minlength=sums.states)
    used = sums.moves.per_entry(actions)
    following = sums.moves.indices[used]
    dead_ends = np.unique(following[counts[following] == 0]).tolist()
    if not dead_ends:
        return actions
    order = np.argsort(following)
    into = sums.moves.per_entry(np.arange(len(actions)))[used][order].tolist()
    starts = np.searchsorted(following[order], np.arange(sums.states + 1)).tolist()
    kept, left, owners = actions.tolist(), counts.tolist(), sums.owners.tolist()
    while dead_ends:
        state = dead_ends.pop()
        for action in into[starts[state] : starts[state + 1]]:
            if kept[action]:
                kept[action] = False
                left[owners[action]] -= 1
                if not left[owners[action]]:
                    dead_ends.append(owners[action])
    return np.array(kept)


def without_round_trips(
    model: DecisionModel, sums: Sums, rewards: Floats, bias: FloatPair, among: Flags
) -> tuple[Floats, FloatPair]:
    """Rewards and values that leave the same gap or more, but in which loops pay nothing.

    Floats cannot show that taking 1 and giving it back gains exactly 0. But if each reward of such
    loops is exactly a fall in some height, then the heights can be taken out of all the rewards
    and values. They are guessed from `bias`, as short decimals, and checked in fractions.
    """
    if not rewards.min() < 0 < rewards.max():
        return rewards, bias
    advantages, sizes = sums.advantages(rewards, bias)
    loops = endless(sums, among[sums.owners] & ((rewards == 0) | (advantages >= -1e-9 * sizes)))
    if not rewards[loops].any():
        return rewards, bias
    group, floors = groups(sums, loops), np.full(sums.states, np.inf)
    np.minimum.at(floors, group, bias.high)
    places = 9 - int(np.log10(abs(rewards[loops]).max()))
    heights = np.round(bias.high - floors[group], places)

    actions, exact = sums.actions[loops], as_fractions(heights)
    steps = model.steps.rows(actions).normalised(exact=True)
    onward = steps._replace(data=steps.data * exact[steps.indices]).row_sums()
    paid = abs(as_fractions(model.rewards[actions])) * np.sign(rewards[loops]).astype(int)
    loops[loops] = paid + onward == exact[sums.owners[loops]]

    level = (rewards == 0) & sums.everywhere(heights[sums.origins] == heights[sums.moves.indices])
    most = sums.at_most(rewards, FloatPair.of(heights)) + EPSILON * sums.size(heights)
    return np.where(loops | level, 0, most), bias.plus(-heights)
