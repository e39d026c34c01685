"""A card set, listed."""

from rich.text import Text

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine.rules import Rules
from samurai_duel.terminal.screen import Screen
from samurai_duel.text import cards as card_text
from samurai_duel.text.glossary import glossary


def show_cards(screen: Screen, cards: CardSet, rules: Rules) -> None:
    for card in cards:
        show_card(screen, card, rules)
    show_glossary(screen, cards)


def show_card(screen: Screen, card: Card, rules: Rules) -> None:
    facts = card_text.facts(card)
    screen.line(Text.assemble(screen.text(card, "bold"), ": ", screen.text(facts)))
    if effect := card_text.effect_text(card, rules):
        screen.line(Text.assemble("    ", screen.text(effect, "dim")))


def show_glossary(screen: Screen, cards: CardSet) -> None:
    if entries := list(glossary(cards)):
        screen.say()
    for title, text in entries:
        screen.line(Text.assemble(screen.text(title, "bold"), ": ", screen.text(text)))
