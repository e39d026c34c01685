"""Tables as rows: a snapshot that is replaced, and a log that only grows."""

import json
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.match.room import Room
from samurai_duel.match.setup import Setup
from samurai_duel.match.table import Entry, Table
from samurai_duel.server.storage import uptime
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.schema import entries, games
from samurai_duel.server.storage.uptime import NOW

_REMEMBERED_TABLES = 2048

_ALL = sa.select(games, NOW.label("read_at"))
_ONE = _ALL.where(games.c.id == sa.bindparam("game"))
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
    """A row of `games`. `read_at` is the database's time when it was read."""

    id: str
    table: Table
    room: Room | None
    stamp: int
    read_at: float
    updated: float
    expires: float | None
    mine: bool
    helped: bool
    imported: bool
    seat: int
    fingerprint: str | None

    @property
    def is_shared(self) -> bool:
        """Whether somebody else has a seat at it."""
        return self.room is not None and self.room.joined and not self.imported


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


@contextmanager
def _parsing(game_id: str) -> Iterator[None]:
    """SQLite has no checksums, so damage within a long text shows only here."""
    try:
        yield
    except (ValueError, TypeError, KeyError):
        raise StorageError("damaged", f"The game {game_id!r} can't be read.") from None


def _stored(row: Any) -> Stored:
    with _parsing(row.id):
        room = row.room and Room.from_dict(json.loads(row.room))
        table = _remembered.table_of(row)
    times = row.read_at, row.updated, row.expires
    marks = row.mine, row.helped, row.imported
    return Stored(row.id, table, room, row.stamp, *times, *marks, row.seat, row.fingerprint)


def insert(
    db: sa.Connection,
    table: Table,
    log: Sequence[Entry],
    *,
    mine: bool,
    room: Room | None = None,
    expires_in: float | None = None,
    played: float | None = None,
    helped: bool = False,
    imported: bool = False,
    seat: int = 0,
    fingerprint: str | None = None,
) -> Stored:
    game_id, now = secrets.token_urlsafe(12), db.execute(sa.select(NOW)).scalar_one()
    times = now, played or now, expires_in and now + expires_in
    stored = Stored(game_id, table, room, 0, *times, mine, helped, imported, seat, fingerprint)
    fixed = {"id": game_id, "setup": _write_setup(table.setup), "created": now}
    fixed |= {"mine": mine, "imported": imported, "seat": seat, "fingerprint": fingerprint}
    db.execute(games.insert(), fixed | _changing_columns(stored))
    _append(db, game_id, log)
    return stored


def update(db: sa.Connection, stored: Stored, added: Sequence[Entry]) -> bool:
    """False, with nothing written, unless this comes straight after what is stored."""
    guard = {"game": stored.id, "was": stored.stamp - 1}
    if not db.execute(_UPDATE, guard | _changing_columns(stored)).rowcount:
        return False
    if added:
        _append(db, stored.id, added)
    return True


def stop_clock(db: sa.Connection, stored: Stored, until_back: Iterable[int]) -> None:
    """For an outage, after which these seats may not have been able to return."""
    room = stored.room and stored.room.awaiting(until_back).timed_for(stored.table, uptime.now(db))
    update(db, replace(stored, room=room, stamp=stored.stamp + 1), [])


def _append(db: sa.Connection, game_id: str, added: Sequence[Entry]) -> None:
    rows = [each._asdict() | {"game_id": game_id, "events": _dumps(each.events)} for each in added]
    db.execute(_APPEND, rows)


def delete(db: sa.Connection, game_id: str) -> None:
    db.execute(games.delete().where(games.c.id == game_id))


def disown(db: sa.Connection, game_id: str) -> None:
    db.execute(games.update().where(games.c.id == game_id).values(mine=False))


def set_fingerprint(db: sa.Connection, game_id: str, fingerprint: str) -> None:
    db.execute(games.update().where(games.c.id == game_id).values(fingerprint=fingerprint))


def delete_expired(db: sa.Connection) -> None:
    db.execute(games.delete().where(games.c.expires < NOW))


def load(db: sa.Connection, game_id: str, lock: bool = False) -> Stored | None:
    row = db.execute(_ONE_LOCKED if lock else _ONE, {"game": game_id}).first()
    return None if row is None else _stored(row)


def log(db: sa.Connection, game_id: str, after: int, up_to: int) -> list[Entry]:
    if after >= up_to:
        return []
    rows = db.execute(_LOG, {"game": game_id, "first": after + 1, "last": up_to})
    with _parsing(game_id):
        return [
            Entry(row.version, row.seat, row.action, tuple(json.loads(row.events))) for row in rows
        ]


def _ids(
    db: sa.Connection, *conditions: sa.ColumnElement[bool], most: int | None = None
) -> list[str]:
    return list(db.scalars(sa.select(games.c.id).where(*conditions).limit(most)))


def waiting_for_bots(db: sa.Connection) -> list[tuple[str, int]]:
    """Each game's id and stamp."""
    query = sa.select(games.c.id, games.c.stamp).where(games.c.bot_due == sa.true())
    return [(row.id, row.stamp) for row in db.execute(query)]


def any_clock_runs(db: sa.Connection) -> bool:
    return db.scalar(sa.select(sa.func.min(games.c.deadline))) is not None


def past_deadline(db: sa.Connection, now: float) -> list[str]:
    return _ids(db, games.c.deadline <= now, most=20)  # few, so that the next beat is not late


def _where(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Stored]:
    query = _ALL.where(*conditions).order_by(games.c.updated.desc())
    return [_stored(row) for row in db.execute(query)]


def owners_games(db: sa.Connection) -> list[Stored]:
    return _where(db, games.c.mine == sa.true())


def owners_duplicate(db: sa.Connection, fingerprint: str) -> Stored | None:
    same = _where(db, games.c.mine == sa.true(), games.c.fingerprint == fingerprint)
    return same[0] if same else None


def with_running_clocks(db: sa.Connection) -> list[Stored]:
    return _where(db, games.c.deadline.is_not(None))


def unfinished_between_friends(db: sa.Connection) -> list[Stored]:
    return [each for each in _where(db, games.c.room.is_not(None)) if not each.table.is_over]
