"""Going through a lesson alone: answers, new numbers, the check, and what is kept."""

import json
from contextlib import closing

import pytest

from gittins_playground.course import outline
from gittins_playground.course.records import Records
from gittins_playground.storage.database import Database
from support.course import Learner, cost_over_chance

UNIT = "cost-over-chance"
LIVE_BOARD, BET, NUMBER, CHECK, END = 1, 2, 5, 6, 7


@pytest.fixture
def learner(local_server, connect):
    return Learner(connect(local_server), UNIT)


def cheaper(view):
    averages = cost_over_chance(view["step"])
    return min(averages, key=averages.get)


def dearer(view):
    return "A" if cheaper(view) == "B" else "B"


def passed(learner):
    return learner.ask("view", step=END)["end"]["passed"]


def test_a_newcomer_starts_on_the_first_screen_and_looking_stores_nothing(learner, local_server):
    assert learner.ask("go")["place"] == 1
    assert learner.ask("view", step=4)["place"] == 4
    player = local_server.app.players.identify(learner.bot.token)
    assert Records(local_server.app.database).all_of(player) == {}


def test_place_numbers_and_answers_outlast_a_restart(learner, local_server, connect):
    asked = learner.ask("go", step=NUMBER)
    learner.answer(asked, 0.25)
    local_server.restart()
    back = Learner(connect(local_server, token=learner.bot.token), UNIT).ask("go")
    assert (back["place"], back["you"]["answers"]) == (NUMBER, {"0": "0.25"})
    assert back["step"]["prompt"] == asked["step"]["prompt"]


def test_nothing_of_the_answer_is_sent_before_one_is_given(learner):
    for place, value in [(BET, 1), (NUMBER, 0.25), (CHECK, "A")]:
        before = learner.ask("go", step=place)
        after = learner.answer(before, value)["step"]
        held = {"results", "replies"} if place == BET else {"results", "verdict"}
        assert held <= after.keys()
        assert not held & before["step"].keys()
        assert "÷" not in json.dumps(before, ensure_ascii=False)


def test_an_error_gets_its_own_reply_and_then_new_numbers(learner):
    view = learner.ask("go", step=NUMBER)
    prompts, replies = set(), set()
    for _ in range(6):
        prompts.add(view["step"]["prompt"])
        [cost] = (v.get("cost", 1) for v in view["step"]["board"]["scene"]["vertices"][1:])
        judged = learner.answer(view, float(cost))
        assert not judged["step"]["verdict"]["right"]
        replies.add(judged["step"]["verdict"]["reply"].partition(",")[0])
        view = learner.again(judged)
    assert replies == {"That pays for one move"}
    assert len(prompts) > 1
    right = learner.answer(view, float(cost_over_chance(view["step"])["A"]))
    assert right["step"]["verdict"]["right"]


def test_learners_get_numbers_of_their_own(local_server, connect):
    views = [Learner(connect(local_server), UNIT).ask("view", step=CHECK) for _ in range(6)]
    assert len({view["step"]["prompt"] for view in views}) > 1


def test_the_first_answer_stands(learner):
    view = learner.ask("go", step=CHECK)
    learner.answer(view, dearer(view))
    second = learner.answer(view, cheaper(view))
    assert (second["you"]["answers"], second["streak"]) == ({"0": dearer(view)}, 0)


def test_a_repeated_press_counts_once_and_cannot_land_on_new_numbers(learner):
    view = learner.ask("go", step=CHECK)
    assert [learner.answer(view, cheaper(view))["streak"] for _ in range(2)] == [1, 1]
    assert learner.again(view) == learner.again(view)
    assert not learner.answer(view, cheaper(view))["done"]


def test_new_numbers_cannot_be_had_without_an_answer(learner):
    view = learner.ask("go", step=CHECK)
    assert learner.again(view) == view


def test_the_check_needs_its_right_answers_in_a_row(learner):
    view = learner.ask("go", step=CHECK)
    for choose in cheaper, dearer, cheaper:
        view = learner.again(learner.answer(view, choose(view)))
    assert not learner.ask("go", step=END)["end"]["passed"]
    learner.answer(view, cheaper(view))
    assert passed(learner)


@pytest.mark.parametrize("rule", [min, max], ids=["the cheaper move", "the dearer move"])
def test_a_wrong_rule_never_passes_the_check(learner, rule):
    view = learner.ask("go", step=CHECK)
    for _ in range(20):
        costs = {
            each["name"]: each.get("cost") for each in view["step"]["board"]["scene"]["vertices"]
        }
        view = learner.again(learner.answer(view, rule("AB", key=costs.get)))
    assert not passed(learner)


def test_starting_again_clears_the_answers_and_keeps_the_pass(learner):
    view = learner.ask("go", step=CHECK)
    for _ in range(2):
        stale, view = view, learner.again(learner.answer(view, cheaper(view)))
    assert learner.ask("restart")["place"] == 1
    assert learner.ask("view", step=CHECK)["streak"] == 0
    assert not learner.answer(stale, "A")["done"]
    assert passed(learner)


