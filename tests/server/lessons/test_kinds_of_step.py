"""What holds for every kind of step. Each runs here with no room and no server."""

import ast
import json
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Annotated

import pytest

from gittins_engine.errors import InputError
from gittins_engine.play.coach import Coach
from gittins_playground.lessons.fields import Held, Open, Prose, field_uses
from gittins_playground.lessons.planning import PlannedStep, Planner
from gittins_playground.lessons.questions import CountsAs
from gittins_playground.lessons.reading import read_step
from gittins_playground.lessons.state import Command, Progress, open_rounds
from gittins_playground.lessons.steps import KINDS, WRITTEN_KINDS
from gittins_playground.lessons.steps.base import Task
from gittins_playground.lessons.steps.estimate import Estimate
from gittins_playground.lessons.steps.play import Play
from gittins_playground.lessons.steps.vote import Vote
from gittins_playground.lessons.views import Role, Viewer, step_view
from gittins_playground.matches.boards import Boards
from gittins_playground.storage.database import Database
from gittins_playground.web.packets import encode
from support.step_examples import EXAMPLES, OTHER_ANSWERS

ROOT = Path(__file__).parents[3]
MOST_PRESSES = 200


def for_each(examples):
    return pytest.mark.parametrize("example", examples, ids=lambda example: example["kind"])


every_kind = for_each(EXAMPLES)
every_task = for_each([example for example in EXAMPLES if read_step(example).has_reveal])


@pytest.fixture(scope="module")
def planner(tmp_path_factory):
    with closing(Database(f"sqlite:///{tmp_path_factory.mktemp('kinds')}/db.sqlite")) as database:
        yield Planner(Boards(database))


@dataclass
class Responses:
    """A class's work in one step."""

    answers: dict = field(default_factory=dict)
    """Counts, by round."""
    mistake: dict | None = None

    def split(self, round):
        return Counter(self.answers.get(round, {}))

    def scores(self):
        return [(1.0, 2, 0.0), (5.0, 1, 0.5)]

    def costliest_mistake(self):
        return self.mistake

    def leaderboard(self, _with_luck):
        return {"leaders": []}

    def shared(self, _name, make):
        return make()


class Contrary:
    """A game with the same rules as another, but whose actions have each other's figures."""

    def __init__(self, game):
        self._game = game

    def __getattr__(self, name):
        return getattr(self._game, name)

    def _other(self, state, action):
        actions = self._game.actions(state)
        return actions[actions.index(action) - 1]

    def values(self, state):
        true = self._game.values(state)
        expected = {each: true.expected[self._other(state, each)] for each in true.expected}
        best = tuple(each for each in expected if self._other(state, each) in true.best)
        return replace(true, expected=expected, best=best)

    def facts(self, state, action):
        return self._game.facts(state, self._other(state, action))

    def explain(self, _state, _action):
        return "For another reason."


def planned(planner, example):
    step = read_step(example)
    return step, planner.state(planner.new_step(step))


def sent(step, state, responses, role):
    return json.loads(encode(step_view(step, state, responses, Viewer(role))._asdict()))


def simulated(step, state, size=20, seed=0):
    """A class that has answered the rounds that are open."""
    if not step.takes_answers:
        return Responses()
    questions, dice = step.questions(state), Random(seed)
    rounds = open_rounds(state.positions, state.progress.round)
    return Responses(
        {i: Counter(questions[i].guess(dice.random(), dice) for _ in range(size)) for i in rounds}
    )


def presses_of_next(step, state):
    """The step's state at its start, and after each press that stays in it."""
    states = [state]
    while (command := step.next_command(state.progress)) != "skip":
        progress = step.driven(state, simulated(step, state), Command(command))
        states.append(state := replace(state, progress=progress))
        assert len(states) < MOST_PRESSES
    return states


