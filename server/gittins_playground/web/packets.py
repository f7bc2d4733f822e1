"""How Socket.IO events are encoded: JSON only, with infinity as the string "inf"."""

from pydantic_core import from_json, to_json
from socketio.packet import Packet

MAX_EVENT_BYTES = 5_500_000
"""Room for a 5 MB board. A larger event is refused with a reply."""
MAX_MESSAGE_BYTES = 8_000_000
"""A larger message is not read at all: its connection is closed."""
UNREADABLE = "unreadable"
"""The event that stands in for one that could not be decoded, so that it too gets a reply."""


def encode(data: object) -> str:
    text = to_json(data, inf_nan_mode="strings").decode()
    if 'Infinity"' not in text:
        return text
    return to_json(_spell_infinity(from_json(to_json(data, inf_nan_mode="constants")))).decode()


def _spell_infinity(data: object) -> object:
    match data:
        case float() if abs(data) == float("inf"):
            return str(data)
        case dict():
            return {key: _spell_infinity(value) for key, value in data.items()}
        case list():
            return [_spell_infinity(value) for value in data]
    return data


class _Codec:
    @staticmethod
    def dumps(data: object, **_options: object) -> str:
        return encode(data)

    @staticmethod
    def loads(text: str) -> object:
        if len(text) > MAX_EVENT_BYTES:
            return [UNREADABLE, "That is too large: the limit is 5 MB."]
        if "\\u0000" in text:  # PostgreSQL cannot store it.
            return [UNREADABLE, "Text may not hold the null character."]
        try:
            data = from_json(text, allow_inf_nan=False)
        except ValueError as error:
            return [UNREADABLE, f"That is not valid JSON: {error}."]
        match data:
            # Socket.IO would take these two for news of the connection itself.
            case ["connect" | "disconnect" | list() | dict() as event, *_]:
                return [UNREADABLE, f"There is no event called {event!r:.40}."]
        return data


class JsonPacket(Packet):  # type: ignore[misc]
    json = _Codec
    uses_binary_events = False  # The search for binary data costs more than the encoding.
    allow_binary_packets = False
