"""Card sets and house rules such as designers try, from a seed. Some cards are badly priced."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeVar

from samurai_duel.cards import limits
from samurai_duel.cards.ability import Ability, Step
from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.card_set import BUNDLED, CardSet, unchecked_set
from samurai_duel.cards.vocabulary import (
    BASIC,
    BONUSES,
    CONDITIONS,
    EFFECTS,
    KEYWORDS,
    STEPS,
    TRIGGERS,
    WORDS,
)
from samurai_duel.engine import seeds
from samurai_duel.engine.rules import DEFAULT_RULES, READINGS, Rules
from samurai_duel.search.card_values import rate

Item = TypeVar("Item")

TEST_SETS = 50
_NAME = Name("Generated", "Generated")
# How often each value comes up.
_KINDS = (
    {2: 1, 3: 2, 4: 3, 5: 5, 6: 8, 7: 11, 8: 12, 9: 13, 10: 12, 11: 9, 12: 9}
    | {13: 4, 14: 4, 16: 4, 18: 2, 20: 2, 24: 1, 32: 0.5, 48: 0.2}
)  # fmt: skip
_DECK_SIZES = {8: 2, 10: 4, 12: 8, 15: 45, 18: 10, 20: 14, 24: 6, 30: 7, 40: 3, 60: 1}
_SCALES = {1.0: 80, 1.5: 12, 2.5: 6, 4.5: 2}  # of the powers
_POWERS = {0: 2, 1: 22, 2: 28, 3: 25, 4: 14, 5: 6, 6: 2, 8: 1}
_AMOUNTS = {1: 51, 2: 31, 3: 13, 4: 2.8, 5: 1.2, 7: 0.5, 12: 0.3, 20: 0.2}
_THRESHOLDS = {1: 20, 2: 35, 3: 30, 4: 10, 6: 4, 20: 1}  # of a step that reaches some cards only
_COSTS = {0: 28, 1: 30, 2: 20, 3: 11, 4: 5, 5: 3, 6: 1.5, 7: 0.7, 9: 0.8}  # of a badly priced card
_NUMBERS: dict[str, dict[int, float]] = {
    "points_to_win": {2: 1, 4: 2, 6: 6, 8: 14, 10: 20, 15: 20, 20: 20, 30: 10, 50: 3, 99: 1},
    "opening_hand": {1: 1, 2: 3, 3: 15, 4: 30, 6: 28, 7: 16, 10: 4},
    "hand_limit": {1: 1, 2: 2, 3: 6, 4: 12, 5: 25, 6: 20, 10: 25, 20: 8},
    "turn_limit": {8: 1, 16: 2, 30: 3, 60: 3},
}


class Generated(NamedTuple):
    cards: CardSet
    rules: Rules


def held_out_set(number: int) -> Generated:
    """One of the fixed split that training never sees. It has no blank card."""
    rng = random.Random(seeds.derive(number, "test split"))
    return _generate(rng, kinds_of_a_set(rng), has_blank=False)


@cache
def held_out_cards() -> set[tuple[object, ...]]:
    bundled = map(CardSet.bundled, BUNDLED)
    return set(map(_identity, [*bundled, *(held_out_set(each).cards for each in range(TEST_SETS))]))


def training_set(rng: random.Random, kinds: int, barred: set[tuple[object, ...]]) -> Generated:
    while True:
        made = _generate(rng, kinds, has_blank=kinds > 3 and rng.random() < 0.15)
        if _identity(made.cards) not in barred:
            return made


def kinds_of_a_set(rng: random.Random) -> int:
    return _pick(rng, _KINDS)


def _identity(cards: CardSet) -> tuple[object, ...]:
    """The same for sets whose cards differ only in names, order, costs and copies."""
    return tuple(sorted({repr((card.power, card.defence, card.abilities)) for card in cards}))


def _generate(rng: random.Random, kinds: int, has_blank: bool) -> Generated:
    style = _Style(rng)
    cards = [style.card(kind) for kind in range(kinds - has_blank)]
    cards = _with_copies(rng, cards)
    if has_blank:  # as the lab makes it, in place of one copy of a card
        seat = rng.randrange(2)
        kind = rng.choice([kind for kind, card in enumerate(cards) if card.copies[seat]])
        first, second = cards[kind].copies
        cards[kind] = replace(cards[kind], copies=(first - 1 + seat, second - seat))
        cards.append(Card("blank", _NAME, "tactic", (1 - seat, seat), limits.MAX_COST + 1))
    return Generated(unchecked_set(_NAME, tuple(cards)), _rules(rng, style.scale))


def _with_copies(rng: random.Random, cards: list[Card]) -> list[Card]:
    size, everything = _pick(rng, _DECK_SIZES), range(len(cards))
    lists: list[Sequence[int]] = [everything]
    if rng.random() < 0.27:
        shared = rng.choice([0, 0, 0.4, 0.8]) if len(cards) > 5 else 1
        is_shared = [rng.random() < shared for _ in cards]
        lists = [[at for at in everything if is_shared[at] or at % 2 == seat] for seat in (0, 1)]
    decks = []
    for kinds in lists:
        more = max(size + rng.choice([0, 0, 0, 0, -1, 1, 2]) - len(kinds), 0)
        decks.append([*kinds, *rng.choices(kinds, k=more)])
    return [
        replace(card, copies=(decks[0].count(kind), decks[-1].count(kind)))
        for kind, card in enumerate(cards)
    ]


def _rules(rng: random.Random, scale: float) -> Rules:
    changed: dict[str, object] = {}
    points = round(12 * scale) if rng.random() < 0.6 else 12
    if rng.random() < 0.45:
        for name, readings in READINGS.items():
            if rng.random() < (0.5 if name == "abilities" else 0.25):
                changed[name] = rng.choice(readings[1:])
        for name, numbers in _NUMBERS.items():
            if rng.random() < (0.04 if name == "turn_limit" else 0.25):
                changed[name] = _pick(rng, numbers)
    rules = Rules.from_dict({"points_to_win": points} | changed)
    head_start = _pick(rng, {0: 70, 1: 8, 2: 12, 3: 6, 5: 4})
    return replace(rules, head_start=min(head_start, rules.points_to_win // 2))


class _Style:
    """One designer's habits: favourite words, how much a card says, and how it is priced."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.scale = _pick(rng, _SCALES)
        self._is_basic = rng.random() < 0.4
        self._wordiness = 0 if self._is_basic else rng.choice([0.1, 0.2, 0.3, 0.5])
        self._plain = rng.uniform(0.1, 0.7) * (1 if self._is_basic else 0.6)
        samurai = rng.uniform(0.3, 0.8)
        self._types = {"samurai": samurai, "tactic": 0.6 * (1 - samurai)}
        self._types["special"] = 1 - sum(self._types.values())
        self._liking = {
            word: rng.gammavariate(1, 1) * (1.5 if word in BASIC else not self._is_basic)
            for word in WORDS
        }
        self._price = rng.uniform(0.17, 0.35)
        self._carelessness = rng.choice([0, 0, 0.1, 0.1, 0.15, 0.3, 0.7])

    def card(self, kind: int) -> Card:
        rng = self._rng
        card_type = "samurai" if kind < 2 and rng.random() < 0.9 else _pick(rng, self._types)
        power = defence = None
        if card_type == "samurai":
            power = defence = self._scaled(_pick(rng, _POWERS))
            if rng.random() < self._wordiness:
                defence = self._scaled(_pick(rng, _POWERS))
        is_plain = card_type == "samurai" and rng.random() < self._plain
        parts = () if is_plain else self._parts(card_type)
        card = Card(f"card-{kind}", _NAME, card_type, (0, 0), 0, power, defence, parts)
        return replace(card, name=Name(card.id, card.id), cost=self._cost(card))

    def _cost(self, card: Card) -> int:
        if self._rng.random() < self._carelessness:
            return _pick(self._rng, _COSTS)
        worth = rate(card, DEFAULT_RULES).worth / self.scale
        return min(max(round(self._price * worth + self._rng.gauss(-0.2, 0.45)), 0), 5)

    def _parts(self, card_type: str) -> tuple[Ability, ...]:
        heads = {"": 1.0}
        if card_type == "special":
            heads = {"": 0.15} | self._liked(BONUSES, card_type, 1.0)
        if not self._is_basic:
            heads |= self._liked(TRIGGERS, card_type, 1.5 if card_type == "special" else 0.4)
            heads["ambush"] += 0.15 * self._liking["ambush"]
            if card_type == "samurai":
                heads |= self._liked(KEYWORDS, card_type, 1.0)
                heads |= self._liked(BONUSES, card_type, 0.35)
        chosen = dict.fromkeys(_pick(self._rng, heads) for _ in range(self._how_many()))
        return tuple(self._part(head, card_type) for head in chosen)

    def _part(self, head: str, card_type: str) -> Ability:
        rng = self._rng
        if head in KEYWORDS:
            return Ability((Step(head),))
        if head == "ambush" and card_type != "tactic" and rng.random() < 0.4:
            return Ability((), head)
        allowed = {
            word: entry
            for word, entry in STEPS.items()
            if not (head and entry.choice) or head in entry.variants
        }
        words, count = self._liked(allowed, card_type, 1.0), self._how_many()
        body = [head] if head in BONUSES else [_pick(rng, words) for _ in range(count)]
        if body[-1] == "sacrifice" and rng.random() < 0.8:  # it is a price for something
            body = ["sacrifice", *body[:-1][:1], _pick(rng, words)]
        part = Ability(tuple(map(self._step, body)), head if head in TRIGGERS else None)
        if head == "ambush" or rng.random() >= 0.7 * self._wordiness:
            return part
        condition = rng.choice(list(CONDITIONS))
        return part._replace(condition=condition, negated=rng.random() < 0.25)

    def _step(self, word: str) -> Step:
        entry, rng = EFFECTS[word], self._rng
        is_limited = entry.number == "optional" and not self._is_basic and rng.random() < 0.45
        if entry.number != "required" and not is_limited:
            return Step(word)
        amount = _pick(rng, _THRESHOLDS if entry.choice or word == "sweep" else _AMOUNTS)
        if "per samurai" in entry.variants and rng.random() < 0.5 * self._wordiness:
            return Step(word, rng.choice([1, 1, 1, amount]), per_samurai=True)
        if word == "score":
            amount += rng.random() < 0.5
        is_of_cards = word in ("draw", "plunder", "raid", "summon")
        return Step(word, amount if is_of_cards else max(self._scaled(amount), 1))

    def _liked(self, words: Mapping[str, object], card_type: str, total: float) -> dict[str, float]:
        likings = {word: self._liking[word] for word in words if card_type in WORDS[word].on}
        return {word: total * each / sum(likings.values()) for word, each in likings.items()}

    def _how_many(self) -> int:
        return 1 + sum(self._rng.random() < self._wordiness * each for each in (1, 0.3))

    def _scaled(self, number: int) -> int:
        spread = (self.scale - 1) / 2
        scaled = round(number * self.scale + self._rng.uniform(-spread, spread))
        return min(max(scaled, 0), limits.MAX_POWER)


def _pick(rng: random.Random, weights: Mapping[Item, float]) -> Item:
    return rng.choices(list(weights), list(weights.values()))[0]
