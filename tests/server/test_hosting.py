"""`samurai serve`, as a host runs it."""

import json
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.bots.levels import LEVELS
from samurai_duel.server.limiter import client_of
from samurai_duel.server.storage.database import Database, database_url
from tests.neighbours import eventually
from tests.servers import Server


def start(url, opponent="local", **more):
    return httpx2.post(
        f"{url}api/games", json={"opponent": opponent} | more.pop("asked", {}), **more
    )


def bearer(seating):
    return {"Authorization": f"Bearer {seating['token']}"}


def socket_to(server, seating):
    return connect(f"ws{server.url[4:]}api/games/{seating['id']}/live")


def test_past_a_limit_comes_a_quick_refusal(serving):
    api = serving(games_a_minute=2, body_bytes=100)
    answers = [api.client.post("/api/games", json={"opponent": "local"}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[2].headers["Retry-After"] == "60"
    assert api.client.post("/api/games", content=b" " * 101).status_code == 413
    api = serving(requests_a_second=2)
    assert 429 in [api.client.get("/api/site").status_code for _ in range(10)]


def test_a_full_bot_queue_refuses_new_games_but_never_an_owed_move(serving, monkeypatch):
    released = threading.Event()
    monkeypatch.setitem(LEVELS, "search", lambda *_: [released.wait(3), GreedyBot()][1])
    api = serving(bot_queue=1)
    owed = api.start(first=0)
    api.start("search", first=1)
    assert api.client.post("/api/games", json={"opponent": "greedy"}).status_code == 429
    assert owed.act(["skip", "end"]).status_code == 200
    released.set()
    assert owed.on_turn()["view"]["turn"] == 3


def test_an_ipv6_household_is_one_client():
    clients = ["2001:db8::1", "2001:db8::2", "2001:db8:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    assert len({client_of({"client": (host, 1)}) for host in clients}) == 3


def test_sockets_and_their_messages_are_limited(tmp_path):
    with Server(tmp_path, hosted=True, connections=2, socket_messages_a_minute=3) as server:
        seating = start(server.url).json()
        with socket_to(server, seating) as first, socket_to(server, seating):
            with pytest.raises(InvalidStatus, match="429"):
                socket_to(server, seating).__enter__()
            for message in [json.dumps({"token": seating["token"]}), *"abcd"]:
                first.send(message)
            with pytest.raises(ConnectionClosed, match="4429"):
                list(first)
        assert "Traceback" not in server.log


@pytest.mark.parametrize(("proxy", "second"), [({}, 429), ({"trusted_proxy": "127.0.0.1"}, 200)])
def test_forwarded_headers_count_only_from_a_named_proxy(tmp_path, proxy, second):
    with Server(tmp_path, hosted=True, games_a_minute=1, **proxy) as server:
        answers = [start(server.url, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
    assert [answer.status_code for answer in answers] == [200, second]


def test_a_public_path_may_be_passed_on_by_the_proxy(serving):
    client = serving(public_url="https://games.example/samurai").client
    headers = {"Origin": "https://games.example"}
    assert client.get("/samurai/api/site", headers=headers).json()["addresses"] == [
        "https://games.example/samurai/"
    ]
    assert client.get("/healthz", headers={"Origin": "https://other.example"}).status_code == 403


def test_logs_and_metrics_tell_what_happened_and_no_secret_and_shutdown_is_clean(
    tmp_path, database_address
):
    workers = 2 if "://" in database_address else 1
    with Server(
        tmp_path, hosted=True, database=database_address, workers=workers, log_level="debug"
    ) as server:
        seating = start(server.url, "friend").json()
        path = f"{server.url}api/games/{seating['id']}"
        httpx2.post(f"{path}/join", json={"invite": seating["invite"]})
        httpx2.post(f"{path}/resign?token={seating['token']}", headers=bearer(seating))
        metrics = httpx2.get(f"{server.url}metrics").text
        with socket_to(server, seating) as socket:
            socket.send(json.dumps({"token": seating["token"]}))
            socket.recv()
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(20) in (0, -signal.SIGTERM)
    assert 'route="/api/games/{game_id}/resign",status="200"} 1.0' in metrics
    assert f"Game {seating['id']} is over: resigned." in server.log
    assert not re.search(
        f"{seating['token']}|{seating['invite']}|Traceback|ERROR", server.log + metrics
    )


def test_downtime_is_not_charged_to_a_player(tmp_path, database_address):
    with Server(tmp_path, hosted=True, database=database_address) as server:
        seating = start(server.url, "friend", asked={"first": 0, "clock": {"bank": 5}}).json()
        path = f"{server.url}api/games/{seating['id']}"
        httpx2.post(f"{path}/join", json={"invite": seating["invite"]})
        server.kill()
        time.sleep(5)
        server.start("--port", server.port)
        state = httpx2.get(path, headers=bearer(seating), timeout=30).json()
    assert state["view"]["result"] is None
    assert 1 < state["room"]["clock"]["left"][0] < 5


def test_a_dropped_database_is_a_503_and_then_all_is_well(tmp_path, postgres):
    with Server(tmp_path, hosted=True, database=postgres.new_database()) as server:
        seating = start(server.url).json()
        postgres.stop()
        try:
            assert (
                httpx2.get(f"{server.url}healthz").status_code
                == start(server.url).status_code
                == 503
            )
        finally:
            postgres.start()
        path = f"{server.url}api/games/{seating['id']}"
        eventually(lambda: httpx2.get(path, headers=bearer(seating)).is_success)
        assert "Traceback" not in server.log


def test_a_backup_taken_in_mid_game_can_be_served_and_restored_to_postgres(
    api, samurai, database_address, postgres
):
    host, _ = api.friends(clock={"bank": 600})
    host.act(["skip", "end"])
    assert (
        samurai("backup", "copy.sqlite", "--database", database_address).out == "1 game copied.\n"
    )
    assert "never replaces" in samurai("backup", "copy.sqlite", "--database", database_address).err
    restored = postgres.new_database()
    assert samurai("backup", restored, "--database", "copy.sqlite").status == 0
    assert "already has games" in samurai("backup", restored, "--database", "copy.sqlite").err
    with closing(Database(database_url(restored))) as copy, ExitStack() as open_:
        dbs = [open_.enter_context(each.engine.connect()) for each in (api.database, copy)]
        for name in ("games", "entries", "tokens"):
            old, new = (sorted(db.exec_driver_sql(f"SELECT * FROM {name}").all()) for db in dbs)
            assert old == new


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --workers 2", "needs PostgreSQL"),
        ("serve --database mysql://me:hunter2@db/games", "A database is a file"),
        ("serve --set conections=1", "Did you mean 'connections'"),
        ("serve --set connections=0", "connections can't be '0'"),
        ("serve --public-url example", "public_url"),
        ("backup copy --database none.sqlite", "No such file"),
    ],
)
def test_a_hosts_mistake_gets_a_message(samurai, arguments, cause):
    ran = samurai(*arguments.split())
    assert (ran.status, cause in ran.err, "hunter2" in ran.err) == (2, True, False)


def test_the_example_client_plays_a_whole_game(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    (tmp_path / "client.py").write_text(re.search("```py\n(.*?)```", manual, re.DOTALL)[1])
    with Server(tmp_path, hosted=True) as server:
        command = [sys.executable, tmp_path / "client.py", server.url]
        assert "'winner'" in subprocess.check_output(command, text=True, timeout=100)


def test_schemathesis_finds_no_server_error(tmp_path):
    limits = dict.fromkeys(["games_a_minute", "phrases_a_minute", "code_guesses_a_minute"], 10**6)
    with Server(
        tmp_path, hosted=True, workshop_effort=0.001, workshop_jobs_a_minute=3, **limits
    ) as server:
        seating = start(server.url, "friend").json()
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\n"path.game_id" = "{seating["id"]}"'
        )
        options = ["--checks", "not_a_server_error", "--max-examples", "25", "--seed", "1"]
        options += ["--phases", "coverage,fuzzing", "--exclude-method", "DELETE"]
        options += ["--header", f"Authorization: Bearer {seating['token']}"]
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}openapi.json",
            *options,
        ]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert ran.returncode == 0, ran.stdout[-3000:] + server.log[-3000:]
        assert "Traceback" not in server.log
