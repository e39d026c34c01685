"""The session layer's `Store`, within one SQL transaction: a row for a game, and one an entry."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Self

import sqlalchemy as sa

from samurai_duel.engine.codes import NOBODY
from samurai_duel.server.storage import ratings, schema, seats, table_cache, tokens, uptime
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.schema import entries, games, profiles
from samurai_duel.server.storage.table_cache import Cached
from samurai_duel.server.storage.uptime import NOW
from samurai_duel.session import encoding
from samurai_duel.session.store import Outcome, Query, StoredGame
from samurai_duel.table.log import Entry, last_take_back
from samurai_duel.table.room import Room
from samurai_duel.table.table import Table

_MOST_TO_CATCH_UP = 100  # entries

_ALL = sa.select(games, NOW.label("read_at"))
_ONE = _ALL.where(games.c.id == sa.bindparam("game"))
_ONE_LOCKED = _ONE.with_for_update()
_SEATED = (
    _ALL.add_columns(schema.tokens.c.digest, schema.tokens.c.role)
    .join(schema.tokens)
    .where(games.c.id.in_(sa.bindparam("games", expanding=True)))
    .where(schema.tokens.c.digest.in_(sa.bindparam("digests", expanding=True)))
    .with_for_update(of=games, skip_locked=True)
)
_UPDATE = games.update().where(
    games.c.id == sa.bindparam("game"), games.c.stamp == sa.bindparam("was")
)
_APPEND = entries.insert()
_LOG = (
    sa.select(entries.c.version, entries.c.seat, entries.c.action, entries.c.events)
    .where(entries.c.game_id == sa.bindparam("game"))
    .where(entries.c.version.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(entries.c.version)
)
_IS_MINE = games.c.mine == sa.true()


class Written(NamedTuple):
    """A change to a game, which is None if it was deleted. `now` is the uptime, if it was read."""

    game_id: str
    game: StoredGame | None
    added: Sequence[Entry] = ()
    now: float = 0


class Notice(NamedTuple):
    """What a seat's player may like to be told, if they are away and the game stays as it is."""

    game_id: str
    version: int
    role: tokens.Role
    kind: Literal["turn", "join", "match", "rematch", "challenge"]


class SqlStore:
    def __init__(self, db: sa.Connection) -> None:
        self.db = db
        self.written: list[Written] = []
        self.notices: list[Notice] = []
        self._owned = _IS_MINE
        self._uptime: float | None = None

    def owned_by(self, profile_id: str) -> Self:
        """From now on it lists and counts this profile's games."""
        self._owned = seats.is_listed_by(profile_id)
        return self

    def wake(self, key: str) -> None:
        """After the commit, whoever subscribes to the key looks again, in every process."""
        self.written.append(Written(key, None))

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        setup = game.table.setup
        fixed = {"id": game.id, "setup": encoding.write_setup(setup), "created": game.read_at}
        fixed |= {"opponent": setup.opponent, "puzzle": setup.puzzle}
        fixed |= {"imported": game.imported, "seat": game.seat}
        self.db.execute(games.insert(), fixed | _changing_columns(game))
        self._wrote(game, log)

    def load(self, game_id: str, lock: bool = False) -> StoredGame | None:
        row = self.db.execute(_ONE_LOCKED if lock else _ONE, {"game": game_id}).first()
        return None if row is None else self._game_in(row)

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        if not self.db.execute(_UPDATE, _update_of(game)).rowcount:
            return False
        self._wrote(game, added)
        self._rate_if_ended(game, added)
        return True

    def _rate_if_ended(self, game: StoredGame, added: Sequence[Entry]) -> None:
        if added and game.room and game.room.pace and game.table.is_over:
            ratings.settle(self.db, game)

    def deal(self, game: StoredGame, log: Sequence[Entry]) -> None:
        """Gives a locked game with no moves another setup, and the deal that follows from it."""
        setup = encoding.write_setup(game.table.setup)
        self.db.execute(games.update().where(games.c.id == game.id).values(setup=setup))
        self.db.execute(entries.delete().where(entries.c.game_id == game.id))
        self.append(game.id, log)

    def _wrote(self, game: StoredGame, added: Sequence[Entry]) -> None:
        self.append(game.id, added)
        self.written.append(Written(game.id, game, added, self._uptime or 0))

    def append(self, game_id: str, added: Sequence[Entry]) -> None:
        if added:
            self.db.execute(_APPEND, [_row_of(game_id, each) for each in added])

    def delete(self, game_id: str) -> None:
        self.db.execute(games.delete().where(games.c.id == game_id))
        table_cache.drop(game_id)
        self.written.append(Written(game_id, None))

    def log(self, game_id: str, after: int, up_to: int) -> list[Entry]:
        if after >= up_to:
            return []
        rows = self.db.execute(_LOG, {"game": game_id, "first": after + 1, "last": up_to})
        with _parsing(game_id):
            return [encoding.read_entry(*row) for row in rows]

    def find(self, query: Query) -> list[StoredGame]:
        wanted = [self._owned]
        if query.after:
            wanted.append(sa.tuple_(games.c.updated, games.c.id) < query.after)
        if query.unfinished:
            wanted.append(games.c.winner.is_(None))
        if query.no_puzzles:
            wanted.append(games.c.puzzle.is_(None))
        for name in ("opponent", "puzzle", "fingerprint"):
            if (value := getattr(query, name)) is not None:
                wanted.append(games.c[name] == value)
        return self.where(*wanted, limit=query.limit)

    def where(self, *wanted: sa.ColumnElement[bool], limit: int | None = None) -> list[StoredGame]:
        query = _ALL.where(*wanted).order_by(games.c.updated.desc(), games.c.id.desc())
        return [self._game_in(row) for row in self.db.execute(query.limit(limit)).all()]

    def outcomes(self) -> dict[Outcome, int]:
        columns = [games.c[name] for name in Outcome._fields]
        query = sa.select(*columns, sa.func.count()).where(self._owned, games.c.winner.is_not(None))
        rows: Any = self.db.execute(query.group_by(*columns))
        return {
            Outcome(opponent, puzzle, None if winner == NOBODY else winner, helped): count
            for opponent, puzzle, winner, helped, count in rows
        }

    def load_progress(self, player: str) -> str | None:
        query = sa.select(profiles.c.progress).where(profiles.c.id == player)
        query = query.with_for_update(key_share=True)  # which lets a new seat refer to it
        text: str | None = self.db.scalar(query)
        return text

    def save_progress(self, player: str, text: str) -> None:
        row = {"progress": text, "updated": NOW}
        if not self.db.execute(profiles.update().filter_by(id=player).values(row)).rowcount:
            self.db.execute(profiles.insert().values(id=player, **row))

    def time(self) -> float:
        return self.db.execute(sa.select(NOW)).scalar_one()

    def uptime(self) -> float:
        if self._uptime is None:
            self._uptime = uptime.now(self.db)
        return self._uptime

    def _game_in(self, row: Any) -> StoredGame:
        with _parsing(row.id):
            room = row.room and Room.from_dict(json.loads(row.room))
            table = self._table_in(row)
        times, marks = (row.read_at, row.updated), (row.mine, row.helped, row.imported)
        return StoredGame(
            row.id, table, *times, row.stamp, room, row.expires, *marks, row.seat, row.fingerprint
        )

    def _table_in(self, row: Any) -> Table:
        cached = table_cache.get(row.id)
        if cached and (cached.snapshot, cached.table.version) == (row.snapshot, row.version):
            return cached.table
        table = (cached and self._caught_up(cached.table, row)) or Table.restored(
            encoding.read_setup(row.setup), row.version, json.loads(row.snapshot)
        )
        if row.winner is None:  # or a list of old games would push the running ones out
            table_cache.put(row.id, Cached(row.snapshot, table))
        return table

    def _caught_up(self, table: Table, row: Any) -> Table | None:
        """A bot needs the history, and another process may have played the latest moves."""
        behind = row.version - table.version
        if not (table.setup.has_bot and table.has_history and 0 < behind <= _MOST_TO_CATCH_UP):
            return None
        missed = self.log(row.id, table.version, row.version)
        try:
            later = None if last_take_back(missed) else table.caught_up(missed)
        except ValueError:  # the cached table was rolled back
            return None
        return later if later and encoding.dumps(later.snapshot()) == row.snapshot else None


