"""What a run of training is to do. It needs no PyTorch, so a mistake in it is found at once."""

import hashlib
import json
from dataclasses import dataclass, replace

from samurai_duel.bots.registry import load_network, network_of_bot
from samurai_duel.bots.trained import fitted_or_refused
from samurai_duel.common import checks
from samurai_duel.engine.layout import Layout
from samurai_duel.network.files import describe_design, network_bytes
from samurai_duel.network.model import Design, Network
from samurai_duel.rl.training.bot_rival import check_speed

EVEN_START = 2
MAX_DECISIONS = 10**11
WIDTHS, VALUE_WIDTH = (192, 128, 128), 64
_USUAL_WORK = 1.3e13  # decisions times weights
_FURTHER_WORK = 3.5e12  # from another network


@dataclass(frozen=True)
class TrainingConfig:
    """It is self-play unless `against` names a fixed bot. `rival` is the network of a `net`."""

    design: Design
    decisions: int
    seed: int
    against: str | None = None
    rival: Network | None = None
    start: Network | None = None  # of the same shape as `design`

    @property
    def head_starts(self) -> tuple[int, int]:
        return self.design.rules.head_start, self.design.last_head_start

    def fingerprint(self) -> str:
        rival, start = (
            each and hashlib.sha256(network_bytes(each, {})).hexdigest()
            for each in (self.rival, self.start)
        )
        plan = describe_design(self.design), self.decisions, f"{self.seed:x}", self.against, rival
        return hashlib.sha256(json.dumps([*plan, start] if start else plan).encode()).hexdigest()


def configure(
    layout: Layout, decisions: int | None, seed: int, against: str | None, start: str | None
) -> TrainingConfig:
    """From the command's options. A network for the usual start learns an even one too."""
    cards, rules = layout.cards, layout.rules
    last = rules.head_start or min(EVEN_START, rules.points_to_win - 1)
    design, first = Design(cards, rules, last, WIDTHS, VALUE_WIDTH), None
    if start is not None:
        first = fitted_or_refused(layout, load_network(start))
        design = replace(first.design, cards=cards, rules=rules, last_head_start=last)
    if decisions is None:  # a larger network gets fewer, so that every set takes about as long
        decisions = int(float(f"{(_FURTHER_WORK if first else _USUAL_WORK) / design.size:.2g}"))
    decisions = checks.whole_number("--decisions", decisions, 1, MAX_DECISIONS)
    return TrainingConfig(design, decisions, seed, against, _rival(against, layout), first)


def _rival(against: str | None, layout: Layout) -> Network | None:
    if against is None or against == "greedy":
        return None
    if against.partition("@")[0] != "net":
        check_speed(against, layout)
        return None
    return fitted_or_refused(layout, network_of_bot(against))
