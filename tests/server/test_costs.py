"""What the server asks of its database, and keeps. Times are in benchmarks/costs.py."""

import json
import time
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from samurai_duel import Game, Rules
from samurai_duel.server import housekeeping
from samurai_duel.server.storage import schema, table_cache
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import service
from samurai_duel.table.table import Table
from tests.programs import eventually
from tests.stories import card_set, samurai


@pytest.fixture
def _quick_rounds(monkeypatch):
    monkeypatch.setattr(housekeeping, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(housekeeping, "HEARTBEAT_SECONDS", 0.05)


@contextmanager
def transactions(api):
    begun = []

    def note(*_):
        begun.append(time.monotonic())

    sa.event.listen(api.database.engine, "checkout", note)
    yield begun
    sa.event.remove(api.database.engine, "checkout", note)


def falls_quiet(api):
    with transactions(api) as begun:
        time.sleep(1)
    return not begun


def long_game(actions):
    game = Game(1, rules=Rules(turn_limit=1000, points_to_win=99))
    for _ in range(actions):
        game.apply(game.legal_actions()[-1])
    return game


@pytest.mark.usefixtures("_quick_rounds")
def test_an_idle_server_makes_no_queries_until_a_clock_runs(api):
    api.start("friend")
    api.start("greedy", first=1).on_turn()
    with api.friends()[0].socket():
        assert eventually(lambda: falls_quiet(api))
        host, _ = api.friends(clock={"bank": 600})
        host.get()
        assert not falls_quiet(api)
        host.post("/resign")
        assert eventually(lambda: falls_quiet(api))


def test_running_clocks_share_one_heartbeat_a_second(api):
    for _ in range(3):
        api.friends(clock={"bank": 600})[0].get()
    time.sleep(2 * housekeeping.SWEEP_SECONDS)
    with transactions(api) as begun:
        eventually(lambda: len(begun) >= 5)
    assert begun[4] - begun[0] > 2.5  # 4, unless the machine was slow to begin the first


@pytest.mark.usefixtures("_quick_rounds")
@pytest.mark.parametrize("days", [None, 30])
def test_old_finished_games_are_pruned_only_if_the_host_asks(serving, days):
    api = serving()
    old, unfinished, recent, imported = (api.start("local") for _ in range(4))
    for each in (old, recent, imported):
        each.post("/resign")
    games, long_ago = schema.games, time.time() - 31 * 86_400
    with api.database.engine.begin() as db:
        aged = games.update().where(games.c.id != recent.id).values(updated=long_ago)
        db.execute(aged.where(games.c.id != imported.id).values(created=long_ago))
        db.execute(aged)
    again = serving(keep_finished_days=days)
    if days:
        eventually(lambda: old.get().status_code == 404)
    eventually(lambda: falls_quiet(again))
    found = [each.get().status_code for each in (old, unfinished, recent, imported)]
    assert found == [404 if days else 200, 200, 200, 200]


def test_a_bots_turn_replays_nothing_even_if_another_process_moved(api, monkeypatch):
    seat = api.start("greedy", first=0)
    monkeypatch.delattr(Table, "replayed")
    known = table_cache.get(seat.id)
    seat.act("skip")
    table_cache.put(seat.id, known)
    seat.act("end")
    assert seat.on_turn()["view"]["turn"] == 3


def test_a_long_game_is_stored_and_read_in_short_transactions(api, monkeypatch):
    sizes, log, append = [], SqlStore.log, SqlStore.append
    monkeypatch.setattr(SqlStore, "log", lambda *a: sizes.append(a[3] - a[2]) or log(*a))
    monkeypatch.setattr(SqlStore, "append", lambda *a: sizes.append(len(a[2])) or append(*a))
    game = long_game(450)
    game.forfeit(0, "resigned")
    seating = api.client.post("/api/records", content=json.dumps(game.record())).json()
    seat = api.seat(seating["id"], seating["token"])
    assert [each["id"] for each in api.client.get("/api/mine/games").json()["games"]] == [seat.id]
    assert len(seat.get(since=-1).json()["events"]) == len(game.view(0).history)
    assert seat.get("/replay").json()[-1]["version"] == 451
    table_cache.drop(seat.id)
    assert seat.get("/record").json() == game.record()
    assert max(sizes) == 100


def test_cached_tables_are_bounded_by_size_and_go_with_their_game(api):
    seat = api.start("local")
    assert table_cache.get(seat.id)
    seat.delete()
    assert table_cache.get(seat.id) is None
    cards = card_set(*(samurai(f"s{number}", copies=1) for number in range(54)))
    large, _ = Table.open(service.new_setup("local", cards=cards.to_dict()))
    for number in range(400):
        table_cache.put(f"large {number}", table_cache.Cached("", large))
    assert 100 < sum(bool(table_cache.get(f"large {number}")) for number in range(400)) < 200


def test_the_old_route_still_lists_every_game(api):
    ids = {api.start("local").id for _ in range(60)}
    assert {each["id"] for each in api.client.get("/api/mine").json()} == ids
    first = api.client.get("/api/mine/games").json()
    second = api.client.get("/api/mine/games", params={"after": first["next"]}).json()
    assert {each["id"] for each in first["games"] + second["games"]} == ids
    assert second["next"] is None
