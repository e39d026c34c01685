"""What a designer asks of the lab."""

import re
from dataclasses import dataclass

from samurai_duel.bots.builtin import MAX_ITERATIONS
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.workshop.lab.trial import NET, Version

LIBRARIES = ("numpy", "scipy", "jinja2")
FALLBACK_ITERATIONS = 100
USUAL_SEED = 1
SEARCH_EFFORT = 950_000_000  # about a minute and a half on two cores
NET_EFFORT = 250_000_000
NET_PRECISION = 0.014  # at which a network's study ends, before its effort is spent
FEWEST_GAMES, MOST_GAMES = 4, 100_000_000
_FINEST, _COARSEST = 0.05, 25  # in wins of a hundred games


@dataclass(frozen=True)
class Plan:
    """With neither `games` nor `precision`, it stops at this share of the usual `effort`.

    `iterations` of None mean the network, or search where that doesn't help.
    """

    versions: tuple[Version, ...]
    labels: tuple[object, ...]  # what the report calls each version
    iterations: int | None = None
    seed: int = USUAL_SEED
    games: int | None = None
    precision: float | None = None
    effort: float = 1
    with_worth: bool = True
    suggest: bool = False
    with_follow_ups: bool = True  # to a network's first report
    with_pairs: bool = True  # among those

    def __post_init__(self) -> None:
        if self.games is not None:
            checks.whole_number("--games", self.games, FEWEST_GAMES, MOST_GAMES)
        if self.games is not None and self.precision is not None:
            raise InputError(Message("Give --games or --precision, not both."))


def read_iterations(bot: str) -> int:
    if spelling.fold(bot) == "net":
        return NET
    named = re.fullmatch("search:([0-9]{1,9})", spelling.fold(bot))
    if named is None or not 1 <= int(named[1]) <= MAX_ITERATIONS:
        raise InputError(
            Message(
                "The lab's bot is net, or search with a number of iterations such as search:100, "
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
