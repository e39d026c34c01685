"""Which seats are connected, to this process or another. It is never stored."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

POLLER_SECONDS = 12
REMOTE_SECONDS = 25  # others repeat what they know well within this

SeatKey = str  # "game id/seat"


class Presence:
    """`on_change` hears the game's id. `announce` passes "here" or "gone" to other processes."""

    def __init__(
        self, on_change: Callable[[str], None], announce: Callable[[str, list[SeatKey]], None]
    ) -> None:
        self._on_change = on_change
        self._announce = announce
        self._sockets: Counter[SeatKey] = Counter()
        self._until: dict[SeatKey, dict[str, float]] = {}  # by process, with "" for our own pollers

    def of(self, game_id: str) -> list[bool]:
        return [self._has(f"{game_id}/{seat}") for seat in (0, 1)]

    def _has(self, key: SeatKey) -> bool:
        return key in self._sockets or key in self._until

    def _is_ours(self, key: SeatKey) -> bool:
        return key in self._sockets or "" in self._until.get(key, ())

    @contextmanager
    def _changing(self, key: SeatKey) -> Iterator[None]:
        was, was_ours = self._has(key), self._is_ours(key)
        yield
        if self._until.get(key) == {}:
            del self._until[key]
        if self._is_ours(key) != was_ours:
            self._announce("gone" if was_ours else "here", [key])
        if self._has(key) != was:
            self._on_change(key.partition("/")[0])

    @contextmanager
    def connected(self, game_id: str, seat: int) -> Iterator[None]:
        key = f"{game_id}/{seat}"
        with self._changing(key):
            self._sockets[key] += 1
            self._until.get(key, {}).pop("", None)
        try:
            yield
        finally:
            with self._changing(key):
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]

    def polled(self, game_id: str, seat: int) -> None:
        if (key := f"{game_id}/{seat}") not in self._sockets:
            self._note(key, "", POLLER_SECONDS)

    def heard(self, process: str, here: bool, keys: Iterable[SeatKey]) -> None:
        for key in keys:
            self._note(key, process, REMOTE_SECONDS if here else None)

    def _note(self, key: SeatKey, process: str, seconds: float | None) -> None:
        with self._changing(key):
            holders = self._until.setdefault(key, {})
            holders.pop(process, None)
            if seconds is not None:
                holders[process] = time.monotonic() + seconds

    def expire(self) -> None:
        now = time.monotonic()
        lapsed = [
            (key, who)
            for key, holders in self._until.items()
            for who, until in holders.items()
            if until < now
        ]
        for key, process in lapsed:
            self._note(key, process, None)

    def repeat_ours(self) -> None:
        self._announce(
            "here", [key for key in {*self._sockets, *self._until} if self._is_ours(key)]
        )
