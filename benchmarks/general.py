"""The general network, on sets that it never saw. Exits with status 1 if a target is missed.

Name any of the parts to run only those: sets, master, standard, specialising, speed, levels, check.
"""

import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.strength import SEED, report
from samurai_duel import Bot, CardSet, Game, Rules, Tally, play_match
from samurai_duel.bots import network_choice
from samurai_duel.bots.master import MasterBot
from samurai_duel.bots.mixed import MixedBot
from samurai_duel.bots.registry import LEVELS
from samurai_duel.cards.card_set import OFFERED
from samurai_duel.network.files import general_network, shipped_network
from samurai_duel.network.inference import Inference
from samurai_duel.rl.training.generated_sets import TEST_SETS, Generated, held_out_set
from samurai_duel.series.games import Pairing, Series

SPLIT = [held_out_set(number) for number in range(TEST_SETS)]
OTHERS = [name for name in OFFERED if name != "standard"]
FIRST_LOOK, GAMES = 100, 1100  # the second gives ±3
MASTER_GAMES = 22
LEVEL_GAMES = {
    "scout": 400,
    "search": 300,
    "expert": 100,
    "master": 60,
}  # the first two are closest


def _match(a: str, b: str, games: int, seed: int, game: Generated) -> Tally:
    return play_match(a, b, games, seed=seed, cards=game.cards, rules=game.rules, jobs=1)


def on_each(games_of: list[Generated], a: str, b: str, games: int, seed: int = SEED) -> list[Tally]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_match, a, b, games, seed), games_of))


def bundled(name: str) -> Generated:
    return Generated(CardSet.bundled(name), Rules())


def sets() -> bool:
    """The sets that look worst are played again on other seeds, so bad luck doesn't pick them."""
    first = on_each(SPLIT, "net", "search:100", FIRST_LOOK)
    met = report("net against search:100, on the test split", sum(first, Tally()), 0.7)
    print("  by set:", *(f"{each.score:.0%}" for each in first))
    ranked = sorted(range(TEST_SETS), key=lambda number: first[number].score)
    worst = [SPLIT[number] for number in ranked[: TEST_SETS // 5]]
    again = sorted(on_each(worst, "net", "search:100", 220, SEED + 1), key=lambda each: each.score)
    met &= report("the worst tenth", sum(again[: TEST_SETS // 10], Tally()), 0.55)
    for name, tally in zip(
        OFFERED, on_each([*map(bundled, OFFERED)], "net@general", "search:100", GAMES), strict=True
    ):
        report(f"on {name}", tally)
    return met


def master() -> bool:
    tallies = on_each(SPLIT, "master:20ms", "search:20ms", MASTER_GAMES)
    return report("master:20ms against search:20ms, on the split", sum(tallies, Tally()), 0.6)


def standard() -> bool:
    tally = play_match("net@general", "net", 20_000, seed=SEED)
    return report("the general network against the standard deck's own", tally, 0.35)


def specialising() -> bool:
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for name in OTHERS:
            out, began = Path(folder, name), time.perf_counter()
            train = "train", name, "--from=general", f"--out={out}", "--json"
            subprocess.run(
                [sys.executable, "-m", "samurai_duel", *train], check=True, capture_output=True
            )
            minutes = (time.perf_counter() - began) / 60
            tally = _match(f"net@{out}", "net", 10_000, SEED, bundled(name))
            met &= report(f"{name}, after {minutes:.1f} minutes", tally, 0.55) and minutes <= 5
    return met


def speed() -> bool:
    """By processor time, beside the standard deck's own network."""
    samurai = [
        {"name": f"c{n}", "type": "samurai", "copies": 1, "cost": n % 4, "power": n % 7}
        | {"effect": "stealth; draw 1, score 1; on fall: guard 1"}
        for n in range(64)
    ]
    largest, general = CardSet.from_dict({"cards": samurai}), general_network()
    began = time.process_time()
    general.fold(largest, Rules())
    folding = time.process_time() - began
    print(f"folding for 64 samurai: {folding:.2f} s, target 0.5")
    standard_cards = CardSet.standard()
    own = _microseconds(standard_cards, is_general=False)
    usual, most = (_microseconds(each, is_general=True) for each in (standard_cards, largest))
    print(f"a choice: {usual:.1f} µs, {usual / own:.1f} times the standard deck's own; target 15")
    print(f"with 64 kinds: {most:.1f} µs")
    return folding <= 0.5 and max(usual, most) <= 15


def _microseconds(cards: CardSet, is_general: bool) -> float:
    network = general_network().fold(cards, Rules()) if is_general else shipped_network()
    inference, states = Inference(network, Game(cards=cards)._state.layout), []
    for seed in range(50):
        game = Game(seed, cards=cards)
        while game.result is None:
            states += [game._state.copy()] * (len(game.legal_actions()) > 1)
            game.apply(inference.choose(game._state, 0.5))
    began = time.process_time()
    for state in states * 20:
        inference.choose(state, 0.5)
    return (time.process_time() - began) / (20 * len(states)) * 1e6


def _level(name: str, by_search: bool, key: int) -> Bot:
    """A network for other cards leaves a level to search, as it was before the general network."""
    bot = LEVELS[name](key, 0.02 if name == "master" else math.inf)
    thinker = bot._master if isinstance(bot, MixedBot) else bot
    if by_search and isinstance(thinker, MasterBot):
        thinker._network = shipped_network()
    return bot


def _against_its_old_self(game: Generated, name: str, games: int) -> Tally:
    makers = [partial(_level, name, by_search) for by_search in (False, True)]
    return Series(Pairing((name, name), *game, SEED), makers=makers).play(range(games))


def levels() -> bool:
    met = True
    with ProcessPoolExecutor() as pool:
        matches = {
            (name, level): pool.submit(_against_its_old_self, bundled(name), level, games)
            for name in OTHERS
            for level, games in LEVEL_GAMES.items()
        }
        for (name, level), match in matches.items():
            report(f"{name}: the level {level} against itself with search", match.result())
            met &= match.result().interval[1] >= 0.5
    return met


def check() -> bool:
    """How long the check of a new set takes, and which sets it leaves to search."""
    seconds, refused = [], []
    for number, (cards, rules) in enumerate(SPLIT):
        began = time.process_time()
        refused += [number] * (not network_choice.general_helps(cards, rules))
        seconds.append(time.process_time() - began)
    print(f"a check takes {statistics.median(seconds):.2f} s, {max(seconds):.2f} at most")
    print(f"it leaves {len(refused)} of {TEST_SETS} sets to search: {refused}")
    return all(network_choice.general_helps(*bundled(name)) for name in OFFERED)


PARTS: dict[str, Callable[[], bool]] = {
    each.__name__: each for each in (sets, master, standard, specialising, speed, levels, check)
}

if __name__ == "__main__":
    met = [PARTS[name]() for name in sys.argv[1:] or PARTS]
    sys.exit(int(not all(met)))
