import pytest
from playwright.sync_api import expect

from support.classroom import Room
from support.room_pages import on_step

NARROW = {"width": 320, "height": 568}


@pytest.fixture
def teach(visit, connect, server):
    """Opens a room on its first step. Gives the room, and its instructor's page."""

    def teach(*steps, server=server):
        room = Room(lambda: connect(server), *steps)
        path = f"/teach/{room.code}?key={room.opened['key']}"
        console = visit(path, server=server, outages=True)
        on_step(steps[0]["title"], console)
        console.locator("#step[data-revealed]").wait_for(state="attached")  # Its code has loaded.
        return room, console

    return teach


@pytest.fixture
def join(visit):
    def join(room):
        phone = visit(f"/join/{room.code}", "phone", viewport=NARROW)
        expect(phone.locator("#profile")).to_be_visible()
        return phone

    return join
