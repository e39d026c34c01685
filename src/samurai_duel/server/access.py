"""From a token to what its holder may do."""

import base64
import hmac
from typing import Any, Literal

from samurai_duel.server.storage import seats, tokens
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import errors, service
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import StoredGame
from samurai_duel.table.table import Table


def seat_owner(store: SqlStore, stored: StoredGame, device: Device | None = None) -> dict[str, Any]:
    """With a device, the seat is its profile's."""
    role = service.owners_role(stored)
    if device:
        seats.claim(store.db, stored.id, {role: device.profile})
    return seating(store, stored, role, device)


def seating(
    store: SqlStore, stored: StoredGame, role: Role, device: Device | None
) -> dict[str, Any]:
    found = {
        "id": stored.id,
        "seat": int(role == "1"),
        "token": token_for(store, stored, role, device),
    }
    if stored.room and not stored.room.joined:
        found["invite"] = token_for(store, stored, "invite", device)
    return found


def token_for(store: SqlStore, stored: StoredGame, role: tokens.Role, device: Device | None) -> str:
    """A device gets the same one each time, and loses it when it is signed out."""
    if device is None:
        return tokens.issue(store.db, stored.id, role)
    token = derived_token(stored.table, f"{role} {device.digest}")
    tokens.issue_to(store.db, device.digest, stored.id, role, token)
    return token


def adopt(store: SqlStore, device: Device, game_id: str, token: str) -> bool:
    """Whether the token's seat is now the profile's."""
    if (role := tokens.role_of(store.db, game_id, token)) not in ("0", "1", "local"):
        return False
    seats.claim(store.db, game_id, {role: device.profile})
    if is_own := seats.owners(store.db, game_id).get(role) == device.profile:
        tokens.give_to(store.db, device.digest, game_id, token)
    return is_own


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
