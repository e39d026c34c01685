"""Card counting, as numbers for people and programs."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.counting.worlds import beliefs_about
from samurai_duel.engine.view import View, infoset_of

_CASES = 4096


@dataclass(frozen=True)
class Odds:
    """About one player's hidden cards, by id. What is impossible is left out.

    `hand` and `deck` have the copies to expect there, and `holds` the chance of at least one in
    hand. `face_down` has the chances for each card, in the order of placing.
    """

    hand: dict[str, float]
    holds: dict[str, float]
    deck: dict[str, float]
    face_down: tuple[dict[str, float], ...]
    is_exact: bool


def count_cards(view: View, seat: int | None = None) -> Odds:
    """The odds for the opponent's cards. A spectator says whose."""
    infoset = infoset_of(view)
    side = checks.seat("seat", 1 - view.seat if seat is None and view.seat is not None else seat)
    if side == view.seat:
        raise InputError(Message("A seat's own cards are in its view."))
    beliefs, ids = beliefs_about(infoset, side, _CASES, 0), [card.id for card in view.cards]
    slots: list[defaultdict[str, float]] = [defaultdict(float) for _ in infoset.face_down[side]]
    alike: defaultdict[tuple[int, tuple[int, ...]], float] = defaultdict(float)
    for case in range(beliefs.count):
        kinds, weight = beliefs.open_cards(case), beliefs.weight(case)
        alike[beliefs.known(case), tuple(sorted(kinds))] += weight
        for slot, kind in zip(slots, kinds, strict=True):
            slot[ids[kind]] += weight
    tally = _Tally(Counter(view.sides[side].unseen), view.sides[side].hand_size)
    for (known, down), weight in alike.items():
        tally.add(
            Counter(infoset.state.layout.ids(side, known)),
            Counter(ids[kind] for kind in down),
            weight,
        )

    def in_order(odds: dict[str, float]) -> dict[str, float]:
        """To twelve figures, so that a certainty is 1."""
        return {card: float(f"{odds[card]:.12g}") for card in ids if odds.get(card)}

    hand, holds, deck = map(in_order, (tally.hand, tally.holds, tally.deck))
    return Odds(hand, holds, deck, tuple(map(in_order, slots)), beliefs.is_exact)


class _Tally:
    def __init__(self, unseen: Counter[str], hand_size: int) -> None:
        self._unseen = unseen
        self._hand_size = hand_size
        self.hand, self.holds, self.deck = (dict.fromkeys(unseen, 0.0) for _ in range(3))

    def add(self, known: Counter[str], down: Counter[str], weight: float) -> None:
        """The rest of the hand is a fair sample of the pool."""
        pool = self._unseen.total() - known.total() - down.total()
        rest = self._hand_size - known.total()
        hands = math.comb(pool, rest)
        for card, copies in self._unseen.items():
            held = known.get(card, 0)
            free = copies - held - down.get(card, 0)
            self.hand[card] += weight * (held + (free and free * rest / pool))
            self.deck[card] += weight * (free and free * (pool - rest) / pool)
            self.holds[card] += weight * (1 if held else 1 - math.comb(pool - free, rest) / hands)
