"""Nobody loses time or a game to a server that they can't reach, and each failure is named."""

import asyncio
import resource
import time

import pytest

from samurai_duel.server.services import Services
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database, database_url
from tests.programs import eventually
from tests.servers import Server, samurai_after
from tests.stories import table

TIMED = {"clock": {"bank": 600}}


def clock(seat, **query):
    return seat.get(**query).json()["room"]["clock"]


def with_clock_off_by(seconds):
    return samurai_after(f"import time\nreal = time.time\ntime.time = lambda: real() + {seconds}")


def test_a_clock_waits_until_the_host_is_at_the_table_and_then_runs_whoever_leaves(api):
    host, guest = api.friends(clock={"bank": 0.2})
    with host.socket() as socket:
        socket.send_json({"token": host.token, "passive": True})
        assert socket.receive_json()["room"]["awaited"] == [True, False]
        time.sleep(0.6)
    assert clock(guest) == clock(host, passive=True) == {"left": [0.2, 0.2], "running": None}
    host.get()
    ended = eventually(lambda: guest.get().json()["view"]["result"])
    assert ended == {"winner": 1, "reason": "timeout"}


def test_a_program_that_waits_on_a_socket_is_at_the_table_when_its_friend_joins(api):
    host = api.start("friend", first=0, **TIMED)
    with host.socket() as socket:
        socket.send_json({"token": host.token})
        socket.receive_json()
        api.join(host)
        assert socket.receive_json()["room"]["clock"]["running"] == 0


def test_a_rematch_can_be_withdrawn_waits_for_both_and_is_found_by_everyone(api):
    host, guest = api.friends(**TIMED)
    watcher = api.watcher(host)
    host.post("/resign")
    host.post("/rematch")
    assert host.delete("/rematch").json()["room"]["offers"] == [False, False]
    assert guest.post("/rematch").json()["room"]["rematch"] is None
    rematch = host.post("/rematch").json()["room"]["rematch"]
    assert host.delete("/rematch").json()["room"]["rematch"] == rematch
    held = {"seats": [{"id": host.id, "token": host.token}]}
    assert api.client.post("/api/summaries", json=held).json()[0]["rematch"] == rematch
    host, guest, watcher = (api.seat(rematch, each.token) for each in (host, guest, watcher))
    assert [clock(each)["running"] for each in (guest, watcher, host)] == [None, None, 1]
    assert [side["hand"] for side in watcher.get().json()["view"]["sides"]] == [None, None]


def test_an_owner_who_deletes_a_game_with_a_guest_resigns_and_the_guest_keeps_it(api):
    host, guest = api.friends()
    assert api.client.delete(f"/api/mine/{host.id}").status_code == 204
    assert api.client.get("/api/mine").json() == []
    assert guest.get("/record").json()["result"] == {"winner": 1, "reason": "resigned"}


def test_a_game_cannot_be_claimed_just_after_an_outage(serving):
    _, guest = serving(patience_seconds=3600).friends()
    api = serving(patience_seconds=3600)
    with api.database.engine.begin() as db:
        db.exec_driver_sql("UPDATE games SET updated = updated - 7200")
    guest = api.seat(guest.id, guest.token)
    assert guest.post("/claim").json()["code"] == "too-soon"
    api.client.app.state.services.reachable_since -= 3600
    assert guest.post("/claim").json()["view"]["result"]["winner"] == 1


def test_downtime_is_not_charged_to_a_player(tmp_path, database_address, connect):
    with Server(tmp_path, hosted=True, database=database_address) as server:
        host, _ = connect(server.url).friends(**TIMED)
        began, before = time.monotonic(), clock(host)
        server.kill()
        time.sleep(4)
        server.start("--port", server.port)
        after = clock(host)
        assert before["running"] == after["running"] == 0
        assert before["left"][0] - after["left"][0] < time.monotonic() - began - 2.5


def test_wifi_opens_again_after_a_restart_and_the_clock_waits_for_the_guest(tmp_path, connect):
    with Server(tmp_path, wifi_addresses="127.0.0.2") as server:
        owner = connect(server.url)
        (address,) = owner.client.post("/api/mine/wifi", json={"on": True}).json()
        host, guests = owner.start("friend", first=1, **TIMED), connect(address)
        guest = guests.seat(host.id, guests.join(host).json()["token"])
        assert clock(host)["running"] == 1
        server.restart()
        assert owner.client.get("/api/site").json()["addresses"] == [address]
        assert [clock(each)["running"] for each in (host, guest)] == [None, 1]
        owner.client.post("/api/mine/wifi", json={"on": False})
        assert clock(host)["running"] is None
        server.restart()
        assert owner.client.get("/api/site").json()["addresses"] == []


