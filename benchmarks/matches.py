"""Quick matches on loopback: a crowd in the queue, and kills during pairing and at games' ends.

Run from the project's folder, after scripts/test: python -m benchmarks.matches [crowd|kills]
"""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

import uvloop

from benchmarks.client import UNLIMITED, HttpConnection
from benchmarks.faults import STUCK_AFTER, Persistent
from benchmarks.report import report
from tests.programs import Postgres
from tests.servers import Server

_MOST_MOVES = 6  # before a player resigns, so that most kills come near a pairing or an end


async def crowd(port: int, players: int) -> float:
    """The seconds from everyone asking at once until the last has an answer."""
    with ExitStack() as held:
        lines = [held.enter_context(closing(HttpConnection(port))) for _ in range(players)]
        for line in lines:
            await line.make_profile()
        await asyncio.gather(*(line.ok("/api/site") for line in lines))  # all are connected
        began = time.perf_counter()
        seatings = await asyncio.wait_for(
            asyncio.gather(*(line.find_match() for line in lines)), 60
        )
        seconds = time.perf_counter() - began
    assert len({(each["id"], each["seat"]) for each in seatings}) == players
    assert set(Counter(each["id"] for each in seatings).values()) == {2}
    return seconds


class Played(NamedTuple):
    seating: Any
    moves: dict[int, str]  # as acknowledged, by version
    result: Any


async def _play_a_match(line: HttpConnection, seating: Any) -> Played:
    path, token = f"/api/games/{seating['id']}", seating["token"]
    moves, patience, since = dict[int, str](), random.randint(1, _MOST_MOVES), time.monotonic()
    while not (state := await line.ok(path, token=token))["view"]["result"]:
        assert time.monotonic() - since < 2 * STUCK_AFTER, "A game is stuck."
        if not state["view"]["legal"]:
            await asyncio.sleep(0.05)
        elif len(moves) == patience:
            resigned = await line.ok(f"{path}/resign", {}, token)
            return Played(seating, moves, resigned["view"]["result"])
        else:
            assert state["version"] not in moves, "An acknowledged move was lost."
            move = {"version": state["version"], "action": random.choice(state["view"]["legal"])}
            await line.ok(f"{path}/actions", move, token)
            moves[move["version"]], since = move["action"], time.monotonic()
    return Played(seating, moves, state["view"]["result"])


async def _check(
    line: HttpConnection, games: list[Played], both: dict[str, dict[int, str]]
) -> None:
    """Against what the server now has."""
    exported = await line.ok("/api/profile")
    assert exported["rated_games"] == len(games), "A result was lost, or rated twice."
    rating = 1500
    for seating, _, result in games:
        game_id, token = seating["id"], seating["token"]
        record = await line.ok(f"/api/games/{game_id}/record", token=token)
        assert dict(enumerate(record["actions"])) == both[game_id], "The moves differ."
        assert (await line.ok(f"/api/games/{game_id}", token=token))["view"]["result"] == result
        change = (await line.ok(f"/api/profile/games/{game_id}"))["rating"]
        assert change["before"] == rating, "A rating changed outside a game."
        rating, direction = change["after"], 1 if result["winner"] == seating["seat"] else -1
        assert direction * (rating - change["before"]) >= 0
    assert exported["rating"] == rating


async def play_through(port: int, faults: Sequence[Callable[[], None]], players: int) -> int:
    """Gives the number of games, once each move, result and rating is seen to be stored once."""

    async def cause_faults() -> None:
        for fault in faults:
            await asyncio.sleep(random.uniform(0.3, 1))
            await asyncio.to_thread(fault)

    async def keep_playing(line: HttpConnection) -> list[Played]:
        """After the faults, one player may be left in the queue with nobody to play."""
        games: list[Played] = []
        while not causing.done() or line in queued:
            queued.add(line)
            status, seating = await line.call("/api/pairings?wait=2", {})
            assert status in (200, 204), seating
            if status == 200:
                games.append(await _play_a_match(line, seating))
            if status == 200 or (causing.done() and queued == {line}):
                queued.remove(line)
        return games

    with ExitStack() as held:
        lines = [held.enter_context(closing(Persistent(port))) for _ in range(players)]
        for line in lines:
            await line.make_profile()
        queued: set[HttpConnection] = set()
        causing = asyncio.create_task(cause_faults())
        played = await asyncio.gather(*map(keep_playing, lines))
        await causing
        both: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for game in (game for own in played for game in own):
            both[game.seating["id"]] |= game.moves
        assert sum(map(len, played)) == 2 * len(both), "A game had one player."
        for line, own in zip(lines, played, strict=True):
            await _check(line, own, both)
    return len(both)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["crowd", "kills"], default="crowd")
    parser.add_argument("--players", type=int)
    parser.add_argument("--kills", type=int, default=50)
    options = parser.parse_args()
    gc.disable()  # or the client's own pauses would be put down to the server
    figures = []
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        settings = {"SQLite": {}, "PostgreSQL": {"database": postgres.new_database(), "workers": 2}}
        for title, setting in settings.items():
            with Server(Path(name), hosted=True, **UNLIMITED, **setting) as server:
                if options.what == "crowd":
                    seconds = uvloop.run(crowd(int(server.port), options.players or 1000))
                    figures.append((f"{title}: seconds until all are paired", seconds, 5))
                    continue
                faults = [server.restart] * options.kills
                games = asyncio.run(play_through(int(server.port), faults, options.players or 20))
                print(f"{title}: {len(faults)} kills, {games:,} games, each rated once", flush=True)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
