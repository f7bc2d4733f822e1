from functools import partial

import pytest

from support.classroom import Room


@pytest.fixture
def open_room(connect):
    return partial(Room, connect)
