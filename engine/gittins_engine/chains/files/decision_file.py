"""Decision models as sheets, `state,action,next,probability,reward[,player]`, or parity games."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gittins_engine.chains.decision_model import END, ActionError, DecisionModel
from gittins_engine.chains.files.names import lookalikes, numbered, spelt_alike
from gittins_engine.chains.files.pgsolver import is_pgsolver, read_pgsolver
from gittins_engine.chains.files.records import Header, RecordTable, find_header, read_records
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.files.source import SourceFile
from gittins_engine.chains.numbers import Flags, Indices, Numbers, as_fractions, zeros
from gittins_engine.chains.parity_game import ParityGame
from gittins_engine.chains.row_sums import RowSums, as_probabilities
from gittins_engine.chains.table import TransitionTable, offsets
from gittins_engine.chains.titles import (
    COUNT,
    PROBABILITY,
    STATE_MEANINGS,
    TRUTH,
    Options,
    keyword,
    sort_titles,
    titled,
)
from gittins_engine.errors import quoted, some_of

AFTER_DONE = "(done)"
"""The end that an outcome marked done leads to."""

CANCELLING = 1_000

_ENDS = ("state", "next")
_MEANINGS = {
    **titled("state", "states from fromstate source s"),
    **titled("action", "actions a"),
    **titled("next", "nextstate to tostate target successor"),
    **titled("player", "owner"),
    **titled("done", "isdone terminated terminal isterminal"),
    **PROBABILITY,
    **COUNT,
    **STATE_MEANINGS,
    "r": "reward",
}
_PLAYERS = {"": 0, "max": 1, "min": 2, "chance": 3}
_FORM = "A decision model has the columns state, action, next, probability and reward."


class DecisionFile(NamedTuple):
    model: DecisionModel | ParityGame
    warnings: Sequence[str]


class _Outcomes(NamedTuple):
    """A sheet's rows, with states by number."""

    states: list[str]
    owners: Indices
    following: Indices
    chances: Numbers
    rewards: Numbers


def read_decision_file(
    data: bytes,
    name: str = "the file",
    exact: bool = False,
    *,
    scale_rows: bool = False,
    ignore: Sequence[str] = (),
    sheet: str | None = None,
) -> DecisionFile:
    """The decision model or parity game in `data`, told apart by content."""
    options = Options(scale_rows, ignore=ignore, sheet=sheet)
    return decisions_in(SourceFile(name, data, options), exact)


def decisions_in(source: SourceFile, exact: bool = False) -> DecisionFile:
    if is_pgsolver(source):
        return DecisionFile(*read_pgsolver(source))
    sheet = Sheet.of(source)
    records = read_records(sheet, _header(sheet), _ENDS, exact)
    sources, nexts = spelt_alike(*map(records.names, _ENDS))
    titles, remarks = _titles(records)
    outcomes = _outcomes(records, titles, sources, nexts)
    done = _done(records, titles["done"]) if "done" in titles else np.zeros(len(sources), np.bool_)
    model, notes = _model(records, titles, _ended(outcomes, done))
    unforeseen = outcomes.following[~done & (outcomes.following > outcomes.owners.max())]
    if ends := [outcomes.states[i] for i in np.unique(unforeseen)]:
        notes.append(f"No row starts from {some_of(ends)}, so play ends there.")
    if alike := lookalikes(outcomes.states):
        notes.append(f"{' and '.join(map(quoted, alike))} are read as different states.")
    placed = [f"{source.name}: {note}" for note in notes]
    return DecisionFile(model, [*sheet.notes, *records.unused(remarks), *placed])


def has_actions(source: SourceFile) -> bool:
    """Whether this is a sheet with a column of actions."""
    sheet = Sheet.of(source)
    in_full = find_header(sheet, {"action": "action"}, ["action"])
    return bool(in_full or find_header(sheet, _MEANINGS, [*_ENDS, "action"]))


def _header(sheet: Sheet) -> Header:
    header = find_header(sheet, _MEANINGS, ["state", "action"]) or find_header(
        sheet, _MEANINGS, _ENDS
    )
    if header is None:
        raise sheet.source.error(f"This is neither a decision model nor a PGSolver file. {_FORM}")
    if "next" not in header.columns:
        raise sheet.error(header.row, f"There is no 'next' column. {_FORM}")
    return header


def _titles(records: RecordTable) -> tuple[dict[str, str], list[str]]:
    """The title for each meaning, and those that play no part."""
    options = records.source.options
    titles, figures, remarks = sort_titles(
        records.columns, _MEANINGS, options, lambda cause: records.error(None, cause)
    )
    for meaning in ("action", "cost" if "cost" in titles else "reward"):
        if meaning not in titles:
            raise records.error(None, f"There is no {meaning!r} column. {_FORM}")
    if "cost" in titles and not titles.keys().isdisjoint(("reward", "player")):
        cause = "Costs are minimised, so they cannot go with a 'reward' or a 'player' column."
        raise records.error(None, cause)
    if "count" in titles and titles.setdefault("probability", titles["count"]) != titles["count"]:
        figures.append(titles["count"])
    figures += [titles[meaning] for meaning in _ENDS if meaning in titles]
    if figures:
        cause = f"What is under {some_of(figures)}? It may change the answer. {_FORM}"
        raise records.error(None, cause, [options.ignoring(figures)])
    return titles, remarks


