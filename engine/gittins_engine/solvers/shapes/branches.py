"""Branches: trees that hang from a target, or from one state of the rest of a chain.

Nothing in a branch reaches a target except through the state it hangs from, its *base*. So treat
a state's parent as the target of all below it. Each state there then has a local grade, which is a
corner of the parent's profit. If v costs c, steps up with chance u, and has chance T(t) of stepping
down and meeting a local grade above t before it is back, then the corner at W moves up to

    W + (c + the integral of T from 0 to W) / u,

and v's own corner starts from 0. The work is the sum of the depths, and nothing fills in.

Where the base is a target, local grades are grades. Elsewhere the branches are *straightened*: they
become a path with the same corners, which puts one state on the elimination's frontier.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.table import TransitionTable, offsets, sums_by, table_of_steps
from gittins_engine.checkpoints import checkpoint
from gittins_engine.solvers.structure import edges_of

# The usual height of a branch. Along a path the elimination is quicker than a sweep.
LOW = 64
# Branches with fewer leaves than this hardly widen the frontier, and are not straightened.
FEWEST_LEAVES = 8
# A path with smaller chances than this could underflow where the branches themselves would not.
LEAST_CHANCE = 1e-100


class Corners(NamedTuple):
    """Corners by place. Those of one subtree lie together, and the last place is only padding."""

    state: Indices
    grade: Numbers
    chance: Numbers  # of stepping down, and meeting no higher corner before coming back
    law: Numbers  # the same chance from each column of starting mass


class Branches:
    """The branches of a chain, whose `live` states are the non-targets that can reach a target.

    `hanging` marks their states. `base` is by state, with the first target standing for all.
    A branch that is taller than `height` is cut into lower ones.
    """

    def __init__(
        self, table: TransitionTable, costs: Numbers, targets: Flags, live: Flags, height: int = LOW
    ) -> None:
        self._table, self._costs, self._root = table, costs, int(targets.argmax())
        self._dead = ~live & ~targets
        size, sources = table.size, table.sources()
        ends = np.where(targets[table.indices], self._root, table.indices)
        lost = self._dead[ends]
        rounds, parent = _peeled(sources[~lost], ends[~lost], size, self._root, height)
        self.height = len(rounds)
        self.base: Indices = np.arange(size)
        for states in reversed(rounds):
            self.base[states] = self.base[parent[states]]
        wanted = np.bincount(self.base[rounds[0]], minlength=size) >= FEWEST_LEAVES
        wanted[self._root] = True
        self.hanging: Flags = (parent >= 0) & wanted[self.base]
        self._rounds = [kept for states in rounds if len(kept := states[self.hanging[states]])]
        self._parent = parent
        self._up, self._down, self._lost = (
            sums_by(by[chosen], table.data[chosen], size)
            for by, chosen in (
                (sources, ends == parent[sources]),
                (ends, sources == parent[ends]),
                (sources, lost),
            )
        )
        self._size, self._start = self._layout()
        self.work = int(self._size[self.hanging].sum())  # how many corners a sweep moves

    def straightened(self) -> tuple[TransitionTable, Numbers, Numbers]:
        """The table and costs with paths for branches, and the grades that are already known.

        Those are of the states that hang from a target. The other grades are left infinite.
        """
        grade = np.full(self._table.size, np.inf, self._costs.dtype)
        corners, lost, _ = self._sweep(zeros((self._table.size, 0), grade))
        state, base = corners.state[:-1], self.base[corners.state[:-1]]
        known = base == self._root
        grade[state[known]] = corners.grade[:-1][known]
        if known.all():
            return self._table, self._costs, grade

        bases, firsts, counts = np.unique(base, return_index=True, return_counts=True)
        later = zeros(len(corners.state), grade)
        for rows, places in _padded(firsts, counts):
            order = _ascending(corners, places)
            for array in corners:
                array[places] = array[order]
            later[places] = _later(corners.chance[places], lost[bases[rows]])
        chance = corners.chance[:-1]
        if not grade.dtype.hasobject:
            extreme = np.isinf(corners.grade[:-1]) | ((chance > 0) & (chance < LEAST_CHANCE))
            self.hanging &= ~np.isin(self.base, base[extreme & ~known])
        # Corners that the base never meets make a second path, which only leads up.
        places = np.flatnonzero(~known & self.hanging[state])
        path = 2 * base[places] + (chance[places] > 0)
        places, path = places[path.argsort(kind="stable")], np.sort(path)
        on_paths = Corners._make(array[places] for array in corners)
        return *self._with_paths(on_paths, later[places], path), grade

    def laws(self, mass: Numbers) -> tuple[Numbers, Numbers]:
        """For each column of `mass` on hanging states, the law of the highest corner met.

        That is its chance of being each state's, and the chance of never reaching the base.
        """
        corners, _, trapped = self._sweep(mass)
        laws = zeros(mass.shape, mass)
        laws[corners.state[:-1]] = corners.law[:-1]
        return laws, trapped

    def fill_in_times(self, times: Numbers) -> None:
        """Add the hitting times of the hanging states to those of the rest, ignoring traps."""
        climb = self._costs.copy()
        with np.errstate(over="ignore", under="ignore"):
            for states in self._rounds:
                climb[states] /= self._up[states]
                met = states[self._down[states] > 0]
                np.add.at(climb, self._parent[met], self._down[met] * climb[met])
            for states in reversed(self._rounds):
                kept = states[self.hanging[states]]
                times[kept] = climb[kept] + times[self._parent[kept]]

    def _layout(self) -> tuple[Indices, Indices]:
        """The size of each subtree, and its first place. Those of one base lie together too."""
        size, start = np.ones_like(self._parent), np.zeros_like(self._parent)
        for states in self._rounds:
            np.add.at(size, self._parent[states], size[states])
        children = np.flatnonzero(self.hanging)
        children = children[self._parent[children].argsort(kind="stable")]
        parents = self._parent[children]
        before = offsets(size[children])[:-1]
        start[children] = 1 + before - before[parents.searchsorted(parents)]
        start[~self.hanging] = offsets(size[~self.hanging] - 1)[:-1] - 1
        for states in reversed(self._rounds):
            start[states] += start[self._parent[states]]
        return size, start

    def _sweep(self, mass: Numbers) -> tuple[Corners, Numbers, Numbers]:
        """Carry every corner up to its base.

        Also gives the chance, by base, of stepping into a branch and being trapped there, and the
        chance that each column of `mass` is trapped.
        """
        swept = np.concatenate([np.arange(0), *self._rounds])
        state = np.zeros(len(swept) + 1, np.intp)
        state[self._start[swept]] = swept
        corners = Corners(state, zeros(len(state), mass), zeros(len(state), mass), mass[state])
        corners.law[-1] *= 0
        lost, trapped = zeros(len(mass), mass), zeros(mass.shape[1], mass)
        with np.errstate(all="ignore"):
            for states in self._rounds:
                checkpoint()
                lost[states] += self._lost[states]
                for rows, places in _padded(self._start[states], self._size[states]):
                    trapped += self._move_up(corners, states[rows], places, lost)
        return corners, lost, trapped

    def _move_up(self, corners: Corners, v: Indices, places: Indices, lost: Numbers) -> Numbers:
        """Move each row of corners past its state in `v`, and return the mass trapped there."""
        order = _ascending(corners, places)
        state, grade, chance, law = (array.take(order, axis=0) for array in corners)
        up, down, later = self._up[v, None], self._down[v, None], _later(chance, lost[v])
        # Summed by differences, so that tied corners stay exactly tied.
        area = (np.diff(grade, prepend=0) * (later + chance)).cumsum(axis=1)
        grade += (self._costs[v, None] + area) / up
        grade[grade != grade] = np.inf  # past the largest float
        at_most = up / (up + later)
        exactly = at_most * (chance / (up + later + chance))
        corners.state[places], corners.grade[places] = state, grade
        corners.chance[places] = down * exactly
        corners.chance[self._start[v]] = (down * at_most)[:, 0]
        corners.grade[-1] = 0
        failing = lost[v] / (self._up[v] + lost[v])
        np.add.at(lost, self._parent[v], self._down[v] * failing)
        so_far = law.cumsum(axis=1)
        law *= at_most[..., None]
        law[:, 1:] += so_far[:, :-1] * exactly[:, 1:, None]
        corners.law[places] = law
        trapped: Numbers = failing.dot(so_far[:, -1])
        return trapped

    def _with_paths(
        self, corners: Corners, later: Numbers, path: Indices
    ) -> tuple[TransitionTable, Numbers]:
        """The chain in which each run of equal `path` is a birth-death chain with those corners."""
        state, grade, chance, _ = corners
        first, last = np.diff(path, prepend=-1) != 0, np.diff(path, append=-1) != 0
        met, base, reach = chance > 0, self.base[state], later + chance
        up, down = zeros(len(state), grade) + 1, zeros(len(state), grade)
        down[met] = later[met] / chance[met]
        up[~first] += np.roll(down, 1)[~first]
        costs = self._costs.copy()
        costs[state] = (grade - np.where(first, 0, np.roll(grade, 1))) / (up + down)
        above = np.where(first, base, np.roll(state, 1))
        below = np.where(last, self._dead.argmax(), np.roll(state, -1))
        sources, ends = self._table.sources(), self._table.indices
        kept = ~self.hanging[sources] & ~self.hanging[ends]
        # The states that hang from a target keep their steps.
        kept |= self.base[sources] == self._root
        table = table_of_steps(
            self._table.size,
            (sources[kept], ends[kept], self._table.data[kept]),
            (base[first & met], state[first & met], reach[first & met]),
            (state, above, up / (up + down)),
            (state, below, down / (up + down)),
        )
        return table, costs


def _peeled(
    sources: Indices, ends: Indices, size: int, root: int, height: int
) -> tuple[list[Indices], Indices]:
    """The leaves, then the states that are leaves without them, and so on; and their parents."""
    low, high = edges_of(sources, ends, size)
    near, far = np.concatenate([low, high]), np.concatenate([high, low])
    degree, neighbours = np.bincount(near, minlength=size), np.zeros(size, np.intp)
    np.add.at(neighbours, near, far)  # at a leaf, this sum is its one neighbour
    parent, candidates = np.full(size, -1), np.arange(size)
    rounds: list[Indices] = []
    while len(candidates) and len(rounds) < height:
        leaves = candidates[(degree[candidates] == 1) & (candidates != root)]
        rounds.append(leaves)
        parent[leaves] = neighbours[leaves]
        np.subtract.at(degree, parent[leaves], 1)
        np.subtract.at(neighbours, parent[leaves], leaves)
        candidates = np.unique(parent[leaves])
    return rounds, parent


def _padded(starts: Indices, sizes: Indices) -> Iterator[tuple[Indices, Indices]]:
    """Runs of about one size: which they are, and their places in rows that begin with -1s."""
    scale = np.frexp(sizes)[1]
    for each in np.flatnonzero(np.bincount(scale)):
        rows = np.flatnonzero(scale == each)
        within = sizes[rows, None] + np.arange(-sizes[rows].max(), 0)
        yield rows, np.where(within < 0, -1, starts[rows, None] + within)


def _ascending(corners: Corners, places: Indices) -> Indices:
    return np.take_along_axis(places, corners.grade[places].argsort(kind="stable"), axis=1)


def _later(chance: Numbers, lost: Numbers) -> Numbers:
    """For each corner in a row, the chance of all that lies past it, traps included."""
    return np.column_stack([lost, chance[:, :0:-1]]).cumsum(axis=1)[:, ::-1]
