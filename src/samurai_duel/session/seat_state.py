"""A stored game as one player or spectator finds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from samurai_duel.session import errors
from samurai_duel.session.store import StoredGame
from samurai_duel.table.log import Entry
from samurai_duel.table.table import Table

Role = Literal["0", "1", "local", "watch"]  # "local" is whichever seat is to move


def role_at(seat: int) -> Role:
    return "1" if seat else "0"


@dataclass(frozen=True)
class SeatState:
    """`entries` are to be shown. After a take-back, whose version is `reset`, they are all that
    stand. `now` is the uptime, in a game with a clock.
    """

    stored: StoredGame
    role: Role
    entries: Sequence[Entry] = ()
    reset: int | None = None
    now: float = 0

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def viewer(self) -> int | None:
        if self.role == "local":
            return self.table.player
        return int(self.role) if self.role.isdecimal() else None

    @property
    def seat(self) -> int:
        if self.viewer is None:
            raise errors.no_seat()
        return self.viewer

    @property
    def is_awaited(self) -> bool:
        room, seat = self.stored.room, self.viewer
        return bool(room and seat is not None and room.awaited[seat] and not self.table.is_over)

    def is_behind(self, version: int | None) -> bool:
        """A page that saw more than a restored database holds doesn't show the real game yet."""
        return (version or 0) > self.table.version

    @property
    def is_out_of_time(self) -> bool:
        room = self.stored.room
        deadline = room.clock.deadline if room and room.clock else None
        return deadline is not None and self.now >= deadline
