"""The server under load, on loopback. Exits with status 1 if a target is missed.

Run from the project's folder, after scripts/test: python -m benchmarks.load [--postgres]
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import sqlalchemy as sa
import uvicorn
import uvloop
from fastapi import FastAPI
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.client import UNLIMITED, HttpConnection, Seated, seat_friends
from benchmarks.report import report
from samurai_duel.server.http.listening import UVICORN_OPTIONS
from samurai_duel.server.storage import schema
from samurai_duel.server.storage.database import Database, database_url
from tests.programs import Postgres, free_port
from tests.servers import Server

LONG_GAME = {"points_to_win": 99, "turn_limit": 1000}
AS_A_QUICK_MATCH = {"preset": "even", "clock": {"bank": 3600}}


class Pair:
    """Two friends, each with a socket."""

    def __init__(self, seated: Seated, sockets: list[ClientConnection]) -> None:
        self._seated, self._sockets = seated, sockets
        self._states: list[Any] = [None, None]

    @classmethod
    async def sit(cls, line: HttpConnection, held: AsyncExitStack, **terms: object) -> "Pair":
        seated, sockets = await seat_friends(line, **terms or {"rules": LONG_GAME}), []
        for token in seated.tokens:
            address = seated.socket_address(line.port)
            sockets.append(await held.enter_async_context(connect(address, proxy=None)))
            await sockets[-1].send(json.dumps({"token": token}))
        pair = cls(seated, sockets)
        for seat in (0, 1):
            await pair._hear(seat, 0)
        return pair

    async def _hear(self, seat: int, version: int) -> None:
        while self._states[seat] is None or self._states[seat]["version"] < version:
            self._states[seat] = json.loads(await self._sockets[seat].recv())

    async def move(self, line: HttpConnection, idle: bool = False) -> float:
        """Seconds from the move being sent to the opponent being told. Idlers never finish."""
        seat = self._states[0]["view"]["player"]
        state = self._states[seat]
        legal = state["view"]["legal"]
        move = {"version": state["version"], "action": legal[-1] if idle else random.choice(legal)}
        began = time.perf_counter()
        sending = asyncio.create_task(
            line.ok(f"{self._seated.path}/actions", move, self._seated.tokens[seat])
        )
        await self._hear(1 - seat, move["version"] + 1)
        seconds = time.perf_counter() - began
        await sending
        await self._hear(seat, move["version"] + 1)
        return seconds


async def steady(server: Any, games: int, seconds: float) -> tuple[list[float], float]:
    """A move in each game every ten seconds. Gives the delays, and the server's megabytes."""
    async with AsyncExitStack() as held:
        lines = [
            held.enter_context(closing(HttpConnection(int(server.port)))) for _ in range(games)
        ]
        pairs = [await Pair.sit(line, held, **AS_A_QUICK_MATCH) for line in lines]
        delays, start = [], time.monotonic()

        async def play(pair: Pair, line: HttpConnection) -> None:
            due = random.uniform(0, 10)
            while due < seconds:
                await asyncio.sleep(start + due - time.monotonic())
                delays.append(await pair.move(line))
                due += 10

        await asyncio.wait_for(asyncio.gather(*map(play, pairs, lines)), seconds + 30)
        parent = psutil.Process(server.process.pid)
        return delays, sum(each.memory_info().rss for each in (parent, *parent.children())) / 1e6


async def rate(works: list[Callable[[], Awaitable[object]]], seconds: float) -> float:
    done, end = 0, time.monotonic() + seconds

    async def repeat(work: Callable[[], Awaitable[object]]) -> None:
        nonlocal done
        while time.monotonic() < end:
            await work()
            done += 1

    await asyncio.wait_for(asyncio.gather(*map(repeat, works)), seconds + 30)
    return done / seconds


