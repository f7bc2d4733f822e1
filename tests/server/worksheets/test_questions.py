from dataclasses import replace
from itertools import pairwise

import pytest

from gittins_engine.errors import TooLargeError
from gittins_engine.play.exercises.averages import cost_over_chance, deal_cost_over_chance
from gittins_playground.worksheets.order import KINDS, Order
from gittins_playground.worksheets.questions import versions_of


def deals(**order):
    return [[each.deal for each in version] for version in versions_of(Order(**order))]


@pytest.fixture
def few(monkeypatch):
    """A kind with only six questions, which chance alone would soon repeat."""

    def deal(random):
        return deal_cost_over_chance(type(random)(random.randrange(6)))

    topic = replace(KINDS["grade"], title="Few", deal_for_marks=deal, pose=cost_over_chance)
    monkeypatch.setitem(KINDS, "few", topic)


def test_a_version_is_the_same_however_many_are_asked_for():
    counts = dict.fromkeys(KINDS, 1)
    assert deals(counts=counts, versions=3, seed=7) == deals(counts=counts, versions=8, seed=7)[:3]


def test_more_questions_or_another_title_leave_the_others_as_they_were():
    fewer = deals(counts={"grade": 2}, versions=5, seed=7)
    more = deals(counts={"hitting-time": 1, "grade": 3}, versions=5, seed=7, title="Quiz")
    assert [version[1:3] for version in more] == fewer


def test_another_seed_gives_other_questions():
    assert deals(counts={"grade": 3}, seed=1) != deals(counts={"grade": 3}, seed=2)


@pytest.mark.usefixtures("few")
def test_no_version_repeats_a_question():
    for seed in range(10):
        [version] = versions_of(Order(counts={"few": 6}, seed=seed))
        assert len({each.exercise.prompt for each in version}) == 6


@pytest.mark.usefixtures("few")
def test_a_kind_that_runs_out_says_how_many_it_has():
    with pytest.raises(TooLargeError, match="“Few” ran out of different questions after 6"):
        versions_of(Order(counts={"few": 7}, seed=1))


@pytest.mark.usefixtures("few")
def test_an_answer_is_not_that_of_the_two_versions_before():
    versions = versions_of(Order(counts={"few": 1}, versions=60, seed=1))
    answers = [question.exercise.answer for [question] in versions]
    assert all(len(set(answers[first : first + 3])) == 3 for first in range(58))


@pytest.mark.parametrize("kind", KINDS)
def test_neighbours_share_no_number_in_any_part(kind):
    for [one], [other] in pairwise(versions_of(Order(counts={kind: 1}, versions=30, seed=1))):
        assert one.numbers
        assert all(a.answer != b.answer for a, b in zip(one.numbers, other.numbers, strict=True))