def _outcomes(
    records: RecordTable, titles: dict[str, str], sources: list[str], nexts: list[str]
) -> _Outcomes:
    states, places = numbered([*sources, *nexts])
    paid = titles.get("cost") or titles["reward"]
    rewards = records.numbers(paid, records.columns[paid])
    chances = zeros(len(rewards), rewards) + 1
    if title := titles.get("probability"):
        chances = records.numbers(title, records.columns[title])
        if (chances < 0).any():
            row = int((chances < 0).argmax())
            cause = f"The probability is {records.columns[title][row]}; it must be from 0 to 1."
            raise records.error(row, cause)
    owners, following = np.split(places, 2)
    return _Outcomes(states, owners, following, chances, rewards)


def _done(records: RecordTable, title: str) -> Flags:
    spellings, spelt = numbered(records.columns[title])
    words = TRUTH | {"": False, "1.0": True, "0.0": False}
    for cell in spellings:
        if cell.lower() not in words:
            cause = f"In column {title!r}: {quoted(cell)} should be true or false."
            raise records.error(records.columns[title].index(cell), cause)
    return np.array([words[cell.lower()] for cell in spellings])[spelt]


def _ended(outcomes: _Outcomes, done: Flags) -> _Outcomes:
    """With nothing more to be gained or lost after an outcome that is `done`."""
    states, owners, following, _, rewards = outcomes
    goes_on = np.zeros(len(states), np.bool_)
    goes_on[owners[(following != owners) | (rewards != 0)]] = True
    if not (cut := done & goes_on[following]).any():
        return outcomes
    name = AFTER_DONE
    while name in states:
        name = f"({name})"
    return outcomes._replace(
        states=[*states, name], following=np.where(cut, len(states), following)
    )


def _model(
    records: RecordTable, titles: dict[str, str], outcomes: _Outcomes
) -> tuple[DecisionModel, list[str]]:
    """The model, and what was assumed about its probabilities."""
    states, owners, following, chances, rewards = outcomes
    listed = len(owners)

    # Each end gets the row that it would have had: stay, for nothing.
    ends = np.arange(owners.max() + 1, len(states))
    names, labels = numbered([*records.columns[titles["action"]], *[END] * len(ends)])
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
        raise records.error(leads[unnamed].min(), "The 'action' cell is empty.")
    minimises = np.full(len(states), "cost" in titles)
    if "player" in titles:
        minimises = _minimisers(records, titles["player"], owners[:listed], chooses)

    steps = TransitionTable(starts, following[order], chances[order])
    means = _means(steps, rewards[order])
    # The ends' own rows sum to 1 even where the sheet's sum to 100.
    own = steps.rows(np.arange(len(leads) - len(ends)))
    written = records.decimals(titles.get("probability"))

    def describe(action: int) -> str:
        return f"{called[action]!r} of state {states[owners[leads[action]]]!r}"

    scale_rows = records.source.options.scale_rows
    scaled, notes = as_probabilities(own, lambda i: f"of action {describe(i)}", scale_rows, written)
    steps.data[:listed] = scaled.data
    if (sums := RowSums(scaled, written=written)).wrong.any():
        action = int(sums.wrong.argmax())
        guess, choices = sums.guess(action)
        cause = f"has probabilities that sum to {sums.sums[action]:.10g}, not 1.{guess}"
        raise records.error(leads[action], f"Action {describe(action)} {cause}", choices)
    try:
        return DecisionModel(states, first, called, steps, means, minimises), notes
    except ActionError as error:
        raise records.error(leads[error.action], error.cause) from None


def _means(steps: TransitionTable, rewards: Numbers) -> Numbers:
    """Each action's expected reward; just the reward, unrounded, where its rows all agree."""
    base, totals = rewards[steps.indptr[:-1]], steps.row_sums()
    totals[totals == 0] += 1
    extra = steps._replace(data=steps.data * (rewards - steps.per_entry(base))).row_sums()
    means: Numbers = base + extra / totals
    if means.dtype != object:
        # Where large gains and losses nearly cancel, floats would leave mostly rounding.
        largest = np.maximum.reduceat(abs(rewards), steps.indptr[:-1])
        for action in np.flatnonzero(abs(means) < largest / CANCELLING).tolist():
            chances, paid = (
                as_fractions(each[steps.span(action)]) for each in (steps.data, rewards)
            )
            means[action] = chances @ paid / (chances.sum() or 1)
    return means


def _minimisers(records: RecordTable, title: str, owners: Indices, chooses: Flags) -> Flags:
    """Which states are min's. One row of a state is enough to say so, if no other disagrees."""
    spellings, spelt = numbered(cells := records.columns[title])
    for cell in spellings:
        if keyword(cell) not in _PLAYERS:
            cause = f"The player is {quoted(cell)}; it must be max, min or chance."
            raise records.error(cells.index(cell), cause)
    said = np.array([_PLAYERS[keyword(cell)] for cell in spellings])[spelt]
    named = np.flatnonzero(said)[::-1]
    players = np.zeros(len(chooses), np.intp)
    players[owners[named]] = said[named]
    for wrong, cause in (
        ((said > 0) & (said != players[owners]), "An earlier row gives this state another player."),
        ((said == _PLAYERS["chance"]) & chooses[owners], "A chance state has only one action."),
    ):
        if wrong.any():
            raise records.error(int(wrong.argmax()), cause)
    minimises: Flags = players == _PLAYERS["min"]
    return minimises
