"""Duels against a named rival, perhaps with a twist: the journey's and the daily one."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any, NamedTuple, TypeVar

from samurai_duel.cards.card import Card, Name, words_of
from samurai_duel.cards.card_reading import read_card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.deck_limits import Deck
from samurai_duel.cards.pool import FOUR_CLANS, Pool, set_for
from samurai_duel.engine import seeds
from samurai_duel.engine.rules import Rules
from samurai_duel.table.setup import Scenario, Setup

BOSS, BOSS_TWIST = "warlord", "guarded"

Item = TypeVar("Item")


class Rival(NamedTuple):
    id: str
    tier: int
    favourites: Sequence[str]
    name: Name
    title: Name
    greeting: Name
    on_winning: Name
    on_losing: Name
    clan: str | None = None


@dataclass(frozen=True)
class Twist:
    """Each pair is by seat."""

    id: str
    name: Name
    text: Name
    rules: Mapping[str, Any] = field(default_factory=dict)
    points: Sequence[int] = (0, 0)
    on_field: Sequence[int] = (0, 0)
    face_down: Sequence[int] = (0, 0)


def pool() -> Pool:
    return Pool.bundled(FOUR_CLANS)


@cache
def _data() -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads(resources.files(__package__).joinpath("scenarios.toml").read_text("utf-8"))


def _with_names(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: Name(**value) if isinstance(value, dict) and "en" in value else value
        for key, value in entry.items()
    }


@cache
def rivals() -> dict[str, Rival]:
    return {each["id"]: Rival(**_with_names(each)) for each in _data()["rivals"]}


@cache
def twists() -> dict[str, Twist]:
    return {each["id"]: Twist(**_with_names(each)) for each in _data()["twists"]}


@cache
def recruits() -> list[Card]:
    return [card for each in _data()["recruits"] if (card := read_card(each).card)]


@cache
def all_cards() -> dict[str, Card]:
    return {card.id: card for card in (*recruits(), *pool())}


def shuffled(items: Iterable[Item], seed: int, purpose: str) -> list[Item]:
    """By a hash, so that every version of Python gives the same order."""
    keyed = sorted(enumerate(items), key=lambda each: seeds.derive(seed, f"{purpose} {each[0]}"))
    return [item for _, item in keyed]


def with_recruits(kept: Sequence[str]) -> dict[str, int]:
    """A whole deck, in which recruits take the places that are left."""
    size, plain = pool()._limits.size, [card.id for card in recruits()]
    return dict(Counter([*kept, *(plain * size)][:size]))


def simplest_first(clan: str) -> list[str]:
    """Its starter deck's cards: one of each kind, by the words to learn, and then the rest.

    Neutral cards come last, so they are the first to make room for a rival's favourites.
    """
    deck, listings = pool().decks[clan], pool()._listings
    copies = [
        (listings[card].clan is None, copy, len(words_of(pool()[card])), card)
        for card in deck
        for copy in range(deck[card])
    ]
    return [card for *_, card in sorted(copies)]


def rival_deck(rival: Rival, clan: str, recruit_count: int = 0) -> dict[str, int]:
    favourites = [card for card in rival.favourites for _ in range(pool()[card].copies[0])]
    others = [card for card in simplest_first(clan) if card not in favourites]
    return with_recruits([*favourites, *others][: pool()._limits.size - recruit_count])


def duel_setup(opponent: str, scenario: Scenario, decks: Sequence[Deck], seed: int) -> Setup:
    """The seed settles who begins, every draw, and the bot's whims."""
    cards = set_for(list(all_cards().values()), pool().name, *decks)
    twist = twists().get(scenario.twist or "")
    rules = Rules(head_start=pool().head_start, **(twist.rules if twist else {}))
    start: dict[str, Any] = {"first": seeds.derive(seed, "first") % 2}
    if twist and not twist.rules:
        start = {"position": _position(twist, cards, rules, start["first"], seed)}
    secret = b"".join(seeds.derive(seed, f"draws {half}").to_bytes(8) for half in (0, 1))
    bot_seed = seeds.derive(seed, "bot") >> 1
    return Setup(opponent, start, cards, rules, secret=secret, bot_seed=bot_seed, scenario=scenario)


def _position(twist: Twist, cards: CardSet, rules: Rules, first: int, seed: int) -> dict[str, Any]:
    sides = []
    for seat in (0, 1):
        deck = [card for card in cards for _ in range(card.copies[seat])]
        # The deck list alone says which, so that it tells nothing of the hand.
        cheapest = sorted((card for card in deck if card.power), key=lambda card: card.cost)
        on_field = [card.id for card in cheapest[: twist.on_field[seat]]]
        left = Counter(card.id for card in deck) - Counter(on_field)
        dealt = shuffled(left.elements(), seed, f"deal {seat}")
        down = twist.face_down[seat]
        sides.append(
            {
                "points": twist.points[seat] + rules.head_start * (seat != first),
                "field": on_field,
                "ready": on_field if seat == first else [],
                "reserve": dealt[:down],
                "hand": dealt[down : down + rules.opening_hand + (seat == first)],
            }
        )
    return {"turn": 1, "player": first, "step": "place", "window": True, "sides": sides}
