"""Learners and their devices in the database. A player with no row is a learner of one device."""

import secrets
from collections.abc import Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from gittins_playground.core.refusals import RefusalError
from gittins_playground.devices import scorecard
from gittins_playground.devices.scorecard import Round
from gittins_playground.storage.availability import SECRET
from gittins_playground.storage.database import Database, Work
from gittins_playground.storage.learners import same_learner
from gittins_playground.storage.tables import devices, learners

MAX_DEVICES = 100
"""Signed-out ones count, and a lab's computer may be a new one at each of a year's visits."""

T = TypeVar("T")


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def key(self, player: str) -> str:
        """The secret of this device's link, which is made on first use."""

        def make(connection: Connection) -> str:
            key: str = _device(connection, player).key or secrets.token_urlsafe(18)
            connection.execute(update(devices).where(devices.c.player == player).values(key=key))
            return key

        known = self._database.scalar(select(devices.c.key).where(devices.c.player == player))
        return known or self._change(make)

    def others(self, player: str) -> list[str]:
        """The players linked with this one that have not signed out."""
        query = select(devices.c.player).where(
            same_learner(devices.c.player, player),
            devices.c.player != player,
            ~devices.c.signed_out,
        )
        return [other for (other,) in self._database.rows(query)]

    def is_linked(self, player: str, key: str) -> bool:
        """Whether `player` already shares the progress behind this link."""

        def read(connection: Connection) -> bool:
            own = select(devices.c.learner).where(devices.c.player == player)
            return bool(_learner_behind(connection, key) == connection.scalar(own))

        return self._database.read(read)

    def join(self, player: str, key: str) -> None:
        """Make `player`, and all who are linked with them, one learner with the link's owner."""

        def merge(connection: Connection) -> None:
            inviting = _learner_behind(connection, key)
            joining = _device(connection, player).learner
            if inviting == joining:
                return
            size = select(func.count()).where(devices.c.learner.in_([inviting, joining]))
            if connection.execute(size).scalar_one() > MAX_DEVICES:
                raise RefusalError("full", f"At most {MAX_DEVICES} devices can be linked together.")
            rounds = scorecard.joined(_rounds(connection, inviting), _rounds(connection, joining))
            _save_rounds(connection, inviting, rounds)
            moving = update(devices).where(devices.c.learner == joining)
            connection.execute(moving.values(learner=inviting))
            connection.execute(delete(learners).where(learners.c.id == joining))

        self._change(merge)

    def stop_links(self, player: str) -> None:
        self._change(lambda connection: _stop_links(connection, player))

    def unlink(self, player: str) -> None:
        """Make `player` a learner alone, with their own work, a copy of the card and no link."""

        def part(connection: Connection) -> None:
            shared = _device(connection, player).learner
            others = select(devices).where(devices.c.learner == shared, devices.c.player != player)
            if connection.execute(others).first():
                alone = _new_learner(connection, _rounds(connection, shared))
                own = update(devices).where(devices.c.player == player)
                connection.execute(own.values(learner=alone, key=None))

        self._change(part)

    def sign_out(self, player: str) -> None:
        """Leave `player`'s work with the learner. Links stop, as the browser's history has one."""

        def retire(connection: Connection) -> None:
            _stop_links(connection, player)
            own = update(devices).where(devices.c.player == player)
            connection.execute(own.values(signed_out=True))

        self._change(retire)

    def update_scorecard(self, player: str, sent: Sequence[Round]) -> list[Round]:
        """Add a device's copy of the rounds to the learner's, and give the result."""

        def read(connection: Connection) -> list[Round]:
            own = select(devices.c.learner).where(devices.c.player == player, ~devices.c.signed_out)
            learner = connection.scalar(own)
            return _rounds(connection, learner) if learner else []

        def add(connection: Connection) -> list[Round]:
            learner = _device(connection, player).learner
            rounds = scorecard.updated(_rounds(connection, learner), sent)
            _save_rounds(connection, learner, rounds)
            return rounds

        stored = self._database.read(read)
        return stored if scorecard.updated(stored, sent) == stored else self._change(add)

    def _change(self, work: Work[T]) -> T:
        """Changes take turns, across processes too, since two merges at once could split a group.

        They lock the one row that every database has. SQLite has only one writer anyway.
        """

        def in_turn(connection: Connection) -> T:
            connection.execute(SECRET.with_for_update())
            return work(connection)

        return self._database.write(in_turn)


def _device(connection: Connection, player: str) -> Row[Any]:
    """The player's row, which is made if there is none."""
    query = select(devices).where(devices.c.player == player)
    if found := connection.execute(query).first():
        if found.signed_out:  # A tab that was left open still has its socket.
            raise RefusalError("forbidden", "This browser has signed out. Reload the page.")
        return found
    row = {"player": player, "learner": _new_learner(connection, []), "signed_out": False}
    connection.execute(insert(devices), row)
    return connection.execute(query).one()


def _new_learner(connection: Connection, rounds: Sequence[Round]) -> str:
    learner = secrets.token_urlsafe(12)
    connection.execute(insert(learners), {"id": learner, "scorecard": _as_json(rounds)})
    return learner


def _learner_behind(connection: Connection, key: str) -> str:
    learner: str | None = connection.scalar(select(devices.c.learner).where(devices.c.key == key))
    if learner is None:
        message = "That link may have been cut short, or a newer one may have replaced it."
        raise RefusalError("missing", message)
    return learner


def _stop_links(connection: Connection, player: str) -> None:
    linked = update(devices).where(devices.c.learner == _device(connection, player).learner)
    connection.execute(linked.values(key=None))


def _rounds(connection: Connection, learner: str) -> list[Round]:
    stored = connection.scalar(select(learners.c.scorecard).where(learners.c.id == learner))
    return [Round.model_validate(each) for each in stored or []]


def _save_rounds(connection: Connection, learner: str, rounds: Sequence[Round]) -> None:
    own = update(learners).where(learners.c.id == learner)
    connection.execute(own.values(scorecard=_as_json(rounds)))


def _as_json(rounds: Sequence[Round]) -> list[dict[str, Any]]:
    return [each.model_dump() for each in rounds]
