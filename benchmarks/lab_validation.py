"""Whether the lab can be believed: planted cards, and networks that were trained for one set.

Exits with status 1 if a planted card is missed, or the two networks' worths hardly agree.
"""

import statistics
import sys
from dataclasses import replace
from unittest.mock import patch

from samurai_duel import CardSet, Rules
from samurai_duel.cards.card_set import unchecked_set
from samurai_duel.engine.layout import layout_of
from samurai_duel.network.model import Network
from samurai_duel.rl.training.config import configure
from samurai_duel.rl.training.one_set_task import OneSetTask
from samurai_duel.rl.training.ppo import Learner
from samurai_duel.workshop.lab import games
from samurai_duel.workshop.lab.findings import WEAK
from samurai_duel.workshop.lab.open_runner import open_runner
from samurai_duel.workshop.lab.plan import Plan
from samurai_duel.workshop.lab.study import Report, Study
from samurai_duel.workshop.lab.trial import BLANK, NET, Version

SETS = "standard", "siege", "shadows"
DECISIONS = 8_000_000
PLANTED: dict[str, dict[str, object]] = {
    "too-strong giant": {"type": "samurai", "cost": 1, "power": 6},
    "too-strong mine": {"type": "special", "cost": 1, "effect": "on turn: score 3"},
    "too-weak page": {"type": "samurai", "cost": 4, "power": 1},
    "too-weak prayer": {"type": "tactic", "cost": 3, "effect": "guard 1"},
}


def study(cards: CardSet, jobs: int, with_follow_ups: bool) -> Report:
    plan = Plan((Version(cards, Rules()),), ("",), NET, 2, with_follow_ups=with_follow_ups)
    with open_runner(jobs) as runner:
        return Study(plan, runner, lambda *_: None).run()


def planted() -> bool:
    """One strong and one weak card join a set at a time."""
    met, names = True, list(PLANTED)
    for name, pair in zip(SETS, (names[::2], names[1::2], names[::3]), strict=True):
        added = [PLANTED[each] | {"name": each, "copies": 1} for each in pair]
        cards = CardSet.from_dict({"cards": CardSet.bundled(name).to_dict()["cards"] + added})
        findings = study(cards, 2, with_follow_ups=True).findings
        for each, card in zip(pair, list(cards)[-2:], strict=True):
            print(f"{name}: the {each} is found {findings.verdict(card)}", flush=True)
            met &= findings.verdict(card) == each.split()[0]
    return met


def own_network(cards: CardSet) -> Network:
    """It learns with a blank in each deck, as the general one is folded for the lab."""
    blank = replace(BLANK, copies=(1, 1))
    layout = layout_of(unchecked_set(cards.name, (*cards, blank)), Rules())
    task = OneSetTask(configure(layout, DECISIONS, 1, None, "general"))
    for _ in Learner(task, DECISIONS, 1, threads=2).learn(DECISIONS):
        pass
    return task.network()


def beside_own_networks() -> bool:
    met = True
    for name in SETS:
        cards = CardSet.bundled(name)
        general = study(cards, 2, with_follow_ups=True)
        with patch.object(games, "folded", return_value=own_network(cards)):
            own = study(cards, 1, with_follow_ups=False)
        worths = [
            [
                100 * worth.value
                for named in each.figures.cards.values()
                if (worth := named["worth"])
            ]
            for each in (general, own)
        ]
        for card, mine, theirs in zip(cards, *worths, strict=True):
            verdicts = (each.findings.verdict(card) for each in (general, own))
            print(f"  {card.id}: {mine:+.1f}, {theirs:+.1f}", *verdicts)
        agreement = statistics.correlation(*worths)
        gaps = [abs(mine - theirs) for mine, theirs in zip(*worths, strict=True)]
        wronged = [
            card.id
            for card in cards
            if general.findings.verdict(card) in WEAK
            and "strong" in str(own.findings.verdict(card))
        ]
        firsts = [
            first.value for each in (general, own) if (first := each.figures.game["first_player"])
        ]
        print(
            f"{name}: correlation {agreement:.2f}, mean gap {statistics.fmean(gaps):.1f}, "
            f"{max(gaps):.1f} at most, first player {firsts[0]:.1%} and {firsts[1]:.1%}, "
            f"called weak but strong: {wronged}",
            flush=True,
        )
        met &= agreement > 0.7 and not wronged
    return met


if __name__ == "__main__":
    sys.exit(int(not all([planted(), beside_own_networks()])))
