"""SQLite has one writer, and each commit waits for the disk. So waiting work shares a commit.

The work itself runs on the event loop: on a thread it would only fight the loop for the GIL. What
may block, taking the lock and reaching the disk, runs on the thread.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

import sqlalchemy as sa

Value = TypeVar("Value")
Job = tuple[Callable[[sa.Connection], Any], asyncio.Future[Any]]

_MOST_IN_A_COMMIT = 32


class GroupCommit:
    def __init__(self, engine: sa.Engine, thread: Executor) -> None:
        self._engine = engine
        self._thread = thread
        self._waiting: deque[Job] = deque()
        self._working: asyncio.Task[None] | None = None
        self.between_commits = asyncio.Lock()

    async def run(self, work: Callable[[sa.Connection], Value]) -> Value:
        outcome: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, outcome))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_through())
        return await outcome

    async def finish(self) -> None:
        if self._working is not None:
            await self._working

    async def _work_through(self) -> None:
        while self._waiting:
            count = min(len(self._waiting), _MOST_IN_A_COMMIT)
            jobs = [self._waiting.popleft() for _ in range(count)]
            try:
                async with self.between_commits:
                    results = await self._commit(jobs)
            except Exception as error:
                results = [error] * count
            # Not even a refusal is told before the commit, as it may rest on an earlier job.
            for (_, outcome), result in zip(jobs, results, strict=True):
                if outcome.cancelled():
                    continue
                if isinstance(result, Exception):
                    outcome.set_exception(result)
                else:
                    outcome.set_result(result)

    async def _commit(self, jobs: list[Job]) -> list[object]:
        loop = asyncio.get_running_loop()
        with self._engine.connect() as db:
            await loop.run_in_executor(self._thread, db.begin)
            try:
                results = [_alone(db, work) for work, _ in jobs]
                await loop.run_in_executor(self._thread, db.commit)
                return results
            except sa.exc.DBAPIError as error:
                if len(jobs) == 1:
                    return [error]
        # One job's damaged page, or its write to a full disk, must not fail the others.
        return [result for job in jobs for result in await self._commit([job])]


def _alone(db: sa.Connection, work: Callable[[sa.Connection], object]) -> object:
    """A job that fails takes back only its own writes, unless the database itself has failed."""
    db.exec_driver_sql("SAVEPOINT job")
    try:
        return work(db)
    except sa.exc.DBAPIError:
        raise
    except Exception as error:
        db.exec_driver_sql("ROLLBACK TO job")
        return error
