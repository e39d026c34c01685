"""Events, printed as they are told."""

from collections.abc import Iterable

from rich.text import Text

from samurai_duel.engine import events
from samurai_duel.terminal.board import SEAT_STYLES
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.narration import Narrator

_IMPORTANT = events.Scored, events.Triggered, events.Ambushed


def show_events(screen: Screen, narrator: Narrator, happened: Iterable[events.Event]) -> None:
    for event, sentence in narrator.tell(happened):
        if isinstance(event, events.TurnBegan):
            screen.say()
            screen.say(sentence, f"bold {SEAT_STYLES[event.seat]}")
        elif not isinstance(event, events.GameOver):  # the outcome follows the last table
            style = "bold" if isinstance(event, _IMPORTANT) else ""
            screen.line(Text.assemble("  ", screen.text(sentence, style)))
