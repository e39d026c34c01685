"""A study's progress, on standard error, and its summary."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from rich.console import Console
from rich.progress import TextColumn
from rich.text import Text

from samurai_duel.common.data_folder import data_folder
from samurai_duel.common.messages import Counted, Message
from samurai_duel.terminal.progress import new_bar
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Language
from samurai_duel.workshop.lab import follow_up_wording, wording
from samurai_duel.workshop.lab.checkpoints import Checkpointed
from samurai_duel.workshop.lab.forecast import Forecast
from samurai_duel.workshop.lab.open_runner import open_runner
from samurai_duel.workshop.lab.runners import Runner
from samurai_duel.workshop.lab.study import Report

_STYLES = {"too-strong": "bold red", "too-weak": "bold red", "none": "green", "skill": "green"}


class StudyProgress(NamedTuple):
    advance: Callable[[float, int], None]
    paused: Callable[[], AbstractContextManager[None]]  # while something else is printed


@contextmanager
def running(
    language: Language, jobs: int, scheduler: str | None
) -> Iterator[tuple[Runner, StudyProgress]]:
    """The checkpoints are kept unless the block comes to its end."""
    try:
        with open_runner(jobs, scheduler) as workers:
            runner = Checkpointed(workers, data_folder() / "studies")
            with study_progress(language, runner) as progress:
                yield runner, progress
    except KeyboardInterrupt:
        stopped = Message("Stopped. The same command carries on from here.")
        print(language.say(stopped), file=sys.stderr)
        raise
    runner.delete_files()


@contextmanager
def study_progress(language: Language, runner: Checkpointed) -> Iterator[StudyProgress]:
    """Where no bar can be drawn, it says once how long the study will take."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    forecast, time_is_shown, resumed = Forecast(), console.is_terminal, False
    with new_bar(console, TextColumn("{task.description}", markup=False)) as bar:
        task = bar.add_task("", total=1)

        def advance(share: float, games: int) -> None:
            nonlocal time_is_shown, resumed
            if runner.restored_rounds and not resumed:
                resumed = True
                console.print(language.say(Message("Carrying on from an earlier run.")))
            seconds = forecast.seconds_left(share, runner.restored_rounds)
            said = Counted("{count} game", "{count} games", games)
            left = "" if seconds is None else language.say(time_left(seconds))
            bar.update(task, completed=share, description=f"{language.say(said)}  {left}")
            if left and not time_is_shown:
                time_is_shown = True
                console.print(left)

        @contextmanager
        def paused() -> Iterator[None]:
            if not bar.disable:
                bar.stop()
            yield
            bar.start()

        yield StudyProgress(advance, paused)


def time_left(seconds: float) -> Message:
    if seconds < 90:
        return Message("About {count} seconds left.", count=5 * math.ceil(seconds / 5) or 5)
    if seconds < 90 * 60:
        return Message("About {count} minutes left.", count=round(seconds / 60))
    return Message("About {count} hours left.", count=round(seconds / 3600))


def show_summary(screen: Screen, report: Report) -> None:
    screen.say(wording.heading(report), "bold")
    for kind, sentence in wording.findings(report):
        screen.line(Text.assemble("- ", screen.text(sentence, _STYLES.get(kind, ""))))
    versions = [each.game for each in report.versions]
    figures = [
        [title, *(wording.with_span(figure, named[figure]) for named in versions)]
        for figure, title in wording.game_figures(report).items()
    ]
    screen.table([Message("The game"), *report.plan.labels], figures)
    titles = {"worth": Message("Worth, in wins of 100")} if report.plan.with_worth else {}
    titles |= {
        "placed": Message("Placed"),
        "paid": Message("Paid away"),
        "revealed": Message("Revealed"),
    }
    cards = [
        [card, *(wording.with_margin(figure, named[figure]) for figure in titles)]
        for card, named in report.figures.cards.items()
    ]
    screen.table([Message("Cards"), *titles.values()], cards)
    screen.say()
    for sentence in (*wording.method(report), *wording.limits(report)):
        screen.say(sentence, "dim")


def show_follow_ups(screen: Screen, report: Report) -> None:
    for title, points, note in follow_up_wording.sections(report, after_first_report=True):
        screen.say()
        screen.say(title, "bold")
        screen.lines(Text.assemble("- ", screen.text(each)) for each in points)
        screen.say(note, "dim")
