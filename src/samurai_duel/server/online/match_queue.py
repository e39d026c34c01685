"""Asking for an opponent, waiting for one, and leaving the queue."""

import math
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from samurai_duel.cards.pool import legal_deck
from samurai_duel.common.messages import Counted, Message
from samurai_duel.server import access
from samurai_duel.server.errors import RefusedError, no_profile, suspended
from samurai_duel.server.storage import pairings, profiles, seats
from samurai_duel.server.storage.devices import Device
from samurai_duel.server.storage.schema import games
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import encoding
from samurai_duel.session.scenarios import pool
from samurai_duel.session.seat_state import role_at
from samurai_duel.session.store import StoredGame
from samurai_duel.table.room import QUICK, SLOW

POLL_SECONDS = 25
_GRACE_SECONDS = 5  # to ask again, before the player counts as gone
_PLACE_SECONDS = 120  # for which one who is gone keeps their place
_SLOW_REQUEST_SECONDS = 7 * 24 * 3600
_MOST_SLOW_GAMES = 20
_FIRST_PENALTY, _LONGEST_PENALTY = 60, 3600  # seconds


class Answer(NamedTuple):
    """With no `seating`, the request stands `until` then. With neither, it has been withdrawn."""

    seating: dict[str, Any] | None = None
    until: float | None = None


def key_of(profile_id: str, pace: str) -> str:
    """What a waiting request subscribes to."""
    return f"{pace}:{profile_id}"


def ask(store: SqlStore, device: Device, pace: str, deck: object) -> Answer:
    """Asking again keeps the place, or repeats a game that the player still has to attend."""
    db, who = store.db, device.profile
    if (profile := profiles.get(db, who)) is None:
        raise no_profile()
    now: float = profile.now
    until = now + (POLL_SECONDS + _GRACE_SECONDS if pace == QUICK else _SLOW_REQUEST_SECONDS)
    brought = None if deck is None else encoding.dumps(legal_deck(pool(), deck))
    request: dict[str, Any] = {"deck": brought, "since": now, "until": until}
    if not pairings.add(db, profile_id=who, pace=pace, **request):
        if (row := pairings.get(db, who, pace, lock=True)) is None:
            return Answer()
        if (stored := row.game_id and store.load(row.game_id)) and _is_pending(stored, row.seat):
            return Answer(access.seating(store, stored, role_at(row.seat), device))
        if row.game_id is None and now < row.until + _PLACE_SECONDS:
            request["since"] = row.since
        pairings.change(db, who, pace, game_id=None, **request)
    _check_admitted(store, profile, pace)  # a refusal takes the change back
    return Answer(until=until)


def _is_pending(stored: StoredGame, seat: int) -> bool:
    """Nobody has two quick games at once, but a slow one leaves time for others."""
    room = stored.room
    return bool(room and not stored.table.is_over and (room.pace == QUICK or room.awaited[seat]))


def _check_admitted(store: SqlStore, profile: profiles.Profile, pace: str) -> None:
    if profile.suspended:
        raise suspended()
    if pace == QUICK and (seconds := math.ceil(profile.waits_until - profile.now)) > 0:
        problem: Message = Counted(
            "You didn't come to your last matches. You can ask again in {count} minute.",
            "You didn't come to your last matches. You can ask again in {count} minutes.",
            math.ceil(seconds / 60),
        )
        raise RefusedError(
            429, "no-shows", problem, params={"seconds": seconds}, retry_after=seconds
        )
    if pace == SLOW:
        timed = sa.select(sa.func.count()).where(games.c.deadline.is_not(None))
        if (store.db.scalar(timed.where(seats.is_among(profile.id))) or 0) >= _MOST_SLOW_GAMES:
            problem = Message(
                "You have {most} games under way. Finish one first.", most=_MOST_SLOW_GAMES
            )
            raise RefusedError(409, "too-many-games", problem)


def collect(store: SqlStore, device: Device, pace: str) -> Answer:
    if (row := pairings.get(store.db, device.profile, pace)) is None:
        return Answer()
    if stored := row.game_id and store.load(row.game_id):
        return Answer(access.seating(store, stored, role_at(row.seat), device))
    return Answer(until=row.until)


def lose_touch(store: SqlStore, profile_id: str, until: float) -> None:
    """A quick request's connection has closed. A later request, with its own `until`, stands."""
    if (row := pairings.get(store.db, profile_id, QUICK, lock=True)) and row.until == until:
        pairings.change(store.db, profile_id, QUICK, until=min(until, store.time()))


def leave(store: SqlStore, profile_id: str, pace: str) -> None:
    """A quick game that was paired a moment too early is cancelled, as for a no-show."""
    if (row := pairings.get(store.db, profile_id, pace, lock=True)) is None:
        return
    store.wake(key_of(profile_id, pace))
    stored = store.load(row.game_id, lock=True) if row.game_id and pace == QUICK else None
    if stored and stored.room and stored.expires and stored.room.awaited[row.seat]:
        _count_no_show(store, profile_id)
        store.delete(stored.id)
    elif stored and not stored.table.is_over:
        return  # its row is what keeps the player out of a second game
    pairings.remove(store.db, profile_id, pace)


def blame_the_absent(store: SqlStore, stored: StoredGame) -> None:
    """Before an expired game is deleted. Whoever came keeps their place in the queue."""
    if stored.room is None or stored.room.pace != QUICK:
        return
    for role, profile_id in sorted(seats.owners(store.db, stored.id).items(), key=itemgetter(1)):
        if stored.room.awaited[int(role)]:
            pairings.remove(store.db, profile_id, QUICK)
            _count_no_show(store, profile_id)


def _count_no_show(store: SqlStore, profile_id: str) -> None:
    """The first costs nothing, and each further one doubles the wait."""
    profile = profiles.get(store.db, profile_id, lock=True)
    count = profile.no_shows + 1
    seconds = min(_FIRST_PENALTY * 2 ** (count - 2), _LONGEST_PENALTY) if count > 1 else 0
    profiles.change(store.db, profile_id, no_shows=count, waits_until=profile.now + seconds)


def overview(store: SqlStore, profile_id: str | None) -> dict[str, Any]:
    counts = pairings.others_waiting(store.db, profile_id)
    slow = pairings.get(store.db, profile_id or "", SLOW)
    stands = slow and slow.game_id is None and slow.until > store.time()
    return {
        "waiting": {
            pace: {"standard": counts.get((pace, False), 0), "decks": counts.get((pace, True), 0)}
            for pace in (QUICK, SLOW)
        },
        "slow_request": {"has_deck": slow.deck is not None, "until": slow.until}
        if stands
        else None,
    }
