"""A whole game as plain data that stands alone. It needs no seed: every random card is in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from samurai_duel.cards.card_set import CardSet, format_of
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import codes
from samurai_duel.engine.rules import Rules

FORMAT = 2  # the newest. A record has its card set's format
MAX_ENTRIES = 500_000
_KEYS = ("format", "cards", "rules", "start", "actions", "draws", "picks", "forfeit", "result")


@dataclass(frozen=True)
class Record:
    """A record whose shape is sound. Only replaying it shows whether its game is."""

    cards: CardSet
    rules: Rules
    first: int | None
    position: object
    actions: Sequence[object]
    draws: Sequence[Sequence[str]]
    picks: Sequence[Sequence[str]]  # what each seat lost to `plunder` and `raid`
    forfeit: tuple[int, str] | None
    result: object

    @classmethod
    def from_dict(cls, data: object) -> Self:
        whole = checks.table(Message("A record"), data)
        checks.format_version(checks.required(whole, "format"), FORMAT)
        entries = checks.mapping_of(Message("A record"), whole, _KEYS)
        cards = CardSet.from_dict(checks.required(entries, "cards"))
        start = checks.mapping_of("start", checks.required(entries, "start"), ("first", "position"))
        if len(start) != 1:
            raise InputError(Message("start must have either first or position."))
        return cls(
            cards=cards,
            rules=Rules.from_dict(checks.required(entries, "rules")),
            first=checks.seat("first", start["first"]) if "first" in start else None,
            position=start.get("position"),
            actions=checks.items("actions", checks.required(entries, "actions"), MAX_ENTRIES),
            draws=_read_cards("draws", checks.required(entries, "draws"), cards),
            picks=_read_cards("picks", entries.get("picks", [[], []]), cards),
            forfeit=_read_forfeit(entries.get("forfeit")),
            result=entries.get("result"),
        )

    def to_dict(self) -> dict[str, Any]:
        version = format_of(self.cards)
        return {
            "format": version,
            "cards": self.cards.to_dict(),
            "rules": self.rules.to_dict(),
            "start": {"position": self.position} if self.first is None else {"first": self.first},
            "actions": list(self.actions),
            "draws": [list(drawn) for drawn in self.draws],
            **({"picks": [list(picked) for picked in self.picks]} if version > 1 else {}),
            "forfeit": self.forfeit and {"seat": self.forfeit[0], "reason": self.forfeit[1]},
            "result": self.result,
        }

    def deal(self, seat: int, drawn: int, deck: tuple[str, ...]) -> str:
        """The record as a dealer."""
        if drawn >= len(self.draws[seat]):
            raise InputError(Message("The draws of seat {seat} run out too early.", seat=seat))
        return self.draws[seat][drawn]

    def pick(self, seat: int, picked: int, pool: tuple[str, ...]) -> str:
        if picked >= len(self.picks[seat]) or self.picks[seat][picked] not in pool:
            raise InputError(Message("The picks of seat {seat} don't fit its cards.", seat=seat))
        return self.picks[seat][picked]


def _read_cards(key: str, data: object, cards: CardSet) -> list[list[str]]:
    listed = [checks.items(key, ids, MAX_ENTRIES) for ids in checks.for_each_seat(key, data)]
    try:
        return [[cards[cards.index(card_id)].id for card_id in ids] for ids in listed]
    except InputError as error:
        raise error.within(key) from None


def _read_forfeit(data: object) -> tuple[int, str] | None:
    if data is None:
        return None
    entries = checks.mapping_of("forfeit", data, ("seat", "reason"))
    seat = checks.seat("seat", entries.get("seat"))
    return seat, checks.word("reason", entries.get("reason"), codes.FORFEITS)
