"""Times as an instructor's clock shows them."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from gittins_engine.errors import InputError

YEARS = range(2000, 2200)

_zones = cache(available_timezones)


def zone_named(name: str) -> ZoneInfo:
    if name not in _zones():
        raise InputError(f"There is no time zone called “{name}”. Try one like Europe/London.")
    return ZoneInfo(name)


def instant(local: str, zone: str) -> float:
    """Of a time such as `2030-05-31T17:00`. In an hour that comes twice, it is the later one."""
    try:
        time = datetime.fromisoformat(local)
    except ValueError:
        time = None
    if time is None or time.tzinfo or time.year not in YEARS or ":" not in local:
        raise InputError(f"“{local}” is not a date and a time, such as 2030-05-31T17:00.")
    meant = time.replace(tzinfo=zone_named(zone), fold=1)
    if meant.astimezone(UTC).astimezone(meant.tzinfo).replace(tzinfo=None) != time:
        raise InputError(
            f"The clocks skip {time:%H:%M} on that day in {zone}. Choose another time."
        )
    return meant.timestamp()


def local_time(seconds: float, zone: str) -> str:
    """As `instant` reads it."""
    time = datetime.fromtimestamp(seconds, ZoneInfo(zone)).replace(tzinfo=None)
    return time.isoformat(timespec="seconds" if time.second else "minutes")
