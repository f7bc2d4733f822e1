import pytest

from gittins_engine.games.catalogue import GAMES


def present(bot, game="chips", **script):
    return bot.ask("present", game=game, **script)["view"]


def log(view):
    return [(move["action"], move["outcome"]) for move in view["moves"]]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_out_by_each_strategy_and_forced(bot, game):
    opening = present(bot, game)
    action = opening["planned"]
    assert action in opening["advice"]["best"]
    perfect = present(bot, game, more=1000)
    assert perfect["over"]
    assert perfect["review"]["mistakes"] == 0
    for strategy in opening["strategies"]:
        assert present(bot, game, strategy=strategy["name"], more=1, since=0)["turn"] == 1

    offered = opening["suppose"][action]
    forced = [
        present(bot, game, moves=[{"action": action, "force": each["outcome"]}], since=0)["moves"][
            0
        ]
        for each in offered
    ]
    assert [(move["forced"], move["position"]) for move in forced] == [
        (True, each["position"]) for each in offered
    ]
    harm = [move["verdict"]["luck"] * (1 if move["side"] == "min" else -1) for move in forced]
    assert harm == sorted(harm)


def test_the_indices_of_bernoulli_arms_keep_up_with_a_long_demonstration(bot):
    moves = [{"action": "A", "force": "win"}] * 40
    view = present(bot, "bernoulli", board="two-strangers", moves=moves, since=39)
    assert 41 / 42 < view["overlays"]["index"]["41,1"] < 1


def test_a_seed_gives_the_flips_that_a_match_with_that_seed_gets(bot):
    played = bot.resume(bot.finish(bot.start(board="three-chips", seed=7)))
    moves = [{"action": move["action"]} for move in played["moves"]]
    assert log(present(bot, board="three-chips", seed="7", moves=moves)) == log(played)


def test_two_strategies_get_the_same_flips_for_the_same_chip(bot):
    def walks(strategy, seed):
        moves = log(present(bot, board="three-chips", seed=seed, strategy=strategy, more=40))
        return [[outcome for action, outcome in moves if action == chip] for chip in "ABC"]

    compared = 0
    for seed in "abcde":
        for one, other in zip(walks("gittins", seed), walks("take-turns", seed), strict=True):
            shared = min(len(one), len(other))
            assert one[:shared] == other[:shared]
            compared += shared
    assert compared > 5


def test_a_forced_win_reaches_neither_the_match_nor_the_ladder(bot):
    match = bot.start()
    opening = present(bot, match=match["match"])
    lucky = opening["suppose"][opening["planned"]][0]
    moves = [{"action": lucky["action"], "force": lucky["outcome"]}]
    assert present(bot, match=match["match"], moves=moves)["over"]
    assert bot.resume(match)["turn"] == 0
    assert bot.ask("ladder", game="chips")["ladder"] == {}


def test_a_presented_match_goes_on_from_its_log_and_becomes_practice(bot):
    match = bot.start("coins", board="two-rounds")
    match = bot.resume(bot.move(match, "A"))
    assert not match["practice"]
    shown = present(bot, "coins", match=match["match"])
    assert log(shown) == log(match)
    assert "seed" not in shown
    assert bot.resume(match)["practice"]


def test_someone_elses_match_can_be_presented_only_once_it_is_over(bot, connect):
    match, other = bot.start(), connect()
    assert other.send("present", game="chips", match=match["match"])["code"] == "forbidden"
    bot.finish(match)
    assert present(other, match=match["match"])["over"]


def test_a_match_in_a_room_cannot_be_presented_even_by_its_player(bot, connect):
    lesson = {"title": "Play", "steps": [{"kind": "play", "title": "Play", "board": "winkler"}]}
    room, student = bot.ask("room:open", lesson=lesson)["room"], connect()
    version = bot.ask("room:teach", room=room)["view"]["version"]
    bot.ask("room:drive", room=room, version=version, command="next")
    step = student.ask("room:join", room=room)["view"]["step"]["id"]
    match = student.ask("room:play", room=room, step=step)["view"]["match"]
    for asker in (student, bot):
        assert asker.send("present", game="chips", match=match)["code"] == "private"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ({"game": "chess"}, "no game called"),
        ({"strategy": "psychic"}, "Try: gittins"),
        ({"moves": [{"action": "Z"}]}, "not a move here"),
        ({"moves": [{"action": "A", "force": "moon"}]}, "not a possible outcome"),
        ({"position": {"chips": ["moon", "2"]}}, "not on the board"),
        ({"moves": [{"action": "A"}], "more": 1000}, "stops at 1,000 moves"),
        ({"moves": [{"action": "A"}] * 1001}, "at most 1,000"),
    ],
)
def test_a_bad_script_is_refused_with_its_cause(bot, script, cause):
    assert cause in bot.send("present", **{"game": "chips"} | script)["error"]
