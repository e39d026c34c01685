"""What a designer asks of the lab."""

import re
from dataclasses import dataclass

from samurai_duel.bots.builtin import MAX_ITERATIONS
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.workshop.lab.trial import Version

LIBRARIES = ("numpy", "scipy", "jinja2")
USUAL_ITERATIONS = 100
USUAL_SEED = 1
USUAL_EFFORT = 950_000_000  # about a minute and a half on two cores
FEWEST_GAMES, MOST_GAMES = 4, 100_000_000
_FINEST, _COARSEST = 0.05, 25  # in wins of a hundred games


@dataclass(frozen=True)
class Plan:
    """With neither `games` nor `precision`, `effort` says when to stop."""

    versions: tuple[Version, ...]
    labels: tuple[object, ...]  # what the report calls each version
    iterations: int = USUAL_ITERATIONS
    seed: int = USUAL_SEED
    games: int | None = None
    precision: float | None = None
    effort: int = USUAL_EFFORT
    with_worth: bool = True
    suggest: bool = False

    def __post_init__(self) -> None:
        if self.games is not None:
            checks.whole_number("--games", self.games, FEWEST_GAMES, MOST_GAMES)
        if self.games is not None and self.precision is not None:
            raise InputError(Message("Give --games or --precision, not both."))


def read_iterations(bot: str) -> int:
    named = re.fullmatch("search:([0-9]{1,9})", spelling.fold(bot))
    if named is None or not 1 <= int(named[1]) <= MAX_ITERATIONS:
        raise InputError(
            Message(
                "The lab's bot is search with a number of iterations, such as search:100, "
                "not {value}.",
                value=shown(bot),
            )
        )
    return int(named[1])


def read_precision(typed: str) -> float:
    number = re.fullmatch(
        r"±?([0-9]{0,3}\.?[0-9]{1,9})[%٪]?", spelling.fold(typed).replace("٫", ".")
    )
    if number is None or not _FINEST <= float(number[1]) <= _COARSEST:
        raise InputError(
            Message(
                "--precision is in wins of 100 games, from {low} to {high}, not {value}.",
                low=str(_FINEST),
                high=_COARSEST,
                value=shown(typed),
            )
        )
    return float(number[1]) / 100
