"""A profile's games: listing them, taking a seat again, challenging and blocking an opponent."""

from typing import Any

import sqlalchemy as sa

from samurai_duel.common.messages import Message
from samurai_duel.server import access, friends
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.online import accounts
from samurai_duel.server.storage import profiles, ratings, schema, seats, tokens
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.schema import games
from samurai_duel.server.storage.sql_store import Notice, SqlStore
from samurai_duel.session import errors, library, payloads, service
from samurai_duel.session import payload_types as types
from samurai_duel.session.store import Query, StoredGame
from samurai_duel.table.room import Room

_MOST_BLOCKS = 200
_MOST_IN_THE_INBOX = 50


def list_games(store: SqlStore, device: Device, wanted: dict[str, Any]) -> types.GamePage:
    page = library.list_games(store.owned_by(device.profile), **wanted)
    roles = seats.roles(store.db, device.profile, [each["id"] for each in page["games"]])
    for each in page["games"]:
        each["seat"] = int(roles[each["id"]] == "1")
    return page


def inbox(store: SqlStore, device: Device) -> dict[str, Any]:
    """The games with other people that wait for this player."""
    who, seat = device.profile, schema.seats.c
    is_on = sa.and_(seats.is_listed_by(who), games.c.room.is_not(None), games.c.winner.is_(None))
    is_asked = seats.is_among(who, seat.offered | (seat.role == "invite"))
    found = [
        game for each in (is_on, is_asked) for game in store.where(each, limit=_MOST_IN_THE_INBOX)
    ]
    roles = seats.roles(store.db, who, [each.id for each in found])
    lists: dict[str, list[types.Summary]] = {"turns": [], "challenges": [], "rematches": []}
    for game in found:
        role = roles.get(game.id)
        summary = payloads.summary(game, int(role != "0"))
        if role == "invite":
            lists["challenges"].append(summary)
        elif game.table.is_over:
            lists["rematches"].append(summary)
        elif game.is_shared and game.room and _is_due(game, game.room, summary["seat"]):
            lists["turns"].append(summary)
    short_clocks = [
        {"id": game.id, "is_running": str(clock.running) == roles.get(game.id)}
        for game in found
        if game.is_shared and not game.table.is_over
        if (clock := game.room and game.room.clock) and not clock.per_turn
    ]
    return {**lists, "is_urgent": bool(short_clocks), "short_clocks": short_clocks}


def _is_due(game: StoredGame, room: Room, seat: int) -> bool:
    return game.table.player == seat or (room.awaited[seat] and not room.clock_runs)


def _role_at(store: SqlStore, device: Device, game_id: str) -> tokens.Role:
    if (role := seats.roles(store.db, device.profile, [game_id]).get(game_id)) is None:
        service.find(store, game_id)
        raise errors.no_seat()
    return role


def take_seat(store: SqlStore, device: Device, game_id: str) -> dict[str, Any]:
    if (role := _role_at(store, device, game_id)) == "invite":
        raise errors.no_seat()
    return access.seating(store, service.find(store, game_id), role, device)


def invitation(store: SqlStore, device: Device, game_id: str) -> dict[str, str]:
    """For one who is challenged."""
    if _role_at(store, device, game_id) != "invite":
        raise errors.no_seat()
    invite = access.token_for(store, service.find(store, game_id), "invite", device)
    return {"id": game_id, "invite": invite}


def delete(store: SqlStore, device: Device, game_id: str) -> None:
    """A challenge is thereby declined."""
    stored = service.find(store, game_id, lock=True)
    role = _role_at(store, device, game_id)
    friends.leave(store, stored, "1" if role == "invite" else role)


def earlier_copy(store: SqlStore, device: Device, imported: StoredGame) -> StoredGame | None:
    same = store.owned_by(device.profile).find(Query(1, fingerprint=imported.fingerprint))
    return same[0] if same else None


def _opponent_at(store: SqlStore, device: Device, game_id: str) -> str | None:
    role, owners = _role_at(store, device, game_id), seats.owners(store.db, game_id)
    return owners.get("1" if role == "0" else "0")


def standing(store: SqlStore, device: Device, game_id: str) -> dict[str, Any]:
    """Whom a game is against, if they have a profile, and what it did to the player's rating."""
    other = _opponent_at(store, device, game_id)
    change = ratings.change_at(store.db, device.profile, game_id)
    blocked = {each.id for each in profiles.blocked_by(store.db, device.profile)}
    return {
        "opponent": other and accounts.rated(profiles.get(store.db, other)),
        "is_blocked": other in blocked,
        "rating": change and accounts.rating_change(change),
    }


def block(store: SqlStore, device: Device, game_id: str) -> None:
    """The opponent of that game. What they have asked of the player is declined."""
    if (other := _opponent_at(store, device, game_id)) is None:
        raise RefusedError(409, "no-opponent", Message("Your opponent here has no profile."))
    if len(profiles.blocked_by(store.db, device.profile)) >= _MOST_BLOCKS:
        problem = Message("You can block {most} players. Unblock one first.", most=_MOST_BLOCKS)
        raise RefusedError(409, "too-many-blocks", problem)
    profiles.block(store.db, device.profile, other)
    for game in _challenges(store, other, device.profile):
        store.delete(game.id)
    offered = seats.is_among(device.profile, schema.seats.c.offered)
    for game in store.where(offered, seats.is_among(other)):
        if (role := _role_at(store, device, game.id)) != "invite":
            friends.withdraw_offer(store, game.id, role)


def _challenges(store: SqlStore, host: str, guest: str) -> list[StoredGame]:
    return store.where(seats.is_among(host), seats.is_among(guest, schema.seats.c.role == "invite"))


def challenge(store: SqlStore, device: Device, past_id: str, game: StoredGame) -> None:
    """Offers a new game to the opponent of a past one, in place of any earlier challenge."""
    if (other := _opponent_at(store, device, past_id)) is None:
        raise friends.unavailable()
    friends.check_welcome(store, device.profile, other)
    for earlier in _challenges(store, device.profile, other):
        store.delete(earlier.id)
    seats.claim(store.db, game.id, {"invite": other})
    store.notices.append(Notice(game.id, 0, "invite", "challenge"))
