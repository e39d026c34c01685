"""A limit refuses only the excess."""

import json
import threading
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect as connect_socket

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.bots.registry import LEVELS
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.http.limiter import Limiter, client_of
from samurai_duel.server.settings import Settings
from tests.programs import eventually
from tests.servers import Server


@pytest.fixture
def database_address(tmp_path):
    """No limit depends on the kind of database."""
    return str(tmp_path / "games.sqlite")


def socket_to(server, seat):
    return connect_socket(f"ws{server.url[4:-1]}{seat.path}/live", open_timeout=60)


def test_past_a_limit_comes_a_quick_refusal_that_is_named_and_logged_once(serving, caplog):
    api = serving(games_a_minute=2, body_bytes=100)
    answers = [api.client.post("/api/games", json={"opponent": "local"}) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 429]
    assert answers[2].headers["Retry-After"] == "60"
    assert "Too many games" in answers[2].json()["detail"]
    assert caplog.text.count("limit on games") == 1
    assert api.client.post("/api/games", content=b" " * 101).status_code == 413


def test_two_hundred_players_at_one_address_can_play(tmp_path, connect):
    with Server(tmp_path, hosted=True) as server, ExitStack() as sockets:
        api = connect(server.url)
        seats = [api.start("local", first=0) for _ in range(200)]
        for seat in seats:
            live = sockets.enter_context(socket_to(server, seat))
            live.send(json.dumps({"token": seat.token}))
        assert {seat.act("skip", 0).status_code for seat in seats} == {200}
        assert api.client.get("/").status_code == 200


def test_an_address_past_its_limit_still_loads_the_page_and_plays_its_games(serving):
    seat = serving().start("local", first=0)
    api = serving(requests_a_second=1)
    seat, stranger = api.seat(seat.id, seat.token), api.seat(seat.id, "guess")

    def when_past_the_limit(request):
        eventually(lambda: api.client.get("/api/site").status_code == 429)
        return request().status_code

    assert when_past_the_limit(lambda: api.client.get("/")) == 200
    assert when_past_the_limit(seat.get) == 200
    assert when_past_the_limit(lambda: seat.act("skip", 0)) == 200
    eventually(lambda: stranger.act("end", 1).status_code == 429)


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


def test_sockets_and_their_messages_are_limited_and_use_up_nothing_else(tmp_path, connect):
    with Server(tmp_path, hosted=True, connections=2, socket_messages_a_minute=3) as server:
        api = connect(server.url)
        seat = api.start("local")
        with socket_to(server, seat) as first, socket_to(server, seat):
            with pytest.raises(InvalidStatus, match="429"):
                socket_to(server, seat).__enter__()
            assert api.client.get("/api/site").status_code == 200
            for message in [json.dumps({"token": seat.token}), *"abcd"]:
                first.send(message)
            with pytest.raises(ConnectionClosed, match="4429"):
                list(first)
        assert "Traceback" not in server.log


@pytest.mark.parametrize(("proxy", "second"), [({}, 429), ({"trusted_proxy": "127.0.0.1"}, 200)])
def test_forwarded_headers_count_only_from_a_named_proxy(tmp_path, connect, proxy, second):
    with Server(tmp_path, hosted=True, games_a_minute=1, **proxy) as server:
        post, asked = connect(server.url).client.post, {"opponent": "local"}
        answers = [
            post("/api/games", json=asked, headers={"X-Forwarded-For": f"192.0.2.{n}"})
            for n in (1, 2)
        ]
    assert [answer.status_code for answer in answers] == [200, second]


def test_only_wrong_codes_count_and_past_the_limit_not_even_a_right_one_is_looked_up(serving):
    api = serving()
    right = api.start("friend").post("/code").json()["code"]
    typed = [right] * 15 + ["0"] * 11 + [right]
    statuses = [api.client.post("/api/codes", json={"code": code}).status_code for code in typed]
    assert statuses == [200] * 15 + [404] * 10 + [429] * 2


def test_a_limit_expires_on_time_though_the_system_clock_is_set_back(monkeypatch):
    limiter, now = Limiter(Settings(requests_a_second=1)), time.time()
    limiter.count("requests")
    monkeypatch.setattr(time, "time", lambda: now - 3600)

    def is_allowed():
        try:
            limiter.check("requests")
        except RefusedError:
            return False
        return True

    assert eventually(is_allowed)