def tells_answer(step, state, role):
    """Whether a viewer can tell the step from a twin in which only the secrets differ."""
    held = [name for name, use in field_uses(type(step)).items() if isinstance(use, Held)]
    words = dict.fromkeys({"notes", "takeaway", *held} & type(step).model_fields.keys(), "Other")
    twin, solved = step.model_copy(update=words | OTHER_ANSWERS.get(step.kind, {})), state.solved
    twin_state = replace(
        state, solved=solved and replace(solved, coach=Coach(Contrary(solved.coach.game)))
    )
    other_class = replace(simulated(step, state, size=7), mistake={"students": 3})
    return sent(step, state, simulated(step, state), role) != sent(
        twin, twin_state, other_class, role
    )


def test_every_kind_that_a_lesson_may_have_has_an_example():
    assert {example["kind"] for example in EXAMPLES} == WRITTEN_KINDS.keys()


def test_every_kind_is_one_module_on_the_server_and_one_in_the_browser():
    python = {path.stem for path in (ROOT / "server/gittins_playground/lessons/steps").glob("*.py")}
    scripts = {path.stem for path in (ROOT / "static/lessons/steps").glob("*.js")}
    assert python - {"__init__", "base"} == scripts == KINDS.keys()


def test_no_module_outside_the_steps_asks_which_kind_a_step_is():
    classes = {each.__name__ for kind in KINDS.values() for each in kind.__mro__[:-3]}
    package = ROOT / "server/gittins_playground"
    for path in [*package.glob("classroom/*.py"), *package.glob("lessons/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("isinstance"), [_, asked]) | ast.MatchClass(asked):
                    names = {each.id for each in ast.walk(asked) if isinstance(each, ast.Name)}
                    assert not names & classes, (path.name, node.lineno)
                case ast.Compare(ast.Attribute(attr="kind")) | ast.Match(
                    ast.Attribute(attr="kind")
                ):
                    pytest.fail(f"{path.name}:{node.lineno}")


@every_kind
def test_a_plan_is_the_same_each_time_and_after_it_is_stored(planner, example):
    stored = planner.step(read_step(example)).model_dump_json()
    assert planner.step(read_step(example)).model_dump_json() == stored
    assert PlannedStep.model_validate_json(stored).model_dump_json() == stored


@every_kind
def test_a_page_is_sent_each_open_field_and_the_notes_go_to_the_instructor(planner, example):
    step, state = planned(planner, example | {"notes": "Mine"})
    shown = sent(step, state, Responses(), Role.STUDENT)["step"]
    for name, use in field_uses(type(step)).items():
        if isinstance(use, Open) and name in example:
            assert shown[name] == example[name]
    assert sent(step, state, Responses(), Role.INSTRUCTOR)["private"]["notes"] == "Mine"


@every_kind
@pytest.mark.parametrize("role", [Role.STUDENT, Role.PROJECTOR], ids=lambda role: role.name)
@pytest.mark.parametrize("alone", [False, True], ids=["in class", "alone"])
def test_no_answer_leaves_before_its_reveal(planner, example, role, alone):
    step, state = planned(planner, example)
    step = step.taken_alone() if alone else step
    assert not tells_answer(step, replace(state, alone=alone), role)


def test_a_second_vote_tells_how_the_first_went_and_not_who_was_right(planner):
    step, state = planned(planner, EXAMPLES[0])
    second = presses_of_next(step, state)[1]
    shown = sent(step, second, Responses({0: {"A": 2}}), Role.STUDENT)["step"]
    assert shown["first_vote"] == {"A": 2}
    assert not tells_answer(step, second, Role.STUDENT)


class VoteThatShowsItsResults(Vote):
    def shown(self, state, responses):
        return self.results(state, responses)


class VoteThatPutsTheBestMoveFirst(Vote):
    def shown(self, state, responses):
        prices = self.questions(state)[0].key.prices
        return {"order": sorted(prices, key=prices.get)}


class VoteWithAnOpenTakeaway(Vote):
    takeaway: Annotated[Prose, Open("Shown too soon")] = ""


class EstimateThatShowsHalfTheTruth(Estimate):
    def shown(self, state, responses):
        return {"hint": self.results(state, responses)["estimates"]["truth"] / 2}


class PlayThatProjectsTheMistake(Play):
    def live_results(self, state, responses):
        return self.peek(state, responses)


@pytest.mark.parametrize(
    "leaky",
    [
        VoteThatShowsItsResults,
        VoteThatPutsTheBestMoveFirst,
        VoteWithAnOpenTakeaway,
        EstimateThatShowsHalfTheTruth,
        PlayThatProjectsTheMistake,
    ],
)
def test_a_kind_that_leaks_is_caught(planner, leaky):
    example = next(each for each in EXAMPLES if KINDS[each["kind"]] is leaky.__base__)
    assert tells_answer(leaky(**example), planned(planner, example)[1], Role.PROJECTOR)


@every_task
def test_next_comes_to_a_reveal_which_back_takes_back(planner, example):
    step, state = planned(planner, example | {"takeaway": "The point"})
    *before, last = presses_of_next(step, state)

    def told(state):
        return ["The point" in json.dumps(sent(step, state, Responses(), role)) for role in Role]

    assert all(told(last))
    assert not any(any(told(each)) for each in before)
    undone = step.driven(last, Responses(), Command(step.back_command(last.progress)))
    assert not any(told(replace(last, progress=undone)))


@every_task
def test_a_simulated_student_can_do_what_it_asks(planner, example):
    step, state = planned(planner, example)
    if step.matches_due:
        assert not step.new_match(state).over
        return
    answers = simulated(step, state).answers
    assert answers
    for round, given in answers.items():
        for stored in given:
            choice = step.questions(state)[round].mark(stored).choice
            assert step.read_answer(state, Responses(), round, choice) == stored
        with pytest.raises(InputError):
            step.read_answer(state, Responses(), round, "no answer at all")


@every_task
def test_an_answer_counts_only_once_revealed_and_only_a_wrong_one_has_a_price(planner, example):
    step, state = planned(planner, example)
    assert {each.counts_as for each in step.questions(state)} <= {CountsAs.NOT_REVEALED}
    questions = step.questions(presses_of_next(step, state)[-1])
    for round, given in simulated(step, state).answers.items():
        assert questions[round].counts_as is step.counts_as
        for choice, best, mistake in map(questions[round].mark, given):
            if mistake is not None:
                assert (mistake == 0) == (choice in best)
                assert 0 <= mistake <= questions[round].worst_price()


@every_task
def test_it_is_reported_whether_or_not_anyone_took_part(planner, example):
    step, state = planned(planner, example)
    last = presses_of_next(step, state)[-1]
    for report in step.report(state, Responses()), step.report(last, simulated(step, state)):
        assert any(report)


@every_kind
def test_a_command_that_is_not_for_it_is_refused(planner, example):
    step, state = planned(planner, example)
    with pytest.raises(InputError, match="Say which line"):
        step.driven(state, Responses(), Command("line"))
    assert step.back_command(Progress()) == "previous"


def test_a_kind_that_leaves_something_unsaid_cannot_be_made():
    class Unfinished(Task):
        pass

    with pytest.raises(TypeError, match=r"questions.*report.*results"):
        Unfinished(kind="unfinished", title="Unfinished")


def test_a_field_must_say_who_may_see_it():
    with pytest.raises(TypeError, match=r"Mark Careless\.solution as Open, Held or Private"):

        class Careless(Vote):
            solution: str = ""


def test_the_fair_prize_speaks_only_of_spots_that_its_chip_can_come_to(planner):
    step = read_step({"kind": "prize", "title": "Prize", "board": "winkler"})
    state = planner.state(planner.step(step))
    # The path is 0 to 5. Chip A is on 2, and the star on 3 ends its walk.
    assert step.shown(state, Responses())["prize"]["grades"].keys() == {"0", "1", "2", "3"}