def test_wifi_stays_closed_after_a_restart_if_no_friend_is_in_mid_game(tmp_path, connect):
    with Server(tmp_path, wifi_addresses="127.0.0.2") as server:
        client = connect(server.url).client
        assert client.post("/api/mine/wifi", json={"on": True}).json()
        server.restart()
        assert client.get("/api/site").json()["addresses"] == []


def test_a_dropped_database_is_a_503_logged_once_and_then_all_is_well(tmp_path, postgres, connect):
    with Server(tmp_path, hosted=True, database=postgres.new_database()) as server:
        api = connect(server.url)
        seat = api.start("local")
        postgres.stop()
        try:
            assert api.client.get("/healthz").status_code == 503
            assert seat.get().json()["params"] == {"cause": "unreachable"}
            assert server.log.count("The database failed") == 1
        finally:
            postgres.start()
        eventually(lambda: seat.get().is_success)
        assert "Traceback" not in server.log


def test_a_frozen_database_is_a_503_by_the_deadline(tmp_path, postgres, connect):
    impatient = samurai_after(
        "from samurai_duel.server.storage import database as d\nd.DEADLINE_SECONDS = 2"
    )
    with Server(
        tmp_path, program=impatient, hosted=True, database=postgres.new_database()
    ) as server:
        api = connect(server.url)
        seat = api.start("local", first=0)
        with postgres.frozen():
            assert [seat.act("skip", 0).status_code for _ in range(2)] == [503, 503]
        eventually(lambda: seat.act("skip", 0).is_success)
        assert seat.get().json()["version"] == 1


@pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="Only Linux can limit another process."
)
def test_a_full_disk_is_named_fails_the_health_check_and_stops_the_clocks(tmp_path, connect):
    def limit_files_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server(tmp_path, hosted=True) as server:
        api = connect(server.url)
        host, _ = api.friends(**TIMED)
        clock(host)
        limit_files_to(4000)  # the log has room, and the database has none
        for _ in range(2):
            assert "disk is full" in host.act("skip", 0).json()["detail"]
        assert api.client.post("/api/games", json={"opponent": "greedy"}).status_code == 503
        assert server.log.count(" begins, ") == 1
        assert api.client.get("/healthz").json()["params"] == {"cause": "disk"}
        time.sleep(1.6)
        stopped = clock(host)
        time.sleep(0.3)
        assert clock(host) == stopped
        assert server.log.count("disk is full") == 1
        limit_files_to(resource.RLIM_INFINITY)
        assert host.act("skip", 0).is_success
        eventually(lambda: api.client.get("/healthz").is_success)


def test_game_clocks_keep_time_between_servers_whose_own_clocks_differ(tmp_path, postgres, connect):
    settings = {"hosted": True, "database": postgres.new_database()}
    with (
        Server(tmp_path / "one", **settings) as one,
        Server(tmp_path / "other", program=with_clock_off_by(1), **settings),
    ):
        host, _ = connect(one.url).friends(**TIMED)
        began, before = time.monotonic(), clock(host)["left"][0]
        time.sleep(2)
        assert 0 < before - clock(host)["left"][0] <= time.monotonic() - began + 0.05


def test_an_owed_turn_is_played_though_the_system_clock_was_set_back(tmp_path, connect):
    with Server(tmp_path, program=with_clock_off_by(-3600)) as server:
        api = connect(server.url)
        seat = api.seat(*server.set_table(table(step="place", player=1)))
        eventually(lambda: seat.get().json()["view"]["player"] == 0)


def test_a_quick_reconnection_shows_as_present_on_another_server(postgres):
    async def story():
        databases = [Database(database_url(address)) for _ in range(2)]
        one, other = (Services(database, Settings()) for database in databases)
        try:
            while True:  # until the other is listening
                with one.presence.connected("probe", 0):
                    await one.peers.send_presence()
                    await other.peers.send_presence()
                    await asyncio.sleep(0.1)
                    if other.presence.of("probe")[0]:
                        break
            with one.presence.connected("game", 0):
                pass
            with one.presence.connected("game", 0), one.presence.connected("last", 0):
                await one.peers.send_presence()
                while not other.presence.of("last")[0]:
                    await asyncio.sleep(0.02)
                return other.presence.of("game")
        finally:
            for services in (one, other):
                await services.stop()
                services.database.close()

    address = postgres.new_database()
    assert asyncio.run(asyncio.wait_for(story(), 60)) == [True, False]
