"""Draws that a caller dictates."""

from collections.abc import Callable, Iterable

from samurai_duel.common.messages import InputError, Message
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


def dictated_card(dealer: Dealer, layout: Layout, seat: int, drawn: int, deck: int) -> int:
    """The dealer's choice as a mask, or 0 if it made none."""
    card_id = dealer(seat, drawn, layout.ids(seat, deck))
    if card_id is None:
        return 0
    kind = layout.cards.index(card_id)
    if card := layout.one_of(seat, kind, deck):
        return card
    raise InputError(
        Message(
            "Seat {seat} can't draw {card}: its deck has none.", seat=seat, card=layout.cards[kind]
        )
    )
