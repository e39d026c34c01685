"""The lab's default run against its targets, two cores against one, and a PDF's time.

With --figures, it measures the bundled sets and the house rules for the docs instead.
"""

import json
import subprocess
import sys
import tempfile
import time
from typing import Any

from benchmarks.report import report
from samurai_duel.cards.card_set import OFFERED
from samurai_duel.engine.rules import READINGS

HOUSE_RULES = [f"{rule}={value}" for rule, values in READINGS.items() for value in values[1:]]


def balance(*options: str) -> tuple[float, dict[str, Any]]:
    command = [sys.executable, "-m", "samurai_duel", "balance", "--json", *options]
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - began, json.loads(printed)


def printing_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "samurai_duel", "print", "--lang", "fa"]
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return time.perf_counter() - began


def speed() -> int:
    two, on_two = balance("--jobs", "2")
    one, on_one = balance("--jobs", "1")
    if on_one != on_two:
        raise RuntimeError("One core and two gave different reports.")
    first, _ = balance("--jobs", "2", "--skip-follow-ups")
    print(f"{on_two['games_played']} games, detecting {on_two['detectable']}")
    print(f"first player {on_two['first_player']}, even at {on_two['even_head_start']}")
    print(f"the first report after {first:.1f} s")
    spans = (card["worth_interval"] for card in on_two["cards"])
    return report(
        [
            ("Seconds on two cores", two, 45),
            ("The widest margin of a worth", max(50 * (high - low) for low, high in spans), 1.5),
            ("The first player, from 71.5%", abs(100 * on_two["first_player"] - 71.5), 6),
            ("Two cores' time over one's", two / one, 1 / 1.8),
            ("Seconds for the standard PDF", printing_seconds(), 5),
        ]
    )


def told(figures: dict[str, Any], *names: str) -> str:
    spans = ((name, figures[name], *figures[f"{name}_interval"]) for name in names)
    return ", ".join(
        f"{name} {value:.3f} ({low:.3f} to {high:.3f})" for name, value, low, high in spans
    )


def figures() -> int:
    shown = ("first_player", "turns", "comebacks", "skill")
    for name in OFFERED:
        found = balance(name, "--seed", "2")[1]
        print(
            name,
            told(found, "deck_1", *shown),
            [found[key] for key in ("bot", "even_head_start", "pairs", "winning_line")],
            *(each["text"] for each in found["findings"]),
            sep="\n  ",
        )
        print(
            *(f"  {card['id']}: {told(card, 'worth')}" for card in found["cards"]),
            sep="\n",
            flush=True,
        )
    for rule in (*HOUSE_RULES, "head_start=2"):
        found = balance(
            "--against-rule", rule, "--skip-worth", "--skip-follow-ups", "--games", "10000"
        )[1]
        changes = (each["text"] for each in found["findings"] if each["kind"] == "difference")
        print(
            rule,
            told(found, *shown),
            told(found["against"], *shown),
            *changes,
            sep="\n  ",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(figures() if "--figures" in sys.argv else speed())
