"""How many positions the coach of a board remembers."""

from contextlib import closing

from gittins_playground.matches.boards import REMEMBERED_IF_BUILT_IN, Boards
from gittins_playground.storage.database import Database


def test_a_built_in_board_remembers_as_much_if_a_resumed_match_loaded_it_first(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'boards.sqlite'}")) as database:
        key = Boards(database).named("boxes", "auction").hash
        restarted = Boards(database)
        resumed = restarted.stored(key)
        assert restarted.named("boxes", "auction") is resumed
        assert resumed.coach.values.cache_info().maxsize == REMEMBERED_IF_BUILT_IN
