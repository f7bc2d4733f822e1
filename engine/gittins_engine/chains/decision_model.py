"""Chains with choices: each state offers actions, and each action a reward and a random step.

A state belongs to MAX, who wants the rewards high, or to min, who wants them low; one with a
single action is a chance state. That covers Markov decision processes, deterministic ones,
mean-payoff games and stochastic payoff games. Actions are numbered through the whole model, a
state's own side by side.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gittins_engine.chains.decision_labels import matched
from gittins_engine.chains.labels import as_mapping
from gittins_engine.chains.numbers import (
    Flags,
    Indices,
    Number,
    Numbers,
    as_floats,
    as_fractions,
    as_given,
)
from gittins_engine.chains.row_sums import RowSums
from gittins_engine.chains.table import (
    SparseMatrix,
    State,
    StateT,
    TransitionTable,
    offsets,
    table_of_rows,
)
from gittins_engine.errors import InputError, warn
from gittins_engine.tabular import ResultTable, Tabular, counted

# An action's reward, and the state it leads to or the chance of each.
Offer: TypeAlias = tuple[Number, StateT | Mapping[StateT, Number]]

END = ""
"""The name of the one action of an end, a state where nothing more happens."""
LARGEST_REWARD = 1e100


class ActionError(InputError):
    """A decision model is not valid. `action` is the number of the action at fault."""

    def __init__(self, message: str, action: int) -> None:
        super().__init__(message)
        self.action = action


@dataclass(frozen=True, eq=False, repr=False)
class DecisionModel(Tabular):
    """Valid once built. It shares the arrays it is given, so do not change them afterwards."""

    states: Sequence[State]
    first: Indices
    """State `s` has the actions from `first[s]` up to `first[s + 1]`."""
    names: Numbers
    """What each action is called."""
    steps: TransitionTable
    """A row for each action: its chance of leading to each state, as it was given. `in_numbers`
    scales away any rounding, which it could not do exactly if that had been done in floats."""
    rewards: Numbers
    minimises: Flags
    """Which states are min's."""
    _sums_to_one: bool = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if not self.size:
            raise InputError("A decision model needs at least one state.")
        if not (counts := np.diff(self.first)).all():
            raise InputError(f"State {self.states[int(counts.argmin())]!r} has no action.")
        sizes = abs(as_floats(self.rewards, "rewards"))
        if not sizes.max() <= LARGEST_REWARD:
            action = int((sizes <= LARGEST_REWARD).argmin())
            cause = f"has reward {self.rewards[action]}; it must be a number of size at most 1e100"
            raise self._fault(action, cause)
        object.__setattr__(self, "steps", self._checked_steps())
        object.__setattr__(self, "_sums_to_one", self._checked_miss() <= 1e-14)

    @classmethod
    def from_actions(
        cls, actions: Mapping[StateT, Mapping[str, Offer[StateT]]], minimisers: Iterable[State] = ()
    ) -> Self:
        """From `{state: {action: (reward, next state or {next state: chance})}}`.

        A state with no actions is an end.
        """
        index: dict[State, int] = {state: i for i, state in enumerate(actions)}
        offered = [offers or {END: (0, state)} for state, offers in actions.items()]
        offers = [offer for each in offered for offer in each.values()]
        for offer in offers:
            if not isinstance(offer, tuple | list) or len(offer) != 2:
                raise InputError(f"An action is a pair (reward, next state), not {offer!r}.")
        rows = [as_mapping(to) if hasattr(to, "items") else {to: 1} for _, to in offers]
        minimises = np.zeros(len(index), np.bool_)
        try:
            minimises[[index[state] for state in minimisers]] = True
            steps = table_of_rows(rows, index)
        except KeyError as unknown:
            raise InputError(f"There is no state {unknown}.") from None
        return cls(
            list(index),
            offsets([len(each) for each in offered]),
            np.fromiter((name for each in offered for name in each), object),
            steps,
            as_given([reward for reward, _ in offers], "rewards"),
            minimises,
        )

    @classmethod
    def from_arrays(
        cls,
        R: ArrayLike,
        Q: ArrayLike | SparseMatrix,
        s_indices: ArrayLike | None = None,
        a_indices: ArrayLike | None = None,
    ) -> Self:
        """From `R[s, a]` and `Q[s, a, next]`, or from `R[i]` and a dense or sparse `Q[i, next]`
        for the pairs `(s_indices[i], a_indices[i])`. A reward of -inf rules an action out.

        Labelled arrays are matched by label, and their labels name the states and actions.
        """
        R, Q, s_indices, a_indices, states, actions = matched(R, Q, s_indices, a_indices)
        rewards = as_given(R, "rewards")
        steps, shape = _table_of(Q)
        size = shape[-1]
        if len(shape) == 3 and rewards.shape == shape[:2] and shape[0] == size:
            owners, names = (each.ravel() for each in np.indices(shape[:2]))
        elif len(shape) == 2 and rewards.shape == shape[:1]:
            owners, names = _pairs(s_indices, a_indices, *shape)
        else:
            raise InputError(
                "R and Q must have shapes (n, m) and (n, m, n), or (L,) and (L, n), "
                f"not {rewards.shape} and {shape}."
            )
        rewards = rewards.ravel()
        keys = owners * (names.max(initial=0) + 1) + names
        allowed = rewards != -np.inf
        if not (allowed.all() and (keys[1:] > keys[:-1]).all()):
            kept = np.flatnonzero(allowed)
            kept = kept[np.argsort(keys[kept], kind="stable")]
            if len(twice := kept[1:][np.diff(keys[kept]) == 0]):
                raise InputError(f"State {owners[twice[0]]} has action {names[twice[0]]} twice.")
            owners, names, rewards = owners[kept], names[kept], rewards[kept]
            steps = steps.rows(kept)
        first = offsets(np.bincount(owners, minlength=size))
        if actions:
            names = np.fromiter(actions, object)[names]
        return cls(states or range(size), first, names, steps, rewards, np.zeros(size, np.bool_))

    @property
    def size(self) -> int:
        return len(self.states)

    @cached_property
    def owners(self) -> Indices:
        """The state that each action belongs to."""
        return np.repeat(np.arange(self.size), np.diff(self.first))

    @property
    def is_game(self) -> bool:
        """Whether MAX and min both have a choice somewhere."""
        choosers = self.minimises[np.diff(self.first) > 1]
        return bool(choosers.any() and not choosers.all())

    @property
    def sign(self) -> int:
        return sign_of_player(self.first, self.minimises)

    @property
    def is_deterministic(self) -> bool:
        return len(self.steps.data) == len(self.rewards)

    @cached_property
    def ends(self) -> Flags:
        """The states that are never left and pay nothing."""
        stays = self.steps.indices[self.steps.indptr[:-1]] == self.owners
        idle = stays & (np.diff(self.steps.indptr) == 1) & (self.rewards == 0)
        return np.logical_and.reduceat(idle, self.first[:-1])

    def in_numbers(self, exact: bool) -> Self:
        """This model in Fractions if `exact`, or else in floats."""
        in_floats = self.rewards.dtype == self.steps.data.dtype == np.float64
        if in_floats and self._sums_to_one and not exact:
            return self
        rewards = as_fractions(self.rewards) if exact else as_floats(self.rewards, "rewards")
        return replace(self, steps=self.steps.normalised(exact), rewards=rewards)

    def _tabulate(self) -> ResultTable:
        states, owners = self.states, self.owners
        return ResultTable(
            f"A decision model of {counted(self.size, 'state')}",
            {
                "state": np.fromiter(states, object, self.size)[owners],
                "action": self.names,
                **({"minimises": self.minimises[owners]} if self.minimises.any() else {}),
                "reward": self.rewards,
                "steps": lambda row: self.steps.in_words(row, states),
            },
            keys=2,
        )

    def _checked_steps(self) -> TransitionTable:
        """The steps with no zeros."""
        steps, chances = self.steps, as_floats(self.steps.data, "probabilities")
        if not chances.min(initial=1) > 0:
            if not (chances >= 0).all():
                entry = int((chances >= 0).argmin())
                action = int(np.searchsorted(steps.indptr, entry, side="right")) - 1
                cause = f"has probability {steps.data[entry]}; it must be zero or more"
                raise self._fault(action, cause)
            return steps.where(chances > 0)
        return steps

    def _checked_miss(self) -> float:
        """The most by which an action's chances miss 1."""
        rows = RowSums(self.steps)
        miss = float(max(rows.sums.max() - 1, 1 - rows.sums.min()))
        if (wrong := rows.wrong | (rows.sums == 0)).any():
            action = int(wrong.argmax())
            cause = f"has probabilities that sum to {rows.sums[action]:.10g}, not 1"
            raise self._fault(action, cause, rows.guess(action)[0])
        for note in rows.notes(lambda action: f"of action {self._called(action)}"):
            warn(note)
        return miss

    def _called(self, action: int) -> str:
        name: Hashable = self.names[action : action + 1].tolist()[0]
        return f"{name!r} of state {self.states[self.owners[action]]!r}"

    def _fault(self, action: int, cause: str, guess: str = "") -> ActionError:
        return ActionError(f"Action {self._called(action)} {cause}.{guess}", action)


