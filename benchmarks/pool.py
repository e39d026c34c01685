"""The four clans against their targets, and whether the lab finds a deck that is too strong.

python -m benchmarks.pool [--jobs N] [--seed N] [--only study|planted|bots]

Exits with status 1 if a target is surely missed, or the search falls short of a planted deck.
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace

from samurai_duel.cards.pool import FOUR_CLANS, Pool
from samurai_duel.engine.rules import Rules
from samurai_duel.workshop.lab import pool_wording
from samurai_duel.workshop.lab.deck_space import DeckSpace
from samurai_duel.workshop.lab.open_runner import open_runner
from samurai_duel.workshop.lab.pool_study import PoolPlan, PoolStudy
from samurai_duel.workshop.lab.pool_targets import Check
from samurai_duel.workshop.lab.runners import Runner

# The games that each plays for a pair of starters.
OTHER_BOTS = {"master:24": 100, "search:300": 200}
# No hand can pay for the giant, and its bell is otherwise only a way to bring back a samurai.
COMBINATION = [
    {"name": "giant", "type": "samurai", "cost": 9, "power": 9, "effect": "stealth"},
    {"name": "giant-bell", "type": "tactic", "cost": 0, "effect": "summon 9"},
]


def _study(plan: PoolPlan, runner: Runner) -> PoolStudy:
    return PoolStudy(plan, runner, lambda *_: None)


def _show(checks: Iterable[Check]) -> bool:
    listed = list(checks)
    for check in listed:
        name = " ".join((check.measure, *check.subject))
        print(f"{name}: {pool_wording.value(check)}. {pool_wording.aim(check)}", flush=True)
    return all(check.verdict != "missed" for check in listed)


def study(plan: PoolPlan, runner: Runner) -> bool:
    report = _study(plan, runner).run()
    print(f"{plan.bot}: {report.games_played:,} games, and {report.decks_tried} decks tried")
    print(f"The best deck is {report.best.code}: {report.best.cards}")
    fine = sum(not (each.gap.is_missed or each.revealed.is_missed) for each in report.cards)
    print(f"{fine} of {len(report.cards)} cards meet both of their targets")
    missed = (check for check in report.card_checks if check.is_missed)
    return _show([*report.pairs, *report.game, report.best_check, *missed])


def planted(plan: PoolPlan, runner: Runner) -> bool:
    """Two cards that are strong only together join a clan, and replace its starter's last cards."""
    data, clan = plan.pool.to_dict(), "turtle"
    data["cards"] += [each | {"clan": clan, "copies": 3} for each in COMBINATION]
    pool = Pool.from_dict(data)
    starter = [card for card, copies in pool.decks[clan].items() for _ in range(copies)]
    deck = {card: starter[:-6].count(card) for card in starter} | {"giant": 3, "giant-bell": 3}
    lab = _study(replace(plan, pool=pool, with_cards=False), runner)
    report = lab.run()
    [tally] = lab.against_starters([DeckSpace(pool).copies(deck)], plan.games, plan.bot)
    known = report.best_check._replace(measure="planted_deck", figure=tally["wins"].measured())
    _show([known, report.best_check])
    print(f"The deck found is {report.best.cards}")
    if known.figure is None or report.best.wins is None:
        return False
    return known.verdict == "missed" and report.best.wins.value >= known.figure.interval[0]


def bots(plan: PoolPlan, runner: Runner) -> bool:
    """The starters under bots that don't share the network's habits, or improve on them."""
    met = True
    for bot, games in OTHER_BOTS.items():
        print(f"{bot}, {games} games for each pair")
        pairs, game = _study(replace(plan, bot=bot, games=games), runner).starter_figures()
        met &= _show([*pairs, *game])
    return met


PARTS: dict[str, Callable[[PoolPlan, Runner], bool]] = {
    "study": study,
    "planted": planted,
    "bots": bots,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=23)
    parser.add_argument("--only", choices=PARTS)
    asked = parser.parse_args()
    four_clans = Pool.bundled(FOUR_CLANS)
    usual = PoolPlan(four_clans, Rules(head_start=four_clans.head_start), seed=asked.seed)
    with open_runner(asked.jobs) as workers:
        results = [PARTS[name](usual, workers) for name in ([asked.only] if asked.only else PARTS)]
    sys.exit(not all(results))
