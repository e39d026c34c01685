"""Where rounds are played: here, or in other processes. They come back in order."""

import multiprocessing
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import Any, Protocol, TypeVar

from samurai_duel.common.messages import InputError, Message
from samurai_duel.series.processes import become_a_worker, ignoring_ctrl_c, pool_size

Result = TypeVar("Result")  # of one round
Rounds = Generator[Result, None, None]
AHEAD = 3  # tasks handed out for each core, so that none idles behind a slow one
_MOST_DEATHS = 3  # in a row, with no round finished between them


class Work(Protocol[Result]):
    """Numbered rounds, each of which depends on this and on its number alone."""

    def batches(self, numbers: range) -> Iterator[range]:
        """The rounds, in tasks that are worth sending to another process."""

    def play(self, numbers: range) -> list[Result]: ...

    def identity(self) -> object:
        """All that the results depend on, as JSON data."""

    def restored(self, data: Any) -> Result:
        """A result that has been through JSON. Other data raise `ValueError` or `TypeError`."""


class Runner(Protocol):
    def play(self, work: Work[Result], numbers: range) -> Rounds[Result]: ...


class ThisProcess:
    def play(self, work: Work[Result], numbers: range) -> Rounds[Result]:
        for batch in work.batches(numbers):
            yield from work.play(batch)


class Processes:
    """They are kept from one piece of work to the next, until `close`."""

    def __init__(self, jobs: int) -> None:
        self._jobs = pool_size(jobs)
        self._running = ExitStack()
        self._executor: ProcessPoolExecutor | None = None

    def play(self, work: Work[Result], numbers: range) -> Rounds[Result]:
        deaths = 0
        while numbers:
            try:
                self._executor = self._executor or self._running.enter_context(_start(self._jobs))
                for result in self._in_order(self._executor, work, numbers):
                    numbers, deaths = numbers[1:], 0
                    yield result
            except BrokenProcessPool:
                self.close()
                deaths += 1
                if deaths == _MOST_DEATHS:
                    raise workers_keep_dying() from None

    def _in_order(
        self, executor: ProcessPoolExecutor, work: Work[Result], numbers: range
    ) -> Rounds[Result]:
        futures = (executor.submit(work.play, each) for each in work.batches(numbers))
        with ignoring_ctrl_c():  # the first tasks start the processes
            handed_out = deque(islice(futures, AHEAD * self._jobs))
        while handed_out:  # those that a stage no longer needs are few, and are left to finish
            yield from handed_out.popleft().result()
            handed_out.extend(islice(futures, 1))

    def close(self) -> None:
        self._executor = None
        self._running.close()


@contextmanager
def _start(jobs: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), become_a_worker) as pool:
        try:
            yield pool
        finally:  # a round can be long, and the executor has no way to stop one
            for process in set(multiprocessing.active_children()) - others:
                process.kill()


def workers_keep_dying() -> InputError:
    return InputError(
        Message("The workers keep dying. Is memory short? Start the same study again to carry on.")
    )
