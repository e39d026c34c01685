"""Rounds played on a Dask cluster, which itself repeats the work of a worker that dies."""

import logging
import time
from collections import deque
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import islice
from typing import Any

from distributed import Client, KilledWorker

import samurai_duel
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.workshop.lab.runners import AHEAD, Result, Rounds, Work, workers_keep_dying

CONNECTING_SECONDS = 10
WORKERLESS_SECONDS = 60
_RECOUNT_SECONDS = 2


class Cluster:
    def __init__(self, address: str) -> None:
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._address = address
        try:
            if not address.rpartition("//")[2].rpartition(":")[0]:
                raise ValueError  # without a host, Dask would look for one on the network
            self._client: Any = Client(address, timeout=CONNECTING_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError):
            raise self._unreachable() from None
        self._threads, self._counted = 0, -float("inf")

    def play(self, work: Work[Result], numbers: range) -> Rounds[Result]:
        handed_out: deque[Any] = deque()
        left = work.batches(numbers)
        try:
            while True:
                for batch in islice(left, max(AHEAD * self._count_threads() - len(handed_out), 0)):
                    task = (_play_if_alike, samurai_duel.__version__, work, batch)
                    handed_out.append(self._client.submit(*task, pure=False))
                if not handed_out:
                    return
                with suppress(TimeoutError):
                    rounds = handed_out[0].result(_RECOUNT_SECONDS)
                    handed_out.popleft()
                    yield from rounds
        except KilledWorker:
            raise workers_keep_dying() from None
        except InputError:
            raise
        except (OSError, CancelledError):
            raise self._unreachable() from None
        except Exception as error:  # what a worker, or the scheduler, met on loading our code
            if self._client.status != "running":
                raise self._unreachable() from None
            raise _unlike(f"{type(error).__name__}: {error}"[:200]) from None

    def _count_threads(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            began = time.monotonic()
            while not (threads := sum(self._client.nthreads().values())):
                if time.monotonic() - began > WORKERLESS_SECONDS:
                    raise InputError(Message("The cluster has no workers."))
                time.sleep(0.2)
            self._threads, self._counted = threads, time.monotonic()
        return self._threads

    def _unreachable(self) -> InputError:
        return InputError(
            Message(
                "No Dask scheduler answers at {address}. An address looks like {example}.",
                address=shown(self._address),
                example="tcp://127.0.0.1:8786",
            )
        )

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECTING_SECONDS)


def _play_if_alike(version: str, work: Work[Result], numbers: range) -> list[Result]:
    if version != samurai_duel.__version__:
        raise _unlike(f"{samurai_duel.__version__} != {version}")
    return work.play(numbers)


def _unlike(cause: str) -> InputError:
    return InputError(
        Message(
            "The scheduler and each worker need this version of Samurai Duel: {cause}", cause=cause
        )
    )
