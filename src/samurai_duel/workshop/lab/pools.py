"""Where rounds are played: here, in other processes or on a cluster. They come back in order."""

import multiprocessing
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice
from typing import Protocol

from samurai_duel.engine.messages import InputError, Message
from samurai_duel.formats import extras
from samurai_duel.match.processes import become_a_worker, deaf_to_ctrl_c
from samurai_duel.workshop.lab.games import Outcome, play_round
from samurai_duel.workshop.lab.trial import Trial

Rounds = Generator[list[Outcome], None, None]
AHEAD = 4  # rounds handed out for each core, so that none idles behind a slow one
_MOST_DEATHS = 3  # in a row, with no round finished between them


class Pool(Protocol):
    def play(self, trial: Trial, numbers: range) -> Rounds: ...

    def close(self) -> None: ...


@contextmanager
def open_pool(jobs: int, scheduler: str | None = None) -> Iterator[Pool]:
    pool: Pool
    if scheduler is None:
        pool = Processes(jobs) if jobs > 1 else ThisProcess()
    else:
        extras.require("cluster", "distributed")
        from samurai_duel.workshop.lab.cluster import Cluster  # noqa: PLC0415

        pool = Cluster(scheduler)
    with closing(pool):
        yield pool


class ThisProcess:
    def play(self, trial: Trial, numbers: range) -> Rounds:
        return (play_round(trial, number) for number in numbers)

    def close(self) -> None:
        pass


class Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._others = set(multiprocessing.active_children())
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self._jobs, multiprocessing.get_context("spawn"), become_a_worker
        )

    def play(self, trial: Trial, numbers: range) -> Rounds:
        deaths = 0
        while numbers:
            try:
                with closing(self._play_unbroken(trial, numbers)) as rounds:
                    for outcomes in rounds:
                        numbers, deaths = numbers[1:], 0
                        yield outcomes
            except BrokenProcessPool:
                deaths += 1
                if deaths == _MOST_DEATHS:
                    raise workers_keep_dying() from None
                self.close()
                self._executor = self._start()

    def _play_unbroken(self, trial: Trial, numbers: range) -> Rounds:
        handed_out: deque[Future[list[Outcome]]] = deque()
        left = iter(numbers)
        try:
            with deaf_to_ctrl_c():  # the first tasks start the processes
                for number in islice(left, AHEAD * self._jobs):
                    handed_out.append(self._executor.submit(play_round, trial, number))
            while handed_out:
                yield handed_out.popleft().result()
                for number in islice(left, 1):
                    handed_out.append(self._executor.submit(play_round, trial, number))
        finally:
            for future in handed_out:
                future.cancel()

    def close(self) -> None:
        # A round can be long, and the executor has no way to stop one.
        self._executor.shutdown(wait=False, cancel_futures=True)
        for process in set(multiprocessing.active_children()) - self._others:
            process.kill()


def workers_keep_dying() -> InputError:
    return InputError(
        Message("The workers keep dying. Is memory short? Run the same command to carry on.")
    )
