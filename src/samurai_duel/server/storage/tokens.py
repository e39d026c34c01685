"""Who may do what at a table. Only a hash of a token, an invitation or a short code is stored."""

import hashlib
import secrets
from typing import Literal

import sqlalchemy as sa

from samurai_duel.server.storage.schema import codes, insert_if_new, tokens
from samurai_duel.server.storage.uptime import NOW

Role = Literal["0", "1", "local", "watch", "invite"]  # "local" is whichever seat is to move
CODE_DIGITS = 8

_ROLE = sa.select(tokens.c.role).where(
    tokens.c.game_id == sa.bindparam("game"), tokens.c.digest == sa.bindparam("digest")
)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(db: sa.Connection, game_id: str, role: Role, token: str | None = None) -> str:
    token = token or secrets.token_urlsafe(24)
    db.execute(tokens.insert(), {"digest": digest(token), "game_id": game_id, "role": role})
    return token


def issue_to(db: sa.Connection, device: str, game_id: str, role: Role, token: str) -> None:
    """It may have been issued before."""
    row = {"digest": digest(token), "game_id": game_id, "role": role, "device": device}
    insert_if_new(db, tokens, row)


def give_to(db: sa.Connection, device: str, game_id: str, token: str) -> None:
    """Unless another device has it, signing this one out will revoke it."""
    own = tokens.c.game_id == game_id, tokens.c.digest == digest(token), tokens.c.device.is_(None)
    db.execute(tokens.update().where(*own).values(device=device))


def hand_over(db: sa.Connection, device: str, to: str) -> None:
    db.execute(tokens.update().filter_by(device=device).values(device=to))


def revoke_seat(db: sa.Connection, game_id: str, role: Role) -> None:
    db.execute(tokens.delete().filter_by(game_id=game_id, role=role))


def revoke(db: sa.Connection, device: str) -> list[str]:
    """Gives their games."""
    gone = tokens.delete().where(tokens.c.device == device).returning(tokens.c.game_id)
    return list(db.scalars(gone))


def role_of(db: sa.Connection, game_id: str, token: str) -> Role | None:
    role: Role | None = db.scalar(_ROLE, {"game": game_id, "digest": digest(token)})
    return role


def is_held(db: sa.Connection, game_id: str, role: Role) -> bool:
    return db.execute(tokens.select().filter_by(game_id=game_id, role=role)).first() is not None


def carry_over(db: sa.Connection, game_id: str, rematch_id: str) -> None:
    held = sa.select(sa.literal(rematch_id), tokens.c.digest, tokens.c.role, tokens.c.device).where(
        tokens.c.game_id == game_id, tokens.c.role.in_(["0", "1", "watch"])
    )
    db.execute(tokens.insert().from_select(["game_id", "digest", "role", "device"], held))


def issue_code(db: sa.Connection, game_id: str, seconds: float) -> str:
    """It replaces the game's earlier code."""
    db.execute(codes.delete().where((codes.c.game_id == game_id) | (codes.c.expires < NOW)))
    while True:
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        if game_for_code(db, code) is None:
            row = {"game_id": game_id, "digest": digest(code), "expires": NOW + seconds}
            db.execute(codes.insert().values(row))
            return code


def game_for_code(db: sa.Connection, code: str) -> str | None:
    valid = (codes.c.digest == digest(code)) & (codes.c.expires >= NOW)
    game_id: str | None = db.scalar(sa.select(codes.c.game_id).where(valid))
    return game_id


def withdraw_code(db: sa.Connection, game_id: str) -> None:
    db.execute(codes.delete().where(codes.c.game_id == game_id))
