"""How long a study still has to run, judged by its pace so far."""

import time

_WATCHING_SECONDS = 3


class Forecast:
    """The clock starts at the first update, so that starting the workers doesn't count."""

    def __init__(self) -> None:
        self._began = self._share_then = 0.0
        self._restored_rounds = -1

    def seconds_left(self, share: float, restored_rounds: int) -> float | None:
        """Rounds that were restored from a checkpoint took no time, and start the clock anew."""
        now = time.monotonic()
        if restored_rounds != self._restored_rounds:
            self._began, self._share_then, self._restored_rounds = now, share, restored_rounds
        if now - self._began < _WATCHING_SECONDS or share <= self._share_then:
            return None
        return (now - self._began) * (1 - share) / (share - self._share_then)
