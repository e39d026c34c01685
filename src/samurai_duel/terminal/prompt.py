"""Asking a person for their choice. It knows the game only through their view."""

from collections.abc import Callable, Sequence
from typing import Literal

from rich.table import Table
from rich.text import Text

from samurai_duel.coach.hints import RatedMove
from samurai_duel.coach.report import percent
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.engine.consequences import lost_by_ending
from samurai_duel.engine.notation import IllegalAction, notation_of
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.view import View
from samurai_duel.terminal import board
from samurai_duel.terminal.card_list import show_cards
from samurai_duel.terminal.commands import HELP, command_in
from samurai_duel.terminal.rules_page import show_rules
from samurai_duel.terminal.screen import Screen
from samurai_duel.text import choices
from samurai_duel.text.cards import effect_text

Answer = int | Literal["back", "resign"]


class Prompt:
    """Quitting raises `EOFError`, as the end of input does."""

    def __init__(
        self,
        screen: Screen,
        view: View,
        names: Sequence[Message],
        hint: Callable[[], list[RatedMove]],
    ) -> None:
        self._ask_for_hint = hint
        self._screen = screen
        self._view = view
        self._names = names

    def choose(self) -> Answer:
        self._list_choices()
        while True:
            typed = self._screen.ask()
            command = command_in(typed)
            if command == "back":
                return "back"
            if command == "resign":
                if self._confirm(Message("Give up this game?"), Message("Resign")):
                    return "resign"
            elif command is not None:
                self._run_command(command)
            elif (action := self._action_in(typed)) is None:
                continue
            elif self._is_meant(action):
                return action
            self._list_choices()

    def pause(self, prompt: Message) -> None:
        """Wait for Enter. Nothing private can be asked for, since anyone may be at the keys."""
        if command_in(self._screen.ask(prompt)) == "quit":
            raise EOFError

    def _run_command(self, command: str) -> None:
        screen, view = self._screen, self._view
        screen.say()
        if command == "quit":
            raise EOFError
        if command == "help":
            screen.lines(map(screen.text, HELP))
        elif command == "rules":
            show_rules(screen, view)
        elif command == "cards":
            show_cards(screen, view.cards, view.rules)
        elif command == "table":
            board.show_board(screen, view, view.sides, self._names)
        elif command == "discards":
            board.show_piles(screen, view, self._names)
        else:
            self._hint()
        screen.say()

    def _hint(self) -> None:
        try:
            found = self._ask_for_hint()
        except InputError as error:
            self._screen.say(error.problems[0])
            return
        for each in found:
            chance = Message("{chance} to win", chance=percent(each.chance))
            self._screen.say(located(chance, each.words), "bold")
            self._screen.line(Text.assemble("    ", self._screen.text(each.reason)))

    def _action_in(self, typed: str) -> int | None:
        """The action that a number, or its notation, stands for. Otherwise say what is wrong."""
        legal = self._view.legal_actions()
        number = spelling.typed_number(typed.rstrip(".)"))
        if number is not None and 1 <= number <= len(legal):
            return legal[number - 1]
        try:
            action = self._view.parse(typed)
        except IllegalAction:
            problem = Message("Type a number from 1 to {last}, or help.", last=len(legal))
        else:
            if action in legal:
                return action
            problem = refusal(self._view, action).problems[0]
        self._screen.say(problem, "yellow")
        return None

    def _is_meant(self, action: int) -> bool:
        lost = lost_by_ending(self._view) if self._view.name(action) == "end" else ()
        warning = Message(
            "Your hand is empty, so next turn you lose your reserve. You can still reveal {cards}.",
            cards=lost,
        )
        return not lost or self._confirm(warning, Message("End the turn anyway"))

    def _confirm(self, warning: Message, yes: Message) -> bool:
        self._screen.say(warning, "bold yellow")
        self._list([[self._screen.text(yes)], [self._screen.text(Message("Go back"))]])
        while True:
            typed = self._screen.ask()
            if command_in(typed) == "quit":
                raise EOFError
            number = 2 if command_in(typed) == "back" else spelling.typed_number(typed)
            if number in (1, 2):
                return number == 1
            self._screen.say(Message("Type 1 or 2."), "yellow")

    def _list_choices(self) -> None:
        self._screen.say(choices.question(self._view), "bold")
        self._list([self._describe(action) for action in self._view.legal_actions()])

    def _describe(self, action: int) -> list[Text]:
        screen, view = self._screen, self._view
        parts = [screen.text(choices.label(view, action))]
        verb, card, _ = notation_of(view.cards).move(action)
        if (
            card
            and verb in ("place", "reveal", "use")
            and (effect := effect_text(card, view.rules))
        ):
            parts.append(screen.text(effect, "dim"))
        if follows := choices.consequence(view, action):
            parts.append(screen.text(follows, "yellow" if verb == "end" else "magenta"))
        return parts

    def _list(self, options: Sequence[list[Text]]) -> None:
        screen = self._screen
        if screen.language.right_to_left:
            for number, (label, *notes) in enumerate(options, 1):
                screen.line(Text.assemble("  ", screen.text(number, "bold green"), ". ", label))
                screen.lines(Text.assemble("       ", note) for note in notes)
            return
        grid = Table.grid(padding=(0, 2))
        grid.add_column(justify="right", style="bold green", width=3)
        widest = max(label.cell_len for label, *_ in options)
        grid.add_column(overflow="fold", width=min(widest, screen.width * 3 // 5))
        grid.add_column(overflow="fold")
        for number, (label, *notes) in enumerate(options, 1):
            grid.add_row(str(number), label, Text("\n").join(notes))
        screen.show(grid)
