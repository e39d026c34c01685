"""What happens in a game, as one seat sees it. Cards are ids, or None where they are hidden."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes, journal
from samurai_duel.engine.result import RESULTS

__all__ = [
    "AbilityLost",
    "Boosted",
    "Declined",
    "Defeated",
    "Destroyed",
    "Discarded",
    "Drew",
    "Event",
    "FreshHand",
    "GameOver",
    "LostReserve",
    "Paid",
    "Placed",
    "Reshuffled",
    "Revealed",
    "Scored",
    "Skipped",
    "Struck",
    "Toppled",
    "TurnBegan",
    "TurnEnded",
    "Used",
]


@dataclass(frozen=True)
class Event:
    def to_dict(self) -> dict[str, Any]:
        """JSON, with the class as `type`: `LostReserve` is "lost-reserve"."""
        return {"type": type_name(type(self).__name__), **vars(self)}


@cache
def type_name(class_name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", class_name).lower()


@dataclass(frozen=True)
class _SeatEvent(Event):
    seat: int


@dataclass(frozen=True)
class _CardEvent(_SeatEvent):
    card: str


@dataclass(frozen=True)
class TurnBegan(_SeatEvent):
    turn: int


class FreshHand(_SeatEvent):
    """The turn began with an empty hand. The reserve is lost, and new cards follow."""


class LostReserve(_CardEvent):
    """A face-down card went to the discards for a fresh hand."""


@dataclass(frozen=True)
class Reshuffled(_SeatEvent):
    """The discards, `count` cards, became the deck."""

    count: int


@dataclass(frozen=True)
class Drew(_SeatEvent):
    card: str | None


@dataclass(frozen=True)
class Placed(_SeatEvent):
    card: str | None
    cost: int


class Skipped(_SeatEvent):
    """No card was placed this turn."""


class Paid(_CardEvent):
    """A card went from the hand to the discards, for the card just placed."""


@dataclass(frozen=True)
class Revealed(_CardEvent):
    """`slot` is where the card lay in the reserve, from 0."""

    slot: int


class AbilityLost(_CardEvent):
    """A samurai was revealed too late in the turn for its ability."""


class Used(_CardEvent):
    """An armed samurai's ability was called on."""


@dataclass(frozen=True)
class Boosted(_CardEvent):
    """The card gave its side's samurai a bonus."""

    effect: str
    amount: int


@dataclass(frozen=True)
class Destroyed(_CardEvent):
    """The card's effect sent the enemy's `target` to the discards."""

    target: str


class Declined(_CardEvent):
    """The card's effect was aimed at nothing."""


class Toppled(_CardEvent):
    """The card felled the Shogun. `Scored` follows."""


@dataclass(frozen=True)
class Defeated(_CardEvent):
    """The card's attack sent the enemy's `target` to the discards."""

    target: str


class Struck(_CardEvent):
    """The card attacked the Shogun. `Scored` follows."""


@dataclass(frozen=True)
class Scored(_SeatEvent):
    points: int


class TurnEnded(_SeatEvent):
    """Only the hand limit is left of this turn."""


class Discarded(_CardEvent):
    """A card over the hand limit went to the discards."""


@dataclass(frozen=True)
class GameOver(Event):
    winner: int | None
    reason: str


_BY_CODE: dict[int, type[Event]] = {
    codes.TURN_BEGAN: TurnBegan,
    codes.FRESH_HAND: FreshHand,
    codes.LOST_RESERVE: LostReserve,
    codes.RESHUFFLED: Reshuffled,
    codes.DREW: Drew,
    codes.PLACED: Placed,
    codes.SKIPPED: Skipped,
    codes.PAID: Paid,
    codes.REVEALED: Revealed,
    codes.ABILITY_LOST: AbilityLost,
    codes.USED: Used,
    codes.BOOSTED: Boosted,
    codes.DESTROYED: Destroyed,
    codes.DECLINED: Declined,
    codes.TOPPLED: Toppled,
    codes.DEFEATED: Defeated,
    codes.STRUCK: Struck,
    codes.SCORED: Scored,
    codes.TURN_ENDED: TurnEnded,
    codes.DISCARDED: Discarded,
    codes.GAME_OVER: GameOver,
}
CODES = {event: code for code, event in _BY_CODE.items()}
_BY_NAME = {type_name(event.__name__): event for event in CODES}


def from_dict(data: dict[str, Any]) -> Event:
    """What `to_dict` gave. Nothing is checked."""
    return _BY_NAME[data["type"]](**{key: value for key, value in data.items() if key != "type"})


def _decode(word: int, cards: CardSet) -> Event:
    code, seat = journal.event_in(word), journal.seat_in(word)
    kind, detail = journal.kind_in(word), journal.detail_in(word)
    if code == codes.GAME_OVER:
        return GameOver(**RESULTS[seat][detail].to_dict())
    known: dict[str, object] = {"seat": seat, "card": None}
    if kind != codes.NO_CARD:
        card = cards[kind]
        known |= {"card": card.id, "effect": card.effect, "amount": card.amount}
    if code in (codes.DESTROYED, codes.DEFEATED):
        known["target"] = cards[detail].id
    event = _BY_CODE[code]
    return event(*(known.get(field.name, detail) for field in fields(event)))


class Decoder(dict[int, Event]):
    """From a journal's words to events. A card set has few, so each is made once."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards

    def __missing__(self, word: int) -> Event:
        return self.setdefault(word, _decode(word, self._cards))
