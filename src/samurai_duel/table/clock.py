"""A chess clock with an increment. It is told the time, and has none of its own."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Clock:
    """`left` is each seat's seconds as of `since`, when the `running` seat's turn began.

    With `per_turn`, each turn has the whole `bank`, and nothing is carried over.
    """

    bank: float
    increment: float
    left: tuple[float, ...]
    running: int | None = None
    since: float = 0
    per_turn: bool = False

    @classmethod
    def set_to(cls, bank: float, increment: float, per_turn: bool = False) -> Self:
        return cls(bank, increment, (bank, bank), per_turn=per_turn)

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: float) -> tuple[float, ...]:
        spent = max(now - self.since, 0)
        return tuple(
            max(left - spent * (seat == self.running), 0) for seat, left in enumerate(self.left)
        )

    def passed_to(self, seat: int | None, now: float) -> Self:
        """The increment is for a whole turn. None stops the clock."""
        if seat == self.running:
            return self
        earned = (self.increment * (each == self.running and seat is not None) for each in (0, 1))
        left = tuple(map(sum, zip(self.left_at(now), earned, strict=True)))
        if self.per_turn and self.running is not None and seat is not None:
            left = (self.bank, self.bank)
        return replace(self, left=left, running=seat, since=now)
