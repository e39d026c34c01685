"""A `Store` that lasts as long as its process."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from samurai_duel.session.store import Outcome, Query, StoredGame
from samurai_duel.table.log import Entry


class MemoryStore:
    def __init__(self) -> None:
        self._games: dict[str, StoredGame] = {}
        self._logs: dict[str, list[Entry]] = {}
        self._progress: dict[str, str] = {}

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None:
        self._games[game.id], self._logs[game.id] = game, list(log)

    def load(self, game_id: str, lock: bool = False) -> StoredGame | None:
        game = self._games.get(game_id)
        return game and replace(game, read_at=self.time())

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        if game.id not in self._games or game.stamp != self._games[game.id].stamp + 1:
            return False
        self._games[game.id] = game
        self._logs[game.id] += added
        return True

    def delete(self, game_id: str) -> None:
        self._games.pop(game_id, None)
        self._logs.pop(game_id, None)

    def log(self, game_id: str, after: int, up_to: int) -> list[Entry]:
        return self._logs.get(game_id, [])[after + 1 : up_to + 1]

    def find(self, query: Query) -> list[StoredGame]:
        found = (game for game in self._games.values() if _matches(game, query))
        return sorted(found, key=lambda game: (game.updated, game.id), reverse=True)[: query.limit]

    def outcomes(self) -> dict[Outcome, int]:
        return Counter(
            Outcome(game.table.setup.opponent, game.table.setup.puzzle, result.winner, game.helped)
            for game in self._games.values()
            if game.mine and (result := game.table.result)
        )

    def load_progress(self, player: str) -> str | None:
        return self._progress.get(player)

    def save_progress(self, player: str, text: str) -> None:
        self._progress[player] = text

    def time(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return time.monotonic()


def _matches(game: StoredGame, query: Query) -> bool:
    setup = game.table.setup
    return (
        game.mine
        and (query.after is None or (game.updated, game.id) < query.after)
        and not (query.unfinished and game.table.is_over)
        and not (query.no_puzzles and setup.puzzle)
        and query.opponent in (None, setup.opponent)
        and query.puzzle in (None, setup.puzzle)
        and query.fingerprint in (None, game.fingerprint)
    )
