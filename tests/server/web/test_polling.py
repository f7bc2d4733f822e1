"""Long-polling, by hand, as a browser on a network without websockets does it."""

import json

import pytest
import requests

from support.server import PATIENCE

SEPARATOR = "\x1e"


@pytest.fixture
def session(server):
    """The address of a connected socket."""
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url).text[1:])["sid"]
    requests.post(url, "40")
    assert SEPARATOR + "40" in requests.get(url).text
    return url


def test_a_large_batch_is_answered_in_order_in_batches_that_any_client_reads(session):
    events = [f'42{number}["ladder",{{"game":"chips"}}]' for number in range(100)]
    assert requests.post(session, SEPARATOR.join(events)).ok
    answered = []
    while len(answered) < len(events):
        response = requests.get(session, timeout=PATIENCE)
        assert response.ok
        batch = response.text.split(SEPARATOR)
        assert len(batch) <= 16
        answered += [int(packet[2 : packet.index("[")]) for packet in batch if packet != "2"]
    assert answered == list(range(100))


@pytest.mark.parametrize(
    "body", [SEPARATOR.join("3" * 10_001), "x", b"\xff"], ids=["long", "junk", "bytes"]
)
def test_a_batch_that_cannot_be_read_is_refused_aloud(session, body):
    assert requests.post(session, body, timeout=PATIENCE).status_code == 400
