import gc
import tracemalloc
import weakref

import numpy as np
import pytest

from gittins_engine.games.catalogue import built_in_board
from gittins_engine.games.drawings.families import family_board
from gittins_engine.memory import Memory, size_of
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match


def test_what_was_used_longest_ago_makes_room_by_size():
    memory = Memory(budget=2_500_000)
    for name in "ab":
        memory.put(name, np.zeros(125_000))
    memory.get("a")
    memory.put("c", np.zeros(125_000))
    memory.put("too large", np.zeros(400_000))
    assert [memory.get(name) is not None for name in ["a", "b", "c", "too large"]] == [1, 0, 1, 0]
    assert memory.used == pytest.approx(2_000_000, rel=0.01)


def test_what_has_been_idle_for_five_minutes_is_forgotten(monkeypatch):
    def at(seconds):
        monkeypatch.setattr("gittins_engine.memory.monotonic", lambda: seconds)

    memory = Memory()
    at(0)
    memory.put("idle", 1, size=10)
    memory.put("used", 2, size=20)
    at(200)
    memory.get("used")
    at(301)
    memory.forget_idle()
    assert (memory.get("idle"), memory.get("used"), memory.used) == (None, 2, 20)


def test_a_solved_board_measures_about_what_it_takes():
    board = family_board("grid", 20).model_copy(update={"chips": ("5", "300")})
    board.build()  # So that imports are not counted.
    tracemalloc.start()
    try:
        coach = Coach(board.build())
        gc.collect()
        taken = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0.7 < size_of(coach) / taken < 1.5


@pytest.mark.parametrize("game", ["chips", "golf", "arms", "bernoulli"])
def test_a_played_board_is_freed_without_waiting_for_a_collection(game):
    gc.disable()
    try:
        match = Match(Coach(built_in_board(game).build()), "seed")
        match.play("A")
        match.coach.advice(match.start)
        played = weakref.ref(match.game)
        del match
        assert played() is None
    finally:
        gc.enable()
