"""The tables that were used last, so that a move needn't rebuild its own."""

import threading
from typing import NamedTuple

from cachetools import LRUCache

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import infoset_of
from samurai_duel.table.table import Table

_MOST_BYTES = 128 << 20
_BYTES_A_TABLE = 20_000
_BYTES_AN_EVENT = 100
_COMMON = {(CardSet.standard(), Rules.preset(name)) for name in ("standard", "even")}


class Cached(NamedTuple):
    """It counts only while its row has the same snapshot, so a rollback can't mislead."""

    snapshot: str
    table: Table


def _size(cached: Cached) -> int:
    """Other cards or rules are charged to each table, though tables may share them."""
    table = cached.table
    events = infoset_of(table.view(None)).log_length + sum(map(len, table.setup.script))
    own_layout = 0 if (table.setup.cards, table.setup.rules) in _COMMON else table.layout.size
    return _BYTES_A_TABLE + _BYTES_AN_EVENT * events + own_layout


_tables: LRUCache[str, Cached] = LRUCache(_MOST_BYTES, _size)
_lock = threading.Lock()


def get(game_id: str) -> Cached | None:
    with _lock:
        return _tables.get(game_id)


def put(game_id: str, cached: Cached) -> None:
    with _lock:
        _tables[game_id] = cached


def drop(game_id: str) -> None:
    with _lock:
        _tables.pop(game_id, None)
