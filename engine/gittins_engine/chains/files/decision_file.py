"""Decision models as sheets, `state,action,next,probability,reward[,player]`, or parity games."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from gittins_engine.chains.decision_model import END, ActionError, DecisionModel
from gittins_engine.chains.files.edge_values import EDGE_MEANINGS, STATE_MEANINGS
from gittins_engine.chains.files.names import lookalikes, some_of, spelt_alike
from gittins_engine.chains.files.pgsolver import is_pgsolver, read_pgsolver
from gittins_engine.chains.files.sheet import Header, Sheet, keyword
from gittins_engine.chains.files.source import Source, quoted
from gittins_engine.chains.numbers import Flags, Indices, Numbers, zeros
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.chains.table import Table, offsets

Key = TypeVar("Key", bound=Hashable)

_MEANINGS = {
    **dict.fromkeys(["state", "states", "from", "fromstate", "source", "s"], "state"),
    **dict.fromkeys(["action", "actions", "a"], "action"),
    **dict.fromkeys(["next", "nextstate", "to", "tostate", "target", "successor"], "next"),
    **dict.fromkeys(["player", "owner"], "player"),
    **{title: meaning for title, meaning in EDGE_MEANINGS.items() if meaning == "probability"},
    **STATE_MEANINGS,
    "r": "reward",
}
_PLAYERS = {"": 0, "max": 1, "min": 2, "chance": 3}
_FORM = "A decision model has the columns state, action, next, probability and reward."


class DecisionFile(NamedTuple):
    model: DecisionModel | ParityGame
    warnings: Sequence[str]


def read_decision_file(data: bytes, name: str = "the file", exact: bool = False) -> DecisionFile:
    """The decision model or parity game in `data`, told apart by content."""
    source = Source(name, data)
    if is_pgsolver(source):
        return DecisionFile(*read_pgsolver(source))
    sheet = Sheet(source)
    header = _header(sheet)
    model, ends = _model(sheet, header, exact)
    warnings = [sheet.unused(header.row, title) for title in header.others.values()]
    if ends:
        warnings.append(f"{name}: No row starts from {some_of(ends)}, so play ends there.")
    if alike := lookalikes(map(str, model.states)):
        warnings.append(f"{name}: {' and '.join(map(quoted, alike))} are read as different states.")
    return DecisionFile(model, warnings)


def _header(sheet: Sheet) -> Header:
    header = sheet.find_header(_MEANINGS, ["state", "action"]) or sheet.find_header(
        _MEANINGS, ["state", "next"]
    )
    if header is None:
        raise sheet.source.error(f"This is neither a decision model nor a PGSolver file. {_FORM}")
    given = header.columns.keys()
    for title in ("action", "next", "cost" if "cost" in given else "reward"):
        if title not in given:
            raise sheet.error(header.row, f"There is no {title!r} column. {_FORM}")
    if "cost" in given and not given.isdisjoint(("reward", "player")):
        cause = "Costs are minimised, so they cannot go with a 'reward' or a 'player' column."
        raise sheet.error(header.row, cause)
    return header


def _model(sheet: Sheet, header: Header, exact: bool) -> tuple[DecisionModel, list[str]]:
    """The model, and the states that have no rows of their own."""
    rows, columns = sheet.records(header)
    cells = {meaning: columns[position] for meaning, position in header.columns.items()}
    for title in ("state", "next"):
        if "" in cells[title]:
            raise sheet.error(rows[cells[title].index("")], f"The {title!r} cell is empty.")
    sources, nexts = spelt_alike(cells["state"], cells["next"])
    states, numbered = _numbered([*sources, *nexts])
    _check_titles(sheet, header, states)
    owners, following = np.split(numbered, 2)
    paid = "cost" if "cost" in cells else "reward"
    rewards = sheet.numbers_down(rows, cells[paid], paid, exact)
    chances = zeros(len(rows), rewards) + 1
    if "probability" in cells:
        chances = sheet.numbers_down(rows, cells["probability"], "probability", exact)
    if (wrong := (chances < 0) | (chances > 1.001)).any():
        cause = (
            f"The probability is {cells['probability'][wrong.argmax()]}; it must be from 0 to 1."
        )
        raise sheet.error(rows[wrong.argmax()], cause)

    # Each end gets the row that it would have had: stay, for nothing.
    ends = np.arange(owners.max() + 1, len(states))
    names, labels = _numbered([*cells["action"], *[END] * len(ends)])
    owners, following = np.append(owners, ends), np.append(following, ends)
    rewards = np.append(rewards, zeros(len(ends), rewards))
    chances = np.append(chances, zeros(len(ends), rewards) + 1)

    # Actions go by state and then by where they first appear.
    _, leads, actions = np.unique(owners * len(names) + labels, True, True)
    order = np.lexsort((leads[actions], owners))
    starts = np.flatnonzero(np.diff(actions[order], prepend=-1, append=-1))
    leads = order[starts[:-1]]
    first = offsets(np.bincount(owners[leads]))
    chooses = np.diff(first) > 1
    called = np.array(names, object)[labels[leads]]
    if (unnamed := (called == END) & chooses[owners[leads]]).any():
        raise sheet.error(rows[leads[unnamed].min()], "The 'action' cell is empty.")
    minimises = np.full(len(states), paid == "cost")
    if "player" in cells:
        minimises = _minimisers(sheet, rows, cells["player"], owners[: len(rows)], chooses)
    steps = Table(starts, following[order], chances[order])
    try:
        model = DecisionModel(
            states, first, called, steps, _means(steps, rewards[order]), minimises
        )
    except ActionError as error:
        raise sheet.error(rows[leads[error.action]], str(error)) from None
    return model, states[len(states) - len(ends) :]


def _numbered(keys: Sequence[Key]) -> tuple[list[Key], Indices]:
    """The distinct keys in order of appearance, and the place of each key among them."""
    index = {key: i for i, key in enumerate(dict.fromkeys(keys))}
    return list(index), np.fromiter(map(index.__getitem__, keys), np.intp, len(keys))


def _means(steps: Table, rewards: Numbers) -> Numbers:
    """Each action's expected reward; just the reward, unrounded, where its rows all agree."""
    base, totals = rewards[steps.indptr[:-1]], steps.row_sums()
    totals[totals == 0] += 1
    extra = steps._replace(data=steps.data * (rewards - steps.per_entry(base))).row_sums()
    means: Numbers = base + extra / totals
    return means


