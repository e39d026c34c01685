"""A player's profile: its name, its standing and whom it blocks."""

import secrets
from typing import Any

import sqlalchemy as sa

from samurai_duel.server.storage.schema import blocks, insert_if_new, profiles
from samurai_duel.server.storage.uptime import NOW

_LEADERS = 100
_AT_A_TIME = 200
_ALL = sa.select(*(each for each in profiles.c if each.name != "progress"), NOW.label("now"))
_ONE = _ALL.where(profiles.c.id == sa.bindparam("profile"))

Profile = Any  # a row, and the time `now`


def create(db: sa.Connection, seconds: float) -> str:
    """It lasts for so many seconds, unless it plays."""
    profile_id = secrets.token_hex(8)
    db.execute(profiles.insert().values(id=profile_id, updated=NOW, expires=NOW + seconds))
    return profile_id


def get(db: sa.Connection, profile_id: str, lock: bool = False) -> Profile:
    query = _ONE.with_for_update(key_share=True) if lock else _ONE
    return db.execute(query, {"profile": profile_id}).first()


def every(db: sa.Connection) -> list[Profile]:
    return list(db.execute(_ALL.order_by(profiles.c.rating.desc(), profiles.c.id)))


def change(db: sa.Connection, profile_id: str, **values: object) -> None:
    db.execute(profiles.update().where(profiles.c.id == profile_id).values(values))


def delete(db: sa.Connection, profile_id: str) -> None:
    db.execute(profiles.delete().where(profiles.c.id == profile_id))


def delete_expired(db: sa.Connection) -> float | None:
    """Gives the seconds until the next one expires."""
    due = sa.select(profiles.c.id).where(profiles.c.expires < NOW).limit(_AT_A_TIME)
    if found := db.scalars(due.with_for_update(skip_locked=True)).all():
        db.execute(profiles.delete().where(profiles.c.id.in_(found)))
    seconds: float | None = db.scalar(sa.select(sa.func.min(profiles.c.expires) - NOW))
    return seconds


def leaders(db: sa.Connection) -> list[Profile]:
    shown = profiles.c.listed == sa.true(), ~profiles.c.suspended, profiles.c.rated_games > 0
    return list(db.execute(_ALL.where(*shown).order_by(profiles.c.rating.desc()).limit(_LEADERS)))


def block(db: sa.Connection, profile_id: str, other: str) -> None:
    insert_if_new(db, blocks, {"profile_id": profile_id, "blocked_id": other})


def unblock(db: sa.Connection, profile_id: str, other: str) -> None:
    db.execute(blocks.delete().filter_by(profile_id=profile_id, blocked_id=other))


def blocked_by(db: sa.Connection, profile_id: str) -> list[Profile]:
    others = sa.select(blocks.c.blocked_id).filter_by(profile_id=profile_id)
    return list(db.execute(_ALL.where(profiles.c.id.in_(others)).order_by(profiles.c.id)))


def either_blocks(db: sa.Connection, one: str, other: str) -> bool:
    both = blocks.c.profile_id.in_([one, other]), blocks.c.blocked_id.in_([one, other])
    return db.execute(blocks.select().where(*both)).first() is not None
