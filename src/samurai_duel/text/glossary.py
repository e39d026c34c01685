"""What a player must know of a card set's words, beyond the rulebook and the cards themselves."""

from collections.abc import Iterator

from samurai_duel.cards.card import words_of
from samurai_duel.cards.card_set import CardSet, is_basic
from samurai_duel.cards.vocabulary import CONDITIONS, KEYWORDS, TRIGGERS
from samurai_duel.common.messages import Message
from samurai_duel.text.abilities import in_a_row, meaning, word_name

PRECEDENCE = Message("Where a card or a keyword disagrees with these rules, the card is right.")
TITLE = Message("The words on these cards")


def glossary(cards: CardSet) -> Iterator[tuple[Message, Message]]:
    """Each entry's title and text. A basic set needs none."""
    if is_basic(cards):
        return
    in_decks = [card for card in cards if any(card.copies)]
    words = set().union(*map(words_of, in_decks))
    yield from ((word_name(word), meaning(word)) for word in KEYWORDS if word in words)
    if "ambush" in words:
        details = Message(
            "It must spring, even if it was only just placed, and only one does: the first in the "
            "list of cards. It comes into play without being revealed, and its ambush text "
            "happens. The attack then goes on if it is still legal. You may instead reveal the "
            "card as usual, without its ambush text."
        )
        yield word_name("ambush"), in_a_row([meaning("ambush"), details])
    if any(card.defence != card.power for card in in_decks):
        yield (
            Message("Defence"),
            Message(
                "The number on a shield is what an attacker must match. Without one, that is "
                "the power."
            ),
        )
    if words & TRIGGERS.keys() - {"ambush"}:
        yield (
            Message("Triggers"),
            Message(
                "An ability that names its own moment always happens then, even after an attack or "
                "in the other player's turn. Several wait in line: first those of the player whose "
                "turn it is, in the order of the list of cards."
            ),
        )
    if words & CONDITIONS.keys():
        yield (
            Message("Conditions"),
            Message(
                "“If” is tested once, as the ability begins. “As long as” is tested all the time."
            ),
        )
    if words & {"on fall", "undying", "sweep", "sacrifice", "riposte"}:
        yield (
            Message("Falling"),
            Message(
                "A samurai falls when it is defeated, destroyed, swept away or sacrificed, and "
                "goes to the discards. Being sent back to the hand isn't falling."
            ),
        )
    if words & {"plunder", "raid", "spy"}:
        yield (
            Message("Hidden cards"),
            Message(
                "A card that is lost at random goes to the discards face up. A card that is shown "
                "stays where it is, and stays known."
            ),
        )
