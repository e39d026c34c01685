"""Keeping what can still be read of a damaged SQLite database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.server.storage import maintenance, schema, sqlite_files
from samurai_duel.server.storage.backup import Copied
from samurai_duel.server.storage.database import Database, sqlite_url
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.migrations.list_columns import fill_list_columns
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session.store import StoredGame

_MOST_MISSES = 50_000  # more rows than one lost page leads to


def repair(file: Path) -> Copied:
    """The games that are whole go into a new file, and the damaged one is set aside."""
    if not file.is_file():
        raise InputError(located(str(file), Message("No such file or folder.")))
    with sqlite_files.draft_beside(file) as draft:
        with (
            closing(sqlite3.connect(file)) as damaged,
            closing(Database(sqlite_url(draft))) as new,
            new.engine.begin() as db,
        ):
            damaged.row_factory = sqlite3.Row
            _copy_readable(damaged, db)
            count = _keep_whole_games(db)
        return Copied(count, {}, sqlite_files.put_in_place(draft, file))


def _copy_readable(damaged: sqlite3.Connection, db: sa.Connection) -> None:
    for table in schema.metadata.sorted_tables:
        for row in _readable_rows(damaged, table.name):
            untyped = sa.table(table.name, *map(sa.column, row))
            with suppress(sa.exc.IntegrityError):  # its game is lost, or it is damaged itself
                db.execute((untyped.update if table is schema.heartbeat else untyped.insert)(), row)


def _readable_rows(damaged: sqlite3.Connection, table: str) -> Iterator[dict[str, Any]]:
    """A scan stops at the first bad page, but a search by row number can begin past it."""
    query = f"SELECT rowid AS number, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    number = misses = 0
    while misses < _MOST_MISSES:
        try:
            found = damaged.execute(query, [number]).fetchone()
        except sqlite3.DatabaseError:
            number, misses = number + 1, misses + 1
            continue
        if found is None:
            return
        row = dict(found)
        number, misses = row.pop("number") + 1, 0
        yield row


def _keep_whole_games(db: sa.Connection) -> int:
    fill_list_columns(db)
    store, whole = SqlStore(db), []
    for game_id in db.scalars(sa.select(schema.games.c.id)).all():
        if stored := _if_whole(store, game_id):
            whole.append(stored)
        else:
            store.delete(game_id)
    # If the uptime was lost, it must not go back behind any clock.
    began = [each.room.clock.since for each in whole if each.room and each.room.clock]
    uptime = schema.heartbeat.c.uptime
    db.execute(schema.heartbeat.update().values(uptime=sa.func.max(uptime, max(began, default=0))))
    maintenance.stop_clocks(store)
    return len(whole)


def _if_whole(store: SqlStore, game_id: str) -> StoredGame | None:
    with suppress(StorageError):
        stored = store.load(game_id)
        versions = stored.table.version + 1 if stored else 0
        if len(store.log(game_id, -1, versions)) == versions:
            return stored
    return None
