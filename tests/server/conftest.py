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


class Member:
    """Somebody with a profile, who sends its token as programs do."""

    def __init__(self, api, token):
        self.api, self.token = api, token
        self.headers = {"X-Profile": token}

    def call(self, method, path, **options):
        return self.api.client.request(method, f"/api/{path}", headers=self.headers, **options)

    def get(self, path="profile", **query):
        return self.call("GET", path, params=query).json()

    def post(self, path, **body):
        return self.call("POST", path, json=body)

    def at(self, answer):
        seating = answer.json()
        seat = self.api.seat(seating["id"], seating["token"])
        seat.number, seat.invite = seating["seat"], seating.get("invite")
        return seat

    def ask(self, wait=0, **terms):
        return self.call("POST", "pairings", json=terms, params={"wait": wait})

    def match(self, other, **terms):
        """Their two seats."""
        assert self.ask(**terms).status_code == 204
        theirs = other.at(other.ask(20, **terms))
        return self.at(self.ask(**terms)), theirs

    def invite(self, other, **asked):
        host = self.at(self.post("games", opponent="friend", **{"first": 0} | asked))
        return host, other.at(other.post(f"games/{host.id}/join", invite=host.invite))

    def new_device(self):
        link = self.post("profile/link").json()["link"]
        return self.api.member_from(self.api.client.post("/api/devices", json={"link": link}))


class Api:
    def __init__(self, client, database):
        self.client, self.database = client, database

    def member(self, name=None):
        member = self.member_from(self.client.post("/api/profile"))
        member.id = member.call("PATCH", "profile", json={"name": name}).json()["id"]
        return member

    def member_from(self, answer):
        self.client.cookies.clear()
        return Member(self, answer.json()["token"])

    def execute(self, statement):
        with self.database.engine.begin() as db:
            result = db.execute(statement)
            return result.all() if result.returns_rows else None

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


@pytest.fixture
def online(serving):
    return serving(requests_a_second=100_000, pairings_a_minute=100_000)
