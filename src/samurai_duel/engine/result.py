"""How a game ended."""

from dataclasses import dataclass
from typing import Any

from samurai_duel.engine import codes


@dataclass(frozen=True)
class Result:
    """`winner` is a seat, or None for a drawn game."""

    winner: int | None
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return {"winner": self.winner, "reason": self.reason}


# By the codes of the winner and of the ending.
RESULTS = tuple(
    tuple(Result(winner, reason) for reason in codes.ENDINGS) for winner in (0, 1, None)
)
