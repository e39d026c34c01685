"""How long a study still has to run, judged by its pace so far."""

from collections.abc import Callable

_WATCHING_SECONDS = 3


class Forecast:
    """The clock starts at the first news, so that starting the workers doesn't count."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._start: tuple[float, float] | None = None

    def seconds_left(self, share: float) -> float | None:
        now = self._clock()
        began, share_then = self._start = self._start or (now, share)
        if now - began < _WATCHING_SECONDS or share <= share_then:
            return None
        return (now - began) * (1 - share) / (share - share_then)
