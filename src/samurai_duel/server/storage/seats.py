"""Which profile has which seat. A seat belongs to the first profile that claims it."""

from collections.abc import Iterable, Mapping

import sqlalchemy as sa

from samurai_duel.server.storage.schema import games, insert_if_new, profiles, seats
from samurai_duel.server.storage.tokens import Role

_KEEP = (
    profiles.update()
    .where(profiles.c.id.in_(sa.bindparam("ids", expanding=True)), profiles.c.expires.is_not(None))
    .values(expires=None)
)
_OF_A_GAME = sa.select(seats.c.role, seats.c.profile_id).filter_by(game_id=sa.bindparam("game"))


def claim(db: sa.Connection, game_id: str, owners: Mapping[Role, str]) -> None:
    rows = [{"game_id": game_id, "role": role, "profile_id": who} for role, who in owners.items()]
    if rows:
        insert_if_new(db, seats, rows)
    if players := [who for role, who in owners.items() if role != "invite"]:
        db.execute(_KEEP, {"ids": players})


def owners(db: sa.Connection, game_id: str) -> dict[Role, str]:
    return {row.role: row.profile_id for row in db.execute(_OF_A_GAME, {"game": game_id})}


def roles(
    db: sa.Connection, profile_id: str, at: Iterable[str] | None = None, limit: int | None = None
) -> dict[str, Role]:
    """At these games or at all, also those that it has hidden or is only challenged to."""
    query = sa.select(seats.c.game_id, seats.c.role).filter_by(profile_id=profile_id).limit(limit)
    rows = db.execute(query if at is None else query.where(seats.c.game_id.in_(at)))
    return {row.game_id: row.role for row in rows}


def is_among(profile_id: str, *wanted: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    """A condition on games."""
    own = sa.select(seats.c.game_id).where(seats.c.profile_id == profile_id, *wanted)
    return games.c.id.in_(own)


def is_listed_by(profile_id: str) -> sa.ColumnElement[bool]:
    return is_among(profile_id, ~seats.c.hidden, seats.c.role != "invite")


def mark(db: sa.Connection, game_id: str, role: Role, **values: bool) -> None:
    db.execute(seats.update().filter_by(game_id=game_id, role=role).values(values))


def release(db: sa.Connection, game_id: str, role: Role) -> None:
    db.execute(seats.delete().filter_by(game_id=game_id, role=role))
