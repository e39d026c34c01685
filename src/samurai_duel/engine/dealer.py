"""Draws that a caller dictates."""

from collections.abc import Callable, Iterable

from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import codes
from samurai_duel.engine.layout import Layout

# Given a seat, how many cards it has drawn so far and the ids in its deck, a dealer names the card
# that it draws next, or leaves that to the seed with None.
Dealer = Callable[[int, int, tuple[str, ...]], str | None]


class Script:
    """A dealer that gives each seat these cards first, in order."""

    def __init__(self, seat_0: Iterable[str] = (), seat_1: Iterable[str] = ()) -> None:
        self._draws = tuple(seat_0), tuple(seat_1)

    def __call__(self, seat: int, drawn: int, deck: tuple[str, ...]) -> str | None:
        return self._draws[seat][drawn] if drawn < len(self._draws[seat]) else None


def dictated_kind(dealer: Dealer, layout: Layout, seat: int, drawn: int, pool: int) -> int:
    """The dealer's choice, or `NO_CARD` if it made none."""
    card_id = dealer(seat, drawn, layout.ids(seat, pool))
    if card_id is None:
        return codes.NO_CARD
    kind = layout.cards.index(card_id)
    if layout.one_of(seat, kind, pool):
        return kind
    raise InputError(
        Message(
            "Seat {seat} can't draw {card}: its deck has none.", seat=seat, card=layout.cards[kind]
        )
    )
