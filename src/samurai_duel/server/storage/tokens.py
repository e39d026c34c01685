"""Who may do what at a table. Only a token's hash is stored."""

import hashlib
import secrets
from typing import Literal

import sqlalchemy as sa

from samurai_duel.server.storage.schema import tokens

Role = Literal["0", "1", "local"]  # "local" is whichever seat is to move


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(db: sa.Connection, game_id: str, role: Role) -> str:
    token = secrets.token_urlsafe(24)
    db.execute(tokens.insert(), {"digest": _digest(token), "game_id": game_id, "role": role})
    return token


def role_of(db: sa.Connection, game_id: str, token: str) -> Role | None:
    held = (tokens.c.digest == _digest(token)) & (tokens.c.game_id == game_id)
    role: Role | None = db.scalar(sa.select(tokens.c.role).where(held))
    return role
