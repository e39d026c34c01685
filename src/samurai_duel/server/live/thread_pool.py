"""Long work, off the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Value = TypeVar("Value")


class ThreadPool:
    def __init__(self, size: int) -> None:
        self.waiting = 0
        self._free = asyncio.Semaphore(size)

    async def run(self, work: Callable[[], Value]) -> Value:
        self.waiting += 1
        try:
            await self._free.acquire()
        finally:
            self.waiting -= 1
        running = on_a_thread(work)
        # The thread runs on if its client leaves, and keeps its place until it ends.
        running.add_done_callback(lambda _: self._free.release())
        return await asyncio.shield(running)


def on_a_thread(work: Callable[[], Value]) -> asyncio.Future[Value]:
    """Not in an executor, where a bot that hangs would keep its place, and hold up the exit."""
    outcome: Future[Value] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    threading.Thread(target=run, name="worker", daemon=True).start()
    return asyncio.wrap_future(outcome)
