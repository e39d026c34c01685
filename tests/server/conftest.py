import time

import pytest
from fastapi.testclient import TestClient

from samurai_duel.server.app import create_app
from samurai_duel.server.storage.database import Database, sqlite_url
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
        return self.seat(seating["id"], seating["token"])

    def at(self, game, opponent="greedy", **setup):
        return self.seat(*set_table(self.database, game, opponent, **setup))

    def seat(self, game_id, token):
        return Seat(self.client, game_id, token)


@pytest.fixture
def api(tmp_path):
    database = Database(sqlite_url(tmp_path / "games.sqlite"))
    with TestClient(create_app(database), "http://localhost") as client:
        yield Api(client, database)
