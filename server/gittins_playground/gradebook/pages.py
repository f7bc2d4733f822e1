"""The addresses at which an instructor gets marks: alone, or in a class list of their own."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from io import BytesIO

from flask import Blueprint, Response, jsonify, request, send_file
from gevent.threadpool import ThreadPool

from gittins_engine.chains.files.source import SourceFile, too_large
from gittins_engine.errors import InputError
from gittins_playground.core.concurrency import in_thread
from gittins_playground.files.spreadsheet import csv_bytes
from gittins_playground.gradebook.filling import DIGITS, filled
from gittins_playground.gradebook.marks import MarkColumn
from gittins_playground.gradebook.sheets import MAX_BYTES


def add_routes(blueprint: Blueprint, rule: str, column_of: Callable[..., MarkColumn]) -> None:
    """`column_of` is given the rule's arguments, and must raise unless the instructor is asking."""
    blueprint.context_processor(lambda: {"gradebook_max_bytes": MAX_BYTES})

    @blueprint.get(f"{rule}/marks.csv")
    def marks_csv(**view_args: str) -> Response:
        title, out_of, marks = column_of(**view_args)
        rows = [(each.student_id, each.name, round(each.mark, DIGITS), out_of) for each in marks]
        name = "-".join(re.findall(r"\w+", f"{title} marks".lower()))
        return csv_response(f"{name}.csv", ("student_id", "name", "mark", "out_of"), rows)

    @blueprint.post(f"{rule}/gradebook")
    def gradebook(**view_args: str) -> tuple[Response, int]:
        """The body is the file itself, since a form's upload would be spooled to disk."""
        marks = column_of(**view_args)
        name = request.args.get("name", "The file")
        choice, zeros = request.args.get("column", type=int), request.args.get("missing") == "zero"
        new_column = request.args.get("existing") == "keep"
        try:
            if (request.content_length or 0) > MAX_BYTES:
                raise too_large(name, f"{MAX_BYTES // 10**6} MB")
            source = SourceFile(name, request.get_data())
            file, account = in_thread(
                lambda: filled(source, marks, choice, zeros, new_column), _thread()
            )
        except InputError as error:
            return jsonify(error=error.cause), 422
        return jsonify(**account, file=b64encode(file.data).decode(), extension=file.extension), 200


def csv_response(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Response:
    data = in_thread(lambda: csv_bytes(header, rows))
    response = send_file(BytesIO(data), "text/csv", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@cache
def _thread() -> ThreadPool:
    """A workbook cannot be paused, so lists wait for each other and hold up no class's work."""
    return ThreadPool(1)
