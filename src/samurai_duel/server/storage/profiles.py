"""Whose progress a request is about. Only a hash of a profile's token is stored."""

import secrets

import sqlalchemy as sa

from samurai_duel.server.storage.schema import devices, profiles
from samurai_duel.server.storage.tokens import digest
from samurai_duel.server.storage.uptime import NOW


def create(db: sa.Connection) -> str:
    """Gives its token."""
    profile_id, token = secrets.token_urlsafe(12), secrets.token_urlsafe(24)
    db.execute(profiles.insert().values(id=profile_id, updated=NOW))
    db.execute(devices.insert().values(digest=digest(token), profile_id=profile_id))
    return token


def find(db: sa.Connection, token: str) -> str | None:
    query = sa.select(devices.c.profile_id).where(devices.c.digest == digest(token))
    profile_id: str | None = db.scalar(query)
    return profile_id
