"""Tables as rows: a snapshot that is replaced, and a log that only grows."""

import json
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.match.room import Room
from samurai_duel.match.setup import Setup
from samurai_duel.match.table import Entry, Table
from samurai_duel.server.storage.schema import entries, games

_REMEMBERED_TABLES = 2048

_ONE = games.select().where(games.c.id == sa.bindparam("game"))
_ONE_LOCKED = _ONE.with_for_update()
_UPDATE = games.update().where(
    games.c.id == sa.bindparam("game"), games.c.stamp == sa.bindparam("was")
)
_APPEND = entries.insert()
_LOG = (
    entries.select()
    .where(entries.c.game_id == sa.bindparam("game"))
    .where(entries.c.version.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(entries.c.version)
)


@dataclass(frozen=True)
class Stored:
    id: str
    table: Table
    room: Room | None
    stamp: int
    updated: float
    expires: float | None
    mine: bool
    helped: bool
    imported: bool


class _Remembered:
    """Tables by the row that they were written as, so a change that rolled back is never found."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, tuple[str, Table]] = OrderedDict()
        self._lock = threading.Lock()

    def note(self, game_id: str, snapshot: str, table: Table) -> None:
        with self._lock:
            self._tables[game_id] = snapshot, table
            self._tables.move_to_end(game_id)
            if len(self._tables) > _REMEMBERED_TABLES:
                self._tables.popitem(last=False)

    def table_of(self, row: Any) -> Table:
        snapshot, table = self._tables.get(row.id, (None, None))
        if table is None or (snapshot, table.version) != (row.snapshot, row.version):
            table = Table.restored(_read_setup(row.setup), row.version, json.loads(row.snapshot))
            self.note(row.id, row.snapshot, table)
        return table


_remembered = _Remembered()


def _dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _write_setup(setup: Setup) -> str:
    return _dumps(
        {
            "opponent": setup.opponent,
            "start": setup.start,
            "cards": _dumps(setup.cards.to_dict()),  # as text, which is its key in the cache
            "rules": setup.rules.to_dict(),
            "script": setup.script,
            "secret": setup.secret.hex(),
            "bot_seed": setup.bot_seed,
            "counter": setup.counter,
            "puzzle": setup.puzzle,
        }
    )


@lru_cache(maxsize=64)
def _read_cards(text: str) -> CardSet:
    return CardSet.from_dict(json.loads(text))


def _read_setup(text: str) -> Setup:
    data = json.loads(text)
    return Setup(
        opponent=data["opponent"],
        start=data["start"],
        cards=_read_cards(data["cards"]),
        rules=Rules(**data["rules"]),
        script=tuple(map(tuple, data["script"])),
        secret=bytes.fromhex(data["secret"]),
        bot_seed=data["bot_seed"],
        counter=data.get("counter", False),
        puzzle=data.get("puzzle"),
    )


def _changing_columns(stored: Stored) -> dict[str, Any]:
    table, room = stored.table, stored.room
    snapshot = _dumps(table.snapshot())
    _remembered.note(stored.id, snapshot, table)
    return {
        "version": table.version,
        "stamp": stored.stamp,
        "snapshot": snapshot,
        "room": room and _dumps(room.to_dict()),
        "bot_due": table.waits_for_bot,
        "deadline": room and room.clock and room.clock.deadline,
        "expires": stored.expires,
        "helped": stored.helped,
        "updated": stored.updated,
    }


def _stored(row: Any) -> Stored:
    room = row.room and Room.from_dict(json.loads(row.room))
    marks = row.mine, row.helped, row.imported
    return Stored(
        row.id, _remembered.table_of(row), room, row.stamp, row.updated, row.expires, *marks
    )


def insert(
    db: sa.Connection,
    table: Table,
    log: Sequence[Entry],
    *,
    mine: bool,
    room: Room | None = None,
    expires: float | None = None,
    helped: bool = False,
    imported: bool = False,
) -> Stored:
    now = time.time()
    stored = Stored(secrets.token_urlsafe(12), table, room, 0, now, expires, mine, helped, imported)
    fixed = {"id": stored.id, "setup": _write_setup(table.setup), "created": now}
    db.execute(
        games.insert(), fixed | {"mine": mine, "imported": imported} | _changing_columns(stored)
    )
    _append(db, stored.id, log)
    return stored


def update(db: sa.Connection, stored: Stored, added: Sequence[Entry]) -> bool:
    """False, with nothing written, unless this comes straight after what is stored."""
    guard = {"game": stored.id, "was": stored.stamp - 1}
    if not db.execute(_UPDATE, guard | _changing_columns(stored)).rowcount:
        return False
    if added:
        _append(db, stored.id, added)
    return True


def _append(db: sa.Connection, game_id: str, added: Sequence[Entry]) -> None:
    rows = [each._asdict() | {"game_id": game_id, "events": _dumps(each.events)} for each in added]
    db.execute(_APPEND, rows)


def delete(db: sa.Connection, game_id: str) -> None:
    db.execute(games.delete().where(games.c.id == game_id))


def delete_expired(db: sa.Connection) -> None:
    db.execute(games.delete().where(games.c.expires < time.time()))


def load(db: sa.Connection, game_id: str, lock: bool = False) -> Stored | None:
    row = db.execute(_ONE_LOCKED if lock else _ONE, {"game": game_id}).first()
    return None if row is None else _stored(row)


def log(db: sa.Connection, game_id: str, after: int, up_to: int) -> list[Entry]:
    if after >= up_to:
        return []
    rows = db.execute(_LOG, {"game": game_id, "first": after + 1, "last": up_to})
    return [Entry(row.version, row.seat, row.action, tuple(json.loads(row.events))) for row in rows]


def _ids(
    db: sa.Connection, *conditions: sa.ColumnElement[bool], most: int | None = None
) -> list[str]:
    return list(db.scalars(sa.select(games.c.id).where(*conditions).limit(most)))


def waiting_for_bots(db: sa.Connection, seconds: float) -> list[str]:
    return _ids(db, games.c.bot_due == sa.true(), games.c.updated <= time.time() - seconds)


def any_clock_runs(db: sa.Connection) -> bool:
    return db.scalar(sa.select(sa.func.min(games.c.deadline))) is not None


def past_deadline(db: sa.Connection, uptime: float) -> list[str]:
    return _ids(db, games.c.deadline <= uptime, most=20)  # few, so that the next beat is not late


def owners_games(db: sa.Connection) -> list[Stored]:
    query = games.select().where(games.c.mine == sa.true()).order_by(games.c.updated.desc())
    return [_stored(row) for row in db.execute(query)]
