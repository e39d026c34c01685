"""The workshop's heavy jobs. Each runs in a process of its own, for a limited time."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from functools import cached_property
from typing import Any

from samurai_duel.common.messages import Message
from samurai_duel.formats import optional_libraries
from samurai_duel.server.errors import RefusedError
from samurai_duel.server.settings import Settings
from samurai_duel.workshop.lab import plan
from samurai_duel.workshop.printing import order

SHORT_SECONDS = 60
_MOST_WAITING = 8
_MOST_OWN_READINGS = 3
_LONGEST_LINE = 200 * 2**20
_LIBRARIES = {"balance": plan.LIBRARIES, "print": order.LIBRARIES, "xlsx": ("openpyxl",)}
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
_LOW_PRIORITY: dict[str, Any] = {}  # elsewhere, the process lowers its own
if sys.platform == "win32":
    _LOW_PRIORITY["creationflags"] = subprocess.BELOW_NORMAL_PRIORITY_CLASS

Json = dict[str, Any]

_log = logging.getLogger(__name__)


class Jobs:
    """Studies and short jobs have places of their own, so that a PDF never waits for a study."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._studies = Counter[bool]()  # by whether each is the owner's live reading
        self._short = asyncio.Semaphore(max(settings.workshop_jobs, 1))
        self._waiting = 0
        self.standard_boxes: dict[tuple[str, str], bytes] = {}

    @cached_property
    def closed(self) -> dict[str, Message]:
        """Why, for each job that can't be done here."""
        reasons = {
            job: optional_libraries.advice("workshop", *needs) for job, needs in _LIBRARIES.items()
        }
        if not self._settings.workshop_jobs:
            off = Message("This server's host has turned this off. It works on your own computer.")
            reasons |= {"balance": off, "print": off}
        return {job: reason for job, reason in reasons.items() if reason}

    def check_open(self, job: str) -> None:
        if job in self.closed:
            raise RefusedError(409, "closed", self.closed[job])

    async def run_short(self, asked: Json) -> Json:
        if self._waiting >= _MOST_WAITING:
            raise _busy()
        self._waiting += 1
        try:
            async with self._short, aclosing(_updates(asked, SHORT_SECONDS)) as updates:
                done: Json = (await anext(updates))["done"]
                return done
        finally:
            self._waiting -= 1

    def check_room_for_study(self, is_own_reading: bool) -> None:
        most = _MOST_OWN_READINGS if is_own_reading else self._settings.workshop_jobs
        if self._studies[is_own_reading] >= most:
            raise _busy()

    async def study(
        self, asked: Json, unlimited: bool, is_own_reading: bool
    ) -> AsyncGenerator[Json, None]:
        """Its progress, and then what is done. Closing this ends the process."""
        seconds = None if unlimited else self._settings.workshop_seconds
        with self._place_for_study(is_own_reading):
            async with aclosing(_updates(asked, seconds)) as updates:
                async for each in updates:
                    yield each

    @contextmanager
    def _place_for_study(self, is_own_reading: bool) -> Iterator[None]:
        self.check_room_for_study(is_own_reading)
        self._studies[is_own_reading] += 1
        try:
            yield
        finally:
            self._studies[is_own_reading] -= 1


def _busy() -> RefusedError:
    problem = Message("The workshop is busy. Try again in a minute or two.")
    return RefusedError(429, "busy", problem, retry_after=60)


async def _updates(asked: Json, seconds: float | None) -> AsyncGenerator[Json, None]:
    deadline = seconds and asyncio.get_running_loop().time() + seconds
    async with _process(asked) as output:
        update: Json = {}
        while "done" not in update:
            try:
                async with asyncio.timeout_at(deadline):
                    line = await output.readline()
            except TimeoutError:
                problem = Message(
                    "This takes longer than the server allows. Try it on your own computer."
                )
                raise RefusedError(422, "too-long", problem) from None
            update = json.loads(line) if line.endswith(b"\n") else {"fault": "It ended early."}
            if "problems" in update:
                raise RefusedError(422, "bad-input", *update["problems"])
            if "fault" in update:
                _log.error("A workshop job failed: %s", update["fault"])
                raise RefusedError(
                    503, "failed", Message("The job failed. The server's log says why.")
                )
            yield update


@asynccontextmanager
async def _process(asked: Json) -> AsyncIterator[asyncio.StreamReader]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "samurai_duel.workshop.job_process"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _ONE_THREAD,
        limit=_LONGEST_LINE,
        **_LOW_PRIORITY,
    )
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(json.dumps(asked).encode() + b"\n")
        yield process.stdout
    finally:
        process.stdin.close()
        with suppress(ProcessLookupError):
            process.kill()
        await asyncio.shield(process.wait())
