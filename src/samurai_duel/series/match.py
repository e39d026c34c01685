"""A match between two bots."""

import os
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from typing import IO

from samurai_duel.bots import master
from samurai_duel.bots.registry import bot_maker, falls_back, is_built_in
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import seeds
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.rules import Rules
from samurai_duel.series.games import Batches, Pairing, Played, Series
from samurai_duel.series.score import Tally

MAX_GAMES = 10**12
MAX_JOBS = 256
MOVE_SECONDS = 10.0


def play_match(
    a: str,
    b: str,
    games: int,
    *,
    seed: int | None = None,
    cards: CardSet | None = None,
    rules: Rules | None = None,
    jobs: int = 1,
    move_timeout: float = MOVE_SECONDS,
    progress: Callable[[Tally], object] | None = None,
    out: IO[str] | None = None,
) -> Tally:
    """Play bots, by name, against each other. The result for a seed is the same whatever `jobs` is.

    Your own bots always play in other processes, and get `move_timeout` seconds for a move.
    `out` gets a line of JSON for each game, in order.
    """
    games = checks.whole_number("games", games, 1, MAX_GAMES)
    jobs = checks.whole_number("jobs", jobs, 1, MAX_JOBS)
    if not move_timeout > 0:
        raise InputError(
            Message("The move timeout must be above 0, not {value}.", value=shown(move_timeout))
        )
    layout = checked_layout(cards, rules)
    pairing = Pairing((a, b), layout.cards, layout.rules, seeds.checked_seed(seed), out is not None)
    for name in pairing.bots:
        if not isinstance(name, str) or is_built_in(name):
            bot_maker(name)  # a misspelt name fails before any process starts
    if falls_back(pairing.bots, layout):
        master.say_it_falls_back(layout)
    if jobs == 1 and all(map(is_built_in, pairing.bots)):
        results = _play_here(pairing, games)
    else:
        # Imported late: multiprocessing is slow to load, and a browser's Python lacks it.
        from samurai_duel.series.workers import play_in_processes  # noqa: PLC0415

        results = play_in_processes(pairing, games, jobs, move_timeout)
    total, written, unwritten = Tally(), 0, dict[int, str]()
    try:
        with closing(results):
            for tally, lines in results:
                total += tally
                unwritten |= lines
                while out is not None and written in unwritten:
                    out.write(unwritten.pop(written))
                    written += 1
                if progress is not None:
                    progress(total)
    except KeyboardInterrupt:
        if out is not None:  # these were counted, but waited for an earlier game
            out.writelines(unwritten[number] for number in sorted(unwritten))
        raise
    return total


def play_until_stopped(
    matches: Iterable[Callable[..., Tally]], progress: Callable[[Tally], object]
) -> tuple[list[Tally], bool]:
    """A tally for each match that finished a game, and whether Ctrl-C cut them short.

    A match is `play_match` with all but its `progress`. Ctrl-C before any game ends is passed on.
    """
    tallies: list[Tally] = []

    def advance(at: int, tally: Tally) -> None:
        tallies[at:] = [tally]
        progress(sum(tallies, Tally()))

    try:
        for at, match in enumerate(matches):
            match(progress=partial(advance, at))
    except KeyboardInterrupt:
        if not tallies:
            raise
        return tallies, True
    return tallies, False


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_JOBS)


def _play_here(pairing: Pairing, games: int) -> Generator[Played, None, None]:
    series, batches = Series(pairing), Batches(games)
    for numbers in batches:
        began = time.perf_counter()
        played = series.play_batch(numbers)
        batches.took(len(numbers), time.perf_counter() - began)
        yield played
