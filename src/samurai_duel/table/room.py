"""What lies round a table between friends: names, the clock, set phrases and the rematch."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message
from samurai_duel.table.clock import Clock
from samurai_duel.table.table import Table

PHRASES = ("hello", "good-luck", "well-played", "oops", "one-moment", "thanks", "good-game", "bye")
MAX_NICKNAME = 20
QUICK, SLOW = PACES = ("quick", "slow")

Item = TypeVar("Item")


@dataclass(frozen=True)
class Room:
    """Each pair is by seat. `said` counts a seat's phrases, and `score` its earlier wins.

    The clock stands still while any seat is `awaited`, except in a slow game. Only a game that the
    server has paired, and so rates, has a `pace`. `take_back` is the seat that has asked for one,
    and the version at which it asked.
    """

    names: tuple[str | None, ...] = (None, None)
    joined: bool = False
    clock: Clock | None = None
    phrases: tuple[str | None, ...] = (None, None)
    said: tuple[int, ...] = (0, 0)
    offers: tuple[bool, ...] = (False, False)
    rematch: str | None = None
    score: tuple[int, ...] = (0, 0)
    awaited: tuple[bool, ...] = (False, False)
    challenged: bool = False  # whether a past opponent was sent the invitation
    pace: str | None = None
    take_back: tuple[int, ...] | None = None

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        fields = _with_tuples(data)
        fields["clock"] = data["clock"] and Clock(**_with_tuples(data["clock"]))
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"clock": self.clock and vars(self.clock)}

    def named(self, seat: int, name: str | None) -> Self:
        return replace(self, names=_with(self.names, seat, nickname(name)))

    def after_saying(self, seat: int, phrase: str) -> Self:
        said = _with(self.said, seat, self.said[seat] + 1)
        return replace(self, phrases=_with(self.phrases, seat, phrase), said=said)

    def offering(self, seat: int, rematch: bool) -> Self:
        return replace(self, offers=_with(self.offers, seat, rematch))

    def awaiting(self, seats: Iterable[int]) -> Self:
        awaited = set(seats) if self.clock else set()
        return replace(self, awaited=(0 in awaited, 1 in awaited))

    def after_arrival(self, seat: int) -> Self:
        return replace(self, awaited=_with(self.awaited, seat, False))

    @property
    def clock_runs(self) -> bool:
        return self.clock is not None and self.clock.running is not None

    def timed_for(self, table: Table, now: float) -> Self:
        if self.clock is None or not self.joined:
            return self
        stands_still = table.is_over or (any(self.awaited) and self.pace != SLOW)
        return replace(
            self, clock=self.clock.passed_to(None if stands_still else table.player, now)
        )

    def take_back_asker(self, table: Table) -> int | None:
        """Any move ends the request."""
        return self.take_back[0] if self.take_back and self.take_back[1] == table.version else None

    def score_after(self, table: Table) -> tuple[int, ...]:
        winner = table.result and table.result.winner
        return tuple(wins + (seat == winner) for seat, wins in enumerate(self.score))

    def for_rematch(self, table: Table) -> "Room":
        old = self.clock
        clock = old and Clock.set_to(old.bank, old.increment, old.per_turn)
        again = Room(self.names, joined=True, clock=clock, score=self.score_after(table))
        return again.awaiting((0, 1))


def _with(pair: tuple[Item, ...], seat: int, value: Item) -> tuple[Item, ...]:
    return (pair[0], value) if seat else (value, pair[1])


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


def nickname(typed: str | None) -> str | None:
    name = spelling.tidy(typed or "")
    if len(name) > MAX_NICKNAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise InputError(
            Message("A nickname is plain text of up to {most} characters.", most=MAX_NICKNAME)
        )
    return name or None
