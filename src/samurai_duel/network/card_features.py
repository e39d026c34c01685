"""A card set as the general network reads it: what each card does, and never its name or place.

A feature has a name. A network ignores one that it doesn't know, such as a word added since.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from samurai_duel.cards.ability import Ability, Step
from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet, deck_sizes
from samurai_duel.engine import codes
from samurai_duel.engine.notation import Move, notation_of
from samurai_duel.engine.rules import READINGS, Rules

Named = dict[str, float]
Rows = list[list[float]]

ROLES = len(codes.VERBS) + 1  # a card's in an action: that of each verb, or an attack's target
_LEVELS = (1, 2, 3, 4, 5, 6, 8, 10, 14)


class Description(NamedTuple):
    steps: list[Named]  # keywords and lasting bonuses too
    owners: Rows  # for each card, 1 for each step that it has
    cards: list[Named]  # each has the rules too
    decks: Rows  # for each seat, each card's share of its deck
    seats: Rows  # for each card, each seat's share of its copies
    actions: list[tuple[int, int]]  # see `_roles`


def describe(cards: CardSet, rules: Rules) -> Description:
    sizes = deck_sizes(cards)
    decks = [[card.copies[seat] / sizes[seat] for card in cards] for seat in (0, 1)]
    seats = [[count / (sum(card.copies) or 1) for count in card.copies] for card in cards]
    steps, owned, described, of_rules = [], [], [], _of_rules(rules)
    for kind, (card, (first, second)) in enumerate(zip(cards, seats, strict=True)):
        beside = _Samurai(cards, decks, first, second)
        against = _Samurai(cards, decks, second, first)
        size = first * sizes[0] + second * sizes[1] or 1
        described.append(_of_card(card, size, rules, against) | of_rules)
        for part in card.abilities:
            for features in _of_part(part, rules, beside, against):
                steps.append(features | {card.type: 1, "power": _log(card.power or 0)})
                owned.append(kind)
    owners = [[float(owner == kind) for owner in owned] for kind in range(len(cards))]
    kinds: dict[str, int] = {card.id: kind for kind, card in enumerate(cards)}
    actions = [_roles(move, kinds) for move in notation_of(cards).moves]
    return Description(steps, owners, described, decks, seats, actions)


class _Samurai:
    """Those of a blend of the two decks."""

    def __init__(self, cards: CardSet, decks: Rows, first: float, second: float) -> None:
        self._shares = [
            (card, first * decks[0][kind] + second * decks[1][kind])
            for kind, card in enumerate(cards)
            if card.type == "samurai"
        ]
        self._total = sum(share for _, share in self._shares) or 1

    def share_up_to(self, number: str, most: int) -> float:
        found = sum(share for card, share in self._shares if getattr(card, number) <= most)
        return found / self._total


def _of_rules(rules: Rules) -> Named:
    """A head start is no part of them: it shows in the points."""
    changed = (name for name in READINGS if getattr(rules, name) != READINGS[name][0])
    return {f"{name}={getattr(rules, name)}": 1.0 for name in changed} | {
        "points_to_win": math.log(rules.points_to_win / 12),
        "opening_hand": 2 * math.log(rules.opening_hand / 5),
        "hand_limit": math.log(rules.hand_limit / 7),
        "turn_limit": max(1 - rules.turn_limit / 40, 0),
    }


def _of_card(card: Card, deck_size: float, rules: Rules, against: _Samurai) -> Named:
    copies = max(card.copies)
    features = _number("cost", card.cost) | {
        card.type: 1,
        "cost of a fresh hand": min(card.cost / rules.opening_hand, 2),
        "unaffordable": card.cost > max(rules.hand_limit, rules.opening_hand),
        "copies": _log(copies),
        "share of deck": math.sqrt(copies / max(deck_size, copies)),
        "deck size": math.log(deck_size / 15),
    }
    if card.power is None or card.defence is None:
        return features
    margin = rules.ties == "defender"
    return (
        features
        | _number("power", card.power)
        | _number("defence", card.defence)
        | {
            "share of a win": 2 * min(card.power / rules.points_to_win, 1),
            "beats": against.share_up_to("defence", card.power - margin),
            "beats with +1": against.share_up_to("defence", card.power + 1 - margin),
            "withstands": against.share_up_to("power", card.defence - 1 + margin),
            "withstands with +1": against.share_up_to("power", card.defence + margin),
        }
    )


def _of_part(part: Ability, rules: Rules, beside: _Samurai, against: _Samurai) -> Iterator[Named]:
    heading: Named = {part.trigger or "no trigger": 1}
    if part.condition:
        heading |= {"conditional": 1, "not " * part.negated + part.condition: 1}
    if not part.steps:
        yield heading | {"no steps": 1}
    for place, step in enumerate(part.steps):
        yield (
            heading
            | _of_step(step, rules, beside, against)
            | {f"after {earlier.word}": 1 for earlier in part.steps[:place] if _matters(earlier)}
            | {f"step {place + 1}": 1}
        )


def _matters(earlier: Step) -> bool:
    return earlier.word == "sacrifice"  # which the later steps depend on


def _of_step(step: Step, rules: Rules, beside: _Samurai, against: _Samurai) -> Named:
    word, amount = step.word, step.amount
    if word == "topple":
        word = "score" if rules.assassination == "player" else "score for the opponent"
        amount = codes.TOPPLE_POINTS
    features = {word: 1, f"{word} number": _log(amount), "per samurai": step.per_samurai}
    if word in ("destroy", "sweep"):
        features["reach"] = against.share_up_to("power", amount or codes.MAX_POWER)
    elif word == "summon":
        features["reach"] = beside.share_up_to("cost", amount)
    elif word in ("score", "shame"):
        features["share of a win"] = 2 * min(amount / rules.points_to_win, 1)
    return features | _number("number", amount)


def _number(name: str, number: int) -> Named:
    return {name: _log(number)} | {f"{name} >= {at}": 1 for at in _LEVELS if number >= at}


def _log(number: int) -> float:
    return math.log1p(number)


def _roles(move: Move, kinds: dict[str, int]) -> tuple[int, int]:
    """Its card and its target, each as `ROLES` times the kind, plus the role.

    One kind past the last stands for no card, or the Shogun.
    """
    card, target = (kinds[each.id] if each else len(kinds) for each in (move.card, move.target))
    return ROLES * card + codes.VERBS.index(move.verb), ROLES * target + ROLES - 1
