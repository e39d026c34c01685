"""From a token to what its holder may do."""

import base64
import hmac
from typing import Any, Literal

from samurai_duel.server.storage import tokens
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import errors, service
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import StoredGame
from samurai_duel.table.table import Table


def seat_owner(store: SqlStore, stored: StoredGame) -> dict[str, Any]:
    token = tokens.issue(store.db, stored.id, service.owners_role(stored))
    seating = {"id": stored.id, "seat": stored.seat, "token": token}
    if stored.room and not stored.room.joined:
        seating["invite"] = tokens.issue(store.db, stored.id, "invite")
    return seating


def role_or_invite(store: SqlStore, game_id: str, token: str) -> Role | Literal["invite"]:
    if role := tokens.role_of(store.db, game_id, token):
        return role
    stored = service.find(store, game_id)
    watch = derived_token(stored.table, "watch")
    if stored.room and hmac.compare_digest(token.encode(errors="replace"), watch.encode()):
        return "watch"
    raise errors.no_seat()


def role_of(store: SqlStore, game_id: str, token: str) -> Role:
    if (role := role_or_invite(store, game_id, token)) == "invite":
        raise errors.no_seat()
    return role


def derived_token(table: Table, purpose: str) -> str:
    """The same every time, and no clue to the table's secret."""
    digest = hmac.digest(table.setup.secret, purpose.encode(errors="replace"), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()
