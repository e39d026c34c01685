"""The devices that open a profile, and the secrets that add one. Only their hashes are stored."""

import secrets
from typing import Any, NamedTuple

import sqlalchemy as sa

from samurai_duel.common import spelling
from samurai_duel.server.storage import profiles
from samurai_duel.server.storage.schema import devices
from samurai_duel.server.storage.schema import profiles as profile_rows
from samurai_duel.server.storage.tokens import digest
from samurai_duel.server.storage.uptime import NOW

# Digits alone can be typed on any keyboard, and 30 of them are about 100 bits.
_RECOVERY_GROUPS, _GROUP_DIGITS = 6, 5
_PROFILE = sa.select(devices.c.profile_id).where(devices.c.digest == sa.bindparam("digest"))


class Device(NamedTuple):
    profile: str
    digest: str


def add(db: sa.Connection, profile_id: str, system: str | None) -> str:
    """Gives its token."""
    token = secrets.token_urlsafe(24)
    row = {"digest": digest(token), "profile_id": profile_id, "system": system, "created": NOW}
    db.execute(devices.insert().values(row))
    return token


def find(db: sa.Connection, token: str) -> Device | None:
    profile_id: str | None = db.scalar(_PROFILE, {"digest": digest(token)})
    return Device(profile_id, digest(token)) if profile_id else None


def of(db: sa.Connection, profile_id: str) -> list[Any]:
    """The oldest first."""
    query = devices.select().filter_by(profile_id=profile_id).order_by(devices.c.created)
    return list(db.execute(query))


def remove(db: sa.Connection, device: str) -> None:
    db.execute(devices.delete().filter_by(digest=device))


def set_push(db: sa.Connection, device: str, push: str | None) -> None:
    db.execute(devices.update().filter_by(digest=device).values(push=push))


def drop_push(db: sa.Connection, device: str, expired: str) -> None:
    """Unless the device has subscribed anew meanwhile."""
    db.execute(devices.update().filter_by(digest=device, push=expired).values(push=None))


def new_link(db: sa.Connection, profile_id: str, seconds: float) -> str:
    """It replaces the earlier one, as a recovery code does."""
    secret = secrets.token_urlsafe(24)
    profiles.change(db, profile_id, link_digest=digest(secret), link_expires=NOW + seconds)
    return secret


def use_link(db: sa.Connection, secret: str) -> str | None:
    """Gives its profile, only once."""
    valid = profile_rows.c.link_digest == digest(secret), profile_rows.c.link_expires > NOW
    used = profile_rows.update().where(*valid).values(link_digest=None, link_expires=None)
    profile_id: str | None = db.scalar(used.returning(profile_rows.c.id))
    return profile_id


def new_recovery_code(db: sa.Connection, profile_id: str) -> str:
    numbers = (secrets.randbelow(10**_GROUP_DIGITS) for _ in range(_RECOVERY_GROUPS))
    groups = [f"{number:0{_GROUP_DIGITS}}" for number in numbers]
    profiles.change(db, profile_id, recovery_digest=digest("".join(groups)))
    return "-".join(groups)


def use_recovery_code(db: sa.Connection, typed: str) -> str | None:
    code = "".join(filter(str.isdecimal, spelling.fold(typed)))
    query = sa.select(profile_rows.c.id).filter_by(recovery_digest=digest(code))
    profile_id: str | None = db.scalar(query)
    return profile_id
