"""What no request asks for: clocks, owed bot turns, old invitations. Every process does it all."""

import asyncio
import gc
import itertools
import logging
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from samurai_duel.server import friends
from samurai_duel.server.problems import RefusedError
from samurai_duel.server.services import Services
from samurai_duel.server.storage import tables, uptime

ROUND_SECONDS = 0.25
_ORPHANED_AFTER = 3  # seconds, by when the process that owed a bot's turn has surely died

_log = logging.getLogger(__name__)


async def keep_house(services: Services) -> None:
    failing = False
    for number in itertools.count():
        try:
            await _one_round(services, number)
            if failing:
                _log.warning("The database is back.")
            failing = False
        except DBAPIError as error:
            if not failing:
                _log.error("The database failed: %s", error.orig)
            failing = True
        except Exception:
            _log.exception("Housekeeping failed, and will be tried again.")
        # A steady load starts no collection by itself, and the young would pile up to a long one.
        gc.collect(1)
        await asyncio.sleep(ROUND_SECONDS)


async def _one_round(services: Services, number: int) -> None:
    run = services.database.run
    if number % 40 == 0:
        services.presence.repeat_ours()
        await run(tables.delete_expired)
    if number % 4 == 0:
        services.presence.expire()
        waited = _ORPHANED_AFTER if number else 0
        for game_id in await run(partial(tables.waiting_for_bots, seconds=waited)):
            services.bots.wake(game_id)
    await services.spread_rumours()
    for game_id in await run(_out_of_time):
        with suppress(RefusedError):
            await services.change(partial(friends.call_time, game_id=game_id))


def _out_of_time(db: Connection) -> list[str]:
    return tables.past_deadline(db, uptime.beat(db)) if tables.any_clock_runs(db) else []
