"""What is asked of all games at once: clocks, owed bot turns, and rows to delete."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import sqlalchemy as sa

from samurai_duel.server.storage import uptime
from samurai_duel.server.storage.schema import games
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.server.storage.uptime import NOW
from samurai_duel.session.store import StoredGame

_AT_A_TIME = 50  # few, so that neither a move nor the next heartbeat is late
_DEADLINES = (
    sa.select(games.c.id, games.c.deadline)
    .where(games.c.deadline.is_not(None))
    .order_by(games.c.deadline)
    .limit(_AT_A_TIME)
)


def heartbeat(store: SqlStore) -> dict[str, float]:
    """While any clock runs: advances the uptime, and gives the shortest times left, by game."""
    rows = store.db.execute(_DEADLINES).all()
    now = uptime.beat(store.db) if rows else 0
    return {game_id: deadline - now for game_id, deadline in rows}


def stop_clocks(
    store: SqlStore, until_back: Callable[[StoredGame], Iterable[int]] = lambda _: (0, 1)
) -> None:
    """For an outage, after which these seats may not have been able to return."""
    for game in store.where(games.c.deadline.is_not(None)):
        room = game.room and game.room.awaiting(until_back(game))
        room = room and room.timed_for(game.table, store.uptime())
        store.update(replace(game, room=room, stamp=game.stamp + 1), [])


def friends_are_playing(store: SqlStore) -> bool:
    return bool(store.where(games.c.room.is_not(None), games.c.winner.is_(None), limit=1))


def waiting_for_bots(store: SqlStore) -> set[tuple[str, int]]:
    """Each game's id and stamp."""
    query = sa.select(games.c.id, games.c.stamp).where(games.c.bot_due == sa.true())
    return {(row.id, row.stamp) for row in store.db.execute(query)}


def delete_expired(store: SqlStore, before: Callable[[StoredGame], None]) -> float | None:
    """Games whose players never came. Gives the seconds until the next expires."""
    for game in store.where(games.c.id.in_(_lock_some(store, games.c.expires < NOW))):
        before(game)
        store.delete(game.id)
    seconds: float | None = store.db.scalar(sa.select(sa.func.min(games.c.expires) - NOW))
    return seconds


def prune(store: SqlStore, seconds: float) -> bool:
    """Deletes some games that ended, or were imported, that long ago. True if more may be left."""
    before = store.time() - seconds
    old = games.c.updated < before, games.c.created < before
    found = _lock_some(store, games.c.mine == sa.false(), *old, games.c.winner.is_not(None))
    for game_id in found:
        store.delete(game_id)
    return len(found) == _AT_A_TIME


def _lock_some(store: SqlStore, *wanted: sa.ColumnElement[bool]) -> list[str]:
    # The lock makes a join that is under way come first.
    query = sa.select(games.c.id).where(*wanted).limit(_AT_A_TIME).with_for_update(skip_locked=True)
    return list(store.db.scalars(query))
