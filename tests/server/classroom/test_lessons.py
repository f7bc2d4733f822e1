"""Lesson files."""

import pytest

from gittins_playground.classroom.lessons import built_in_lessons
from support.classroom import step


@pytest.mark.parametrize("name", built_in_lessons())
def test_next_alone_runs_a_shipped_lesson_to_its_end(bot, name):
    room = bot.ask("room:open", lesson=name)["room"]
    places = []
    while (view := bot.ask("room:teach", room=room)["view"])["step"]["kind"] != "farewell":
        places.append(view["place"])
        assert not view["place"] or view["console"]["notes"]
        bot.ask("room:drive", room=room, version=view["version"], command="next")
    assert set(places) == set(range(view["length"] + 1))


@pytest.mark.parametrize("name", built_in_lessons())
def test_a_saved_lesson_loads_as_itself(bot, name):
    saved = bot.ask("lesson:check", lesson=name)["lesson"]
    room = bot.ask("room:open", lesson=saved)["room"]
    assert bot.ask("room:lesson", room=room)["lesson"]["steps"] == saved["steps"]
    assert saved["format"] == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (step("poll"), "poll"),
        (step("vote", board="nowhere"), "no chips board called 'nowhere'"),
        (step("vote", position={"chips": ["3", "5"]}), "already over"),
        (step("vote", by="luck"), "no figure 'luck'"),
        (step("vote", board="trap", by="hitting_time"), "infinite"),
        (step("estimate", figure="grade"), "whose grade"),
        (step("play", matches=1000), "“Matches each” must be at most 50"),
        (step("play", matches=1.5), "“Matches each” must be a whole number"),
        (step("play", title=""), "“Title” cannot be empty."),
        (step("play", coach="never"), "“The coach speaks” must be 'before', 'after' or 'end'"),
        (step("vote", minutes=-1), "“Minutes” must be at least 0"),
        (step("vote", notes="x" * 2001), "“Your private notes” can have at most 2,000 characters"),
        (step("vote", position=[1, 4]), "“Position” must be written like"),
        (step("vote", board=7), "“Board” must be a board’s name"),
        (step("exhibit", path="why/price", settings={"vertex": 1}), "every value in quotes"),
        (step("exhibit"), "“Exhibit” must be given."),
        ({"title": "No kind"}, "“Kind” must be vote, "),
        (step("exhibit", path="../core"), "no exhibit"),
        (step("explain", colour="red"), "colour"),
        ("vote", "A step is written between { and }"),
    ],
)
def test_a_faulty_step_is_named_before_the_room_opens(bot, fault, words):
    error = bot.send("room:open", lesson={"title": "Mine", "steps": [step("vote"), fault]})["error"]
    assert error.startswith("Step 2: ")
    assert words in error


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        ({"format": 2, "title": "Later", "steps": []}, "format 1"),
        ({"game": "chips", "title": "A board"}, "not a lesson"),
        ({"title": "Long", "steps": [step("leaderboard")] * 101}, "100"),
        ({"title": "", "steps": []}, "“Lesson title” cannot be empty."),
    ],
)
def test_a_file_that_is_no_lesson_of_ours_says_so(bot, lesson, words):
    assert words in bot.send("lesson:check", lesson=lesson)["error"]


def test_an_inserted_step_is_refused_in_the_same_words(open_room):
    room = open_room()
    refusal = room.instructor.send("room:insert", room=room.code, step=step("play", title=""))
    assert refusal["error"] == "“Title” cannot be empty."
