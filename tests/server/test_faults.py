"""The fault benchmark, at a tiny size."""

import asyncio
from functools import partial

from benchmarks import faults, matches
from benchmarks.client import UNLIMITED
from tests.servers import Server


def test_kills_under_load_lose_nothing(tmp_path, database_address, request):
    with Server(tmp_path, hosted=True, database=database_address, **UNLIMITED) as server:
        troubles = [server.restart] * 2
        if "://" in database_address:
            troubles.append(partial(faults.crash, request.getfixturevalue("postgres")))
        games, moves = asyncio.run(faults.play_through(int(server.port), troubles, tables=4))
    assert 4 <= games < moves
    assert "Traceback" not in server.log


def test_a_crowd_is_paired_and_kills_rate_no_game_twice(tmp_path, database_address):
    with Server(tmp_path, hosted=True, database=database_address, **UNLIMITED) as server:
        asyncio.run(matches.crowd(int(server.port), 50))
        assert asyncio.run(matches.play_through(int(server.port), [server.restart], players=4)) > 0
    assert "Traceback" not in server.log


def test_a_client_that_never_reads_is_let_go_and_holds_nobody_up(tmp_path):
    with Server(tmp_path, hosted=True, **UNLIMITED) as server:
        assert asyncio.run(faults.outlast_a_client_that_never_reads(int(server.port))) > 100
    assert "Traceback" not in server.log
