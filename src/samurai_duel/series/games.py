"""The numbered games of a match. A game depends on the match's seed and its own number alone."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import play_bot_move
from samurai_duel.bots.registry import BotMaker, bot_maker
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import native, seeds
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import layout_of
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.saves import GAME_LINE_FORMAT
from samurai_duel.series.compiled_games import CompiledGames
from samurai_duel.series.score import Tally

_BATCH_SECONDS = 0.1


@dataclass(frozen=True)
class Pairing:
    bots: tuple[str, str]
    cards: CardSet
    rules: Rules
    seed: int
    keeps_games: bool = False


class Played(NamedTuple):
    """`lines` has the JSON of each game by its number, if the pairing keeps games."""

    tally: Tally
    lines: dict[int, str]


class BotCallObserver:
    """Told before each call into a bot (0 or 1), so that one that never returns can be named."""

    def loading(self, bot: int) -> None:
        pass

    def starting(self, number: int, seed: int) -> None:
        pass

    def asking(self, bot: int) -> None:
        pass


class Series:
    """In game n, the first bot has seat n mod 2, and seat n // 2 mod 2 begins."""

    def __init__(
        self,
        pairing: Pairing,
        watcher: BotCallObserver | None = None,
        makers: Sequence[BotMaker] = (),
    ) -> None:
        """`makers` are for bots that no name would give."""
        self._pairing = pairing
        self._watcher = watcher or BotCallObserver()
        self._keys = [seeds.derive(pairing.seed, purpose) for purpose in ("bot a", "bot b", "deal")]
        self._makers = list(makers)
        for bot, name in enumerate(() if makers else pairing.bots):
            self._watcher.loading(bot)
            self._makers.append(bot_maker(name))

    def play_batch(self, numbers: range) -> Played:
        if not self._pairing.keeps_games:
            return Played(self.play(numbers), {})
        total, lines = Tally(), {}
        for number in numbers:
            game, actions = self._played(number)
            total += _tally_of(number, game, actions)
            lines[number] = self._line(number, game)
        return Played(total, lines)

    def play(self, numbers: range) -> Tally:
        if set(self._pairing.bots) <= {"random", "greedy"}:
            return self._play_compiled(numbers)
        return sum((self.play_game(number) for number in numbers), Tally())

    def _play_compiled(self, numbers: range) -> Tally:
        layout = layout_of(self._pairing.cards, self._pairing.rules)
        games = CompiledGames(layout, [name == "greedy" for name in self._pairing.bots], self._keys)
        games.play(numbers.start, numbers.stop)
        wins, losses, draws = games.outcomes
        return Tally(wins, losses, draws, games.actions)

    def play_game(self, number: int) -> Tally:
        return _tally_of(number, *self._played(number))

    def _played(self, number: int) -> tuple[Game, int]:
        """One game by the ordinary loop, with bots made afresh for it, and its actions."""
        pairing = self._pairing
        *bot_seeds, deal = (native.random_word(key, number) for key in self._keys)
        self._watcher.starting(number, bot_seeds[0] ^ bot_seeds[1])
        bots: list[Bot] = []
        for bot, seed in enumerate(bot_seeds):
            self._watcher.loading(bot)
            bots.append(self._makers[bot](seed))
        game = Game(deal, cards=pairing.cards, rules=pairing.rules, first=number // 2 % 2)
        seat_of_first = number % 2
        actions = 0
        try:
            while game.result is None:
                bot = game.player ^ seat_of_first
                self._watcher.asking(bot)
                play_bot_move(game, bots[bot], pairing.bots[bot])
                actions += 1
        except InputError as error:
            raise error.within(game_number(number)) from error
        return game, actions

    def _line(self, number: int, game: Game) -> str:
        view, record = game.view(None), game.record()
        bots = self._pairing.bots[:: -1 if number % 2 else 1]
        row = {
            "format": GAME_LINE_FORMAT,
            "game": number,
            "bots": bots,
            "first": record["start"]["first"],
            **record["result"],
            "winning_bot": None if (seat := record["result"]["winner"]) is None else bots[seat],
            "turns": view.turn,
            "points": [side.points for side in view.sides],
        }
        return json.dumps(row | {"record": record}, separators=(",", ":")) + "\n"


def _tally_of(number: int, game: Game, actions: int) -> Tally:
    winner, seat_of_first = game.result and game.result.winner, number % 2
    won, lost = int(winner == seat_of_first), int(winner == 1 - seat_of_first)
    return Tally(won, lost, int(winner is None), actions)


def game_number(number: int) -> Message:
    return Message("Game {number}", number=number + 1)


class Batches(Iterator[range]):
    """Game numbers, in runs short enough to show progress and long enough to cost nothing."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._next = 0
        self._size = 1

    def __next__(self) -> range:
        numbers = range(self._next, min(self._next + self._size, self._games))
        if not numbers:
            raise StopIteration
        self._next = numbers.stop
        return numbers

    def took(self, games: int, seconds: float) -> None:
        fitting = int(games * _BATCH_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 8 * games))
