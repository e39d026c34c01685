"""What card counting wins `search`, and `search` against OpenSpiel's ISMCTS at equal time."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from samurai_duel import Bot, Game, Tally, make_bot
from samurai_duel.bots.builtin import SearchBot

SIMULATIONS = 40
TARGET = 0.9

Played = tuple[Tally, float, float]  # with each bot's seconds


def play(number: int, ours: Callable[[float], Bot], theirs: Bot) -> Played:
    """`ours` is given the seconds that the other has taken for a decision."""
    game, seat = Game(number, first=number // 2 % 2), number % 2
    seconds, decisions = [0.0, 0.0], 0
    while game.result is None:
        side, view = game.player ^ seat, game.view(game.player)
        bot = theirs if side else ours(seconds[1] / decisions if decisions else 0.01)
        began = time.perf_counter()
        game.apply(bot.choose(view))
        seconds[side] += time.perf_counter() - began
        decisions += side and len(view.legal_actions()) > 1
    winner = game.result.winner
    return Tally(winner == seat, winner == 1 - seat, winner is None), seconds[0], seconds[1]


def counting(iterations: int, number: int) -> Played:
    ours, blind = SearchBot(2 * number, iterations), SearchBot(2 * number + 1, iterations)
    blind.cases = 0
    return play(number, lambda _: ours, blind)


def ismcts(number: int) -> Played:
    from samurai_duel.rl import ISMCTS  # noqa: PLC0415 (only this needs OpenSpiel)

    return play(
        number, lambda seconds: make_bot(f"search:{seconds:.4f}s"), ISMCTS(number, SIMULATIONS)
    )


def measure(title: str, one_game: Callable[[int], Played], games: int) -> Tally:
    with ProcessPoolExecutor() as pool:
        tallies, ours, theirs = zip(
            *pool.map(one_game, range(games), chunksize=games // 20), strict=True
        )
    tally: Tally = sum(tallies, Tally())
    low, high = tally.interval
    print(
        f"{title}, {games:,} games: {tally.score:.1%} ({low:.1%} to {high:.1%}); "
        f"seconds a game {sum(ours) / games:.3f} and {sum(theirs) / games:.3f}",
        flush=True,
    )
    return tally


def main() -> int:
    measure("search:100, counting against not", partial(counting, 100), 8000)
    measure("search:1000, counting against not", partial(counting, 1000), 2000)
    return int(measure("search against ISMCTS", ismcts, 60).interval[0] < TARGET)


if __name__ == "__main__":
    sys.exit(main())
