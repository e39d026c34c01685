"""The real `samurai` command, running on a folder of its own."""

import os
import subprocess
import sys
from contextlib import closing

import httpx2

from samurai_duel import Game
from samurai_duel.match.setup import Setup
from samurai_duel.match.table import Table
from samurai_duel.server import hall
from samurai_duel.server.storage.database import Database, sqlite_url


class Server:
    def __init__(self, folder, *options, program=(sys.executable, "-m", "samurai_duel")):
        self.folder, self.program = folder, program
        self.start(*(options or ("--port", "0")))

    def start(self, *options):
        environment = os.environ | {"SAMURAI_DATA": str(self.folder), "LANGUAGE": "en"}
        command = [*self.program, "--no-browser", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        self.url = next(line for line in self.process.stdout if line.startswith("http")).strip()
        self.port = self.url.split(":")[2].partition("/")[0]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start("--port", self.port)

    def forget_games(self):
        for game in httpx2.get(f"{self.url}api/mine").json():
            httpx2.delete(f"{self.url}api/mine/{game['id']}")

    def set_table(self, game, opponent="greedy", **setup):
        with closing(Database(sqlite_url(self.folder / "games.sqlite"))) as database:
            return set_table(database, game, opponent, **setup)


def set_table(database, game: Game, opponent="greedy", **setup):
    """Stores a table at this game's position, and gives its id and token."""
    start = {"position": game.position()}
    table, log = Table.open(Setup(opponent, start, game.cards, game.rules, **setup))
    with database.engine.begin() as db:
        visit, token = hall.create(db, table, log, mine=True)
    return visit.game_id, token
