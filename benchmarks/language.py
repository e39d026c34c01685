"""What the card language costs, beside the last release. Exits with 1 if a target is missed."""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from benchmarks.hostile import ACTION, hostile_game
from benchmarks.language_worker import WORKS
from benchmarks.release import ROOT, released_python
from benchmarks.report import report
from samurai_duel import CardSet
from samurai_duel.session import payloads, service
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import LOCAL, Setup
from tests.random_games import random_cards, random_rules

Worker = Callable[..., Any]
Figures = list[tuple[str, float, float]]
ROUNDS, SECONDS, GAMES = 31, 0.1, 600


def worker(python: tuple[str, ...], held: ExitStack) -> Worker:
    command = [*python, str(ROOT / "benchmarks" / "language_worker.py")]
    process = held.enter_context(
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    )

    def ask(*question: object) -> Any:
        print(json.dumps(question), file=process.stdin, flush=True)
        return json.loads(next(process.stdout or iter("")))

    return ask


def speeds(release: Worker, now: Worker) -> Figures:
    """The three take turns, and each round gives its own ratios."""
    figures = []
    for work in WORKS:
        runs = (release, "standard"), (now, "standard"), (now, "shadows")
        rates = [[ask("rate", work, cards, SECONDS) for ask, cards in runs] for _ in range(ROUNDS)]
        figures += [
            (
                f"{work}: time beside the release",
                statistics.median(a / b for a, b, _ in rates),
                1 / 0.9,
            ),
            (f"{work}: shadows beside standard", statistics.median(b / c for _, b, c in rates), 2),
        ]
    return figures


def changed_games(release: Worker, now: Worker) -> Figures:
    changed = 0
    for seed in range(GAMES):
        rng = random.Random(seed)
        cards = (
            random_cards(rng)
            if seed % 2
            else CardSet.bundled(rng.choice(["standard", "clans", "siege"]))
        )
        rules = random_rules(rng).to_dict()
        rules["abilities"] = rules["abilities"].replace("declared", "on-reveal")  # which is newer
        game = cards.to_dict(), rules, seed
        changed += release("digest", *game) != now("digest", *game)
    return [(f"basic games of {GAMES} that differ", changed, 1)]


def hostile() -> Figures:
    in_engine, at_table = [], []
    for _ in range(9):
        game, store = hostile_game(), MemoryStore()
        setup = Setup(LOCAL, {"position": game.position()}, game.cards, game.rules)
        game_id = service.start(store, setup).id
        began = time.perf_counter()
        game.apply(game.parse(ACTION))
        events = len(game.view(0).history)
        between = time.perf_counter()
        json.dumps(payloads.state(service.act(store, game_id, "local", 0, [ACTION])))
        in_engine.append(between - began)
        at_table.append(time.perf_counter() - between)
    print(f"The hostile action has {events:,} events.")
    return [
        ("hostile action and its view, ms", 1000 * statistics.median(in_engine), 50),
        ("at a table, with its JSON, ms", 1000 * statistics.median(at_table), 50),
    ]


if __name__ == "__main__":
    with ExitStack() as stack:
        pair = worker(released_python(), stack), worker((sys.executable,), stack)
        found = [*speeds(*pair), *changed_games(*pair), *hostile()]
    sys.exit(report(found))
