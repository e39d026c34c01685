"""Tables as rows: a snapshot that is replaced, and a log that only grows."""

import json
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.match.setup import Setup
from samurai_duel.match.table import Entry, Table
from samurai_duel.server.storage.schema import entries, games


class Stored(NamedTuple):
    id: str
    table: Table
    updated: float
    helped: bool
    imported: bool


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
    )


def _state_of(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "snapshot": _dumps(table.snapshot()),
        "bot_due": table.waits_for_bot,
        "updated": time.time(),
    }


def _stored(row: sa.Row[Any]) -> Stored:
    table = Table.restored(_read_setup(row.setup), row.version, json.loads(row.snapshot))
    return Stored(row.id, table, row.updated, row.helped, row.imported)


def insert(
    db: sa.Connection, game_id: str, table: Table, log: Sequence[Entry], mine: bool, imported: bool
) -> None:
    fixed = {"id": game_id, "setup": _write_setup(table.setup), "created": time.time()}
    marks = {"mine": mine, "imported": imported, "helped": False}
    db.execute(games.insert(), fixed | marks | _state_of(table))
    _append(db, game_id, log)


def mark_helped(db: sa.Connection, game_id: str) -> None:
    db.execute(games.update().where(games.c.id == game_id), {"helped": True})


def delete(db: sa.Connection, game_id: str) -> None:
    db.execute(games.delete().where(games.c.id == game_id))


def advance(db: sa.Connection, game_id: str, table: Table, added: Sequence[Entry]) -> bool:
    """False, with nothing written, if the game is no longer at the version before these entries."""
    unchanged = (games.c.id == game_id) & (games.c.version == added[0].version - 1)
    if not db.execute(games.update().where(unchanged), _state_of(table)).rowcount:
        return False
    _append(db, game_id, added)
    return True


def _append(db: sa.Connection, game_id: str, added: Sequence[Entry]) -> None:
    rows = [each._asdict() | {"game_id": game_id, "events": _dumps(each.events)} for each in added]
    db.execute(entries.insert(), rows)


def load(db: sa.Connection, game_id: str) -> Stored | None:
    row = db.execute(games.select().where(games.c.id == game_id)).first()
    return None if row is None else _stored(row)


def log(db: sa.Connection, game_id: str, after: int, up_to: int) -> list[Entry]:
    wanted = (entries.c.game_id == game_id) & entries.c.version.between(after + 1, up_to)
    rows = db.execute(entries.select().where(wanted).order_by(entries.c.version))
    return [Entry(row.version, row.seat, row.action, tuple(json.loads(row.events))) for row in rows]


def waiting_for_bots(db: sa.Connection) -> Sequence[str]:
    return db.scalars(sa.select(games.c.id).where(games.c.bot_due == sa.true())).all()


def owners_games(db: sa.Connection, game_id: str | None = None) -> list[Stored]:
    query = games.select().where(games.c.mine == sa.true()).order_by(games.c.updated.desc())
    if game_id is not None:
        query = query.where(games.c.id == game_id)
    return [_stored(row) for row in db.execute(query)]
