"""Edge lists: `from,to[,weight]` is a walk on a graph, `from,to,probability` a directed chain."""

from itertools import chain as concatenated

import numpy as np

from gittins_engine.chains.files.chain_file import ChainFile, Edges
from gittins_engine.chains.files.edge_values import (
    EDGE_MEANINGS,
    STATE_MEANINGS,
    TRUTH,
    edge_weights,
)
from gittins_engine.chains.files.names import spelt_alike
from gittins_engine.chains.files.numerals import looks_numeric
from gittins_engine.chains.files.sheet import Header, Sheet, keyword
from gittins_engine.chains.files.source import quoted
from gittins_engine.chains.numbers import Flags, Numbers, zeros

_MEANINGS = {
    **dict.fromkeys(["from", "source", "fromstate", "fromnode"], "from"),
    **dict.fromkeys(["to", "target", "tostate", "tonode"], "to"),
    "istarget": "is_target",
    **EDGE_MEANINGS,
    **STATE_MEANINGS,
}


def find_edge_header(sheet: Sheet) -> Header | None:
    header = sheet.find_header(_MEANINGS, required=("from", "to"))
    if header is None:
        for given, missing in (("from", "to"), ("to", "from")):
            half = sheet.find_header(_MEANINGS, required=[given])
            if half and len(half.columns) > 1 and not half.others:
                raise sheet.error(half.row, f"An edge list needs a {missing!r} column too.")
    elif header.row + 1 < len(sheet):
        # A matrix may have "from" in its corner and a state called "target".
        titles = sheet.cells(header.row)
        labels = [sheet.cell(row, 0) for row in range(header.row + 1, len(sheet))[: len(titles)]]
        if len(labels) < len(titles) and titles[header.columns["to"]] in labels:
            return None if set(labels) <= set(titles) else header
    return header


def read_edge_list(sheet: Sheet, header: Header, exact: bool) -> ChainFile:
    rows, columns = sheet.records(header)
    cells = {meaning: columns[position] for meaning, position in header.columns.items()}
    sources, ends = spelt_alike(cells.pop("from"), cells.pop("to"))
    targets = _marked(sheet, rows, sources, cells.pop("is_target", []))
    warnings = _unread_columns(sheet, header, columns)
    for title, names in (("from", sources), ("to", ends)):
        if "" in names:
            raise sheet.error(rows[names.index("")], f"The {title!r} state is missing.")
    in_order = list(concatenated.from_iterable(zip(sources, ends, strict=True)))
    states = list(dict.fromkeys(in_order))
    index = dict(zip(states, range(len(states)), strict=True))
    _check_titles(sheet, header, index)
    pairs = np.fromiter(map(index.__getitem__, in_order), np.intp, len(in_order)).reshape(-1, 2)

    values = {title: sheet.numbers_down(rows, cells[title], title, exact) for title in cells}
    weights = edge_weights(values, len(rows), exact, lambda i, cause: sheet.error(rows[i], cause))
    directed = "probability" in values
    edges = Edges(pairs[:, 0], pairs[:, 1], weights, np.full(len(rows), directed))
    keep = _listed_once(sheet, rows, states, edges, [weights, *values.values()])
    values = {meaning: numbers[keep] for meaning, numbers in values.items()}
    edges = Edges(
        edges.sources[keep],
        edges.ends[keep],
        weights[keep],
        edges.directed[keep],
        values.get("length"),
        values.get("thickness"),
    )

    # A state is placed at its first step or, if it has none, where it is first mentioned.
    first_rows = np.empty(len(states), np.intp)
    numbers = np.array(sheet.row_numbers)[rows]
    first_rows[pairs[::-1, 1]] = numbers[::-1]
    first_rows[pairs[::-1, 0]] = numbers[::-1]
    return ChainFile(
        sheet.source.name,
        states,
        first_rows.tolist(),
        edges,
        probabilities=directed,
        costs=_mean_by_state(values.get("cost"), edges, len(states)),
        rewards=_mean_by_state(values.get("reward"), edges, len(states)),
        targets=targets,
        warnings=warnings,
    )


