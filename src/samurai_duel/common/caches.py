"""A cache bounded by the size of what it holds, with the standard library alone."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class SizedCache(dict[Key, Value], Generic[Key, Value]):
    """Makes what is missing, and drops the oldest values when all together are too large."""

    def __init__(
        self, make: Callable[[Key], Value], size_of: Callable[[Value], int], most_bytes: int
    ) -> None:
        self._make, self._size_of, self._most_bytes = make, size_of, most_bytes
        self._lock = threading.Lock()

    def __missing__(self, key: Key) -> Value:
        made = self._make(key)
        with self._lock:
            value = self.setdefault(key, made)
            total = sum(map(self._size_of, self.values()))
            while total > self._most_bytes and len(self) > 1:
                total -= self._size_of(self.pop(next(iter(self))))
        return value
