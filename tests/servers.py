"""The real `samurai` command, running on a folder of its own."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import httpx2

from samurai_duel import Game
from samurai_duel.server import access
from samurai_duel.server.storage.database import Database, sqlite_url
from samurai_duel.server.storage.sql_store import SqlStore
from samurai_duel.session import service
from samurai_duel.table.room import Room
from samurai_duel.table.setup import Setup

SAMURAI = (sys.executable, "-m", "samurai_duel")


def samurai_after(code):
    """The command, in a process that has first run this code."""
    return sys.executable, "-c", f"{code}\nfrom samurai_duel.cli.main import run\nrun()"


class Server:
    """With `hosted`, it is `samurai serve`. Settings are given to it as variables."""

    def __init__(self, folder, *options, program=SAMURAI, hosted=False, **settings):
        self.folder = folder
        self._command = [*program, "serve" if hosted else "--no-browser"]
        self.settings = {f"SAMURAI_{name.upper()}": str(value) for name, value in settings.items()}
        self.start(*(options or ("--port", "0")))

    def start(self, *options):
        environment = os.environ | {"SAMURAI_DATA": str(self.folder), "LANGUAGE": "en"}
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=environment | self.settings,
                start_new_session=True,
            )
        self.url = next(
            (line for line in self.process.stdout if line.startswith("http")), ""
        ).strip()
        assert self.url, self.log
        self.port = str(urlsplit(self.url).port or options[1])
        # It listens before it can answer, which on a busy machine takes longer than clients wait.
        httpx2.head(f"http://127.0.0.1:{self.port}/", timeout=120, verify=False)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def kill(self):
        """As kill -9, and its workers with it."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        if not self.process.stdout.closed:
            self.process.communicate()

    def restart(self):
        self.kill()
        self.start("--port", self.port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def forget_games(self):
        for game in httpx2.get(f"{self.url}api/mine").json():
            httpx2.delete(f"{self.url}api/mine/{game['id']}")

    def forget_journey(self):
        httpx2.delete(f"{self.url}api/journey")

    def setting_of(self, game_id):
        token = httpx2.post(f"{self.url}api/mine/{game_id}/seat").json()["token"]
        bearer = {"Authorization": f"Bearer {token}"}
        return httpx2.get(f"{self.url}api/games/{game_id}/setting", headers=bearer).json()

    def damage(self, game_id):
        """Zeroes the 4 KB that hold this game's row, while the server is stopped."""
        self.kill()
        file = self.folder / "games.sqlite"
        with closing(sqlite3.connect(file)) as db:
            (setup,) = db.execute("SELECT setup FROM games WHERE id = ?", [game_id]).fetchone()
            db.execute("VACUUM")
        content = file.read_bytes()
        at = content.index((game_id + setup[:20]).encode()) // 4096 * 4096
        file.write_bytes(content[:at] + bytes(4096) + content[at + 4096 :])
        self.start("--port", self.port)

    def set_table(self, game, opponent="greedy", **setup):
        with closing(Database(sqlite_url(self.folder / "games.sqlite"))) as database:
            return set_table(database, game, opponent, **setup)


def set_table(database, game: Game, opponent="greedy", **setup):
    """Stores a table at this game's position, and gives its id and token."""
    start = {"position": game.position()}
    setup = Setup(opponent, start, game.cards, game.rules, **setup)
    with database.engine.begin() as db:
        room = Room() if opponent == "friend" else None
        store = SqlStore(db)
        seating = access.seat_owner(store, service.start(store, setup, room=room))
    return seating["id"], seating["token"]
