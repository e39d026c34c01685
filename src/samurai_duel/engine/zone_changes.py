"""Which card each event moves, and between which zones. Counting and animation both follow it."""

from typing import Literal, NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes, events

Zone = Literal["deck", "hand", "placed", "reserve", "field", "specials", "discards"]

# Every event is here, with None if it moves nothing. "play" is where a face-up card's type lies.
PATHS: dict[int, tuple[Zone | Literal["play"], Zone | Literal["play"]] | None] = {
    codes.TURN_BEGAN: ("placed", "reserve"),
    codes.LOST_RESERVE: ("reserve", "discards"),
    codes.RESHUFFLED: ("discards", "deck"),
    codes.DREW: ("deck", "hand"),
    codes.PLACED: ("hand", "placed"),
    codes.PAID: ("hand", "discards"),
    codes.DISCARDED: ("hand", "discards"),
    codes.PLUNDERED: ("hand", "discards"),
    codes.HASTENED: ("placed", "reserve"),
    codes.REVEALED: ("reserve", "play"),
    codes.AMBUSHED: ("reserve", "play"),
    codes.RAIDED: ("reserve", "discards"),
    codes.SWEPT: ("play", "discards"),
    codes.RIPOSTED: ("play", "discards"),
    codes.SACRIFICED: ("play", "discards"),
    codes.REPELLED: ("play", "hand"),
    codes.RECALLED: ("discards", "hand"),
    codes.RETURNED: ("discards", "hand"),
    codes.SUMMONED: ("discards", "play"),
    codes.DESTROYED: ("play", "discards"),
    codes.DEFEATED: ("play", "discards"),
    **dict.fromkeys((codes.FRESH_HAND, codes.SKIPPED, codes.TURN_ENDED, codes.GAME_OVER)),
    **dict.fromkeys((codes.ABILITY_LOST, codes.USED, codes.BOOSTED, codes.DECLINED)),
    **dict.fromkeys((codes.TOPPLED, codes.STRUCK, codes.SCORED, codes.SHAMED)),
    **dict.fromkeys((codes.TRIGGERED, codes.CONDITION_FAILED, codes.REFRESHED, codes.SHOWN)),
    **dict.fromkeys((codes.ATTACK_DECLARED, codes.NO_AMBUSH, codes.ATTACK_FAILED)),
}
# The events whose `target` moves, and not their `card`.
ENEMY_TARGETS = (codes.DESTROYED, codes.DEFEATED, codes.SWEPT, codes.RIPOSTED, codes.REPELLED)
OWN_TARGETS = (codes.SACRIFICED, codes.RECALLED, codes.SUMMONED)
_IN_PLAY: dict[str, Zone] = {"samurai": "field", "special": "specials", "tactic": "discards"}


class CardMove(NamedTuple):
    """`card` is None if it is hidden, or if the `whole` zone moves."""

    seat: int
    card: str | None
    source: Zone
    target: Zone
    whole: bool


def events_along(*paths: tuple[str, str] | None) -> int:
    """A mask with a bit for the code of each event that moves a card in one of these ways."""
    return sum(1 << code for code, path in PATHS.items() if path in paths)


def card_move(event: events.Event, cards: CardSet) -> CardMove | None:
    code = events.CODES[type(event)]
    if (path := PATHS[code]) is None:
        return None
    fields = vars(event)
    seat, card = fields["seat"] ^ (code in ENEMY_TARGETS), fields.get("target", fields.get("card"))
    source, target = (_IN_PLAY[cards[card or 0].type] if each == "play" else each for each in path)
    source = "placed" if fields.get("placed") else source
    return CardMove(seat, card, source, target, whole="card" not in fields)
