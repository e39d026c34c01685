"""What the server's work costs, beside the last release. Exits with 1 if a target is missed.

Name any of the parts to run only those: moves, bots, long, memory, listing, idle.
"""

import asyncio
import gc
import json
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
import psutil
import psycopg
import uvloop
from websockets.asyncio.client import connect

from benchmarks.client import UNLIMITED, HttpConnection, Seated
from benchmarks.load import Pair, rate
from benchmarks.release import released_python
from benchmarks.report import report
from tests.programs import Postgres
from tests.servers import Server

Figures = list[tuple[str, float, float]]
ROUNDS = 7
# Nobody scores, and a turn has six actions.
ENDLESS = {
    "cards": {
        "cards": [{"name": "a", "type": "tactic", "copies": 30, "cost": 3, "effect": "draw 3"}]
    },
    "rules": {"turn_limit": 1000, "opening_hand": 6},
}


@contextmanager
def servers(postgres: Any = None, hosted: bool = True) -> Iterator[list[Any]]:
    """The release, and then this version."""
    with ExitStack() as held:
        started = []
        for python in (released_python(), (sys.executable,)):
            folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
            settings = UNLIMITED | ({"database": postgres.new_database()} if postgres else {})
            program = (*python, "-m", "samurai_duel")
            server = Server(folder, program=program, hosted=hosted, **settings)
            started.append(held.enter_context(server))
        yield started


def show(what: str, before: float, now: float) -> None:
    print(f"{what}: {before:,.1f} in the release, {now:,.1f} now", flush=True)


async def _busy_round(server: Any) -> tuple[float, float]:
    """Moves a second in 64 new games, and the server's milliseconds of processor time for each."""
    async with AsyncExitStack() as held:
        links = [held.enter_context(closing(HttpConnection(int(server.port)))) for _ in range(64)]
        moves = [partial((await Pair.sit(link, held)).move, link) for link in links]
        process = psutil.Process(server.process.pid)
        began = sum(process.cpu_times()[:2])
        moves_a_second = await rate(list(moves), 3)
        return moves_a_second, (sum(process.cpu_times()[:2]) - began) / (3 * moves_a_second) * 1000


def moves() -> Figures:
    figures: Figures = []
    with Postgres() as postgres:
        for name, database in (("SQLite", None), ("PostgreSQL", postgres)):
            with servers(database) as both:
                rounds = [[uvloop.run(_busy_round(each)) for each in both] for _ in range(ROUNDS)]
            rates, times = (
                [statistics.median(each[version][part] for each in rounds) for version in (0, 1)]
                for part in (0, 1)
            )
            show(f"{name}, moves a second", *rates)
            show(f"{name}, ms of processor time for a move", *times)
            figures.append((f"{name}: the release's rate / ours", rates[0] / rates[1], 0.5))
            figures.append((f"{name}: our time / the release's", times[1] / times[0], 0.5))
    return figures


class BotGame:
    """An endless game against `greedy`."""

    async def begin(self, server: Any, held: AsyncExitStack) -> "BotGame":
        self.link = held.enter_context(closing(HttpConnection(int(server.port))))
        seating = await self.link.ok("/api/games", {"opponent": "greedy", "first": 0, **ENDLESS})
        self.seated, self.token = Seated(seating["id"], []), seating["token"]
        address = self.seated.socket_address(self.link.port)
        self._socket = await held.enter_async_context(connect(address, proxy=None, max_size=None))
        await self._socket.send(json.dumps({"token": self.token}))
        self.state = json.loads(await self._socket.recv())
        return self

    async def turn(self) -> float:
        """Plays one, and gives the seconds from its end to that of the bot's."""
        actions = ["place a", *["pay a"] * 3, *["reveal a"] * (self.state["version"] > 0), "end"]
        move = {"version": self.state["version"], "action": actions}
        began, turn = time.perf_counter(), self.state["view"]["turn"]
        await self.link.ok(f"{self.seated.path}/actions", move, self.token)
        while self.state["view"]["turn"] < turn + 2:
            self.state = json.loads(await self._socket.recv())
        return time.perf_counter() - began

    async def play_to(self, version: int) -> "BotGame":
        while self.state["version"] < version:
            await self.turn()
        return self


async def _late_over_early(server: Any) -> tuple[float, float]:
    async with AsyncExitStack() as held:
        old, times = await (await BotGame().begin(server, held)).play_to(2000), []
        for _ in range(30):
            young = await (await BotGame().begin(server, held)).play_to(20)
            times.append((await young.turn(), await old.turn()))
        early, late = (statistics.median(each) * 1000 for each in zip(*times, strict=True))
        return early, late


def bots() -> Figures:
    with servers() as both:
        before, now = (uvloop.run(_late_over_early(each)) for each in both)
    show("ms for a turn and the bot's answer, at move 20", before[0], now[0])
    show("the same at move 2,000", before[1], now[1])
    return [("a bot's turn at move 2,000 / at move 20", now[1] / now[0], 1.2)]


