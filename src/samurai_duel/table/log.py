"""A table's log, which only grows: an entry for each version."""

from collections.abc import Iterable
from typing import NamedTuple

from samurai_duel.engine import codes
from samurai_duel.engine.events import Event
from samurai_duel.engine.game import Game

AUDIENCES = (0, 1, None)
START = "start"
TAKE_BACK = "take-back"  # followed by the version that it goes back to


class Samurai(NamedTuple):
    card: str
    attack: int
    defence: int
    ready: bool
    armed: bool


Fields = tuple[tuple[Samurai, ...], ...]  # by seat


class Entry(NamedTuple):
    """An action, a forfeit, `START` or a take-back. `fields` are given if it changed them."""

    version: int
    seat: int
    action: str
    events: tuple[tuple[Event, ...], ...] = ((), (), ())  # by audience
    fields: Fields | None = None

    @property
    def goes_back_to(self) -> int | None:
        word, _, version = self.action.partition(" ")
        return int(version) if word == TAKE_BACK else None

    def seen_by(self, viewer: int | None) -> tuple[Event, ...]:
        return self.events[AUDIENCES.index(viewer)]

    def play_on(self, game: Game) -> None:
        if self.action in codes.FORFEITS:
            game.forfeit(self.seat, self.action)
        elif self.action != START:
            game.apply(game.parse(self.action))


def standing(log: Iterable[Entry]) -> list[Entry]:
    """A whole log without what was taken back."""
    kept: list[Entry] = []
    for entry in log:
        if (back_to := entry.goes_back_to) is None:
            kept.append(entry)
        while back_to is not None and kept[-1].version > back_to:
            kept.pop()
    return kept


def last_take_back(entries: Iterable[Entry]) -> int | None:
    return max((each.version for each in entries if each.goes_back_to is not None), default=None)
