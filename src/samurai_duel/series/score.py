"""The count of a match, and how far to trust it."""

import math
from dataclasses import dataclass
from typing import Any

Z_95 = 1.959964


@dataclass(frozen=True)
class Tally:
    """Wins and losses are the first bot's."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    actions: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def score(self) -> float:
        """The first bot's share, a draw counting half."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score. Draws make it a little wider than need be."""
        score, z2_per_game = self.score, Z_95**2 / self.games
        scale = 1 + z2_per_game
        centre = (score + z2_per_game / 2) / scale
        margin = math.sqrt(z2_per_game * score * (1 - score) + z2_per_game**2 / 4) / scale
        # Rounding must not leave a clean sweep outside its own interval.
        return min(max(centre - margin, 0.0), score), max(min(centre + margin, 1.0), score)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.wins + other.wins,
            self.losses + other.losses,
            self.draws + other.draws,
            self.actions + other.actions,
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "score": self.score,
            "interval": list(self.interval),
            "wins": self.wins,
            "losses": self.losses,
            "draws": self.draws,
            "actions": self.actions,
        }
