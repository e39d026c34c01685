"""Worker processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_ON_WINDOWS = 61  # it waits on 63 handles at most, and a process pool needs two for itself


def pool_size(jobs: int) -> int:
    """How many processes a pool may start. No result depends on their number."""
    return min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


@contextmanager
def ignoring_ctrl_c() -> Iterator[None]:
    """A process started meanwhile stays deaf, even while it imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
