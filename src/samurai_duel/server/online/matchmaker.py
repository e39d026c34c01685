"""Turning those who wait into games. Every process does it, and row locks keep them apart."""

import json
from collections import defaultdict
from typing import NamedTuple

from samurai_duel.engine.rules import Rules
from samurai_duel.server.online import match_queue, matching
from samurai_duel.server.storage import pairings, seats
from samurai_duel.server.storage.pairings import Pairing
from samurai_duel.server.storage.sql_store import Notice, SqlStore
from samurai_duel.session import service
from samurai_duel.session.scenarios import pool
from samurai_duel.table.clock import Clock
from samurai_duel.table.room import QUICK, SLOW, Room
from samurai_duel.table.setup import FRIEND, Setup
from samurai_duel.table.table import Table

CLOCKS = {QUICK: Clock.set_to(180, 5), SLOW: Clock.set_to(24 * 3600, 0, per_turn=True)}
_SECONDS_TO_WIDEN = {QUICK: 1, SLOW: 30}
_PAIRS_AT_A_TIME = 20  # few, so that no move waits long


class Batch(NamedTuple):
    pace: str
    pairs: list[tuple[str, str]]


def plan(store: SqlStore) -> tuple[list[Batch], float | None]:
    """It locks nothing. Also gives the seconds after which there may be more to pair."""
    kinds: defaultdict[tuple[str, bool], list[matching.Waiter]] = defaultdict(list)
    for row in pairings.waiting(store.db):
        waiter = matching.Waiter(row.profile_id, row.rating, row.now - row.since)
        kinds[row.pace, row.deck is None].append(waiter)
    crowded = [(pace, waiters) for (pace, _), waiters in kinds.items() if len(waiters) > 1]
    blocks = pairings.blocks_among_waiting(store.db) if crowded else set()
    batches: list[Batch] = []
    for pace, waiters in crowded:
        found = list(matching.pairs(waiters, pace, blocks))
        starts = range(0, len(found), _PAIRS_AT_A_TIME)
        batches += (Batch(pace, found[at : at + _PAIRS_AT_A_TIME]) for at in starts)
    return batches, min((_SECONDS_TO_WIDEN[pace] for pace, _ in crowded), default=None)


def pair(store: SqlStore, batch: Batch, seconds_to_come: float) -> None:
    """Those of a batch who both still wait, for the same cards."""
    pace = batch.pace
    locked = pairings.lock_waiting(store.db, pace, [who for both in batch.pairs for who in both])
    answers: list[dict[str, object]] = []
    for both in batch.pairs:
        rows = [locked[who] for who in both if who in locked]
        if len(rows) < 2 or (rows[0].deck is None) != (rows[1].deck is None):
            continue
        played = Table.open(_setup_for(rows))
        room = Room((rows[0].name, rows[1].name), joined=True, clock=CLOCKS[pace], pace=pace)
        room = room.awaiting((0, 1)).timed_for(played[0], store.uptime())
        expires = rows[0].now + seconds_to_come if pace == QUICK else None
        game_id = service.add(store, played, room=room, mine=False, expires=expires).id
        seats.claim(store.db, game_id, {"0": both[0], "1": both[1]})
        store.notices += (Notice(game_id, 0, "0", "match"), Notice(game_id, 0, "1", "match"))
        for seat, who in enumerate(both):
            # Should the game be cancelled, nobody is paired again before they ask again.
            answer = {"game_id": game_id, "seat": seat, "until": rows[seat].now}
            answers.append({"profile": who, "at": pace, **answer})
            store.wake(match_queue.key_of(who, pace))
    pairings.change_all(store.db, answers)


def _setup_for(rows: list[Pairing]) -> Setup:
    if rows[0].deck is None:
        return Setup(FRIEND, rules=Rules.preset("even"))
    cards = pool().card_set(*(json.loads(row.deck) for row in rows))
    return Setup(FRIEND, cards=cards, rules=Rules(head_start=pool().head_start))