async def saturated(port: int, empty_port: int, seconds: float) -> tuple[float, float]:
    async with AsyncExitStack() as held:
        lines, empties = (
            [held.enter_context(closing(HttpConnection(each))) for _ in range(64)]
            for each in (port, empty_port)
        )
        pairs = [await Pair.sit(line, held) for line in lines]
        moves = await rate(
            [partial(pair.move, line) for pair, line in zip(pairs, lines, strict=True)], seconds
        )
        return moves, await rate([partial(line.ok, "/") for line in empties], seconds)


async def cost_ratio(port: int, usual_port: int, lead: int = 0) -> float:
    """A move in a game that is `lead` moves old, over one in a new game. They take turns."""
    async with AsyncExitStack() as held:
        lines = [held.enter_context(closing(HttpConnection(each))) for each in (port, usual_port)]
        one, usual = [partial((await Pair.sit(line, held)).move, line, True) for line in lines]
        for _ in range(lead):
            await one()
        return statistics.median([await one() / await usual() for _ in range(300)])


def add_finished_games(address: str, count: int) -> None:
    """Copies of one game, each with ten of its log's entries."""
    with closing(Database(database_url(address))) as database, database.engine.begin() as db:
        game = dict(
            db.execute(schema.games.select().order_by(schema.games.c.version.desc()))
            .mappings()
            .all()[0]
        )
        log = (
            db.execute(
                schema.entries.select().where(schema.entries.c.game_id == game["id"]).limit(10)
            )
            .mappings()
            .all()
        )
        for start in range(0, count, 1000):
            ids = [f"{random.getrandbits(64):x}" for _ in range(min(1000, count - start))]
            db.execute(sa.insert(schema.games), [game | {"id": each} for each in ids])
            db.execute(
                sa.insert(schema.entries), [{**row, "game_id": each} for each in ids for row in log]
            )


def serve_nothing(port: int) -> None:
    app = FastAPI()

    @app.get("/")
    async def empty() -> dict[str, str]:
        return {}

    uvicorn.run(app, port=port, **UVICORN_OPTIONS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--games", type=int, help="By default 2,500, or 1,500 with --postgres.")
    parser.add_argument("--steady", action="store_true", help="Only the delays and the memory.")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--stored", type=int, default=100_000)
    options = parser.parse_args()
    games, most_delay = (1500, 50) if options.postgres else (2500, 25)
    gc.disable()  # or the client's own pauses would be put down to the server
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        postgres = held.enter_context(Postgres()) if options.postgres else None
        address, unused = (
            postgres.new_database() if postgres else str(folder / name) for name in ("a", "b")
        )
        empty = multiprocessing.Process(target=serve_nothing, args=[empty_port := free_port()])
        empty.start()
        held.callback(empty.kill)
        with Server(folder, hosted=True, database=address, **UNLIMITED) as server:
            delays, megabytes = uvloop.run(steady(server, options.games or games, options.seconds))
            print(f"{len(delays):,} moves, median {statistics.median(delays) * 1000:.1f} ms")
            figures: list[tuple[str, float, float]] = [
                ("99th percentile, ms", statistics.quantiles(delays, n=100)[-1] * 1000, most_delay),
                ("memory, MB", megabytes, 500),
            ]
            if options.steady:
                return report(figures)
            moves, nothings = uvloop.run(
                saturated(int(server.port), empty_port, options.seconds / 10)
            )
            late = uvloop.run(cost_ratio(int(server.port), int(server.port), lead=2200))
        add_finished_games(address, options.stored)
        full, bare = (
            held.enter_context(Server(folder, hosted=True, database=each, **UNLIMITED))
            for each in (address, unused)
        )
        among_many = uvloop.run(cost_ratio(int(full.port), int(bare.port)))
    print(f"saturated at {moves:,.0f} moves a second, and an empty route at {nothings:,.0f}")
    figures += [
        ("empty requests for each move", nothings / moves, 4),
        ("a late move / an early one", late, 1.3),
        (f"with {options.stored:,} games / without", among_many, 1.3),
    ]
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
