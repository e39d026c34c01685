"""A pool, listed."""

from rich.text import Text

from samurai_duel.cards.pool import Pool, code_of
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.pools import as_one_set, contents_of
from samurai_duel.terminal.card_list import show_card, show_glossary
from samurai_duel.terminal.screen import Screen
from samurai_duel.workshop import pool_words


def show_pool(screen: Screen, pool: Pool, rules: Rules) -> None:
    contents = contents_of(pool)
    for title, cards in pool_words.by_clan(contents):
        screen.say(title, "bold underline")
        for card in cards:
            show_card(screen, card, rules)
        screen.say()
    for name, deck in pool.decks.items():
        lead = screen.text(contents.deck_names[name], "bold")
        screen.line(Text.assemble(lead, ": ", screen.text(pool_words.deck_list(pool, deck))))
        screen.line(Text(f"    {code_of(pool, deck)}", "dim"))
    screen.say(pool_words.limits_text(contents.limits))
    show_glossary(screen, as_one_set(pool))
