import json
import pickle
import subprocess
import sys

import gymnasium
import networkx as nx
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import gittins_engine as ge
from gittins_engine.games.catalogue import GAMES, built_in_board, built_in_boards
from gittins_engine.play.coach import Coach

pytestmark = pytest.mark.filterwarnings("error")
NAME = "gittins_engine.gym:GittinsPlayground-v0"
EVERY_GAME = [{"game": game} for game in GAMES] + [
    {"game": "coins", "board": "two-rounds", "side": "min"},
    {"game": "coins", "board": "hidden", "side": "min"},
    *({"game": game, "board": "trap"} for game in ("chips", "teaser", "restarts", "uncle")),
]
every_game = pytest.mark.parametrize("chosen", EVERY_GAME, ids=lambda it: " ".join(it.values()))


def make(**arguments):
    return gymnasium.make(NAME, **arguments)


def episode(env, seed, choose=None):
    """What `reset` gave, and then each step. Actions are random, legal or not, unless chosen."""
    env.action_space.seed(seed + 10**6)  # With the same seed, actions would follow the flips.
    opening, steps = env.reset(seed=seed), []
    while not steps or not any(steps[-1][2:4]):
        steps.append(env.step(choose(env.unwrapped) if choose else env.action_space.sample()))
    return opening, steps


def best(env):
    return env.actions.index(env.game.values(env.state).best[0])


@every_game
def test_gymnasiums_checker_has_no_complaint(chosen):
    check_env(make(**chosen).unwrapped)


@every_game
def test_a_return_is_par_less_mistakes_plus_luck(chosen):
    env = make(**chosen, max_episode_steps=12)
    for seed in range(20):
        (_, first), steps = episode(env, seed)
        _, rewards, ended, _, infos = zip(*steps, strict=True)
        mistakes, luck = (sum(info[key] for info in infos) for key in ("mistake", "luck"))
        to_come = 0 if ended[-1] else infos[-1]["par"]
        assert sum(rewards) + to_come == pytest.approx(first["par"] - mistakes + luck, abs=1e-9)
        assert all(info["mistake"] >= 0 for info in infos)


@every_game
def test_luck_is_nothing_on_average_and_perfect_play_makes_no_mistake(chosen):
    env = make(**chosen, max_episode_steps=5)
    luck = [step[4]["luck"] for seed in range(150) for step in episode(env, seed)[1]]
    assert abs(np.mean(luck)) <= 4 * np.std(luck) / len(luck) ** 0.5 + 1e-9
    assert not any(step[4]["mistake"] for seed in range(5) for step in episode(env, seed, best)[1])


@every_game
def test_observations_masks_and_mistakes_are_the_games(chosen):
    env = make(**chosen).unwrapped
    coach, seen = Coach(env.game), {}
    env.action_space.seed(1)
    observation, info = env.reset(seed=0)
    for _ in range(150):
        state, legal = env.state, env.game.actions(env.state)
        assert observation in env.observation_space
        assert seen.setdefault(tuple(observation), state) == state
        assert observation.tolist() == env.observe(state).tolist()
        assert {env.actions[n] for n in np.flatnonzero(info["action_mask"])} == set(legal)
        assert env.action_masks().tolist() == info["action_mask"].tolist()
        if not legal:
            observation, info = env.reset()
            continue
        action = env.actions[number := env.action_space.sample(info["action_mask"])]
        observation, *_, info = env.step(number)
        outcome = env.game.outcomes(state, action)[0]
        assert info["mistake"] == pytest.approx(coach.price(state, action, outcome).mistake)
        assert not info["illegal"]


def test_signs_on_winklers_board():
    env, results = make(game="chips", board="winkler"), set()
    for seed in range(20):
        assert env.reset(seed=seed)[1]["par"] == pytest.approx(-3)
        _, reward, ended, _, info = env.step(0)
        results.add((reward, ended, round(info["luck"], 9)))
    # Either the chip is home for 1, or it pays 1 and the other chip then needs 4.
    assert results == {(-1, True, 2), (-1, False, -2)}


def test_mistakes_average_to_the_regret():
    env = make(game="boxes")
    regret = env.reset()[1]["par"] - ge.evaluate(env.unwrapped.game, "random")

    def any_legal(inner):
        return inner.action_space.sample(inner.action_masks().astype(np.int8))

    sums = [sum(s[4]["mistake"] for s in episode(env, seed, any_legal)[1]) for seed in range(900)]
    assert np.mean(sums) == pytest.approx(regret, abs=4 * np.std(sums) / 30)


def test_an_illegal_action_makes_the_worst_legal_move():
    env = make(game="projects").unwrapped
    values = env.game.values(env.game.start)
    worst = env.actions.index(min(values.expected, key=values.expected.get))
    assert env.reset(seed=0)[1]["action_mask"].tolist() == [0, 1, 1, 1]
    *result, info = env.step(0)
    env.reset(seed=0)
    *same, legal = env.step(worst)
    assert data_equivalence((result, info), (same, {**legal, "illegal": True}), exact=True)


@pytest.mark.parametrize("action", [-1, 2, 0.5, "A", None, [0]])
def test_what_is_no_action_is_refused(action):
    env = make().unwrapped
    env.reset(seed=0)
    with pytest.raises(ge.InputError, match="from 0 to 1"):
        env.step(action)


