import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from gittins_engine.games.catalogue import built_in_boards
from support.stored import count


def deal(bot, **request):
    return bot.ask("puzzle:deal", **request)["puzzle"]


def answer(bot, name, action):
    return bot.ask("puzzle:answer", puzzle=name, action=action)["puzzle"]


def opened(bot, name):
    return bot.ask("puzzle:open", puzzle=name)["puzzle"]


@pytest.fixture
def wrong(bot):
    """The mistake on Winkler's board: the chip on vertex 5, two steps from the star."""
    return "AB"[opened(bot, "winkler")["view"]["position"]["chips"].index("5")]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_nothing_of_the_solution_goes_out_before_the_answer(bot, level):
    puzzle = deal(bot, level=level)
    for shown in (puzzle, opened(bot, puzzle["name"])):
        for secret in ("best", "grade", "hitting", "expected", "fool", "why", "solution"):
            assert secret not in json.dumps(shown | {"name": ""})
    solution = answer(bot, puzzle["name"], "A")["solution"]
    assert solution["level"] == level
    assert len(solution["move"]["verdict"]["best"]) == 1


def test_a_wrong_answer_is_priced_and_the_first_answer_stands(bot, wrong):
    first = answer(bot, "winkler", wrong)
    assert first["solution"]["move"]["verdict"]["mistake"] == pytest.approx(0.5)
    assert first["tally"] == {"answered": 1, "right": 0, "streak": 0, "owed": 1}
    assert answer(bot, "winkler", "AB".replace(wrong, "")) == first == opened(bot, "winkler")


def test_every_built_in_board_can_be_asked_as_a_puzzle(bot):
    for name in built_in_boards("chips"):
        solution = answer(bot, name, "A")["solution"]
        best = set(solution["move"]["verdict"]["best"])
        for rule in solution["rules"]:
            assert (rule["price"] > 0) == best.isdisjoint(rule["picks"])


def test_a_link_gives_another_player_the_question_alone_and_a_board_to_play(bot, connect):
    puzzle = deal(bot)
    answer(bot, puzzle["name"], "A")
    other = connect()
    assert opened(other, puzzle["name"]) == puzzle
    assert other.start(board=puzzle["name"])["position"] == puzzle["view"]["position"]


def test_a_mistake_comes_round_again_without_its_solution(bot, wrong):
    answer(bot, "winkler", wrong)
    for _ in range(3):
        name = deal(bot)["name"]
        assert name != "winkler"
        answer(bot, name, "A")
    again = deal(bot)
    assert (again["name"], again["again"], "solution" in again) == ("winkler", "puzzle", False)
    assert deal(bot, skip="winkler")["name"] != "winkler"


def test_the_costliest_mistake_of_a_match_becomes_one_puzzle(bot):
    start = bot.start(board="three-chips", seed=5)
    moves = bot.resume(bot.finish(start, lambda view: "ABC"[view["turn"] % 3]))["moves"]
    worst = max(moves, key=lambda move: move["verdict"]["mistake"])
    before = [start["position"], *(move["position"] for move in moves)][worst["turn"]]
    for _ in range(2):
        puzzle = deal(bot)
        assert (puzzle["again"], puzzle["view"]["position"]) == ("match", before)
        assert puzzle["tally"] == {"answered": 0, "right": 0, "streak": 0, "owed": 1}


@pytest.mark.parametrize(
    ("event", "request_", "cause"),
    [
        ("puzzle:deal", {"level": "fiendish"}, "level"),
        ("puzzle:open", {"puzzle": "aaaaaaaa"}, "no puzzle called"),
        ("puzzle:answer", {"puzzle": "winkler", "action": "Z"}, "Try: A, B"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(bot, event, request_, cause):
    assert cause in bot.send(event, **request_)["error"]


def test_a_link_to_no_puzzle_is_not_found(server):
    with pytest.raises(HTTPError, match="404") as caught:
        urlopen(f"{server.url}/puzzles/aaaaaaaa")
    caught.value.close()


def test_a_solved_puzzle_is_not_dealt_with_its_answer_showing(bot, wrong):
    answer(bot, "winkler", "AB".replace(wrong, ""))
    view = bot.start(board="winkler", coach="before")
    while not view["over"]:  # A slip at the start of a match makes this very puzzle due.
        action = view["advice"]["best"][0] if view["turn"] else wrong
        view = bot.ask("move", match=view["match"], turn=view["turn"], action=action)["view"]
    assert "solution" not in deal(bot)


def test_dealing_stores_nothing_and_the_link_outlives_the_server(local_server, connect):
    puzzle = deal(connect(local_server))
    assert (count(local_server, "boards"), count(local_server, "links")) == (0, 0)
    local_server.restart()
    assert opened(connect(local_server), puzzle["name"]) == puzzle


@pytest.mark.parametrize(
    ("level", "chips"), [("easy", ["6", "5"]), ("medium", ["10", "8"]), ("hard", ["10", "8", "6"])]
)
def test_the_link_of_an_unanswered_puzzle_means_what_it_always_has(bot, level, chips):
    """A search that finds other boards from the same seeds must give its puzzles other names."""
    assert opened(bot, f"{level}aaaaaaaa")["view"]["position"] == {"chips": chips}


def test_the_working_waits_for_the_answer_and_covers_the_chip_chosen(bot, wrong):
    assert bot.send("puzzle:working", puzzle="winkler")["code"] == "held"
    assert answer(bot, "winkler", wrong)["solution"]["has_working"]
    lines = bot.ask("puzzle:working", puzzle="winkler")["lines"]
    assert f"choosing {wrong} here is a mistake of $0.50" in lines[-1]["text"]
    assert bot.send("puzzle:working", puzzle="tolls")["code"] == "held"