def _marked(sheet: Sheet, rows: list[int], sources: list[str], marks: list[str]) -> list[str]:
    """The `from` states that an `is_target` column says yes to. A blank says no."""
    for mark in dict.fromkeys(marks):
        if mark and mark.lower() not in TRUTH:
            cause = f"In column 'is_target': {quoted(mark)} should be yes or no."
            raise sheet.error(rows[marks.index(mark)], cause)
    marked = (state for state, mark in zip(sources, marks, strict=False) if TRUTH.get(mark.lower()))
    return list(dict.fromkeys(marked))


def _unread_columns(sheet: Sheet, header: Header, columns: list[list[str]]) -> list[str]:
    """Warnings for columns that play no part; an error for one that may be the weights."""
    weighted = not header.columns.keys().isdisjoint(EDGE_MEANINGS.values())
    if header.columns.keys() >= {"weight", "probability"}:
        raise sheet.error(header.row, "Give either a weight or a probability, not both.")
    for position, title in header.others.items():
        if keyword(title) == "action":
            raise sheet.error(header.row, "This has actions: it is a decision model, not a chain.")
        if not weighted and keyword(title) != "id" and looks_numeric(columns[position][0]):
            raise sheet.error(
                header.row,
                f"What are the numbers under {quoted(title)}? Call the column 'weight' for a walk "
                "on a graph or 'probability' for a directed chain, or remove it.",
            )
    unread = list(header.others.values())
    if not header.columns.keys().isdisjoint(("weight", "probability")):
        unread += [title for title in ("length", "thickness") if title in header.columns]
    return [sheet.unused(header.row, title) for title in unread]


def _check_titles(sheet: Sheet, header: Header, index: dict[str, int]) -> None:
    """Refuse to take an edge for a title, as when sorting has moved the header down."""
    for row in range(header.row):
        ends = [sheet.cell(row, header.columns[title]) for title in ("from", "to")]
        if all(ends) and not sheet.is_comment(row) and any(end in index for end in ends):
            raise sheet.error(row, "This looks like an edge, but it is above the header.")


def _listed_once(
    sheet: Sheet, rows: list[int], states: list[str], edges: Edges, values: list[Numbers]
) -> Flags:
    """Which rows count. An undirected edge may be listed from both ends, if the two agree."""

    def refuse(first: int, second: int, cause: str) -> Exception:
        source, end = states[edges.sources[second]], states[edges.ends[second]]
        return sheet.error(
            rows[second],
            f"The edge from {quoted(source)} to {quoted(end)} is also in "
            f"row {sheet.row_numbers[rows[first]]}{cause}",
        )

    def repeats(sources: Numbers, ends: Numbers) -> tuple[Numbers, Numbers]:
        keys = sources * len(states) + ends
        order = np.argsort(keys, kind="stable")
        same = np.flatnonzero(np.diff(keys[order]) == 0)
        return order[same], order[same + 1]

    first, second = repeats(edges.sources, edges.ends)
    if len(second):
        total = "probability" if edges.directed[0] else "weight"
        cause = f". Delete one if it is a repeat; if both count, give one row the total {total}."
        raise refuse(first[second.argmin()], second.min(), cause)
    keep = np.ones(len(rows), np.bool_)
    if not edges.directed[0]:
        ends = edges.sources, edges.ends
        first, second = repeats(np.minimum(*ends), np.maximum(*ends))
        for numbers in values:
            if (differ := numbers[first] != numbers[second]).any():
                raise refuse(
                    first[differ.argmax()],
                    second[differ.argmax()],
                    ", the other way round and with other numbers. These edges have no direction; "
                    "for a directed chain, give a 'probability' column.",
                )
        keep[second] = False
    return keep


def _mean_by_state(values: Numbers | None, edges: Edges, size: int) -> Numbers | None:
    """The expected value of a step from each state, given a value for each edge."""
    if values is None:
        return None
    sources, _, steps = edges.steps()
    weights, totals, means = edges.weights[steps], zeros(size, values), zeros(size, values)
    np.add.at(totals, sources, weights)
    totals[totals == 0] += 1
    np.add.at(means, sources, weights / totals[sources] * values[steps])
    return means
