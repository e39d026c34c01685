"""Moves that arrive together share one transaction, since statements cost more than play."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from samurai_duel.common.messages import InputError
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import BatchStore
from samurai_duel.session import service
from samurai_duel.session.seat_state import SeatState

_MOST_IN_A_BATCH = 32

Outcome = SeatState | Exception | None
Transact = Callable[[Callable[[BatchStore], list[Outcome]]], Awaitable[list[Outcome]]]


class Move(NamedTuple):
    game_id: str
    token: str
    version: int
    actions: Sequence[str]


class MoveBatches:
    def __init__(self, transact: Transact) -> None:
        self._transact = transact
        self._waiting: dict[str, tuple[Move, asyncio.Future[Outcome]]] = {}
        self._working: asyncio.Task[None] | None = None

    async def play(self, move: Move) -> SeatState | None:
        """None, with nothing changed, if the move needs a transaction of its own."""
        if move.game_id in self._waiting:
            return None
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting[move.game_id] = move, future
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_through())
        outcome = await future
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _work_through(self) -> None:
        while self._waiting:
            batch = [self._waiting.pop(key) for key in list(self._waiting)[:_MOST_IN_A_BATCH]]
            moves = [move for move, _ in batch]
            try:
                outcomes = await self._transact(partial(_play_all, moves))
            except Exception as error:
                # One game's fault must not fail the others, and an outage is waited for only once.
                is_outage = isinstance(error, StorageError) and error.cause == "unreachable"
                if is_outage:
                    batch += self._waiting.values()
                    self._waiting = {}
                outcomes = [error if is_outage or len(batch) == 1 else None] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if not future.cancelled():
                    future.set_result(outcome)


def _play_all(moves: list[Move], store: BatchStore) -> list[Outcome]:
    roles = store.lock({move.game_id: move.token for move in moves})

    def play(move: Move) -> Outcome:
        role = roles.get(move.game_id)
        if role is None or role == "invite":
            return None
        try:
            return service.act(store, move.game_id, role, move.version, move.actions)
        except InputError as refusal:
            return refusal

    outcomes = [play(move) for move in moves]
    store.flush()
    return outcomes
