import csv
import io
import json
from pathlib import Path

import networkx as nx
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from gittins_engine import grades
from gittins_engine.chains.files import SourceFile
from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import built_in_board, built_in_boards, parse_board
from gittins_playground.builder.files import read_board, read_playable, write_board
from gittins_playground.cli import main

EXAMPLES = Path(__file__).parents[3] / "examples"
FORMATS = ["json", "csv", "graphml"]


def read(text, name="board.csv"):
    return read_board(SourceFile(name, text.encode()))


def star(names):
    """A target, and a leaf for each name whose cost, and so whose grade, is its number."""
    leaves = [{"name": name, "x": i, "y": 1, "cost": i} for i, name in enumerate(names, 1)]
    return parse_board(
        {
            "game": "chips",
            "title": "Star",
            "vertices": [{"name": "the centre", "x": 0, "y": 0, "target": True}, *leaves],
            "edges": [{"from": name, "to": "the centre"} for name in names],
        }
    )


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("name", built_in_boards("chips"))
def test_an_export_imports_to_the_same_grades(name, form):
    board = built_in_board("chips", name)
    back, warnings = read(write_board(board, form))
    assert grades(back.chain()) == pytest.approx(grades(board.chain()), rel=1e-12)
    assert not warnings


@pytest.mark.parametrize("game", ["chips", "golf", "coins"])
def test_board_json_keeps_everything(game):
    board = built_in_board(game)
    assert read(write_board(board, "json"))[0] == board


@pytest.mark.parametrize("form", FORMATS)
@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    names=st.lists(
        st.text("=#;,|\"'<&é1- ", min_size=1, max_size=4), min_size=1, max_size=6, unique=True
    )
)
def test_odd_names_never_change_a_grade(names, form):
    try:
        text = write_board(star(names), form)
    except InputError:
        assert len({name.strip().lstrip("'") for name in names} - {""}) < len(names)
        return
    assert sorted(grades(read(text)[0].chain()).values()) == pytest.approx(range(len(names) + 1))


def test_a_name_is_no_formula_in_a_spreadsheet():
    rows = csv.reader(io.StringIO(write_board(star(["=1+1"]), "csv")))
    assert [row[0] for row in rows] == ["from", "the centre", "'=1+1"]


def test_networkx_reads_the_graphml():
    graph = nx.parse_graphml(write_board(built_in_board("chips"), "graphml"))
    assert nx.is_isomorphic(graph, nx.path_graph(6))
    assert graph.nodes["3"] == {"x": 3, "y": 0, "target": True, "cost": 1}


@pytest.mark.parametrize("form", FORMATS)
def test_the_command_line_grades_an_export_with_no_options(form):
    text = write_board(built_in_board("chips"), form)
    result = CliRunner().invoke(main, ["grade", "-", "--json"], input=text)
    assert list(json.loads(result.stdout)["grade"].values()) == pytest.approx([9, 6, 2, 0, 2, 4])


@pytest.mark.parametrize(
    "data",
    [
        b",a,b\na,0.9,0.9\nb,0,1\n",
        b"from,to,weight\na,b,-1\n",
        b"from,to,is_target\na,b,perhaps\n",
        b"from,to\na,caf\x81\n",
        b"<graphml><graph><node id='a'/>",
        b'{"game": "chips", "title": "x"}',
        b"",
    ],
)
def test_a_bad_file_gets_the_message_of_the_command_line(data, tmp_path):
    path = tmp_path / "bad.csv"
    path.write_bytes(data)
    with pytest.raises(InputError) as refusal:
        read_board(SourceFile(str(path), data))
    result = CliRunner().invoke(main, ["grade", str(path), "--target", "b"])
    assert result.stderr == f"Error: {refusal.value}\n"


def test_fractions_lengths_and_costs_arrive_as_typed():
    board, _ = read("from,to,length,thickness\na,b,1/3,2\n")
    assert (board.edges[0].length, board.edges[0].thickness) == ("1/3", 2)
    board, [warning] = read("\tx\ty\tcost\nx\t2/3\t1/3\t2,5\ny\t0\t0\t0\n")
    assert [edge.probability for edge in board.edges] == ["2/3", "1/3"]
    assert grades(board.chain()) == pytest.approx({"x": 7.5, "y": 0})
    assert "Made a target" in warning


def test_a_file_past_a_limit_is_refused():
    path = "from,to\n" + "".join(f"{i},{i + 1}\n" for i in range(2_000))
    with pytest.raises(InputError, match="2,000 states"):
        read(path)
    with pytest.raises(InputError, match="5 MB"):
        read("from,to\na,b" + "\n" * 5_000_000)


def test_a_file_with_no_chips_is_given_two_far_from_the_target():
    source = SourceFile("path.csv", (EXAMPLES / "path.csv").read_bytes())
    board, [warning] = read_playable(source, ["3"], [])
    assert board.chips == ("0", "1")
    assert "--chip" in warning
    assert read_playable(source, ["3"], ["2", "5"])[0].chips == ("2", "5")
    with pytest.raises(InputError, match="--target"):
        read_playable(source, [], [])


@pytest.mark.parametrize("form", FORMATS)
def test_names_come_back_as_they_left(form):
    names = ["+1", "#1", "# 1", "-1", "-x", "=A1", "'+1", "''=", "'tis", "@a;=b", "a;'-b", "a|b"]
    back, _ = read(write_board(star(names), form))
    assert grades(back.chain()) == pytest.approx(
        {"the centre": 0} | {name: i for i, name in enumerate(names, 1)}
    )


@pytest.mark.parametrize("form", FORMATS)
def test_a_board_whose_target_kept_an_old_cost_is_exported_and_comes_back(form):
    board = json.loads(write_board(star(["a"]), "json"))
    board["vertices"][0]["cost"] = 7
    assert grades(read(write_board(parse_board(board), form))[0].chain())["a"] == 1


def test_a_rounded_sheet_becomes_a_board_of_fractions_and_what_costs_nothing_its_target():
    board, [rounding, target] = read(",a,b,c,cost\na,.33,.33,.33,$2\nb,0,0,1,$1\nc,0,0,1,-\n")
    assert [edge.probability for edge in board.edges] == ["1/3", "1/3", "1/3", 1]
    assert [vertex.name for vertex in board.vertices if vertex.target] == ["c"]
    assert ("rounding" in rounding, "Made a target" in target) == (True, True)


def test_a_state_that_costs_nothing_keeps_its_steps_where_costs_play_no_part():
    source = SourceFile("cells", b",a,b,cost\na,.5,.5,0\nb,.2,.8,3")
    with pytest.raises(InputError, match="State 'a' has cost 0"):
        read_board(source)
    board, _ = read_board(source, costs=False)
    assert [edge.probability for edge in board.edges] == [0.5, 0.5, 0.2, 0.8]
