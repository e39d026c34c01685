import time
from contextlib import ExitStack

import httpx2
import pytest
from fastapi.testclient import TestClient

from samurai_duel.server.app import create_app
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database, database_url
from tests.servers import set_table


class Seat:
    def __init__(self, client, game_id, token):
        self.client, self.id, self.token = client, game_id, token
        self.path = f"/api/games/{game_id}"
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, route="", **query):
        return self.client.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, **body):
        return self.client.post(self.path + route, json=body, headers=self.headers)

    def delete(self, route=""):
        return self.client.delete(self.path + route, headers=self.headers)

    def act(self, action, version=None):
        version = self.get().json()["version"] if version is None else version
        return self.post("/actions", version=version, action=action)

    def on_turn(self):
        """The state, once this seat is to move or the game is over."""
        for _ in range(2000):
            state = self.get().json()
            if state["view"]["legal"] or state["view"]["result"]:
                return state
            time.sleep(0.005)
        raise AssertionError("The bot never moved.")

    def socket(self):
        return self.client.websocket_connect(f"ws://localhost{self.path}/live")


class Api:
    def __init__(self, client, database):
        self.client, self.database = client, database

    def start(self, opponent="greedy", **asked):
        seating = self.client.post("/api/games", json={"opponent": opponent, **asked}).json()
        seat = self.seat(seating["id"], seating["token"])
        seat.invite = seating.get("invite")
        return seat

    def join(self, host, **asked):
        return self.client.post(f"{host.path}/join", json={"invite": host.invite, **asked})

    def friends(self, **asked):
        host = self.start("friend", **{"first": 0} | asked)
        return host, self.seat(host.id, self.join(host).json()["token"])

    def watcher(self, seat):
        return self.seat(seat.id, seat.get("/setting").json()["friends"]["watch"])

    def at(self, game, opponent="greedy", **setup):
        return self.seat(*set_table(self.database, game, opponent, **setup))

    def seat(self, game_id, token):
        return Seat(self.client, game_id, token)


@pytest.fixture
def connect():
    """The same, for a server in a process of its own."""
    with ExitStack() as clients:
        yield lambda url: Api(clients.enter_context(httpx2.Client(base_url=url, timeout=60)), None)


@pytest.fixture
def serving(database_address):
    """Starts one more server process's worth of app, on the test's database."""
    with ExitStack() as running:

        def start(personal=False, **settings):
            database = Database(database_url(database_address))
            app = create_app(database, Settings(**settings), personal)
            return Api(running.enter_context(TestClient(app, "http://localhost")), database)

        yield start


@pytest.fixture
def api(serving):
    return serving(personal=True, requests_a_second=100_000)
