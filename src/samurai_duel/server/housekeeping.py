"""What no request asks for: clocks, owed bot turns, matches, old games. Every process does it all.

Each task waits until it has a reason to ask the database.
"""

import asyncio
import gc
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from samurai_duel.server import friends
from samurai_duel.server.online import match_queue, matchmaker
from samurai_duel.server.services import Services
from samurai_duel.server.storage import maintenance, profiles
from samurai_duel.server.storage.errors import StorageError
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session.errors import SessionError
from samurai_duel.session.store import StoredGame

HEARTBEAT_SECONDS = 1
SWEEP_SECONDS = 2
_PRUNING_SECONDS = 3600
_PAIRING_SECONDS = 0.1
_TICK_SECONDS = 0.25

_log = logging.getLogger(__name__)


async def run_housekeeping(services: Services) -> None:
    services.check_everything()
    services.queue_has_changed.set()
    await asyncio.gather(
        _repeat(partial(_run_clocks, services), services.clock_may_run, HEARTBEAT_SECONDS),
        _repeat(_Sweep(services).run, services.sweep_is_due, SWEEP_SECONDS),
        _repeat(partial(_make_matches, services), services.queue_has_changed, _PAIRING_SECONDS),
        _share_presence(services),
    )


async def _repeat(
    task: Callable[[], Awaitable[float | None]], wanted: asyncio.Event, least_seconds: float
) -> None:
    """When it is wanted, or after the seconds that it last gave, but no more often than this."""
    seconds: float | None = None
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await wanted.wait()
        wanted.clear()
        began, seconds = time.monotonic(), 0
        try:
            seconds = await task()
        except StorageError:
            pass  # the database has logged it
        except Exception:
            _log.exception("Housekeeping failed, and will be tried again.")
        await asyncio.sleep(began + least_seconds - time.monotonic())


async def _run_clocks(services: Services) -> float | None:
    if services.database.disk_failure:  # moves can't be stored, so no time may pass
        return 0
    seconds_left = await services.transact(maintenance.heartbeat)
    now = time.monotonic()
    for game_id, left in seconds_left.items():
        if left < HEARTBEAT_SECONDS:
            await asyncio.sleep(now + left + 0.01 - time.monotonic())
            with suppress(SessionError, StorageError):
                await services.transact(partial(friends.call_time, game_id=game_id))
    return 0 if seconds_left else None


async def _make_matches(services: Services) -> float | None:
    batches, seconds = await services.transact(matchmaker.plan)
    to_come = services.settings.no_show_seconds
    for batch in batches:
        await services.transact(partial(matchmaker.pair, batch=batch, seconds_to_come=to_come))
    return seconds


def _delete_expired(services: Services, store: SqlStore) -> list[float | None]:
    def cancel(game: StoredGame) -> None:
        # Nobody is blamed for the server's own absence.
        if services.has_been_up_for(services.settings.no_show_seconds):
            match_queue.blame_the_absent(store, game)

    return [maintenance.delete_expired(store, cancel), profiles.delete_expired(store.db)]


class _Sweep:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._owed: set[tuple[str, int]] | None = None

    async def run(self) -> float | None:
        services, earlier = self._services, self._owed
        self._owed = owed = await services.transact(maintenance.waiting_for_bots)
        # A turn that was owed at the last sweep too has lost the process that owed it.
        for game_id, _ in owed if earlier is None else owed & earlier:
            services.bots.wake(game_id)
        waits = [0 if owed else None, *await services.transact(partial(_delete_expired, services))]
        if days := services.settings.keep_finished_days:
            while await services.transact(partial(maintenance.prune, seconds=days * 86_400)):
                await asyncio.sleep(0.05)
            waits.append(min(_PRUNING_SECONDS, days * 86_400))
        return min((each for each in waits if each is not None), default=None)


async def _share_presence(services: Services) -> None:
    for tick in itertools.count():
        if tick % 40 == 0:
            services.presence.repeat_ours()
        if tick % 4 == 0:
            services.presence.expire()
        await services.peers.send_presence()
        # A steady load starts no collection by itself, and the young would pile up to a long one.
        gc.collect(1)
        await asyncio.sleep(_TICK_SECONDS)
