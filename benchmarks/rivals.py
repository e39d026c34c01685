"""What card counting wins `search`, and `search` against OpenSpiel's ISMCTS at equal time."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from samurai_duel import Bot, CardSet, Game, Tally, count_cards, make_bot, sample_game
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

    # Half as long for each, since the side that is winning has more decisions to make.
    return play(
        number, lambda seconds: make_bot(f"search:{seconds / 2:.4f}s"), ISMCTS(number, SIMULATIONS)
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


def counting_time() -> None:
    """On the hardest sort of deck: 64 kinds, and a player who hoards face-down cards."""
    kinds = [
        {"name": f"c{n}", "type": "samurai", "copies": 1, "cost": n % 2, "power": 1}
        for n in range(64)
    ]
    for title, cards in (("standard", None), ("64 kinds", CardSet.from_dict({"cards": kinds}))):
        game, bot, times = Game(1, cards=cards), make_bot("random", 1), []
        while game.result is None and game.view(0).turn < 80:
            view = game.view(game.player)
            for work in (partial(sample_game, view, 1), partial(count_cards, view)):
                began = time.perf_counter()
                work()
                times.append(1000 * (time.perf_counter() - began))
            hoards = cards is not None and view.step == "activate"
            game.apply(game.parse("end") if hoards else bot.choose(view))
        print(
            f"{title}, at most: a sample {max(times[::2]):.1f} ms, odds {max(times[1::2]):.1f} ms"
        )


def main() -> int:
    counting_time()
    measure("search:100, counting against not", partial(counting, 100), 6000)
    measure("search:1000, counting against not", partial(counting, 1000), 1000)
    return int(measure("search against ISMCTS", ismcts, 40).interval[0] < TARGET)


if __name__ == "__main__":
    sys.exit(main())
