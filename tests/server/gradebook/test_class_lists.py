"""A class list comes back as it was, with one column of marks."""

import io

import openpyxl
import pytest

from gittins_engine.chains.files.source import SourceFile
from gittins_engine.errors import InputError
from gittins_playground.gradebook.filling import filled
from gittins_playground.gradebook.marks import MarkColumn, StudentMark
from support.workbooks import workbook

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (77),{}Current Score,Final Score
,,,,,Manual Posting,{},
    Points Possible,,,,,20.00,{}(read only),(read only)
"1, Student",501,007,s1,Maths | A,18.50,{}92.50,92.50
"2, Student",502,008,s2,Maths | A,,{},0.00
"Student, Test",599,,9f3a,Maths | A,,{},0.00
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"{}\r
"1"\t"Étudiant"\t"s1"\t"007"\t"2026-09-01 10:00:00"{}\r
"2"\t"Student"\t"s2"\t""\t""{}\r
"""
MOODLE = """\
"First name";"Last name";"ID number";"Email address";"Course total (Real)"{}
Student;1;007;s1@example.org;12,50{}
Student;2;008;s2@example.org;-{}"""


def fill(data, marks=(("007", 7.5),), title="Week 1", name="list.csv", **options):
    column = MarkColumn(title, 10, [StudentMark(id, f"Has {id}", mark) for id, mark in marks])
    data = data.encode() if isinstance(data, str) else data
    return filled(SourceFile(name, data), column, **options)


def text(*args, **options):
    return fill(*args, **options).file.data.decode()


def reasons(result):
    return [(each["id"], each["mark"], each["why"]) for each in result.account["unplaced"]]


def test_canvas_gets_its_column_before_the_totals_and_nothing_for_its_test_student():
    result = fill(CANVAS.format(*[""] * 6), zeros=True)
    assert result.file.data.decode() == CANVAS.format("Week 1,", ",", "10,", "7.5,", "0,", ",")
    assert (result.account["system"], result.account["listed"]) == ("Canvas", 2)
    assert result.account["unmarked"] == [{"id": "008", "name": "2, Student", "mark": 0}]


def test_a_rearranged_canvas_export_keeps_its_special_rows_and_gets_a_warning():
    result = fill("Section,student,id\n,Points\xa0Possible,\nA,Student 1,007\n", zeros=True)
    assert [line.split(",")[-1] for line in result.file.data.decode().splitlines()[1:]] == [
        "10",
        "7.5",
    ]
    assert "Canvas will refuse" in result.account["notes"][0]


def test_a_row_of_totals_is_no_student():
    assert text("ID\n007\nTotal\n", zeros=True) == "ID,Week 1\n007,7.5\nTotal,\n"


def test_a_second_canvas_export_has_its_column_filled_and_keeps_other_marks():
    result = fill(CANVAS.format("Week 1 (88),", ",", "5.00,", "3.00,", "EX,", ","), zeros=True)
    after = CANVAS.format("Week 1 (88),", ",", "10,", "7.5,", "EX,", ",")
    assert result.file.data.decode() == after
    [out_of] = result.account["notes"]
    assert result.account["changed"] == 1
    assert "out of 5.00" in out_of


def test_other_work_with_the_same_title_can_have_a_column_of_its_own():
    result = fill("ID,Week 1,Week 1 #2\n007,3,4\n", new_column=True)
    assert result.file.data == b"ID,Week 1,Week 1 #2,Week 1 #3\n007,3,4,7.5\n"
    assert result.account["changed"] == 0


@pytest.mark.parametrize("cell", ["2.02612E+11", "2,02612E+11", "2E+11"])
def test_an_id_that_excel_rounded_gets_no_zero_and_a_warning(cell):
    result = fill(f"ID;Name\n{cell};a\n008;b\n", [("202612345678", 9)], zeros=True)
    assert result.file.data.decode() == f"ID;Name;Week 1\n{cell};a;\n008;b;0\n"
    assert f"rounded 1 of the IDs, as in {cell}" in result.account["notes"][0]


def test_a_title_that_the_files_encoding_cannot_spell_is_refused():
    with pytest.raises(InputError, match="cannot spell"):
        fill("ID,Name\n007,Étudiant 1\n".encode("cp1252"), title="Εβδομάδα 1")


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("Final Score quiz", "Final-Score quiz"),
        ("Chains (2026)", "Chains [2026]"),
        ("Section", "Section marks"),
        ("ID", "ID marks"),
        ("=1+1", "'=1+1"),
        ('A, "B"', '"A, ""B"""'),
    ],
)
def test_a_title_is_made_safe_and_is_known_again(title, heading):
    once = text(CANVAS.format(*[""] * 6), title=title)
    assert once == CANVAS.format(f"{heading},", ",", "10,", "7.5,", ",", ",")
    assert text(once, title=title) == once


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_blackboard_keeps_its_encoding_its_quotes_and_its_extension(encoding):
    result = fill(f"\ufeff{BLACKBOARD}".format("", "", "").encode(encoding), name="gc.xls")
    added = '\t"Week 1 [Total Pts: 10 Score]"', '\t"7.5"', '\t""'
    assert result.file.data == f"\ufeff{BLACKBOARD}".format(*added).encode(encoding)
    assert (result.account["system"], result.file.extension) == ("Blackboard", "xls")


