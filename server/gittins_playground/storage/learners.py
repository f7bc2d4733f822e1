"""Reading a learner's progress, whichever of their linked devices it was made on."""

from sqlalchemy import ColumnElement, Text, literal, select, union_all

from gittins_playground.storage.tables import devices

_OWN, _LINKED = devices.alias("own_device"), devices.alias("linked_device")


def same_learner(column: ColumnElement[str], player: str) -> ColumnElement[bool]:
    """The condition that `column` names `player`, or a player linked with them.

    It is for progress only. Rooms, seats and the right to move belong to one player.
    """
    linked = (
        select(_LINKED.c.player)
        .join(_OWN, _OWN.c.learner == _LINKED.c.learner)
        .where(_OWN.c.player == player)
    )
    # One list, because with an OR PostgreSQL would not use an index on `column`.
    return column.in_(union_all(select(literal(player, Text)), linked))