def _check_titles(sheet: Sheet, header: Header, states: Iterable[str]) -> None:
    """Refuse to take a step for a title, as when sorting has moved the header down."""
    for row in range(header.row):
        named = [sheet.cell(row, header.columns[title]) for title in ("state", "next")]
        if all(named) and not sheet.is_comment(row) and not set(named).isdisjoint(states):
            raise sheet.error(row, "This looks like a step, but it is above the header.")


def _minimisers(
    sheet: Sheet, rows: Sequence[int], cells: list[str], owners: Indices, chooses: Flags
) -> Flags:
    """Which states are min's. One row of a state is enough to say so, if no other disagrees."""
    spellings, spelt = _numbered(cells)
    for cell in spellings:
        if keyword(cell) not in _PLAYERS:
            cause = f"The player is {quoted(cell)}; it must be max, min or chance."
            raise sheet.error(rows[cells.index(cell)], cause)
    said = np.array([_PLAYERS[keyword(cell)] for cell in spellings])[spelt]
    named = np.flatnonzero(said)[::-1]
    players = np.zeros(len(chooses), np.intp)
    players[owners[named]] = said[named]
    for wrong, cause in (
        ((said > 0) & (said != players[owners]), "An earlier row gives this state another player."),
        ((said == _PLAYERS["chance"]) & chooses[owners], "A chance state has only one action."),
    ):
        if wrong.any():
            raise sheet.error(rows[wrong.argmax()], cause)
    minimises: Flags = players == _PLAYERS["min"]
    return minimises
