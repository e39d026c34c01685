"""The one authority for a game between seats. It knows neither transport nor storage.

A table never changes: a move gives the next table, and the entries to append to its log.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from samurai_duel.common.messages import Message
from samurai_duel.engine.consequences import has_ambush
from samurai_duel.engine.events import Drew, Plundered, Raided
from samurai_duel.engine.game import Game
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.result import Result
from samurai_duel.engine.snapshot import restore, snapshot
from samurai_duel.engine.view import View, history_after, infoset_of
from samurai_duel.table.log import AUDIENCES, START, Entry, Fields, Samurai, standing
from samurai_duel.table.setup import BOT_SEAT, Setup

Change = tuple["Table", list[Entry]]


@dataclass(frozen=True, eq=False)
class Table:
    """One that was restored from a snapshot lacks the history before it."""

    setup: Setup
    version: int
    _game: Game
    has_history: bool = True

    @staticmethod
    def open(setup: Setup) -> Change:
        game = setup.new_game()
        events = tuple(game.view(seat).history for seat in AUDIENCES)
        return Table(setup, 0, game), [Entry(0, game.player, START, events)]

    @staticmethod
    def restored(setup: Setup, version: int, stored: dict[str, Any]) -> "Table":
        game = restore(stored, setup.cards, setup.rules, setup.deal, setup.pick)
        return Table(setup, version, game, False)

    @staticmethod
    def replayed(setup: Setup, log: Sequence[Entry]) -> "Table":
        game = setup.new_game()
        for entry in standing(log):
            entry.play_on(game)
        return Table(setup, log[-1].version, game)

    def caught_up(self, entries: Sequence[Entry]) -> "Table":
        """With those that follow its version, of which none is a take-back."""
        game = self.game()
        for entry in entries:
            entry.play_on(game)
        return Table(self.setup, entries[-1].version, game, self.has_history)

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self._game)

    def view(self, seat: int | None) -> View:
        return self._game.view(seat)

    def game(self) -> Game:
        """A copy, with every hidden card."""
        return self._game.copy()

    @property
    def layout(self) -> Layout:
        return self._game._state.layout

    @property
    def player(self) -> int:
        return self._game.player

    @property
    def result(self) -> Result | None:
        return self._game.result

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def waits_for_bot(self) -> bool:
        return self.setup.has_bot and self.player == BOT_SEAT and not self.is_over

    @cached_property
    def fields(self) -> Fields:
        return fields_of(self.view(None))

    def play(self, seat: int, actions: Sequence[str]) -> Change:
        """All of one seat's actions, or `IllegalAction`, whose reason that seat may know."""
        draft = Draft(self)
        stops = False
        for text in actions:
            if stops:  # before any other check, whose answer could tell what had happened
                reason = Message("After a possible ambush or a random loss, send a new request.")
                raise IllegalAction("after-a-surprise", reason)
            if draft.game.player != seat or draft.game.result is not None:
                raise refusal(draft.game.view(seat), 0)
            action = draft.game.parse(text)
            _refuse_a_guess_at_a_draw(draft.game.name(action), draft.entries)
            stops = _risks_an_ambush(draft.game, action)
            draft.apply(action)
            stops |= any(
                isinstance(each, Plundered | Raided) for each in draft.entries[-1].events[0]
            )
        return draft.done()

    def forfeit(self, seat: int, reason: str) -> Change:
        draft = Draft(self)
        draft.forfeit(seat, reason)
        return draft.done()


class Draft:
    """The next table in the making: a copy of the game, and an entry for each change to it."""

    def __init__(self, table: Table) -> None:
        self.game = table.game()
        self.entries: list[Entry] = []
        self._table = table
        self._fields = table.fields
        self._told = infoset_of(self.game.view(None)).log_length

    def apply(self, action: int) -> None:
        seat = self.game.player
        self.game.apply(action)
        self.note(seat, self.game.name(action))

    def forfeit(self, seat: int, reason: str) -> None:
        self.game.forfeit(seat, reason)
        self.note(seat, reason)

    def note(self, seat: int, action: str) -> None:
        """Makes the entry for what has just been done to `game`."""
        views = [self.game.view(audience) for audience in AUDIENCES]
        events = tuple(history_after(view, self._told) for view in views)
        before, self._fields = self._fields, fields_of(views[-1])
        self._told += len(events[-1])
        changed = None if self._fields == before else self._fields
        self.entries.append(Entry(self._version + 1, seat, action, events, changed))

    @property
    def _version(self) -> int:
        return self._table.version + len(self.entries)

    def done(self) -> Change:
        table = Table(self._table.setup, self._version, self.game, self._table.has_history)
        vars(table)["fields"] = self._fields
        return table, self.entries


def fields_of(view: View) -> Fields:
    return tuple(_field(view, seat) for seat in (0, 1))


def _field(view: View, seat: int) -> tuple[Samurai, ...]:
    state = infoset_of(view).state
    if not state.field[seat]:
        return ()
    ready, armed = (list(state.layout.ids(seat, zone[seat])) for zone in (state.ready, state.armed))
    return tuple(
        Samurai(card, attack, defence, _take(ready, card), _take(armed, card))
        for card, attack, defence, _ in view.strengths(seat)
    )


def _take(cards: list[str], card: str) -> bool:
    if found := card in cards:
        cards.remove(card)
    return found


def _risks_an_ambush(game: Game, action: int) -> bool:
    """By the deck list alone, so that a program can tell as easily as we can."""
    state, foe = game._state, 1 - game.player
    if not game.name(action).startswith("attack ") or not state.placed[foe] | state.reserve[foe]:
        return False
    return any(card.copies[foe] and has_ambush(card) for card in game.cards)


def _refuse_a_guess_at_a_draw(action: str, earlier: Iterable[Entry]) -> None:
    """A list that failed on a card just drawn would name that card, and be stored nowhere."""
    drew = any(
        isinstance(event, Drew) and event.seat == entry.seat
        for entry in earlier
        for event in entry.seen_by(None)
    )
    if drew and action.startswith("discard "):
        raise IllegalAction(
            "after-a-draw", Message("Send a discard that follows a draw in a request of its own.")
        )
