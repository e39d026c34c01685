"""Training's progress, and its learning curve a line at a time."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.progress import TaskProgressColumn, TimeRemainingColumn

from samurai_duel.common.command_line import command_line
from samurai_duel.common.messages import Message, located
from samurai_duel.terminal.progress import new_bar
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Figure, Language


class TrainingReport:
    """When it is `quiet`, the curve goes to standard error."""

    def __init__(self, language: Language, decisions: int, quiet: bool) -> None:
        self._screen = Screen(language)
        self._decisions = decisions
        if quiet:
            self._screen.console = Console(stderr=True, markup=False, highlight=False)
        self._bar = new_bar(self._screen.console, TaskProgressColumn(), TimeRemainingColumn())
        self._task = self._bar.add_task("", total=decisions)

    def __enter__(self) -> Self:
        start = Message("Learning from {decisions} choices.", decisions=self._decisions)
        self._screen.say(start, "bold")
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def advance(self, decisions: int) -> None:
        self._bar.update(self._task, completed=decisions)

    def show(
        self, decisions: int, seconds: float, scores: Mapping[str, Mapping[str, float]]
    ) -> None:
        when = Message(
            "{share} done, in {minutes} min",
            share=Figure(f"{min(decisions / self._decisions, 1):.0%}"),
            minutes=Figure(f"{seconds / 60:.1f}"),
        )
        results = tuple(
            Message("{score} against {bot}", score=Figure(f"{each['score']:.0%}"), bot=bot)
            for bot, each in scores.items()
        )
        self._screen.say(located(when, results))

    def finish(self, out: Path, setting: Sequence[str]) -> None:
        command = command_line("play", f"--bot=master@{out}", *setting)
        self._screen.say(Message("The network is ready. To play it: {command}", command=command))
