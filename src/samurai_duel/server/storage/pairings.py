"""The queue for a match: a row for each profile and pace, which names its game once it has one."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from samurai_duel.server.storage.schema import blocks, insert_if_new, pairings, profiles
from samurai_duel.server.storage.uptime import NOW

Pairing = Any  # a row

_IS_OPEN = sa.and_(pairings.c.game_id.is_(None), pairings.c.until > NOW)
_THIS = pairings.c.profile_id == sa.bindparam("profile"), pairings.c.pace == sa.bindparam("at")
_ONE = pairings.select().where(*_THIS)
_ONE_LOCKED = _ONE.with_for_update()
_CHANGE = pairings.update().where(*_THIS)
_OPEN = (
    sa.select(pairings, profiles.c.rating, profiles.c.name, NOW.label("now"))
    .join(profiles)
    .where(_IS_OPEN)
)


def get(db: sa.Connection, profile_id: str, pace: str, lock: bool = False) -> Pairing:
    return db.execute(_ONE_LOCKED if lock else _ONE, {"profile": profile_id, "at": pace}).first()


def add(db: sa.Connection, **row: object) -> bool:
    return insert_if_new(db, pairings, row)


def change(db: sa.Connection, profile_id: str, pace: str, **values: object) -> None:
    db.execute(_CHANGE, {"profile": profile_id, "at": pace, **values})


def change_all(db: sa.Connection, rows: list[dict[str, object]]) -> None:
    """Each has a `profile`, the pace `at` which it waits, and the new values."""
    if rows:
        db.execute(_CHANGE, rows)


def remove(db: sa.Connection, profile_id: str, pace: str) -> None:
    db.execute(pairings.delete().filter_by(profile_id=profile_id, pace=pace))


def waiting(db: sa.Connection) -> list[Pairing]:
    """Each with its profile's `rating` and `name`, and the time `now`."""
    return list(db.execute(_OPEN))


def lock_waiting(db: sa.Connection, pace: str, ids: Iterable[str]) -> dict[str, Pairing]:
    """Those that still wait, less any that another server is pairing."""
    query = _OPEN.where(pairings.c.pace == pace, pairings.c.profile_id.in_(ids))
    rows = db.execute(query.with_for_update(of=pairings, skip_locked=True))
    return {row.profile_id: row for row in rows}


def blocks_among_waiting(db: sa.Connection) -> set[frozenset[str]]:
    ids = sa.select(pairings.c.profile_id).where(_IS_OPEN)
    query = blocks.select().where(blocks.c.profile_id.in_(ids), blocks.c.blocked_id.in_(ids))
    return set(map(frozenset, db.execute(query)))


def others_waiting(db: sa.Connection, profile_id: str | None) -> dict[tuple[str, bool], int]:
    """Those whom the profile could be paired with, by pace and by whether they bring a deck."""
    kind, other = (pairings.c.pace, pairings.c.deck.is_not(None)), pairings.c.profile_id
    query = sa.select(*kind, sa.func.count()).where(
        _IS_OPEN,
        other != (profile_id or ""),
        other.not_in(sa.select(blocks.c.blocked_id).filter_by(profile_id=profile_id)),
        other.not_in(sa.select(blocks.c.profile_id).filter_by(blocked_id=profile_id)),
    )
    return {(pace, bool(has_deck)): n for pace, has_deck, n in db.execute(query.group_by(*kind))}
