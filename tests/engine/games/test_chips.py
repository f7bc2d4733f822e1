import pytest

from gittins_engine.errors import InputError
from gittins_engine.games.catalogue import board_for, built_in_board, parse_board
from gittins_engine.games.wording import apart, how_often, number


def board(edges, chips=("a",), **changes):
    names = dict.fromkeys(end for edge in edges for end in (edge["from"], edge["to"]))
    vertices = [
        {"name": name, "x": i, "y": 0, "target": name == "t"} for i, name in enumerate(names)
    ]
    data = {"game": "chips", "title": "A test", "vertices": vertices, "edges": edges}
    return parse_board(data | {"chips": chips} | changes)


def edge(source, to, **more):
    return {"from": source, "to": to, **more}


@pytest.fixture
def winkler():
    return built_in_board("chips").build()


def test_the_first_board_is_winklers_path(winkler):
    values = winkler.values(winkler.start)
    assert list(winkler.grade.values()) == pytest.approx([9, 6, 2, 0, 2, 4])
    assert list(winkler.hitting_time.values()) == pytest.approx([9, 8, 5, 0, 3, 4])
    assert (values.par, values.best) == (3, ("A",))
    assert values.expected == {"A": 3, "B": 3.5}


def test_the_sentence_uses_the_positions_own_numbers(winkler):
    assert winkler.explain(("2", "5"), "B") == (
        "B would do better alone, but A’s best try costs $1 and finishes 1 time in 2 (grade 2), "
        "while B’s costs $4 and finishes every time (grade 4)."
    )


def test_tied_chips_are_both_right(winkler):
    assert winkler.values(("2", "4")).best == ("A", "B")
    assert "tie" in winkler.explain(("2", "4"), "B")


def test_an_edge_is_taken_by_thickness_over_length_and_a_loop_counts_once():
    game = board([edge("a", "t", length=2), edge("a", "b", thickness=3), edge("a", "a")]).build()
    chances = {outcome.name: outcome.probability for outcome in game.outcomes(("a",), "A")}
    assert chances == pytest.approx({"t": 1 / 9, "b": 6 / 9, "a": 2 / 9})


def test_a_trapped_chip_is_called_trapped():
    edges = [edge("a", "t"), edge("pit", "pit")]
    game = board(edges, chips=["a", "pit"]).build()
    assert game.explain(game.start, "B").startswith("B is trapped")


@pytest.mark.parametrize(
    ("edges", "chips", "cause"),
    [
        ([edge("a", "t")], ["t"], "starts on a target"),
        ([edge("a", "t")], ["z"], "no vertex called 'z'"),
        ([edge("a", "t")], ["a"] * 9, "at most 8"),
        ([edge("a", "t", length=0)], ["a"], "above 0"),
        ([edge("a", "t", probability="1/2")], ["a"], "'a'"),
        ([edge("a", "t"), edge("a", "b", probability=1), edge("b", "t")], ["a"], "one kind"),
        ([edge("a", "b"), edge("c", "t")], ["a"], "No chip is sure to reach a target"),
    ],
)
def test_an_unplayable_board_is_refused_with_its_cause(edges, chips, cause):
    with pytest.raises(InputError, match=cause):
        board(edges, chips).build()


def test_numbers_read_as_people_say_them():
    assert [number(x) for x in (4.0, 3.5, 3.14159, 0.0004, float("inf"))] == [
        *("4", "7/2", "3.14", "0.0004", "∞")
    ]
    assert apart(2.0001, 2.0002) == ("2.0001", "2.0002")
    assert [how_often(p) for p in (1, 2 / 3, 0.41)] == [
        *("every time", "2 times in 3", "41% of the time")
    ]


def star(leaves, cost=1.0, copies=1):
    """Each leaf is one step from the target."""
    vertices = [{"name": str(i), "x": i, "y": 0, "target": not i} for i in range(leaves + 1)]
    edges = [{"from": "0", "to": str(i)} for i in range(1, leaves + 1)] * copies
    return {"vertices": [each | {"cost": cost} for each in vertices], "edges": edges}


def corridor(length, cost=1.0):
    """From its far end, the target takes `length` squared steps to reach."""
    edges = [{"from": str(i), "to": str(i + 1)} for i in range(length)]
    return star(length, cost) | {"edges": edges, "chips": [str(length)]}


@pytest.mark.parametrize("game", ["chips", "teaser"])
@pytest.mark.parametrize(
    ("drawing", "slow"),
    [
        (star(5), False),
        (star(5, cost=1_000), False),
        (star(1_000), True),
        (star(5, copies=2_000), True),
        (corridor(5), False),
        (corridor(20), True),
        (corridor(20, cost=0.001), True),
    ],
)
def test_a_board_is_slow_if_it_is_large_or_takes_many_moves_at_any_cost(game, drawing, slow):
    board = board_for(game, parse_board({"game": "chips", "title": "T", "chips": ["1"]} | drawing))
    assert board.slow_to_price(board.build()) == slow
