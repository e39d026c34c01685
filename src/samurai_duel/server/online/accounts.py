"""What a player, or the host, does with a profile and its devices."""

from dataclasses import replace
from typing import Any

from samurai_duel.common.messages import InputError, Message
from samurai_duel.server import friends
from samurai_duel.server.errors import suspended
from samurai_duel.server.online import match_queue
from samurai_duel.server.storage import devices, pairings, profiles, ratings, seats, tokens
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import service
from samurai_duel.session.seat_state import Role
from samurai_duel.table.room import PACES, nickname

MOST_DEVICES = 20
_GRAPH_POINTS = 100
_GAMES_AT_A_TIME = 20
_DEVICE_ID = 16  # characters of its digest
_DAY = 24 * 3600


def describe(store: SqlStore, device: Device, points: int | None = _GRAPH_POINTS) -> dict[str, Any]:
    db, profile = store.db, profiles.get(store.db, device.profile)
    return {
        **rated(profile),
        "listed": profile.listed,
        "suspended": profile.suspended,
        "has_recovery_code": profile.recovery_digest is not None,
        "history": [
            {"game": each.game_id, "at": each.at, **rating_change(each)}
            for each in ratings.history(db, profile.id, points)
        ],
        "devices": [
            {
                "id": each.digest[:_DEVICE_ID],
                "system": each.system,
                "created": each.created,
                "is_this": each.digest == device.digest,
                "has_push": each.push is not None,
            }
            for each in devices.of(db, profile.id)
        ],
        "blocked": [
            {"id": each.id, "name": each.name} for each in profiles.blocked_by(db, profile.id)
        ],
    }


def rated(profile: profiles.Profile) -> dict[str, Any]:
    rating = {"rating": round(profile.rating), "rated_games": profile.rated_games}
    return {"id": profile.id, "name": profile.name, **rating}


def rating_change(row: Any) -> dict[str, int]:
    return {"before": round(row.before), "after": round(row.after)}


def note_visit(store: SqlStore, device: Device, lifetime: float) -> None:
    """A profile that has never played lasts for as long as it is used."""
    profile = profiles.get(store.db, device.profile, lock=True)
    if profile.expires is not None and profile.expires < profile.now + lifetime - _DAY:
        profiles.change(store.db, profile.id, expires=profile.now + lifetime)


def edit(store: SqlStore, device: Device, changes: dict[str, Any]) -> dict[str, Any]:
    if profiles.get(store.db, device.profile).suspended:
        raise suspended()
    if "name" in changes:
        changes["name"] = nickname(changes["name"])
    if changes:
        profiles.change(store.db, device.profile, **changes)
    return describe(store, device)


def add_device(store: SqlStore, profile_id: str, system: str | None, old: Device | None) -> str:
    """Gives its token. It replaces `old`, whose seat tokens it takes over."""
    token = devices.add(store.db, profile_id, system)
    if old:
        tokens.hand_over(store.db, old.digest, tokens.digest(token))
        devices.remove(store.db, old.digest)
    # The oldest gives way, since a recovery code must always work.
    for each in devices.of(store.db, profile_id)[:-MOST_DEVICES]:
        _revoke(store, each.digest)
    return token


def sign_out(store: SqlStore, device: Device, device_id: str) -> None:
    # A link that the device made must not let it back in.
    profiles.change(store.db, device.profile, link_digest=None)
    for each in devices.of(store.db, device.profile):
        if each.digest[:_DEVICE_ID] == device_id:
            _revoke(store, each.digest)


def _revoke(store: SqlStore, device: str) -> None:
    devices.remove(store.db, device)
    for game_id in tokens.revoke(store.db, device):
        store.wake(game_id)  # its sockets check their tokens again


def delete_some(store: SqlStore, profile_id: str) -> bool:
    """A few games in each transaction, and at last the profile. True while any of it is left."""
    for pace in PACES:
        match_queue.leave(store, profile_id, pace)
        pairings.remove(store.db, profile_id, pace)
    held = seats.roles(store.db, profile_id, limit=_GAMES_AT_A_TIME)
    for game_id, role in held.items():
        if (stored := store.load(game_id, lock=True)) is None:
            continue
        if role == "invite":
            store.delete(game_id)
            continue
        _rename_at(store, game_id, role, None)
        friends.leave(store, stored, role)
        seats.release(store.db, game_id, role)
        tokens.revoke_seat(store.db, game_id, role)
    if not held:
        profiles.delete(store.db, profile_id)
    return bool(held)


def _rename_at(store: SqlStore, game_id: str, role: Role, name: str | None) -> None:
    stored = service.find(store, game_id, lock=True)
    if stored.room and role != "local":
        room = stored.room.named(int(role), name)
        store.update(replace(stored, room=room, stamp=stored.stamp + 1), [])


def existing(store: SqlStore, profile_id: str) -> str:
    if profiles.get(store.db, profile_id) is None:
        raise InputError(Message("There is no such profile.")).within(profile_id)
    return profile_id


def rename(store: SqlStore, profile_id: str, name: str | None) -> None:
    """For the host. The old name goes from the profile's games too."""
    profiles.change(store.db, existing(store, profile_id), name=nickname(name))
    for game_id, role in seats.roles(store.db, profile_id).items():
        if role != "invite":
            _rename_at(store, game_id, role, name)


def suspend(store: SqlStore, profile_id: str, is_suspended: bool) -> None:
    """For the host. Its games under way go on, for its opponents' sake."""
    profiles.change(store.db, existing(store, profile_id), suspended=is_suspended)
    for pace in PACES if is_suspended else ():
        match_queue.leave(store, profile_id, pace)
