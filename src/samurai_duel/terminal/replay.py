"""Stepping through a record, a turn at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from samurai_duel.common import spelling
from samurai_duel.common.messages import Message
from samurai_duel.engine import events
from samurai_duel.engine.game import Game, replay
from samurai_duel.engine.view import Side, View
from samurai_duel.terminal.board import show_board
from samurai_duel.terminal.commands import command_in
from samurai_duel.terminal.event_log import show_events
from samurai_duel.terminal.game_loop import PLAYER_NAMES
from samurai_duel.terminal.rules_page import show_house_rules
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.narration import Narrator


@dataclass(frozen=True)
class _Turn:
    """A turn's events, and the table before the action that passed the turn."""

    story: Sequence[events.Event]
    view: View
    sides: Sequence[Side]


def show_replay(screen: Screen, game: Game, stepping: bool) -> None:
    show_house_rules(screen, game.rules)
    if game.result is None:
        screen.say(Message("This game isn't over, so its hidden cards stay hidden."), "yellow")
    turns = _turns(game)
    narrator = Narrator(game.cards, PLAYER_NAMES, None)
    at: int | None = 0
    while at is not None:
        turn = turns[at]
        show_events(screen, narrator, turn.story)
        show_board(screen, turn.view, turn.sides, PLAYER_NAMES)
        last = at == len(turns) - 1
        if last and game.result:
            screen.say(narrator.outcome(game.result.winner, game.result.reason), "bold")
        at = _ask_where(screen, turns, at) if stepping else at + 1
        if at == len(turns):
            return


def _ask_where(screen: Screen, turns: Sequence[_Turn], at: int) -> int | None:
    first, last = turns[0].view.turn, turns[-1].view.turn
    prompt = Message(
        "Enter to go on, back, a turn from {first} to {last}, or quit:", first=first, last=last
    )
    while True:
        typed = screen.ask(prompt)
        number = spelling.typed_number(typed)
        if not typed:
            return at + 1
        if number is not None and first <= number <= last:
            return number - first
        if command_in(typed) == "back":
            return max(at - 1, 0)
        if command_in(typed) == "quit":
            return None


def _turns(game: Game) -> list[_Turn]:
    seats = (None, None) if game.result is None else (0, 1)
    tables: dict[int, list[View]] = {}
    for moment in replay(game.record()):
        views = [moment.view(seat) for seat in seats]
        tables[views[0].turn] = views
    # Both seats see every event, in the same order. Its own seat sees the most of each.
    both = zip(*(game.view(seat).history for seat in seats), strict=True)
    story = [pair[getattr(pair[0], "seat", 0)] for pair in both]
    starts = [
        index
        for index, event in enumerate(story)
        if isinstance(event, events.TurnBegan) and event.turn > min(tables)
    ]
    return [
        _Turn(story[start:stop], views[0], [view.sides[seat] for seat, view in enumerate(views)])
        for views, (start, stop) in zip(
            tables.values(), pairwise([0, *starts, len(story)]), strict=True
        )
    ]
