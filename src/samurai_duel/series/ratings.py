"""Elo ratings from a tournament, by the Bradley-Terry model."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from samurai_duel.series.score import Z_95, Tally

_ELO = 400 / math.log(10)

Matrix = list[list[float]]


class Rating(NamedTuple):
    elo: float
    interval: tuple[float, float]


def ratings(bots: int, tallies: Mapping[tuple[int, int], Tally]) -> list[Rating]:
    """They average zero. Each pair gets one made-up draw, so that a clean sweep stays finite."""
    strengths = [0.0] * bots
    for _ in range(200):
        # The constant pins the average, which the games say nothing of.
        information = [[1 / bots] * bots for _ in range(bots)]
        gradient = [0.0] * bots
        for (a, b), tally in tallies.items():
            games, expected = tally.games + 1, 1 / (1 + math.exp(strengths[b] - strengths[a]))
            residual = tally.wins + (tally.draws + 1) / 2 - games * expected
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                gradient[one] += sign * residual
                information[one][one] += games * expected * (1 - expected)
                information[one][other] -= games * expected * (1 - expected)
        covariance = _inverse(information)
        steps = [math.fsum(map(float.__mul__, row, gradient)) for row in covariance]
        longest = max(map(abs, steps))
        strengths = [
            each + step / max(longest, 1) for each, step in zip(strengths, steps, strict=True)
        ]
        if longest < 1e-9:
            break
    margins = (Z_95 * math.sqrt(covariance[bot][bot] - 1 / bots) for bot in range(bots))
    return [
        Rating(_ELO * strength, (_ELO * (strength - margin), _ELO * (strength + margin)))
        for strength, margin in zip(strengths, margins, strict=True)
    ]


def _inverse(matrix: Matrix) -> Matrix:
    """Of a positive definite one, which needs no pivoting. A match runs without NumPy."""
    size = len(matrix)
    rows = [row + [float(at == index) for at in range(size)] for index, row in enumerate(matrix)]
    for index in range(size):
        lead = [value / rows[index][index] for value in rows[index]]
        rows = [
            [value - row[index] * top for value, top in zip(row, lead, strict=True)] for row in rows
        ]
        rows[index] = lead
    return [row[size:] for row in rows]