class BatchStore(SqlStore):
    """For many moves at once, in three statements: `lock` reads, and `flush` writes."""

    def __init__(self, db: sa.Connection) -> None:
        super().__init__(db)
        self._rows: dict[str, Any] = {}

    def lock(self, held: Mapping[str, str]) -> dict[str, tokens.Role]:
        """From games and their tokens to roles. A game that another has locked is left out."""
        digests = {game_id: tokens.digest(token) for game_id, token in held.items()}
        rows = self.db.execute(_SEATED, {"games": [*digests], "digests": [*digests.values()]})
        self._rows = {row.id: row for row in rows.all() if digests[row.id] == row.digest}
        return {game_id: row.role for game_id, row in self._rows.items()}

    def load(self, game_id: str, lock: bool = False) -> StoredGame:
        return self._game_in(self._rows.pop(game_id))

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        self.written.append(Written(game.id, game, added, self._uptime or 0))
        return True

    def flush(self) -> None:
        if rows := [_row_of(each.game_id, entry) for each in self.written for entry in each.added]:
            self.db.execute(_APPEND, rows)
        if updates := [_update_of(each.game) for each in self.written if each.game]:
            self.db.execute(_UPDATE, updates)
        for each in self.written:
            if each.game:
                self._rate_if_ended(each.game, each.added)


def _row_of(game_id: str, entry: Entry) -> dict[str, Any]:
    row = {"game_id": game_id, "version": entry.version, "seat": entry.seat, "action": entry.action}
    return row | {"events": encoding.write_events(entry)}


def _update_of(game: StoredGame) -> dict[str, Any]:
    return {"game": game.id, "was": game.stamp - 1, **_changing_columns(game)}


def _changing_columns(game: StoredGame) -> dict[str, Any]:
    table, room, result = game.table, game.room, game.table.result
    snapshot = encoding.dumps(table.snapshot())
    table_cache.put(game.id, Cached(snapshot, table))
    return {
        "version": table.version,
        "stamp": game.stamp,
        "snapshot": snapshot,
        "room": room and encoding.dumps(room.to_dict()),
        "bot_due": table.waits_for_bot,
        "deadline": room and room.clock and room.clock.deadline,
        "expires": game.expires,
        "mine": game.mine,
        "helped": game.helped,
        "updated": game.updated,
        "fingerprint": game.fingerprint,
        "winner": result and (NOBODY if result.winner is None else result.winner),
    }


@contextmanager
def _parsing(game_id: str) -> Iterator[None]:
    """SQLite has no checksums, so damage within a long text shows only here."""
    try:
        yield
    except (ValueError, TypeError, KeyError):
        raise StorageError("damaged", f"The game {game_id!r} can't be read.") from None