def test_the_contents_say_what_is_done_and_what_comes_next(learner, local_server):
    view = learner.ask("go", step=CHECK)
    for _ in range(2):
        view = learner.again(learner.answer(view, cheaper(view)))
    browser = local_server.app.web.test_client()
    assert "Carry on:" not in browser.get("/learn").text
    browser.set_cookie(local_server.app.players.cookie, learner.bot.token)
    page = browser.get("/learn").text
    assert "Carry on: One chip" in page
    assert page.count("<small>Done</small>") == 1


def test_linked_devices_share_what_each_had_done_and_then_go_on_as_one(
    learner, local_server, connect
):
    phone = Learner(connect(local_server), UNIT)
    asked = learner.answer(learner.ask("go", step=NUMBER), 0.25)["step"]["prompt"]
    phone.answer(phone.ask("go", step=BET), 2)
    phone.bot.ask("devices:join", key=learner.bot.ask("devices:view")["link"].partition("#")[2])
    for device in learner, phone:
        assert device.ask("view", step=BET)["you"]["answers"] == {"0": "2"}
        assert device.ask("view", step=NUMBER)["step"]["prompt"] == asked
    assert learner.ask("go", step=CHECK) == phone.ask("go")
    phone.ask("restart")
    assert learner.ask("view", step=NUMBER)["you"]["answers"] == {}


def test_a_form_on_another_site_cannot_replace_the_learners_cookie(local_server):
    browser = local_server.app.web.test_client()
    assert "Set-Cookie" not in browser.post("/learn").headers
    assert "Set-Cookie" in browser.get("/learn").headers


def test_a_live_board_is_resumed_until_it_is_started_again(learner):
    first = learner.ask("play", step=LIVE_BOARD)
    learner.bot.move(first, "A")
    resumed = learner.ask("play", step=LIVE_BOARD)
    assert (resumed["match"], resumed["turn"]) == (first["match"], 1)
    fresh = learner.ask("play", step=LIVE_BOARD, number=1)
    assert learner.ask("play", step=LIVE_BOARD)["match"] == fresh["match"] != first["match"]


def test_an_answer_keeps_its_numbers_if_the_dealing_changes(learner, local_server):
    view = learner.answer(learner.ask("go", step=NUMBER), 0.25)
    player = local_server.app.players.identify(learner.bot.token)
    Records(local_server.app.database).change(player, UNIT, lambda record: record.but(seed="other"))
    assert learner.ask("go")["step"]["prompt"] == view["step"]["prompt"]


def test_rewording_a_step_keeps_its_answer_and_changing_it_does_not(learner, monkeypatch):
    learner.answer(learner.ask("go", step=BET), 2)
    lesson = outline.lesson_named(UNIT)

    def answers_after(**changes):
        steps = list(lesson.steps)
        steps[BET - 1] = steps[BET - 1].but(**changes)
        changed = lesson.but(steps=tuple(steps))
        monkeypatch.setattr("gittins_playground.course.sitting.lesson_named", lambda _: changed)
        return learner.ask("view", step=BET)["you"]["answers"]

    assert answers_after(text="Other words") == {"0": "2"}
    assert answers_after(options=("This", "That")) == {}


def test_of_two_changes_at_once_neither_is_lost(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/db.sqlite")) as database:
        records = Records(database)
        for already in (0, 2):  # First with no row, and then with one.
            interruptions = [lambda record: record.but(run=record.run + 1)]

            def interrupted(record, waiting=interruptions):
                if waiting:
                    records.change("player", UNIT, waiting.pop())
                return record.but(run=record.run + 1)

            assert records.change("player", UNIT, interrupted).run == already + 2


@pytest.mark.parametrize(
    ("event", "data", "error"),
    [
        ("go", {"lesson": "nothing"}, "no unit or lesson called “nothing”"),
        ("restart", {"lesson": "nothing"}, "no unit or lesson called “nothing”"),
        ("answer", {"step": 0, "run": 0, "value": 1}, "no step 0"),
        ("answer", {"step": END, "run": 0, "value": 1}, "no step 7"),
        ("answer", {"step": LIVE_BOARD, "run": 0, "value": 1}, "does not ask this question"),
        ("answer", {"step": BET, "run": 0, "round": 1, "value": 1}, "does not ask this question"),
        ("answer", {"step": BET, "run": 0, "value": 3}, "from 1 to 2"),
        ("answer", {"step": NUMBER, "run": 0, "value": "four"}, "is a number"),
        ("answer", {"step": CHECK, "run": 0, "value": "C"}, "not a move here"),
        ("play", {"step": BET}, "no more matches"),
    ],
)
def test_a_request_that_makes_no_sense_is_told_why(bot, event, data, error):
    assert error in bot.send(f"course:{event}", **{"lesson": UNIT} | data)["error"]


def test_a_place_past_either_end_means_that_end(learner):
    assert [learner.ask("go", step=step)["place"] for step in (0, 99)] == [1, END]
