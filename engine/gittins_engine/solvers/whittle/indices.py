"""Checks a restless arm, and decides whether floats can be trusted with it.

Unlike grades, Whittle indices need subtraction. Where rounding may have grown, a small arm is
solved again in Fractions. A larger one is solved again with its last digits changed, and is refused
unless the two answers agree.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from itertools import pairwise
from math import frexp, isfinite, ldexp
from numbers import Real
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.matrices import Transitions, named_matrix, stochastic
from gittins_engine.chains.numbers import Indices, Number, Numbers, as_floats, as_fraction
from gittins_engine.chains.table import State, TransitionTable, table_of_matrix
from gittins_engine.errors import (
    ChainError,
    Choice,
    InputError,
    NotIndexableError,
    TooLargeError,
    some_of,
)
from gittins_engine.solvers.bandits import Rewards, checked_rewards, rested_indices, with_states
from gittins_engine.solvers.checks import check_discount
from gittins_engine.solvers.elimination import Progress
from gittins_engine.solvers.structure import closed_classes
from gittins_engine.solvers.whittle.sweep import Arm, Sweep, sweep

# The work is cubic: at the limit, some ten seconds and 1 GB.
STATE_LIMIT, EXACT_STATE_LIMIT = 5_000, 100
# Up to this many states, Fractions take about a second at most.
SMALL = 20
TRUSTED_GROWTH = 1e3
# As parts of the rewards' range: differences that lose digits in floats, and that lose too many.
FINE, TOO_FINE = 1e-5, 1e-9
AGREEMENT = 1e-7


class _Rewards(NamedTuple):
    """Rewards moved and scaled to lie about 0, and the way back for a charge."""

    r0: Numbers
    r1: Numbers
    offset: float = 0
    exponent: int = 0

    def charges(self, scaled: Numbers) -> Numbers:
        if scaled.dtype.hasobject:
            return scaled
        return np.asarray(np.ldexp(scaled + self.offset, self.exponent))


def whittle_indices(
    P0: Transitions,
    P1: Transitions,
    R0: Rewards,
    R1: Rewards,
    discount: Number,
    exact: bool = False,
    progress: Progress | None = None,
    *,
    scale_rows: bool = False,
    states: Sequence[State] | None = None,
) -> Numbers:
    """The Whittle index of each state: the charge for a play above which resting is best.

    The arm moves by `P0` and pays `R0` when it rests, and by `P1` and `R1` when it is played. Each
    may take any form that `gittins_indices` takes, and `states` names the rows. A `discount` of 1
    means the average reward, for which a state that never rests has the index infinity. Raises
    `NotIndexableError` if a state turns back to playing as the charge rises.
    """
    if not (isinstance(discount, Real | Decimal) and discount == 1):
        check_discount(discount, " For the average reward, give exactly 1.")
    discount = as_fraction(discount) if exact else discount
    times = discount if exact else float(discount)
    matrices, states = _named_matrices(P0, P1, states)
    with _about("When the arm rests"):
        p0 = stochastic(matrices[0], states, exact, scale_rows, times)
        r0 = checked_rewards(R0, states, exact)
    with _about("When the arm is played"):
        p1 = stochastic(matrices[1], states, exact, scale_rows, times)
        r1 = checked_rewards(R1, states, exact)
    if discount < 1 and (r0 == r0[0]).all() and _stands_still(p0):
        indices = rested_indices(p1, r1, discount, progress) - r0[0]
    else:
        _check_size(len(states), exact)
        with np.errstate(all="ignore"):
            indices = _restless(Arm(_dense(p0), _dense(p1), r0, r1), discount, states, progress)
        if indices is None:
            indices = _in_fractions(matrices, R0, R1, discount, states, progress)
    return with_states(indices, states, P0, P1, R0, R1)


def _named_matrices(
    P0: Transitions, P1: Transitions, states: Sequence[State] | None
) -> tuple[list[Numbers | TransitionTable], Sequence[State]]:
    """Both matrices, in the order of `states`, or else of the first that has labels."""
    with _about("When the arm rests"):
        resting, states = named_matrix(P0, states)
    with _about("When the arm is played"):
        playing, names = named_matrix(P1, None if isinstance(states, range) else states)
    if len(names) != len(states):
        raise ChainError(f"P0 has {len(states):,} states, but P1 has {len(names):,}.")
    return [resting, playing], names


@contextmanager
def _about(action: str) -> Iterator[None]:
    try:
        yield
    except ChainError as error:
        cause = f"{action}: {error.cause}"
        raise ChainError(cause, error.state, error.choices) from None


def _stands_still(p: TransitionTable | Numbers) -> bool:
    if isinstance(p, TransitionTable):
        return not p.leaves().any()
    return not p[0, 1:].any() and np.count_nonzero(p) == np.count_nonzero(p.diagonal())


def _dense(p: TransitionTable | Numbers) -> Numbers:
    return p.dense() if isinstance(p, TransitionTable) else p


def _check_size(size: int, exact: bool) -> None:
    if size > (limit := EXACT_STATE_LIMIT if exact else STATE_LIMIT):
        how, advice = (" in exact fractions", "floats") if exact else ("", "merging similar states")
        raise TooLargeError(
            f"A restless arm may have at most {limit:,} states{how}, not {size:,}. Try {advice}."
        )


def _restless(
    arm: Arm, discount: Number, states: Sequence[State], progress: Progress | None
) -> Numbers | None:
    """The indices; or None if floats cannot be trusted to give them."""
    exact, average = arm.r0.dtype.hasobject, discount == 1
    if average:
        _check_one_class(arm.p1, states, "is always played")
    rewards = _Rewards(arm.r0, arm.r1) if exact else _scaled(arm.r0, arm.r1)
    may_split = average and not (arm.p0[:, 0].all() and arm.p1[:, 0].all())
    arm = Arm(arm.p0, arm.p1, rewards.r0, rewards.r1, may_split)
    found = sweep(arm, progress)
    if not exact and not _is_trusted(found, arm, average, progress):
        return None
    # Where an equally good policy has several classes, the bias is not unique.
    for k, tied in found.ties:
        if not found.turn or found.charges[k] <= found.turn.charge:
            _check_policy(arm, np.append(found.order[: k + 1], tied), states)
    if found.turn:
        state, rested = states[found.turn.state], found.charges[found.order == found.turn.state]
        low, high = map(float, rewards.charges(np.append(rested, [found.turn.charge])))
        raise NotIndexableError(
            f"This arm is not indexable. In state {state!r}, resting becomes best at a charge of "
            f"{low:.6g}, but playing is best again above {high:.6g}.",
            state,
        )
    if found.is_split:
        if average:
            _check_policy(arm, found.order, states)
        return None
    if found.ties and found.ties[-1][0] == len(found.order) - 1:  # a tie that never ends
        _check_one_class(arm.p0, states, "always rests")
    indices = np.full(len(states), np.inf, arm.r0.dtype)
    indices[found.order] = charges = rewards.charges(found.charges)
    if np.inf in abs(charges).tolist():
        raise InputError("An index is too large for a float. Scale the rewards down.")
    return indices


def _scaled(r0: Numbers, r1: Numbers) -> _Rewards:
    # Halves cannot overflow when they are subtracted.
    halves = np.array([r0, r1]) / 2
    middles = np.sort(halves)[:, len(r0) // 2]
    halves -= middles[:, None]
    offset = float(middles[1] - middles[0])
    exponent = frexp(max(abs(halves).max(), abs(offset) * 1e-300))[1]
    scaled = np.ldexp(halves, -exponent)
    return _Rewards(scaled[0], scaled[1], ldexp(offset, -exponent), exponent + 1)


def _check_policy(arm: Arm, resting: Indices, states: Sequence[State]) -> None:
    policy = arm.p1.copy()
    policy[resting] = arm.p0[resting]
    _check_one_class(policy, states, f"rests in {some_of([states[x] for x in sorted(resting)])}")


def _check_one_class(p: Numbers, states: Sequence[State], when: str) -> None:
    if p[:, 0].all() or len(classes := closed_classes((p > 0).astype(float))) == 1:
        return
    one, other = (states[each[0]] for each in classes[:2])
    raise ChainError(
        f"If the arm {when}, states {one!r} and {other!r} never reach each other, so its average "
        "reward depends on where it starts. Try a discount just below 1, such as 0.9999.",
        other,
    )


def _is_trusted(found: Sweep, arm: Arm, average: bool, progress: Progress | None) -> bool:
    if not isfinite(found.growth):
        return False
    size = len(arm.r0)
    unfinished = len(found.order) < size and not found.turn and not found.is_split
    # Every state rests in the end, unless resting for ever may lead to different averages.
    if unfinished and (not average or len(closed_classes(arm.p0)) == 1):
        return False
    if size <= SMALL:
        ranked = sorted(arm.r0.tolist()), sorted(arm.r1.tolist())
        is_fine = any(0 < high - low < FINE for each in ranked for low, high in pairwise(each))
        return found.growth <= TRUSTED_GROWTH and not (unfinished or is_fine)
    sizes = abs(np.concatenate([arm.r0, arm.r1]))
    typical = np.median(sizes[sizes > 0]) if sizes.any() else 1
    if typical < TOO_FINE:
        return False
    if found.growth <= TRUSTED_GROWTH and typical > FINE and not unfinished:
        return True
    random = np.random.default_rng(0)
    p0, p1 = (p * random.uniform(1 - 1e-15, 1 + 1e-15, p.shape) for p in (arm.p0, arm.p1))
    again = sweep(arm._replace(p0=p0, p1=p1), progress)
    outcomes = _outcome(found, size), _outcome(again, size)
    return np.allclose(*outcomes, rtol=AGREEMENT, atol=AGREEMENT * float(typical))


def _outcome(found: Sweep, size: int) -> Numbers:
    """What two sweeps must agree on: each state's index as far as any turn, and that turn."""
    end = float(found.turn.charge) if found.turn else np.inf
    indices = np.full(size + 1, end)
    indices[found.order] = np.minimum(found.charges, end)
    return indices


def _in_fractions(
    matrices: list[Numbers | TransitionTable],
    R0: Rewards,
    R1: Rewards,
    discount: Number,
    states: Sequence[State],
    progress: Progress | None,
) -> Numbers:
    """The indices of a small arm, found exactly and then rounded."""
    if len(states) > SMALL:
        raise InputError(
            "Rounding would spoil these indices: either the arm takes too long to pass between "
            "some of its states, or a few rewards dwarf the rest. Try a lower discount, or less "
            "extreme rewards.",
            [Choice("work in fractions", "exact")] * (len(states) <= EXACT_STATE_LIMIT),
        )
    discount = as_fraction(discount)
    p0, p1 = (table_of_matrix(each).normalised(exact=True).dense() * discount for each in matrices)
    r0, r1 = (checked_rewards(each, states, exact=True) for each in (R0, R1))
    indices = _restless(Arm(p0, p1, r0, r1), discount, states, progress)
    assert indices is not None
    return as_floats(indices, "indices")
