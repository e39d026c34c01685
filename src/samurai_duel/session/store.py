"""What the session layer asks of storage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from samurai_duel.table.log import Entry
from samurai_duel.table.room import Room
from samurai_duel.table.table import Table

OWNER = "owner"  # the player whose device or personal server it is


class StoreError(Exception):
    """The store failed, and nothing of that call was kept."""


@dataclass(frozen=True)
class StoredGame:
    """Times are the store's, in seconds since 1970."""

    id: str
    table: Table
    read_at: float
    updated: float  # the latest move, or the join
    stamp: int = 0  # rises with any change
    room: Room | None = None
    expires: float | None = None  # while an invitation waits, or a quick match for its players
    mine: bool = True  # whether the store's owner lists it
    helped: bool = False
    imported: bool = False
    seat: int = 0  # the owner's
    fingerprint: str | None = None  # of its record, once that is in a file

    @property
    def is_shared(self) -> bool:
        """Whether somebody else has a seat at it."""
        return self.room is not None and self.room.joined and not self.imported


class Query(NamedTuple):
    """Of the owner's games. `after` is the `updated` and `id` of the last on an earlier page."""

    limit: int
    after: tuple[float, str] | None = None
    unfinished: bool = False
    opponent: str | None = None
    puzzle: str | None = None
    no_puzzles: bool = False
    fingerprint: str | None = None


class Outcome(NamedTuple):
    """What finished games are counted by. `winner` is None for a draw."""

    opponent: str
    puzzle: str | None
    winner: int | None
    helped: bool


class Store(Protocol):
    """Each call is atomic. Others may change a game between two calls, and `update` notices."""

    def insert(self, game: StoredGame, log: Sequence[Entry]) -> None: ...

    def load(self, game_id: str, lock: bool = False) -> StoredGame | None:
        """`lock` says that a change will follow, for a store that can make others wait."""

    def update(self, game: StoredGame, added: Sequence[Entry]) -> bool:
        """False, with nothing written, unless its stamp comes straight after the stored one."""

    def delete(self, game_id: str) -> None: ...

    def log(self, game_id: str, after: int, up_to: int) -> list[Entry]: ...

    def find(self, query: Query) -> list[StoredGame]:
        """The latest first."""

    def outcomes(self) -> dict[Outcome, int]:
        """How many of the owner's games ended in each way."""

    def time(self) -> float: ...

    def uptime(self) -> float:
        """What game clocks run on."""


class ProgressStore(Store, Protocol):
    """It also keeps a text for each player. A whole use case on one of these is atomic."""

    def load_progress(self, player: str) -> str | None: ...

    def save_progress(self, player: str, text: str) -> None: ...