def test_a_finished_episode_needs_a_reset():
    episode(env := make(), 0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_endless_play_is_truncated():
    def most_lost(inner):
        return int(np.argmax([inner.game.grade[vertex] for vertex in inner.state]))

    env = make(board="trap")
    steps = max((episode(env, seed, most_lost)[1] for seed in range(8)), key=len)
    assert (len(steps), *steps[-1][2:4]) == (5_000, False, True)


@every_game
def test_a_seed_fixes_the_episodes_and_a_pickle_goes_on_alike(chosen):
    env = make(**chosen, max_episode_steps=20)
    env.reset(seed=3)
    copy = pickle.loads(pickle.dumps(env))
    assert data_equivalence(env.step(0), copy.step(0), exact=True)
    assert data_equivalence(episode(env, 4), episode(copy, 4), exact=True)


def test_a_pickle_keeps_the_position():
    env = make(board="winkler")
    env.reset(seed=0)
    env.step(1)
    assert pickle.loads(pickle.dumps(env)).unwrapped.state == ("2", "4")


@pytest.mark.parametrize("game", ["boxes", "bernoulli"])
def test_vectors_and_wrappers(game):
    wrappers = [gymnasium.wrappers.FlattenObservation, gymnasium.wrappers.RecordEpisodeStatistics]
    envs = gymnasium.make_vec(NAME, 3, "sync", wrappers=wrappers, game=game)
    envs.reset(seed=0)
    mistakes = []
    for _ in range(20):
        observations, *_, info = envs.step(np.arange(3))
        assert observations in envs.observation_space
        assert info["action_mask"].shape == (3, 3)
        mistakes += list(info.get("mistake", []))
    assert max(mistakes) > 0
    assert all(isinstance(mistake, float) for mistake in mistakes)


def test_a_board_as_json_or_a_file(tmp_path):
    board = built_in_board("chips", "tolls")
    text = json.dumps(board.as_file())
    (file := tmp_path / "mine.json").write_text(text)
    for game in (None, "chips", "teaser"):
        expected = episode(make(game=game, board="tolls"), 0)
        for given in (board, board.as_file(), text, file, str(file)):
            assert data_equivalence(episode(make(game=game, board=given), 0), expected)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"board": "winkle"}, "Did you mean 'winkler'"),
        ({"board": "{oops"}, "not valid JSON"),
        ({"board": 3}, "A board is a JSON object"),
        ({"game": "golf", "board": built_in_board("coins")}, "of coins, not of golf"),
        ({"side": "max"}, "no side 'max'"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        make(**arguments)


@pytest.mark.parametrize("game", ["boxes", "coins", "arms", "projects", "teaser"])
def test_every_board_numbers_each_reachable_state_apart(game):
    for name in list(built_in_boards(game))[:4]:
        env = make(game=game, board=name).unwrapped
        states, waiting = {env.game.start}, [env.game.start]
        for state in waiting:
            for action in env.game.actions(state):
                new = {outcome.state for outcome in env.game.outcomes(state, action)} - states
                states |= new
                waiting += new
        assert all(env.observe(state) in env.observation_space for state in states)
        assert len({tuple(env.observe(state)) for state in states}) == len(states)


def test_the_library_does_not_need_gymnasium():
    program = "import sys, gittins_engine as ge; ge.evaluate; sys.exit('gymnasium' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_built_in_boards_name_is_enough_to_choose_its_game():
    assert make(board="two-boxes").unwrapped.actions == ("A", "B", "stop")
    with pytest.raises(ge.InputError, match="no chips board called 'two-boxes'"):
        make(game="chips", board="two-boxes")


PATH = ge.Chain.from_graph(nx.path_graph(6), targets=[3])
RISKY = ge.Chain.from_rows({("s", 0): {"t": 0.5, "pit": 0.5}, "pit": {"pit": 1}}, ["t"])


def test_chips_on_a_chain_play_as_the_board_of_that_chain_does():
    own, board = make(game=[(PATH, 2), (PATH, 5)]), make(board="winkler")
    assert own.reset(seed=0)[1]["par"] == pytest.approx(-3)
    assert own.step(1)[4]["mistake"] == pytest.approx(0.5)
    assert own.observation_space == board.observation_space
    assert ge.evaluate(own.unwrapped.game, "take-turns") == pytest.approx(19 / 5)


def test_chips_on_different_chains_pass_the_checker_and_are_pickled():
    env = make(game=[(RISKY, ("s", 0)), (PATH, 5)], render_mode="ansi")
    check_env(env.unwrapped)
    # One try at the risky chip, and if that fails the other's 4 steps.
    assert env.reset(seed=0)[1]["par"] == pytest.approx(-3)
    assert env.observation_space.nvec.tolist() == [3, 6]
    assert data_equivalence(episode(pickle.loads(pickle.dumps(env)), 1), episode(env, 1))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": [(PATH, 3)]}, "starts on a target"),
        ({"game": [(RISKY, ("s", 0))]}, "might never end"),
        ({"game": [(PATH, 9)]}, "no state 9"),
        ({"game": PATH}, "pairs"),
        ({"game": [(PATH, 2)], "board": "winkler"}, "with no `board`"),
        ({"board": [(PATH, 2)]}, "Give game="),
    ],
)
def test_chips_that_make_no_game_are_refused(arguments, cause):
    with pytest.raises(ge.InputError, match=cause):
        make(**arguments)