def sign_of_player(first: Indices, minimises: Flags) -> int:
    """Whose policy is to be improved: -1 for min if only min has choices, or else 1 for MAX."""
    choosers = minimises[np.diff(first) > 1]
    return -1 if len(choosers) and choosers.all() else 1


def _table_of(Q: ArrayLike | SparseMatrix) -> tuple[TransitionTable, tuple[int, ...]]:
    """A row for each action, and the shape that `Q` came in."""
    if isinstance(Q, SparseMatrix):
        rows = Q.tocsr()
        chances = as_given(rows.data, "probabilities")
        return TransitionTable(rows.indptr, rows.indices, chances), rows.shape
    array = as_given(Q, "probabilities")
    if array.ndim < 2 or not array.size:
        raise InputError(f"Q must have shape (n, m, n) or (L, n), not {array.shape}.")
    flat = array.reshape(-1, array.shape[-1])
    present = flat != 0
    columns: Numbers = np.broadcast_to(np.arange(flat.shape[1], dtype=np.int32), flat.shape)
    if present.all():
        starts = np.arange(len(flat) + 1) * flat.shape[1]
        return TransitionTable(starts, columns.ravel(), flat.ravel()), array.shape
    starts = offsets(present.sum(axis=1))
    return TransitionTable(starts, columns[present], flat[present]), array.shape


def _pairs(
    s_indices: ArrayLike | None, a_indices: ArrayLike | None, count: int, size: int
) -> tuple[Indices, Indices]:
    owners, names = np.asarray(s_indices), np.asarray(a_indices)
    if any(each.shape != (count,) or each.dtype.kind not in "iu" for each in (owners, names)):
        raise InputError(f"Q has {count} rows, so s_indices and a_indices need {count} integers.")
    if count and not (0 <= owners.min() <= owners.max() < size and names.min() >= 0):
        raise InputError(f"s_indices must be from 0 to {size - 1}, and a_indices 0 or more.")
    return owners.astype(np.intp, copy=False), names.astype(np.intp, copy=False)