async def _long_work(server: Any, actions: int) -> dict[str, tuple[float, float]]:
    """For each job: its seconds, and the slowest move of another game meanwhile."""
    async with AsyncExitStack() as held:
        game = await (await BotGame().begin(server, held)).play_to(actions - 12)
        link = held.enter_context(closing(HttpConnection(int(server.port))))
        other, found = await Pair.sit(link, held), {}
        await game._socket.close()

        async def beside(name: str, route: str, body: object = None) -> None:
            # In another process, so that reading a large answer holds no move up.
            data = ["--json", "@-"] if body else []
            command = ["curl", "-sSf", "--compressed", "-o", "/dev/null", *data, server.url + route]
            command += ["-H", f"Authorization: Bearer {game.token}"]
            began = time.perf_counter()
            curl = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE)
            asking = asyncio.create_task(
                curl.communicate(json.dumps(body).encode() if body else b"")
            )
            delays = [await other.move(link, idle=True)]
            while not asking.done():
                delays.append(await other.move(link, idle=True))
                await asyncio.wait([asking], timeout=0.02)
            assert curl.returncode == 0
            found[name] = time.perf_counter() - began, max(delays)

        path = game.seated.path
        await beside("take-back", f"{path[1:]}/take-back", {"version": game.state["version"]})
        await game.link.ok(f"{path}/resign", {}, game.token)
        await beside("replay", f"{path[1:]}/replay")
        await beside(
            "import", "api/records", await game.link.ok(f"{path}/record", None, game.token)
        )
        return found


def long() -> Figures:
    with servers() as (release, ours):
        before, now = (uvloop.run(_long_work(each, 5000)) for each in (release, ours))
        half = uvloop.run(_long_work(ours, 2500))
    figures: Figures = []
    for job, (seconds, slowest) in now.items():
        show(f"{job} of 5,000 actions, ms", before[job][0] * 1000, seconds * 1000)
        show("  the slowest move beside it, ms", before[job][1] * 1000, slowest * 1000)
        figures.append((f"{job}: 5,000 actions / 2,500", seconds / half[job][0], 2.6))
        figures.append((f"{job}: the slowest move beside it, ms", slowest * 1000, 50))
    return figures


def _megabytes_after_many_sets(server: Any) -> float:
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        for number in range(600):
            card = {"type": "samurai", "copies": 1, "cost": 1, "power": 1}
            cards = {"cards": [card | {"name": f"card {number} {kind}"} for kind in range(64)]}
            game = client.post("api/games", json={"opponent": "local", "cards": cards}).json()
            client.headers["Authorization"] = f"Bearer {game['token']}"
            client.get(f"api/games/{game['id']}").raise_for_status()
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def memory() -> Figures:
    with servers() as both:
        before, now = map(_megabytes_after_many_sets, both)
    show("MB after 600 games with different sets of 64 kinds", before, now)
    return [("memory, MB", now, 400)]


def _ms_to_list(server: Any, *routes: str) -> float:
    httpx2.post(f"{server.url}api/games", json={"opponent": "local"})
    with closing(sqlite3.connect(server.folder / "games.sqlite")) as db, db:
        db.row_factory = sqlite3.Row
        row = dict(db.execute("SELECT * FROM games").fetchone())
        rows = [row | {"id": f"g{number}", "updated": random.random()} for number in range(10_000)]
        db.executemany(f"INSERT INTO games VALUES ({', '.join(f':{key}' for key in row)})", rows)
    server.restart()
    with httpx2.Client(base_url=server.url, timeout=120) as client:
        began = time.perf_counter()
        for route in routes:
            client.get(route).raise_for_status()
        return (time.perf_counter() - began) * 1000


def listing() -> Figures:
    with servers(hosted=False) as (release, ours):
        before = _ms_to_list(release, "api/mine")
        now = _ms_to_list(ours, "api/mine/games", "api/mine/results")
        assert len(httpx2.get(f"{ours.url}api/mine", timeout=120).json()) == 10_001
    show("ms for My games, with 10,000 games and just after a start", before, now)
    return [("the first page and the results, ms", now, 100)]


def _transactions_a_second(addresses: list[str], seconds: float = 30) -> list[float]:
    def counts() -> list[int]:
        with psycopg.connect(addresses[0].rpartition("/")[0] + "/postgres") as db:
            query = "SELECT datname, xact_commit FROM pg_stat_database"
            found: dict[str, int] = dict(db.execute(query).fetchall())
        return [found[address.rpartition("/")[2]] for address in addresses]

    time.sleep(12)  # PostgreSQL's counts can be 10 s late
    before = counts()
    time.sleep(seconds)
    return [(after - first) / seconds for first, after in zip(before, counts(), strict=True)]


def idle() -> Figures:
    with Postgres() as postgres, servers(postgres) as both:
        addresses = [server.settings["SAMURAI_DATABASE"] for server in both]
        quiet = _transactions_a_second(addresses)
        for server in both:
            with httpx2.Client(base_url=f"{server.url}api/games") as client:
                asked = {"opponent": "friend", "clock": {"bank": 600}}
                host = httpx2.post(f"{server.url}api/games", json=asked).json()
                client.post(f"{host['id']}/join", json={"invite": host["invite"]})
                client.get(host["id"], headers={"Authorization": f"Bearer {host['token']}"})
        timed = _transactions_a_second(addresses)
    show("transactions a second, idle", *quiet)
    show("the same while a clock runs", *timed)
    return [("idle transactions a second", quiet[1], 0.05), ("with a clock", timed[1], 1.1)]


PARTS: dict[str, Callable[[], Figures]] = {
    part.__name__: part for part in (moves, bots, long, memory, listing, idle)
}

if __name__ == "__main__":
    gc.disable()  # or the client's own pauses would be put down to the server
    sys.exit(report([figure for name in sys.argv[1:] or PARTS for figure in PARTS[name]()]))
