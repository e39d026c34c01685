"""The one authority for a game between seats. It knows neither transport nor storage.

A table never changes: a move gives the next table, and the entries to append to its log.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from samurai_duel.engine import codes
from samurai_duel.engine.game import Game
from samurai_duel.engine.messages import Message
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.snapshot import restore, snapshot
from samurai_duel.engine.view import View, history_after, sight_of
from samurai_duel.match.setup import BOT_SEAT, Setup

Json = dict[str, Any]
AUDIENCES = (0, 1, None)
START = "start"
TAKE_BACK = "take-back"  # followed by the version that it goes back to


class Entry(NamedTuple):
    """One version: an action, a forfeit, `START` or a take-back, and what each audience saw."""

    version: int
    seat: int
    action: str
    events: tuple[list[Json], ...]  # by audience

    @property
    def goes_back_to(self) -> int | None:
        word, _, version = self.action.partition(" ")
        return int(version) if word == TAKE_BACK else None


@dataclass(frozen=True)
class Table:
    """`boosts` are the `Boosted` events whose bonuses still hold."""

    setup: Setup
    version: int
    boosts: tuple[Json, ...]
    _game: Game

    @classmethod
    def open(cls, setup: Setup) -> tuple[Self, list[Entry]]:
        game = setup.new_game()
        entry = Entry(0, game.player, START, _events_after(0, game))
        return cls(setup, 0, (), game), [entry]

    @classmethod
    def restored(cls, setup: Setup, version: int, stored: Json) -> Self:
        game = restore(stored, setup.cards, setup.rules, setup.deal)
        return cls(setup, version, tuple(stored["boosts"]), game)

    def at_version(self, version: int) -> Self:
        return replace(self, version=version)

    def snapshot(self) -> Json:
        return snapshot(self._game) | {"boosts": list(self.boosts)}

    def view(self, seat: int | None) -> View:
        """Its history is only what happened since the table was restored."""
        return self._game.view(seat)

    @property
    def player(self) -> int:
        return self._game.player

    @property
    def is_over(self) -> bool:
        return self._game.result is not None

    @property
    def waits_for_bot(self) -> bool:
        return self.setup.has_bot and self.player == BOT_SEAT and not self.is_over

    def play(self, seat: int, actions: Sequence[str]) -> tuple[Self, list[Entry]]:
        """All of one seat's actions, or `IllegalAction`, whose reason that seat may know."""
        game = self._game.copy()
        entries: list[Entry] = []
        for text in actions:
            if game.player != seat or game.result is not None:
                raise refusal(game.view(seat), 0)
            action = game.parse(text)
            _refuse_a_guess_at_a_draw(game.name(action), entries)
            told = sight_of(game.view(None)).log_length
            game.apply(action)
            version = self.version + len(entries) + 1
            entries.append(Entry(version, seat, game.name(action), _events_after(told, game)))
        return self._after(game, entries)

    def forfeit(self, seat: int, reason: str) -> tuple[Self, list[Entry]]:
        game = self._game.copy()
        told = sight_of(game.view(None)).log_length
        game.forfeit(seat, reason)
        return self._after(game, [Entry(self.version + 1, seat, reason, _events_after(told, game))])

    def _after(self, game: Game, entries: list[Entry]) -> tuple[Self, list[Entry]]:
        happened = (event for entry in entries for event in entry.events[-1])
        boosts = _boosts_after(self.boosts, happened)
        return replace(self, version=entries[-1].version, boosts=boosts, _game=game), entries


def line_of(log: Iterable[Entry]) -> list[Entry]:
    """A whole log without what was taken back."""
    line: list[Entry] = []
    for entry in log:
        back_to = entry.goes_back_to
        if back_to is None:
            line.append(entry)
        else:
            line = [kept for kept in line if kept.version <= back_to]
    return line


def whole_game(setup: Setup, log: Sequence[Entry]) -> Game:
    """The game with all its history, drawing what the log says that it drew."""
    entries = line_of(log)
    script = tuple(
        tuple(
            event["card"]
            for entry in entries
            for event in entry.events[seat]
            if event["type"] == "drew" and event["seat"] == seat
        )
        for seat in (0, 1)
    )
    game = replace(setup, script=script).new_game()
    for entry in entries[1:]:
        if entry.action in codes.FORFEITS:
            game.forfeit(entry.seat, entry.action)
        else:
            game.apply(game.parse(entry.action))
    return game


def _events_after(told: int, game: Game) -> tuple[list[Json], ...]:
    return tuple(
        [event.to_dict() for event in history_after(game.view(seat), told)] for seat in AUDIENCES
    )


def _refuse_a_guess_at_a_draw(action: str, earlier: Iterable[Entry]) -> None:
    """A list that failed on a card just drawn would name that card, and be stored nowhere."""
    drew = any(event["type"] == "drew" for entry in earlier for event in entry.events[-1])
    if drew and action.startswith("discard "):
        raise IllegalAction(
            "after-a-draw", Message("Send a discard that follows a draw in a request of its own.")
        )


def _boosts_after(boosts: tuple[Json, ...], happened: Iterable[Json]) -> tuple[Json, ...]:
    for event in happened:
        if event["type"] == "boosted" and event["effect"] in ("guard", "rally"):
            boosts += (event,)
        elif ended := {"turn-began": "guard", "turn-ended": "rally"}.get(event["type"]):
            over = event["seat"], ended
            boosts = tuple(each for each in boosts if (each["seat"], each["effect"]) != over)
    return boosts
