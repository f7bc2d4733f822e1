"""What the course's units say, and that each of them, and each lecture, can be gone through."""

import re
from fractions import Fraction

import pytest

from gittins_engine.games.catalogue import built_in_board, parse_board
from gittins_playground.classroom.lessons import built_in_lessons
from gittins_playground.course.outline import DEEPER, deeper, lesson_named, units
from support.brute_force import restart_grade
from support.course import Learner, right_answer

MOST_WORDS = 60
NUMBER = r"\$?\d+(?:[./]\d+)?"
EQUATION = re.compile(rf"((?:{NUMBER} [+−×÷] )+{NUMBER}) (?:=|is \S+ × \S+, or) ({NUMBER})")
EARNED_IN = {
    "hitting time": "one-chip",
    "grade": "the-fair-prize",
    "par": "lowest-grade-first",
    "index": "what-it-is-for",
    "a try": "by-hand",
    "reservation price": "what-it-is-for",
}


def texts_of(unit):
    names = "title", "text", "takeaway", "conclusion", "options", "replies"
    fields = [getattr(step, name, "") for step in unit.steps for name in names]
    return [unit.recap, *(each if isinstance(each, str) else " ".join(each) for each in fields)]


def value_of(written):
    total = 0
    for sign, term in re.findall(r"(^|[+−])([^+−]+)", written.replace("$", "")):
        product = Fraction(1)
        for operation, factor in re.findall(r"(^|[×÷])([^×÷]+)", term):
            product *= Fraction(factor) ** (-1 if operation == "÷" else 1)
        total += -product if sign == "−" else product
    return total


def game_of(step):
    game, board = step.board_choice
    given = isinstance(board, dict)
    return (parse_board({"game": game} | board) if given else built_in_board(game, board)).build()


def test_every_sum_in_the_units_is_true():
    sums = [s for unit in units().values() for t in texts_of(unit) for s in EQUATION.findall(t)]
    assert len(sums) > 12
    assert [each for each in sums if value_of(each[0]) != value_of(each[1])] == []


@pytest.mark.parametrize(
    ("unit", "place", "grades"),
    [
        ("the-fair-prize", 2, {"A": 3, "X": 18}),
        ("lowest-grade-first", 1, {"A": 3, "B": 6}),
        ("by-hand", 1, {"A": 10, "X": 8}),
        ("by-hand", 6, {"A": 2, "B": 4}),
        ("why-nothing-beats-it", 5, {"A": 2, "X": 7, "Y": 4, "B": 3, "Z": 5}),
    ],
)
def test_the_grades_that_the_units_tell_are_their_boards(unit, place, grades):
    chain = game_of(units()[unit].steps[place - 1]).chain
    assert {spot: restart_grade(chain, spot) for spot in grades} == pytest.approx(grades)


def test_a_bet_on_the_first_move_calls_the_best_move_right():
    bets = [step for unit in units().values() for step in unit.steps if step.kind == "bet"]
    on_moves = [bet for bet in bets if bet.right and re.match(r"[AB]\b", bet.options[0])]
    assert len(on_moves) >= 4
    for bet in on_moves:
        game = game_of(bet)
        assert game.values(game.start).best == (bet.options[bet.right - 1][0],), bet.title


@pytest.mark.parametrize(("word", "first"), EARNED_IN.items())
def test_no_word_is_used_before_the_unit_that_explains_it(word, first):
    using = (
        name
        for name, unit in units().items()
        if re.search(rf"\b{word}s?\b", " ".join(texts_of(unit)), re.IGNORECASE)
    )
    assert next(using) == first


def test_the_course_takes_about_half_an_hour():
    assert 25 <= sum(unit.minutes for unit in units().values()) <= 35
    assert all(2 <= unit.minutes <= 5 for unit in units().values())


@pytest.mark.parametrize("name", units())
def test_a_unit_has_short_screens_and_is_passed_by_a_check_on_new_numbers(
    name, local_server, connect
):
    learner, steps = Learner(connect(local_server), name), units()[name].steps
    for place in range(1, len(steps) + 1):
        assert not learner.ask("view", step=len(steps) + 1)["end"]["passed"]
        view = learner.ask("go", step=place)
        words = " ".join(view["step"].get(part, "") for part in ("title", "text", "prompt"))
        assert len(words.split()) <= MOST_WORDS, words
        while view["streak"] < view["due"]:
            view = learner.again(learner.answer(view, right_answer(local_server, learner, view)))
    assert steps[-1].board is None
    assert learner.ask("go", step=len(steps) + 1)["end"]["passed"]


@pytest.mark.parametrize("name", built_in_lessons())
def test_a_lecture_can_be_taken_alone(name, local_server, connect):
    learner = Learner(bot := connect(local_server), name)
    for place, step in enumerate(lesson_named(name).steps, 1):
        view = learner.ask("go", step=place)
        assert view["step"]["kind"] not in ("crowd", "leaderboard")
        assert view["done"] != step.has_reveal
        for number in range(step.matches_due):
            match = learner.ask("play", step=place, number=number)
            assert not bot.send("course:play", lesson=name, step=place, number=number + 1)["ok"]
            while not match["over"]:
                match = bot.move(match, match["actions"][0])
        for round, asked in enumerate(view["step"]["questions"] if step.takes_answers else ()):
            value = 1 if step.kind == "estimate" else next(iter(asked["chances"]))
            learner.answer(view, value, round)
        done = learner.ask("view", step=place)
        assert done["done"]
        assert done["step"].get("takeaway") == getattr(step, "takeaway", None)
    assert learner.ask("go", step=place + 1)["end"]["passed"]


def test_a_unit_is_a_lesson_file_that_a_room_can_use(local_server, connect):
    instructor = connect(local_server)
    for name in units():
        lesson = local_server.get(f"/learn/{name}.json").json
        assert instructor.send("lesson:check", lesson=lesson)["ok"], name


def test_a_units_file_keeps_its_ways_of_playing_in_order(local_server):
    for name, unit in units().items():
        steps = local_server.get(f"/learn/{name}.json").json["steps"]
        written = [list(getattr(step, "ways", ())) for step in unit.steps]
        assert [list(step.get("ways", ())) for step in steps] == written


def test_every_way_deeper_is_a_page(local_server):
    assert DEEPER.keys() <= units().keys()
    for path in {path for name in DEEPER for path in deeper(name)}:
        assert local_server.get(f"/{path}").status_code == 200, path


def test_an_unknown_unit_is_not_found(local_server):
    assert [local_server.get(f"/learn/{path}").status_code for path in ("x", "x.json")] == [404] * 2
