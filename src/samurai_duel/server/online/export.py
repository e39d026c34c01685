"""All that is stored about a player, as a backup that the page and the phone app can import."""

from datetime import UTC, datetime
from typing import Any

from samurai_duel.server.online import accounts
from samurai_duel.server.storage import seats
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import journey, library, payloads, progress_backup, service
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import Store

_BACKUP_FORMAT = 3


def head(store: SqlStore, device: Device) -> tuple[dict[str, Any], dict[str, Role]]:
    """All but the games, and the player's role at each of those."""
    found = {
        "format": _BACKUP_FORMAT,
        "backup": datetime.fromtimestamp(store.time(), UTC).isoformat(timespec="seconds"),
        "profile": accounts.describe(store, device, points=None),
        "progress": progress_backup.without_secrets(store, device.profile),
        "journey": journey.look(store, device.profile)["run"],
    }
    held = seats.roles(store.db, device.profile).items()
    return found, {game_id: role for game_id, role in held if role != "invite"}


def game(store: Store, game_id: str, role: Role) -> tuple[bool, dict[str, Any]]:
    """Whether it is over. If not, it is only what its seat has seen."""
    if service.find(store, game_id).table.is_over:
        return True, library.export(store, game_id, role)
    seen = service.look(store, game_id, role, since=-1)
    summary = payloads.summary(seen.stored, int(role == "1"))
    return False, {"summary": summary, "state": payloads.state(seen)}
