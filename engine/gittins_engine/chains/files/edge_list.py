"""Edge lists: `from,to[,weight]` is a walk on a graph, `from,to,probability` a directed chain."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain as concatenated

import numpy as np

from gittins_engine.chains.edges import EDGE_MEANINGS, Attributes, Edges, read_attributes
from gittins_engine.chains.files.chain_file import ChainFile
from gittins_engine.chains.files.names import numbered, spelt_alike
from gittins_engine.chains.files.records import Header, RecordTable, find_header
from gittins_engine.chains.files.sheet import Sheet
from gittins_engine.chains.numbers import Flags, Indices
from gittins_engine.chains.titles import PROBABILITY, TRUTH, keyword, titled
from gittins_engine.errors import Choice, InputError, quoted

ENDS = ("from", "to")
ONE_WAY = Choice("read the rows as edges that go one way", "directed")
BOTH_WAYS = Choice("read the rows as edges that go both ways", "directed", False)

_MEANINGS = {
    **titled("from", "source src fromstate fromnode fromnodeid sourcenode var1"),
    **titled("to", "target dst tostate tonode tonodeid targetnode var2"),
    **EDGE_MEANINGS,
}
_AS_STEPS = titled("from", "state") | titled("to", "next nextstate successor")
_SAYS_DIRECTION = re.compile(r"#+ *(?:an? )?(un)?directed\b(?! by)", re.IGNORECASE)


def find_edge_header(sheet: Sheet) -> Header | None:
    header = find_header(sheet, _MEANINGS, ENDS) or find_header(sheet, _AS_STEPS, ENDS)
    if header is None:
        for given, missing in (ENDS, ENDS[::-1]):
            half = find_header(sheet, _MEANINGS, [given])
            if half and 1 < len(half.columns) == len(list(filter(None, half.titles))):
                raise sheet.error(half.row, f"An edge list needs a {missing!r} column too.")
    elif header.row + 1 < len(sheet):
        # A matrix may have "from" in its corner and a state called "target".
        titles = header.titles
        labels = [sheet.cell(row, 0) for row in range(header.row + 1, len(sheet))[: len(titles)]]
        if len(labels) < len(titles) and titles[header.columns["to"]] in labels:
            return None if set(labels) <= set(titles) else header
    return header


def stated_direction(records: RecordTable) -> bool | None:
    """Whether edges go one way, if the user or a comment such as `# Directed graph` says."""
    said = next(filter(None, map(_SAYS_DIRECTION.match, records.comments)), None)
    chosen = records.source.options.directed
    return not said[1] if said and chosen is None else chosen


def read_edge_list(
    records: RecordTable, notes: Sequence[str] = (), guessed_directed: bool | None = None
) -> ChainFile:
    options, notes = records.source.options, list(notes)
    if options.directed is None and stated_direction(records):
        notes.append("Each edge goes one way, as the comment at the top says.")
    if guessed_directed or stated_direction(records):
        options = replace(options, directed=True)
    sources, ends = spelt_alike(*map(records.names, ENDS))
    if "action" in map(keyword, records.columns) and not options.ignores("action"):
        raise records.error(None, "This has actions: it is a decision model to solve, not a chain.")
    targets = _marked(records, sources)
    states, places = numbered(list(concatenated.from_iterable(zip(sources, ends, strict=True))))
    pairs = places.reshape(-1, 2)
    edges, probabilities, remarks = read_attributes(
        Edges.plain(pairs[:, 0], pairs[:, 1], False, records.numerals.exact),
        Attributes(records.columns, records.numbers, records.error),
        options,
        counts_are_steps=guessed_directed is None,
    )
    chances = next((title for title in records.columns if keyword(title) in PROBABILITY), None)
    if probabilities and not chances:
        notes.append("Each count was read as steps that go one way.")

    # A state is placed at its first step or, if it has none, where it is first mentioned.
    first_rows, numbers = np.empty(len(states), np.intp), np.array(records.rows)
    first_rows[pairs[::-1, 1]] = numbers[::-1]
    first_rows[pairs[::-1, 0]] = numbers[::-1]
    return ChainFile(
        records.source.name,
        states,
        first_rows.tolist(),
        edges.where(_listed_once(records, states, edges)),
        probabilities,
        targets=targets,
        warnings=[*(f"{records.source.name}: {note}" for note in notes), *records.unused(remarks)],
    ).settled(options, records.decimals(chances))


def _marked(records: RecordTable, sources: list[str]) -> list[str]:
    """The `from` states that an `is_target` column says yes to. A blank says no."""
    title = next((each for each in records.columns if keyword(each) == "istarget"), "")
    marks = list(records.columns.pop(title, []))
    for mark in dict.fromkeys(marks):
        if mark and mark.lower() not in TRUTH:
            cause = f"In column {title!r}: {quoted(mark)} should be yes or no."
            raise records.error(marks.index(mark), cause)
    said = zip(sources, marks, strict=False)
    return list(dict.fromkeys(state for state, mark in said if mark and TRUTH[mark.lower()]))


def _listed_once(records: RecordTable, states: list[str], edges: Edges) -> Flags:
    """Which rows count. An undirected edge may be listed from both ends, if the two agree."""

    def refuse(first: int, second: int, cause: str, choices: Sequence[Choice] = ()) -> InputError:
        source, end = states[edges.sources[second]], states[edges.ends[second]]
        edge = f"The edge from {quoted(source)} to {quoted(end)}"
        return records.error(second, f"{edge} is also in row {records.rows[first]}{cause}", choices)

    def repeats(sources: Indices, ends: Indices) -> tuple[Indices, Indices]:
        keys = (sources * len(states) + ends) * 2 + edges.directed
        order = np.argsort(keys, kind="stable")
        same = np.flatnonzero(np.diff(keys[order]) == 0)
        return order[same], order[same + 1]

    first, second = repeats(edges.sources, edges.ends)
    if len(second):
        cause = ". Delete one if it is a repeat; if both count, give one row their total."
        raise refuse(first[second.argmin()], second.min(), cause)
    keep = np.ones(len(edges.sources), np.bool_)
    if not edges.directed.all():
        turned = ~edges.directed & (edges.sources > edges.ends)
        first, second = repeats(*np.where(turned, edges[1::-1], edges[:2]))
        for numbers in edges[2:]:
            if numbers is not None and (differ := numbers[first] != numbers[second]).any():
                cause = (
                    ", the other way round and with other numbers. These edges have no direction; "
                    "for a directed chain, give a 'probability' column."
                )
                raise refuse(first[differ.argmax()], second[differ.argmax()], cause, [ONE_WAY])
        keep[second] = False
    return keep
