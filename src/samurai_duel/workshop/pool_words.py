"""How the workshop's lists, reports and printed boxes speak of a pool."""

from collections.abc import Iterator

from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.deck_limits import Deck, Limits
from samurai_duel.cards.pool import Pool
from samurai_duel.cards.pool_reading import PoolReading
from samurai_duel.common.messages import Bilingual, Counted, Message

NEUTRAL, STARTERS = Message("Neutral"), Message("The starter decks")


def by_clan(contents: PoolReading) -> Iterator[tuple[Name | Message, list[Card]]]:
    """Each clan's name with its cards, and then the neutral ones."""
    for clan in (*contents.clans, None):
        if cards := [each.card for each in contents.listings.values() if each.clan == clan]:
            yield (contents.clans[clan].name if clan else NEUTRAL), cards


def deck_list(pool: Pool, deck: Deck) -> tuple[Message, ...]:
    return tuple(
        Bilingual(("{count} {card}", "{count} {card}"), count=count, card=pool[card])
        for card, count in deck.items()
    )


def limits_text(limits: Limits) -> Message:
    return Counted(
        "A deck has {size} cards, from {count} clan and the neutral cards. At most {neutral} may "
        "be neutral.",
        "A deck has {size} cards, from up to {count} clans and the neutral cards. At most "
        "{neutral} may be neutral.",
        limits.clans,
        size=limits.size,
        neutral=limits.neutral,
    )
