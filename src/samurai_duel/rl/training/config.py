"""What a run of training is to do. It needs no PyTorch, so a mistake in it is found at once."""

import hashlib
import json
from dataclasses import dataclass

from samurai_duel.bots.registry import named_network
from samurai_duel.bots.trained import network_for, no_network
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import InputError, not_one_of
from samurai_duel.engine.layout import layout_of
from samurai_duel.engine.rules import Rules
from samurai_duel.network.files import describe_design, network_bytes
from samurai_duel.network.model import Design, Network

EVEN_START = 2
MAX_DECISIONS = 10**11
WIDTHS, VALUE_WIDTH = (192, 128, 128), 64
_USUAL_WORK = 1.3e13  # decisions times weights
_MOST_GAMES = 1024


@dataclass(frozen=True)
class TrainingConfig:
    """It is self-play unless `against` names a fixed bot: `greedy`, or one that plays `rival`."""

    design: Design
    decisions: int
    seed: int
    against: str | None = None
    rival: Network | None = None

    @property
    def head_starts(self) -> list[int]:
        return sorted({self.design.rules.head_start, self.design.last_head_start})

    @property
    def games(self) -> int:
        """That are played at once. A short run has few, so that it still has many rounds."""
        return min(max(self.decisions // 1000, 64), _MOST_GAMES)

    def fingerprint(self) -> str:
        rival = self.rival and hashlib.sha256(network_bytes(self.rival, {})).hexdigest()
        plan = describe_design(self.design), self.decisions, f"{self.seed:x}", self.against, rival
        return hashlib.sha256(json.dumps(plan).encode()).hexdigest()


def design_for(cards: CardSet, rules: Rules) -> Design:
    """A network for the usual start learns an even one too."""
    last = rules.head_start or min(EVEN_START, rules.points_to_win - 1)
    return Design(cards, rules, last, WIDTHS, VALUE_WIDTH)


def rival(against: str | None, design: Design) -> Network | None:
    """The network of a fixed opponent that has one."""
    if against is None or against == "greedy":
        return None
    if against.partition("@")[0] != "net":
        raise InputError(not_one_of("--against", against, ("greedy", "net", "net@FILE")))
    network = network_for(layout_of(design.cards, design.rules), named_network(against))
    if network is None:
        raise no_network()
    return network


def usual_decisions(design: Design) -> int:
    """A larger network gets fewer, so that every set takes about as long."""
    return int(float(f"{_USUAL_WORK / design.size:.2g}"))
