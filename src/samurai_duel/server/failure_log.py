"""A log in which a failure that repeats stands once."""

import logging

from cachetools import TTLCache

_QUIET_SECONDS = 120  # after which the same failure is logged again


class FailureLog:
    def __init__(self, name: str) -> None:
        self._log = logging.getLogger(name)
        self._recent: TTLCache[str, bool] = TTLCache(256, _QUIET_SECONDS)

    def once(self, kind: str, text: str, *values: object, level: int = logging.WARNING) -> None:
        if kind not in self._recent:
            self._log.log(level, text, *values)
        self._recent[kind] = True

    def ended(self, kind: str, text: str) -> None:
        if self._recent.pop(kind, False):
            self._log.warning(text)
