"""The parts of a running server that routes call on."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from cachetools import FIFOCache
from fastapi import Depends, Response
from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from samurai_duel.series.match import usable_cores
from samurai_duel.server import access, friends
from samurai_duel.server.errors import too_many
from samurai_duel.server.failure_log import FailureLog
from samurai_duel.server.http.limiter import Limiter
from samurai_duel.server.live.bot_turns import BotTurns
from samurai_duel.server.live.jobs import Jobs
from samurai_duel.server.live.move_batches import Move, MoveBatches
from samurai_duel.server.live.peers import Peers
from samurai_duel.server.live.thread_pool import ThreadPool
from samurai_duel.server.live.thread_store import ThreadStore
from samurai_duel.server.online.notifications import Notifications
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import BatchStore, Notice, SqlStore, Written
from samurai_duel.session import payloads, service
from samurai_duel.session.seat_state import Role, SeatState, role_at
from samurai_duel.session.store import Store, StoredGame

_log = logging.getLogger(__name__)
_LONG_OUTAGE = 60  # seconds
_CHANCE_TO_RETURN = 24 * 3600  # seconds, after an outage
_STATE_BYTES = 1 << 20
_LONG_LOG = 100  # entries, which are too many to read or to word on the event loop

Value = TypeVar("Value")
AnyStore = TypeVar("AnyStore", bound=SqlStore)
Rest = ParamSpec("Rest")


class Services:
    """Made on the event loop that it is to serve."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.limiter = Limiter(settings)
        # Housekeeping waits for these, so an idle server makes no queries.
        self.clock_may_run, self.sweep_is_due = asyncio.Event(), asyncio.Event()
        self.peers = Peers(database, self.check_everything)
        self.subscriptions, self.presence = self.peers.subscriptions, self.peers.presence
        self.bots = BotTurns(self.transact, usable_cores())
        self.coach_threads = ThreadPool(max(usable_cores() // 2, 1))
        self.play_threads = ThreadPool(4)  # for running games, which never wait behind a review
        self.queue_has_changed = asyncio.Event()
        self.notifications = Notifications(database, settings, self.presence.of)
        self.jobs = Jobs(settings)
        self.failures = FailureLog(__name__)
        self.code_lookup, self.importing = asyncio.Lock(), asyncio.Lock()
        self._moves = MoveBatches(partial(self._transact, BatchStore))
        self._latest_states: FIFOCache[object, bytes] = FIFOCache(_STATE_BYTES, len)
        self.is_stopping = False
        self.reachable_since = time.monotonic()
        self._unreachable_since: float | None = None

    def begin_stopping(self) -> None:
        """Requests that wait for a match are answered now, and ask the next server."""
        self.is_stopping = True
        self.subscriptions.wake_all()

    async def stop(self) -> None:
        await self.bots.stop()
        await self.notifications.stop()
        self.peers.stop()

    def check_everything(self) -> None:
        self.clock_may_run.set()
        self.sweep_is_due.set()

    async def transact(self, work: Callable[[SqlStore], Value]) -> Value:
        """One transaction. Then everyone who has a part in a game that it changed is told."""
        return await self._transact(SqlStore, work)

    async def _transact(self, kind: type[AnyStore], work: Callable[[AnyStore], Value]) -> Value:
        def transaction(db: Connection) -> tuple[Value, SqlStore]:
            store = kind(db)
            value = work(store)
            self.peers.tell_of_changes(db, [each.game_id for each in store.written])
            return value, store

        try:
            value, store = await self.database.run(transaction)
        except StorageError as error:
            if error.cause == "unreachable":
                self._unreachable_since = self._unreachable_since or time.monotonic()
                self.check_everything()  # it may have been committed all the same
            raise
        since, self._unreachable_since = self._unreachable_since, None
        if since and time.monotonic() - since > _LONG_OUTAGE:
            self.reachable_since = time.monotonic()
        for change in store.written:
            self._announce(change)
        self.notifications.tell(store.notices)
        return value

    def _announce(self, change: Written) -> None:
        self.subscriptions.publish(change.game_id, change)
        if (game := change.game) is not None:
            if game.table.waits_for_bot:
                self.bots.wake(game.id)
            self._watch_times(game)
            table = game.table
            if game.stamp == 0 and not table.is_over:
                _log.info("Game %s begins, against %s.", game.id, table.setup.opponent)
            elif game.stamp and change.added and table.result:
                _log.info("Game %s is over: %s.", game.id, table.result.reason)
            if (
                game.is_shared
                and change.added
                and table.player != change.added[-1].seat
                and not table.is_over
            ):
                notice = Notice(game.id, table.version, role_at(table.player), "turn")
                self.notifications.tell([notice])

    def _watch_times(self, game: StoredGame) -> None:
        if game.room and game.room.clock_runs:
            self.clock_may_run.set()
        if game.expires is not None:
            self.sweep_is_due.set()

    async def as_holder(
        self,
        use_case: Callable[Concatenate[SqlStore, str, Role, Rest], Value],
        game_id: str,
        token: str,
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> Value:
        """A quick use case, in one transaction, for whoever holds the token."""
        return await self.transact(
            lambda store: use_case(
                store, game_id, access.role_of(store, game_id, token), *args, **kwargs
            )
        )

    async def on_a_play_thread(
        self,
        use_case: Callable[Concatenate[Store, str, Role, Rest], Value],
        game_id: str,
        token: str,
        *args: Rest.args,
        **kwargs: Rest.kwargs,
    ) -> Value:
        """As `as_holder`, for a use case that reads a whole log."""
        role = await self.role_of(game_id, token)
        return await self.on(
            self.play_threads, lambda store: use_case(store, game_id, role, *args, **kwargs)
        )

    async def play(self, move: Move) -> SeatState:
        return await self._moves.play(move) or await self.as_holder(service.act, *move)

    async def role_of(self, game_id: str, token: str) -> Role:
        return await self.transact(lambda store: access.role_of(store, game_id, token))

    async def on(self, threads: ThreadPool, work: Callable[[Store], Value]) -> Value:
        """A use case that may take long."""
        store = ThreadStore(self.transact)
        return await threads.run(lambda: work(store))

    async def queued(self, work: Callable[[Store], Value]) -> Value:
        """Long work that no running game waits for, and so may be refused."""
        self.check_capacity()
        return await self.on(self.coach_threads, work)

    def check_capacity(self) -> None:
        if self.bots.waiting + self.coach_threads.waiting >= self.settings.bot_queue:
            raise too_many("bot-queue", 5)

    async def look(self, game_id: str, token: str, since: int | None, passive: bool) -> SeatState:
        """Unless it is `passive`, a look shows that its player has come to the table."""

        def if_short(store: SqlStore, game_id: str, role: Role) -> SeatState:
            seen = service.look(store, game_id, role)
            is_short = seen.table.version <= _LONG_LOG
            return service.with_entries(store, seen, since) if is_short else seen

        seen = await self.as_holder(if_short, game_id, token)
        if seen.is_awaited and not passive and not seen.is_behind(since):
            with suppress(StorageError):  # a full disk can still be read
                await self.as_holder(friends.arrive, game_id, token)
                seen = await self.as_holder(if_short, game_id, token)
        self._watch_times(seen.stored)
        if seen.table.waits_for_bot:
            self.sweep_is_due.set()
        if since is None or seen.entries or since >= seen.table.version:
            return seen
        return await self.on(
            self.play_threads, lambda store: service.with_entries(store, seen, since)
        )

    @property
    def patience(self) -> float:
        """Nobody can be timed out just after an outage, which may be what kept them away."""
        stated = self.settings.patience_seconds
        return stated if self.has_been_up_for(min(stated, _CHANCE_TO_RETURN)) else math.inf

    def has_been_up_for(self, seconds: float) -> bool:
        return time.monotonic() - self.reachable_since >= seconds

    async def state(self, seen: SeatState) -> bytes:
        present = self.presence.of(seen.stored.id)

        def as_json() -> bytes:
            state = payloads.state(seen)
            if seen.stored.room:
                state["room"] = friends.room_payload(seen, present, self.patience)
            return to_json(state)

        if len(seen.entries) > _LONG_LOG:
            return await self.play_threads.run(as_json)
        # A move's answer, and what the mover's own socket is sent, are the same.
        stored, times = seen.stored, (seen.stored.read_at, seen.now)
        key = stored.id, stored.stamp, seen.role, len(seen.entries), seen.reset, *present, times
        if (found := self._latest_states.pop(key, None)) is None:
            found = as_json()
            if seen.entries and len(found) < _STATE_BYTES:
                self._latest_states[key] = found
        return found

    async def answer(self, seen: SeatState) -> Response:
        return Response(await self.state(seen), media_type="application/json")


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Serving = Annotated[Services, Depends(services_of)]
