"""Everything of a card's size that goes into the box, as data for the templates."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from samurai_duel.cards.card import Card
from samurai_duel.cards.pool_reading import PoolReading
from samurai_duel.cards.vocabulary import PERSIAN_TYPES
from samurai_duel.common import spelling
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.pools import contents_of
from samurai_duel.text import cards as card_text
from samurai_duel.text.abilities import word_name
from samurai_duel.text.language import Language
from samurai_duel.workshop import pool_words
from samurai_duel.workshop.printing.order import Order

Piece = dict[str, Any]
SHOGUN = "shogun"
BACK: Piece = {"shape": "back", "id": "back"}
_LONGEST_WORD = 20


def name_in(name: str) -> Piece:
    """A name keeps its own direction, and a very long word may break."""
    letters = re.sub(r"[\W\d_]", "", name)
    breakable = re.sub(rf"(\S{{{_LONGEST_WORD}}})(?=\S)", "\\1\u200b", name)
    return {"text": breakable, "rtl": spelling.has_persian(letters[:1])}


class Pieces:
    """`pictures` are by card id."""

    def __init__(self, order: Order, pictures: Mapping[str, object]) -> None:
        self._order = order
        self._pictures = pictures
        self._say = Language(order.language).say
        self.pool = contents_of(order.pool) if order.pool else None

    def decks(self) -> dict[str, list[Piece]]:
        """By a name for files: the two decks, or each of a pool's clans."""
        if self.pool is None:
            return {f"deck-{seat + 1}": self._copies(self._order.cards, seat) for seat in (0, 1)}
        return {
            f"clan-{number}": self._copies(cards, 0)
            for number, (_, cards) in enumerate(pool_words.by_clan(self.pool), 1)
        }

    def _copies(self, cards: Iterable[Card], seat: int) -> list[Piece]:
        return [self.face(card, seat) for card in cards for _ in range(card.copies[seat])]

    def face(self, card: Card, seat: int) -> Piece:
        say = self._say
        return self._card(card.id, card.type, getattr(card.name, self._order.language)) | {
            "kind": say(card_text.type_name(card.type)),
            "cost": say(card.cost),
            "power": None if card.power is None else say(card.power),
            "defence": None if card.defence is None else say(card.defence),
            "text": say(card_text.effect_text(card, self._order.rules) or ""),
            "parts": [
                [say(word_name(term)) if term else "", say(text or "")]
                for term, text in card_text.paragraphs(card, self._order.rules)
            ],
            "flavour": card.flavour and name_in(getattr(card.flavour, self._order.language)),
            **({"clan": self._clan(self.pool, card)} if self.pool else {"deck": seat}),
        }

    def _clan(self, pool: PoolReading, card: Card) -> Piece:
        """Its `place` chooses a colour, and a neutral card has none."""
        clan, language = pool.listings[card.id].clan, self._order.language
        if clan is None:
            return name_in(self._say(pool_words.NEUTRAL)) | {"place": None}
        name = getattr(pool.clans[clan].name, language)
        return name_in(name) | {"place": list(pool.clans).index(clan)}

    def _card(self, card_id: str, card_type: str, name: str) -> Piece:
        nothing = dict.fromkeys(
            ("kind", "cost", "power", "defence", "text", "parts", "flavour", "deck", "clan")
        )
        return nothing | {
            "shape": "card",
            "id": card_id,
            "type": card_type,
            "name": name_in(name),
            "art": self._pictures.get(card_id),
        }

    def shogun(self) -> Piece:
        text = Message(
            "Strike here while your opponent has no samurai on the field, and score your attack. "
            "The first to {goal} points wins.",
            goal=self._order.rules.points_to_win,
        )
        card = self._card(SHOGUN, SHOGUN, self._say(Message("Shogun")))
        return card | {"text": self._say(text)}

    def blanks(self) -> list[Piece]:
        return [
            self._card("", card_type, "")
            | {"id": f"blank-{card_type}", "kind": self._say(card_text.type_name(card_type))}
            | {"cost": ""}
            | dict.fromkeys(("power", "defence"), "" if card_type == "samurai" else None)
            for card_type in PERSIAN_TYPES
        ]

    def summary(self) -> Piece:
        steps = [
            [self._say(number), *map(self._say, step)]
            for number, step in enumerate(_steps(self._order.rules), 1)
        ]
        return {
            "shape": "summary",
            "id": "turn",
            "title": self._say(Message("Your turn")),
            "steps": steps,
        }

    def extras(self) -> list[Piece]:
        return [self.shogun(), self.summary(), self.summary(), *self.blanks()]


def _steps(rules: Rules) -> list[tuple[Message, Message]]:
    fresh = rules.opening_hand + (rules.empty_hand == "refill-and-draw")
    place = Message("You may place one card face down. Discard others to pay its cost.")
    if rules.placing == "compulsory":
        place = Message("Place one card face down if you can. Discard others to pay its cost.")
    return [
        (
            Message("Draw"),
            Message(
                "Draw a card. With an empty hand, discard your face-down cards and draw {count} "
                "in all.",
                count=fresh,
            ),
        ),
        (Message("Place"), place),
        (
            Message("Act"),
            Message(
                "Reveal cards of earlier turns, and attack once with each samurai. Abilities work "
                "only before your first attack."
            )
            if rules.abilities != "declared"
            else Message(
                "Reveal cards of earlier turns, and attack once with each samurai. Abilities work "
                "only before you attack or reveal another kind of card."
            ),
        ),
        (
            Message("Discard"),
            Message("Discard down to {limit} in hand.", limit=rules.hand_limit),
        ),
    ]
