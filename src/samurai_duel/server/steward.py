"""What no request asks for: clocks, owed bot turns, old invitations. Every process does it all."""

import asyncio
import gc
import itertools
import logging
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from samurai_duel.server import friends
from samurai_duel.server.problems import RefusedError
from samurai_duel.server.services import Services
from samurai_duel.server.storage import tables, uptime
from samurai_duel.server.storage.errors import StorageError

ROUND_SECONDS = 0.25
_LONG_OUTAGE = 60  # seconds

_log = logging.getLogger(__name__)


async def keep_house(services: Services) -> None:
    owed: set[tuple[str, int]] | None = None
    last_success = time.monotonic()
    for number in itertools.count():
        try:
            await _run_clocks(services)
            if time.monotonic() - last_success > _LONG_OUTAGE:
                services.reachable_since = time.monotonic()
            last_success = time.monotonic()
            await _share_presence(services, number)
            if number % 8 == 0:
                owed = await _wake_orphaned_bots(services, owed)
            if number % 40 == 0:
                await services.database.run(tables.delete_expired)
        except StorageError:
            pass  # the database has logged it
        except Exception:
            _log.exception("Housekeeping failed, and will be tried again.")
        # A steady load starts no collection by itself, and the young would pile up to a long one.
        gc.collect(1)
        await asyncio.sleep(ROUND_SECONDS)


async def _share_presence(services: Services, number: int) -> None:
    if number % 40 == 0:
        services.presence.repeat_ours()
    if number % 4 == 0:
        services.presence.expire()
    await services.spread_rumours()


async def _wake_orphaned_bots(
    services: Services, earlier: set[tuple[str, int]] | None
) -> set[tuple[str, int]]:
    """A turn that was owed at the last look too has lost the process that owed it."""
    owed = set(await services.database.run(tables.waiting_for_bots))
    for game_id, _ in owed if earlier is None else owed & earlier:
        services.bots.wake(game_id)
    return owed


async def _run_clocks(services: Services) -> None:
    if services.database.disk_failure:  # moves can't be stored, so no time may pass
        return
    for game_id in await services.database.run(_out_of_time):
        with suppress(RefusedError, StorageError):
            await services.change(partial(friends.call_time, game_id=game_id))


def _out_of_time(db: Connection) -> list[str]:
    return tables.past_deadline(db, uptime.beat(db)) if tables.any_clock_runs(db) else []
