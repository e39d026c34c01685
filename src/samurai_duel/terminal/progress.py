"""Progress bars. They are drawn only on a terminal, and go when the work is done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn, TimeRemainingColumn


def new_bar(console: Console, *columns: ProgressColumn) -> Progress:
    hidden = not console.is_terminal
    return Progress(BarColumn(), *columns, console=console, transient=True, disable=hidden)


@contextmanager
def counter(total: float) -> Iterator[Callable[[float], None]]:
    """A bar with no words, on standard error."""
    with new_bar(Console(stderr=True), TimeRemainingColumn()) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
