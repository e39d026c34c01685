"""A match shared among processes, which are watched for a bot that hangs or dies.

The standard library's pools can neither stop one task nor say what a dead worker was doing.
"""

import multiprocessing
import os
import random
import sys
import time
from collections.abc import Generator, MutableSequence
from multiprocessing.connection import Connection, wait
from typing import cast

from samurai_duel.bots import master
from samurai_duel.bots.errors import BotError
from samurai_duel.bots.registry import is_built_in
from samurai_duel.common.messages import InputError, Message, located, shown
from samurai_duel.series.games import Batches, BotCallObserver, Pairing, Played, Series, game_number
from samurai_duel.series.processes import become_a_worker, ignoring_ctrl_c, pool_size

LOADING_SECONDS = 60.0  # a bot may import a large library, or read a network
_CALLS, _BOT, _LOADING, _GAME = range(4)
_NO_BOT = -1


def play_in_processes(
    pairing: Pairing, games: int, jobs: int, move_seconds: float
) -> Generator[Played, None, None]:
    batches = Batches(games)
    workers: list[_Worker] = []
    try:
        for _ in range(min(pool_size(jobs), games)):
            workers.append(_Worker(pairing))
        busy = [worker for worker in workers if worker.give(next(batches, None))]
        while busy:
            answered = wait([worker.connection for worker in busy], timeout=0.2)
            for worker in list(busy):
                if worker.connection not in answered:
                    worker.check_progress(move_seconds)
                    continue
                played, seconds = worker.answer()
                batches.took(played.tally.games, seconds)
                if not worker.give(next(batches, None)):
                    busy.remove(worker)
                yield played
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, pairing: Pairing) -> None:
        context = multiprocessing.get_context("spawn")
        self._bots = pairing.bots
        self._progress = cast(MutableSequence[int], context.RawArray("q", [0, _NO_BOT, 0, 0]))
        self._calls, self._since = 0, time.monotonic()
        self.connection, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(pairing, theirs, self._progress))
        with ignoring_ctrl_c():
            self._process.start()
        theirs.close()

    def give(self, numbers: range | None) -> bool:
        if numbers is None:
            return False
        try:
            self.connection.send(numbers)
        except OSError:
            raise self._crash_error() from None
        return True

    def answer(self) -> tuple[Played, float]:
        try:
            answer: tuple[Played, float] | InputError = self.connection.recv()
        except (EOFError, OSError):
            raise self._crash_error() from None
        if isinstance(answer, InputError):
            raise answer
        return answer

    def check_progress(self, move_seconds: float) -> None:
        calls, bot, loading, _ = self._progress
        if calls != self._calls:
            self._calls, self._since = calls, time.monotonic()
        limit = max(move_seconds, LOADING_SECONDS) if loading else move_seconds
        watched = bot != _NO_BOT and not is_built_in(self._bots[bot])
        if watched and time.monotonic() - self._since > limit:
            raise self._error(
                Message(
                    "The bot {name} gave no answer in {seconds} seconds. If it needs longer, "
                    "raise the move timeout.",
                    name=shown(self._bots[bot]),
                    seconds=f"{limit:g}",
                )
            )

    def _crash_error(self) -> BotError:
        self._process.join(1)
        bot, code = self._progress[_BOT], self._process.exitcode
        if bot == _NO_BOT:
            return BotError(Message("A process of the match ended with status {code}.", code=code))
        name = shown(self._bots[bot])
        return self._error(
            Message("The bot {name} ended its process with status {code}.", name=name, code=code)
        )

    def _error(self, problem: Message) -> BotError:
        return BotError(located(game_number(self._progress[_GAME]), problem))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


class _SharedProgress(BotCallObserver):
    def __init__(self, shared: MutableSequence[int]) -> None:
        self._shared = shared

    def loading(self, bot: int) -> None:
        self.asking(bot)
        self._shared[_LOADING] = 1

    def starting(self, number: int, seed: int) -> None:
        self._shared[_GAME] = number
        random.seed(seed)  # so that a bot that uses the `random` module is repeatable too

    def asking(self, bot: int) -> None:
        self._shared[_CALLS] += 1
        self._shared[_BOT] = bot
        self._shared[_LOADING] = 0


def _work(pairing: Pairing, connection: Connection, shared: MutableSequence[int]) -> None:
    become_a_worker()
    os.dup2(2, 1)  # what a bot prints must not mix with a report
    sys.stdout = sys.stderr
    master.log.disabled = True  # the match has said it once already
    progress = _SharedProgress(shared)
    series = None
    try:
        while True:
            numbers = connection.recv()
            began = time.perf_counter()
            try:
                series = series or Series(pairing, progress)
                played = series.play_batch(numbers)
            except InputError as error:
                connection.send(error)
                continue
            progress.asking(_NO_BOT)
            connection.send((played, time.perf_counter() - began))
    except (EOFError, ConnectionError):
        return
