"""Kill the server at random moments under load, and check that nothing is lost, doubled or stuck.

Run from the project's folder, after scripts/test: python -m benchmarks.faults [--kills 50]
"""

import argparse
import asyncio
import json
import random
import socket
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.client import UNLIMITED, HttpConnection, Seated, seat_friends
from samurai_duel import replay
from tests.programs import Postgres
from tests.servers import Server

STUCK_AFTER = 40  # seconds with no progress


class Persistent(HttpConnection):
    """It sends the same request until it is answered, as the page does."""

    async def call(self, path: str, body: object = None, token: str = "") -> tuple[int, Any]:
        deadline = time.monotonic() + STUCK_AFTER
        while time.monotonic() < deadline:
            try:
                status, answer = await asyncio.wait_for(super().call(path, body, token), 10)
                if status != 503:
                    return status, answer
            except (OSError, EOFError):
                pass
            await asyncio.sleep(0.05)
        raise TimeoutError(f"{path} was never answered.")


async def _sit(line: HttpConnection, against_bot: bool) -> Seated:
    if against_bot:
        seat = await line.ok("/api/games", {"opponent": "search"})
        return Seated(seat["id"], [seat["token"]])
    host = await line.ok("/api/games", {"opponent": "friend", "clock": {"bank": 600}})
    joining = {"invite": host["invite"], "key": f"{random.getrandbits(128):x}"}
    guest = await line.ok(f"/api/games/{host['id']}/join", joining)
    return Seated(host["id"], [host["token"], guest["token"]])


async def _play_a_game(line: HttpConnection, against_bot: bool) -> int:
    """Gives the number of acknowledged moves, once the record is seen to hold exactly those."""
    game, acknowledged = await _sit(line, against_bot), dict[int, str]()
    seat, progress = 0, time.monotonic()
    while not (state := await line.ok(game.path, token=game.tokens[seat]))["view"]["result"]:
        if state["view"]["legal"]:
            assert state["version"] not in acknowledged, "An acknowledged move was lost."
            move = {"version": state["version"], "action": random.choice(state["view"]["legal"])}
            await line.ok(f"{game.path}/actions", move, game.tokens[seat])
            acknowledged[move["version"]], progress = move["action"], time.monotonic()
        elif against_bot:
            assert time.monotonic() - progress < STUCK_AFTER, "A bot never moved."
            await asyncio.sleep(0.02)
        else:
            seat = 1 - seat
    record = await line.ok(f"{game.path}/record", token=game.tokens[0])
    played = {
        version: action
        for version, (moment, action) in enumerate(
            zip(replay(record), record["actions"], strict=False)
        )
        if moment.player < len(game.tokens)
    }
    assert played == acknowledged, "The record differs from what was acknowledged."
    return len(acknowledged)


async def play_through(
    port: int, faults: Sequence[Callable[[], None]], tables: int
) -> tuple[int, int]:
    """Gives the games finished and the moves acknowledged."""

    async def cause_faults() -> None:
        for fault in faults:
            await asyncio.sleep(random.uniform(0.5, 1.5))
            await asyncio.to_thread(fault)

    async def keep_playing(against_bot: bool) -> list[int]:
        moves: list[int] = []
        with closing(Persistent(port)) as line:
            while not (moves and causing.done()):
                moves.append(await _play_a_game(line, against_bot))
        return moves

    causing = asyncio.create_task(cause_faults())
    games = await asyncio.gather(*(keep_playing(table % 2 == 1) for table in range(tables)))
    await causing
    return sum(map(len, games)), sum(map(sum, games))


def crash(postgres: Any) -> None:
    postgres.stop()
    postgres.start()


async def outlast_a_client_that_never_reads(port: int) -> int:
    """Gives how many messages were sent its way before the server let go of it."""
    with closing(HttpConnection(port)) as line, socket.socket() as deaf:
        game = await seat_friends(line)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", port))
        client = await connect(game.socket_address(port), sock=deaf, ping_interval=None)
        await client.send(json.dumps({"token": game.tokens[1]}))
        await client.recv()
        client.transport.pause_reading()
        try:
            for sent in range(20_000):
                state = await line.ok(f"{game.path}/phrases", {"phrase": "hello"}, game.tokens[0])
                if not state["room"]["present"][1]:
                    return sent
        finally:
            client.transport.abort()
    raise AssertionError("The server kept a client that never reads.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        settings = {"SQLite": {}, "PostgreSQL": {"database": postgres.new_database(), "workers": 2}}
        for title, setting in settings.items():
            with Server(Path(name), hosted=True, **UNLIMITED, **setting) as server:
                faults = [server.restart] * options.kills
                faults += [partial(crash, postgres)] * (5 if setting else 0)
                games, moves = asyncio.run(play_through(int(server.port), faults, options.tables))
                print(
                    f"{title}: {len(faults)} faults, {games} games, {moves:,} moves, none lost",
                    flush=True,
                )


if __name__ == "__main__":
    main()
