"""Stationary distributions, by the method of Grassmann, Taksar and Heyman.

Eliminate every state of a closed class but one, and give that one weight 1. Going back through
the pivots, the flow out of x balances the flow into it from the states that outlasted it:

    weight(x) d = the sum over u of weight(u) p(u,x).

Nothing is subtracted, so even the smallest probability is right to nearly every digit.
"""

import numpy as np

from gittins_engine.chains.labels import any_from_pandas, with_labels
from gittins_engine.chains.matrices import Transitions, named_matrix, stochastic
from gittins_engine.chains.numbers import Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, size_of
from gittins_engine.errors import TooLargeError
from gittins_engine.solvers.elimination import KEPT_LIMIT, Block, Factors, Progress
from gittins_engine.solvers.structure import closed_classes, distances, in_fixed_order, restricted

# Weights within this factor of 1 have lost nothing to overflow or underflow on the way.
SAFE_RANGE = 1e140


def stationary_distributions(
    P: Transitions,
    exact: bool = False,
    progress: Progress | None = None,
    *,
    scale_rows: bool = False,
) -> Numbers:
    """One row for each closed class of the transition matrix `P`: its stationary distribution.

    Rows are in the order of the classes' first states, and columns in that of the rows of `P`.
    Every stationary distribution is a mixture of them. `progress` starts afresh for each class.
    A DataFrame gives a DataFrame, in which each class goes by the name of its first state.
    """
    matrix, states = named_matrix(P)
    p = stochastic(matrix, states, exact, scale_rows)
    classes = closed_classes(p)
    answer = on_closed_classes(p, classes, progress)
    if any_from_pandas(P):
        answer = with_labels(answer, [states[each[0]] for each in classes], states)
    return answer


def on_closed_classes(
    p: TransitionTable | Numbers, classes: list[Indices], progress: Progress | None = None
) -> Numbers:
    """The stationary distribution of each of `classes`. An array `p` may be used up."""
    size = size_of(p)
    if len(classes) * size > KEPT_LIMIT:
        raise TooLargeError(
            f"This chain has {len(classes):,} stationary distributions over {size:,} states, "
            f"which is more than {KEPT_LIMIT:,} numbers."
        )
    answer = zeros((len(classes), size), p.data if isinstance(p, TransitionTable) else p)
    for row, states in zip(answer, classes, strict=True):
        row[states] += 1 if len(states) == 1 else _distribution(restricted(p, states), progress)
    return answer


def _distribution(p: TransitionTable | Numbers, progress: Progress | None) -> Numbers:
    everyone = np.arange(size_of(p))
    # Ending at the chain's edge, not its middle, halves the frontier.
    last = everyone == distances(p, everyone == 0).argmax()
    elimination = in_fixed_order(p, last)
    weight = zeros(len(last), elimination.given.a)
    weight[last] += 1
    with np.errstate(all="ignore"):
        blocks = elimination.blocks(len(last) - 1, progress)
        factors = Factors(map(_inflows, blocks), like=weight)
        factors.pull_back(weight)
        if not elimination.exact and not 1 / SAFE_RANGE < weight.min() <= weight.max() < SAFE_RANGE:
            weight = factors.pull_back_at_any_scale(last.astype(float))
        distribution: Numbers = weight / weight.sum()
    return distribution


def _inflows(block: Block) -> Block:
    """The block with p(.,x)/d as its rows, so that pulling back balances the flows."""
    rows = block.columns / block.d[:, None]
    rows[:, block.slots] = np.triu(rows[:, block.slots], 1)
    return block._replace(rows=rows)
