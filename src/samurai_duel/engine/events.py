"""What happens in a game, as one seat sees it. Cards are ids, or None where they are hidden."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.vocabulary import EFFECTS, TRIGGERS
from samurai_duel.engine import codes, journal
from samurai_duel.engine.result import RESULTS

__all__ = [
    "AbilityLost",
    "Ambushed",
    "AttackDeclared",
    "AttackFailed",
    "Boosted",
    "ConditionFailed",
    "Declined",
    "Defeated",
    "Destroyed",
    "Discarded",
    "Drew",
    "Event",
    "FreshHand",
    "GameOver",
    "Hastened",
    "LostReserve",
    "NoAmbush",
    "Paid",
    "Placed",
    "Plundered",
    "Raided",
    "Recalled",
    "Refreshed",
    "Repelled",
    "Reshuffled",
    "Returned",
    "Revealed",
    "Riposted",
    "Sacrificed",
    "Scored",
    "Shamed",
    "Shown",
    "Skipped",
    "Struck",
    "Summoned",
    "Swept",
    "Toppled",
    "Triggered",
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
class _TargetEvent(_CardEvent):
    target: str


@dataclass(frozen=True)
class _SlotEvent(_CardEvent):
    slot: int  # among the face-down cards, oldest first, so a placed card has the last


@dataclass(frozen=True)
class _TurnedEvent(_SlotEvent):
    placed: bool  # and so not yet in reserve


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


class Revealed(_SlotEvent):
    """`slot` is where the card lay in the reserve, from 0."""


class AbilityLost(_CardEvent):
    """A samurai was revealed too late in the turn for its ability."""


class Used(_CardEvent):
    """An armed samurai's ability was called on."""


@dataclass(frozen=True)
class Boosted(_CardEvent):
    """The card gave its side's samurai a bonus, or with "weaken" took attack from the enemy's."""

    effect: str
    amount: int


class Destroyed(_TargetEvent):
    """The card's effect sent the enemy's `target` to the discards."""


class Declined(_CardEvent):
    """The card's effect was aimed at nothing."""


class Toppled(_CardEvent):
    """The card felled the Shogun. `Scored` follows."""


class Defeated(_TargetEvent):
    """The card's attack sent the enemy's `target` to the discards."""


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
class Triggered(_CardEvent):
    """The card's ability for this trigger, such as "on fall", begins."""

    trigger: str


class ConditionFailed(_CardEvent):
    """The card was revealed while its ability's condition didn't hold."""


@dataclass(frozen=True)
class AttackDeclared(_CardEvent):
    """Only an attack that meets an ambush has this. With no `target`, it is on the Shogun."""

    target: str | None


class Ambushed(_TurnedEvent):
    """The face-down card sprang. `Defeated`, `Struck` or `AttackFailed` ends the attack."""


class NoAmbush(_SeatEvent):
    """An attack proves that none of this seat's face-down cards has an ambush."""


@dataclass(frozen=True)
class AttackFailed(_CardEvent):
    """After an ambush, the card or its target is "gone", or it is "blocked" or "too-weak"."""

    cause: str


class Swept(_TargetEvent):
    """The card's `sweep` felled the enemy's `target`."""


class Riposted(_TargetEvent):
    """The defeated card felled its attacker, `target`."""


class Repelled(_TargetEvent):
    """The card sent the enemy's `target` back to the hand."""


class Recalled(_TargetEvent):
    """The card took `target` from its own side's discards to the hand."""


class Summoned(_TargetEvent):
    """The card brought `target` from its own side's discards to the field."""


class Refreshed(_TargetEvent):
    """The card made its own side's `target` ready."""


class Sacrificed(_TargetEvent):
    """The card felled its own side's `target`."""


class Returned(_CardEvent):
    """The card has just fallen, and goes on to its owner's hand because it is undying."""


@dataclass(frozen=True)
class Shamed(_SeatEvent):
    """The seat lost so many points."""

    points: int


class Hastened(_SeatEvent):
    """The placed card joined the reserve early."""


class Shown(_SlotEvent):
    """A face-down card of this seat's was spied."""


class Plundered(_CardEvent):
    """This seat lost the card from its hand, at random."""


class Raided(_TurnedEvent):
    """This seat lost the face-down card, at random."""


@dataclass(frozen=True)
class GameOver(Event):
    winner: int | None
    reason: str


_BY_NAME: dict[str, type[Event]] = {
    type_name(name): globals()[name] for name in __all__ if name != "Event"
}
CODES = {event: codes.code_of(name) for name, event in _BY_NAME.items()}
_BY_CODE = {code: event for event, code in CODES.items()}
_WORDS = {codes.code_of(word): word for word in (*EFFECTS, *TRIGGERS)}


def from_dict(data: dict[str, Any]) -> Event:
    """What `to_dict` gave. Nothing is checked."""
    return _BY_NAME[data["type"]](**{key: value for key, value in data.items() if key != "type"})


def _decode(word: int, cards: CardSet) -> Event:
    code, seat = journal.event_in(word), journal.seat_in(word)
    kind, detail = journal.kind_in(word), journal.detail_in(word)
    if code == codes.GAME_OVER:
        return GameOver(**RESULTS[seat][detail].to_dict())
    event = _BY_CODE[code]
    names = [field.name for field in fields(event)]
    known: dict[str, object] = {"seat": seat, "card": _id(cards, kind)}
    if "target" in names:
        known["target"] = _id(cards, detail)
    elif "cause" in names:
        known["cause"] = codes.FAILURES[detail]
    elif "slot" in names:
        known |= {"slot": journal.slot_in(word), "placed": detail >= codes.WAS_PLACED}
    elif "effect" in names or "trigger" in names:
        amount, word_code = divmod(detail, codes.WORD_COUNT)
        known |= {"amount": amount, "effect": _WORDS[word_code], "trigger": _WORDS[word_code]}
    return event(*(known.get(name, detail) for name in names))


def _id(cards: CardSet, kind: int) -> str | None:
    return None if kind == codes.NO_CARD else cards[kind].id


class Decoder(dict[int, Event]):
    """From a journal's words to events. A card set has few, so each is made once."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards

    def __missing__(self, word: int) -> Event:
        return self.setdefault(word, _decode(word, self._cards))
