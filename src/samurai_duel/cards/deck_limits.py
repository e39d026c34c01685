"""What a pool allows in a deck."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from samurai_duel.cards.card import Card, Name
from samurai_duel.common.messages import Bilingual, Counted, Message, shown

Deck = Mapping[str, int]  # from a card's id to its copies


class Limits(NamedTuple):
    size: int = 15
    clans: int = 1
    neutral: int = 15  # copies of cards that have no clan


class Clan(NamedTuple):
    id: str
    name: Name
    about: Name | None

    def to_dict(self) -> dict[str, Any]:
        about = {"about": self.about.to_data()} if self.about else {}
        return {"id": self.id, "name": self.name.to_data(), **about}


class Listing(NamedTuple):
    """A card in a pool. Deck codes name it by `number`, so that never changes."""

    card: Card
    number: int
    clan: str | None

    @property
    def most(self) -> int:
        return self.card.copies[0]

    def to_dict(self) -> dict[str, Any]:
        clan = {"clan": self.clan} if self.clan else {}
        return {"number": self.number, **clan, **self.card.to_dict()}


def deck_problems(
    deck: Deck, listings: Mapping[str, Listing], clans: Mapping[str, Clan], limits: Limits
) -> Iterator[tuple[str | None, Message]]:
    """Each with the card concerned, if there is one."""
    for card, copies in deck.items():
        if (listing := listings.get(card)) is None:
            yield card, Message("The pool has no card {card}.", card=shown(card))
        elif copies > listing.most:
            problem = Message(
                "{card}: a deck may hold {most}, not {count}.",
                card=listing.card,
                most=listing.most,
                count=copies,
            )
            yield card, problem
    known = [(listings[card].clan, copies) for card, copies in deck.items() if card in listings]
    used = [clan for clan in clans.values() if any(each == clan.id for each, _ in known)]
    if len(used) > limits.clans:
        problem = Counted(
            "A deck may use {count} clan, and this one has: {clans}.",
            "A deck may use {count} clans, and this one has: {clans}.",
            limits.clans,
            clans=tuple(said(clan.name) for clan in used),
        )
        yield None, problem
    if (neutral := sum(copies for clan, copies in known if clan is None)) > limits.neutral:
        problem = Message(
            "A deck may hold {most} neutral cards, not {count}.", most=limits.neutral, count=neutral
        )
        yield None, problem
    if (missing := limits.size - sum(deck.values())) > 0:
        yield (
            None,
            Counted(
                "The deck needs {count} more card.", "The deck needs {count} more cards.", missing
            ),
        )
    elif missing:
        yield (
            None,
            Counted(
                "The deck has {count} card too many.",
                "The deck has {count} cards too many.",
                -missing,
            ),
        )


def said(name: Name) -> Message:
    """A user's words as a value of a message, in either language."""
    english, persian = (text.replace("{", "{{").replace("}", "}}") for text in name)
    return Bilingual((english, persian))