def test_a_second_blackboard_export_gets_no_twin():
    heading = '\t"Week 1 [Total Pts: 10 Score] |4321"'
    before = BLACKBOARD.format(heading, '\t""', '\t"4.00"')
    assert text(before) == BLACKBOARD.format(heading, '\t"7.5"', '\t"4.00"')


def test_moodle_is_matched_by_what_students_typed_and_gets_decimal_commas():
    result = fill(MOODLE.format("", "", ""), [(" S2@Example.org", 2 / 3)])
    assert result.file.data.decode() == MOODLE.format(';"Week 1"', ";", ";0,67")
    assert result.account["system"] == "Moodle"


def test_a_column_made_in_canvas_under_a_title_that_we_would_change_is_filled():
    before = CANVAS.format("Chains (2026) (88),", ",", "10,", ",", ",", ",")
    after = CANVAS.format("Chains (2026) (88),", ",", "10,", "7.5,", ",", ",")
    assert text(before, title="Chains (2026)") == after


def test_moodles_dash_is_no_mark():
    before = MOODLE.format(';"Week 1 (Real)"', ";-", ";-")
    assert text(before, zeros=True) == MOODLE.format(';"Week 1 (Real)"', ";7,5", ";0")


def test_titles_ragged_rows_formulas_and_windows_text_are_kept():
    before = 'Année 1\r\n\r\nID,Note\r\n007\r\n008,"=A1\nB"\r\n\r\n,Mean\r\n'
    after = 'Année 1\r\n\r\nID,Note,Week 1\r\n007,,7.5\r\n008,"=A1\nB",0\r\n\r\n,Mean,\r\n'
    assert fill(before.encode("cp1252"), zeros=True).file.data == after.encode("cp1252")


@pytest.mark.parametrize("cell", ["7", "7.0", "'007", '="007"', " 007 "])
def test_an_id_that_a_spreadsheet_spoilt_still_matches(cell):
    assert text(f"ID\n{cell}\n") == f"ID,Week 1\n{cell},7.5\n"


def test_an_exact_match_wins():
    result = fill("ID\n7\n007\n", [("07", 1), ("007", 2)], zeros=True)
    assert result.file.data == b"ID,Week 1\n7,\n007,2\n"
    assert reasons(result) == [("07", 1, "Fits more than one row")]


def test_ids_in_doubt_are_listed_and_their_rows_get_no_zero():
    marks = [("a", 1), ("A", 2), ("", 3), ("b", 4), ("x", 5), ("c", 6), ("e", 7), ("s4", 8)]
    result = fill("ID,Login\na\nb\nb\nc\nd,s4\ne\n", marks, zeros=True)
    assert result.file.data == b"ID,Login,Week 1\na,,\nb,,\nb,,\nc,,6\nd,s4,\ne,,7\n"
    assert reasons(result) == [
        ("", 3, "Gave no ID"),
        ("a", 1, "Another student gave this ID"),
        ("A", 2, "Another student gave this ID"),
        ("b", 4, "Fits more than one row"),
        ("x", 5, "Not in the list"),
        ("s4", 8, "Found under “Login”"),
    ]


def test_with_no_match_a_known_heading_is_chosen_and_another_can_be():
    account = fill(CANVAS.format(*[""] * 6), [("nobody", 1)]).account
    assert account["columns"][account["choice"]]["heading"] == "SIS User ID"
    assert text("A,B\n007,1\n1,007\n", choice=1) == "A,B,Week 1\n007,1,\n1,007,7.5\n"


def test_an_xlsx_file_keeps_its_other_sheets_its_formulas_and_its_formats():
    rows = [["ID", "Twice"], [7, "=A2*2"], ["008", None]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(Notes=[["a"], ["b"]], Class=rows)))
    book["Class"]["A2"].number_format = "000"
    book.save(file := io.BytesIO())
    after = openpyxl.load_workbook(io.BytesIO(fill(file.getvalue(), title="=1+1").file.data))
    sheet = after["Class"]
    assert list(after["Notes"].values) == [("a",), ("b",)]
    assert list(sheet.values) == [("ID", "Twice", "=1+1"), (7, "=A2*2", 7.5), ("008", None, None)]
    assert (sheet["A2"].number_format, sheet["C1"].data_type) == ("000", "s")


def test_an_ods_file_comes_back_as_csv_and_says_so():
    file = fill(workbook("ods", Grades=[["ID", "Essay"], ["007", 12.0]]), name="a.ods").file
    assert file.data.decode("utf-8-sig") == "ID,Essay,Week 1\r\n007,12,7.5\r\n"
    assert (file.extension, "as CSV" in file.notes[0]) == ("csv", True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "lists no students"),
        ("ID,Name\n", "lists no students"),
        ("007,Student 1\n008,Student 2\n", "Add a row of headings"),
        ('ID,Name\n007,"Student 1\n008,Student 2\n', "row 2: A quote opens"),
        ("<html><table>", "not a table"),
        (b"PK\x03\x04 cut short", "cannot be read as a workbook"),
        pytest.param("ID\n" + "1\n" * 50_000, "50,000 rows", id="long"),
        pytest.param("," * 2_000 + "\n1" * 500, "1,000,000 cells", id="wide"),
    ],
)
def test_what_is_no_class_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        fill(data)
