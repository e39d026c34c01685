"""`samurai serve`, as a host runs it."""

import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from websockets.sync.client import connect

from samurai_duel.server.http.windows_loop import accept_again
from tests.programs import eventually, free_port, nginx
from tests.servers import Server
from tests.stories import card_set, samurai


def start(url, opponent="local", **more):
    return httpx2.post(
        f"{url}api/games", json={"opponent": opponent} | more.pop("asked", {}), **more
    )


def bearer(seating):
    return {"Authorization": f"Bearer {seating['token']}"}


def socket_to(server, seating):
    return connect(f"ws{server.url[4:]}api/games/{seating['id']}/live")


def test_a_public_path_may_be_passed_on_by_the_proxy(serving):
    client = serving(public_url="https://games.example/samurai").client
    headers = {"Origin": "https://games.example"}
    assert client.get("/samurai/api/site", headers=headers).json()["addresses"] == [
        "https://games.example/samurai/"
    ]
    assert client.get("/healthz", headers={"Origin": "https://other.example"}).status_code == 403


def test_metrics_are_not_public_however_the_path_is_spelled(tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/samurai/"
    with Server(tmp_path, hosted=True) as server, nginx(tmp_path, port, server.port):
        assert httpx2.get(f"{server.url}metrics").status_code == 200
        for path in ("metrics", "samurai/metrics", "%6detrics", "/metrics", "metrics%0A"):
            assert httpx2.get(url + path).status_code == 404
        script = re.search(r'src="(.*?\.js)"', httpx2.get(url).text)[1]
        assert httpx2.get(url + script).status_code == 200


def test_metrics_are_not_under_the_public_path_even_with_no_proxy_to_stop_it(tmp_path):
    port = free_port()
    public = "https://games.example/samurai"
    with Server(tmp_path, "--port", str(port), hosted=True, public_url=public):
        statuses = [
            httpx2.get(f"http://127.0.0.1:{port}/{path}", timeout=30).status_code
            for path in ("metrics", "samurai/healthz", "samurai/metrics")
        ]
    assert statuses == [200, 200, 404]


def test_behind_a_proxy_that_rewrites_the_host_the_page_loads_and_a_refusal_says_why(
    serving, caplog
):
    client, origin = serving().client, {"Origin": "http://games.example"}
    script = re.search(r'src="(.*?\.js)"', client.get("/").text)[1]
    assert client.get(script, headers=origin).status_code == 200
    assert client.get("/api/site", headers=origin | {"Sec-Fetch-Site": "same-origin"}).is_success
    for more in ({}, {"Sec-Fetch-Site": "cross-site"}):
        assert "public_url" in client.get("/api/site", headers=origin | more).json()["detail"]
    assert caplog.text.count("public_url") == 1


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "WIN1252"])
def test_postgres_of_any_encoding_keeps_persian(tmp_path, postgres, connect, encoding):
    cards = card_set(samurai("رونین", copies=50)).to_dict()
    with Server(tmp_path, hosted=True, database=postgres.new_database(encoding)) as server:
        host, guest = connect(server.url).friends(name="مینا", cards=cards)
        host.act("place رونین").raise_for_status()
        assert guest.post("/resign").json()["room"]["names"] == ["مینا", None]
        assert guest.get("/record").json()["actions"] == ["place رونین"]


def test_on_windows_a_failed_accept_is_tried_again_until_the_listener_is_closed():
    async def accept(_):
        if outcome := outcomes.pop(0):
            return outcome
        raise ConnectionResetError

    with socket.socket() as listener:
        outcomes = [None, None, "accepted"]
        assert asyncio.run(accept_again(accept, listener)) == "accepted"
    outcomes = [None, "accepted"]
    with pytest.raises(ConnectionResetError):
        asyncio.run(accept_again(accept, listener))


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
        profile = {"X-Profile": httpx2.post(f"{server.url}api/profile").json()["token"]}
        queue = f"{server.url}api/pairings"
        with socket_to(server, seating) as live, ThreadPoolExecutor() as threads:
            live.send(json.dumps({"token": seating["token"]}))
            live.recv()
            waiting = threads.submit(httpx2.post, queue, headers=profile, timeout=60)
            assert eventually(lambda: httpx2.get(queue).json()["waiting"]["quick"]["standard"])
            server.process.send_signal(signal.SIGTERM)
            assert waiting.result().status_code == 204
            assert server.process.wait(20) in (0, -signal.SIGTERM)
    assert 'route="/api/games/{game_id}/resign",status="200"} 1.0' in metrics
    assert f"Game {seating['id']} is over: resigned." in server.log
    assert not re.search(
        f"{seating['token']}|{seating['invite']}|Traceback|ERROR", server.log + metrics
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --workers 2", "needs PostgreSQL"),
        ("serve --database mysql://me:hunter2@db/games", "A database is a file"),
        ("serve --set conections=1", "Did you mean 'connections'"),
        ("serve --set connections=0", "connections can't be '0'"),
        ("serve --public-url example", "public_url"),
        ("backup copy --database none.sqlite", "No such file"),
        ("restore none.sqlite", "No such file"),
        ("repair --database postgresql://me:hunter2@127.0.0.1/games", "Only a SQLite"),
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
