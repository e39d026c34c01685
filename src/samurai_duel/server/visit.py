"""A stored table as one token finds it."""

import base64
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from samurai_duel.engine.game import Game
from samurai_duel.match.guide import guide
from samurai_duel.match.room import Room
from samurai_duel.match.table import Entry, Table, whole_game
from samurai_duel.server import problems
from samurai_duel.server.storage.tables import Stored
from samurai_duel.server.storage.tokens import Role


@dataclass(frozen=True)
class Visit:
    """`unseen` are the entries that the holder has yet to see.

    If one of those is a take-back, `line` is the whole game as it now stands. `now` is the uptime.
    """

    stored: Stored
    role: Role
    unseen: Sequence[Entry] = ()
    line: Sequence[Entry] | None = None
    now: float = 0
    # Shared by the copies that one change is told through, so each view is worked out once.
    explained: dict[int | None, dict[str, Any]] = field(default_factory=dict)

    @property
    def game_id(self) -> str:
        return self.stored.id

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
            raise problems.wrong_token()
        return self.viewer

    @property
    def is_awaited(self) -> bool:
        room, seat = self.stored.room, self.viewer
        return bool(room and seat is not None and room.awaited[seat] and not self.table.is_over)

    def whole_game(self) -> Game:
        """With its history. The visit must have been made with the whole log."""
        return whole_game(self.table.setup, self.unseen)

    def may_claim(self, patience: float) -> bool:
        """Whether the other friend has kept this seat waiting too long, with no clock running."""
        room, table = self.stored.room, self.table
        waiting = not table.is_over and self.viewer == 1 - table.player
        untimed = room is not None and room.joined and not room.clock_runs
        return waiting and untimed and self.stored.read_at - self.stored.updated >= patience

    def state(self, present: Sequence[bool], patience: float) -> dict[str, Any]:
        viewer, room = self.viewer, self.stored.room
        if viewer not in self.explained:
            view = self.table.view(viewer)
            self.explained[viewer] = {
                "view": view.to_dict(),
                "guide": guide(view, self.table.boosts),
            }
        return self.explained[viewer] | {
            "version": self.table.version,
            "events": [
                event | {"version": entry.version}
                for entry in self.line or self.unseen
                for event in entry.events[-1 if viewer is None else viewer]
            ],
            "reset": last_take_back(self.unseen),
            "room": room and self._told(room, present, patience),
        }

    def _told(self, room: Room, present: Sequence[bool], patience: float) -> dict[str, Any]:
        clock = room.clock
        return vars(room) | {
            "stamp": self.stored.stamp,
            "clock": clock and {"left": clock.left_at(self.now), "running": clock.running},
            "score": room.score_after(self.table),
            "present": present,
            "may_claim": self.may_claim(patience),
        }


def last_take_back(entries: Sequence[Entry]) -> int | None:
    return max((each.version for each in entries if each.goes_back_to is not None), default=None)


def derived_token(table: Table, purpose: str) -> str:
    """The same every time, and no clue to the table's secret."""
    digest = hmac.digest(table.setup.secret, purpose.encode(errors="replace"), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()
