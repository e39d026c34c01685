"""The rules for one box: the docs' rules, with its own cards in place of the standard ones."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from samurai_duel.cards.card import Card, words_of
from samurai_duel.cards.card_set import CardSet, deck_sizes, is_basic
from samurai_duel.cards.pool import Pool
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import DEFAULT_RULES, READINGS
from samurai_duel.formats.pools import contents_of
from samurai_duel.text import cards as card_text
from samurai_duel.text import glossary
from samurai_duel.text.house_rules import in_words
from samurai_duel.text.language import Language
from samurai_duel.workshop import pool_words
from samurai_duel.workshop.printing.order import Order
from samurai_duel.workshop.printing.pieces import Pieces

Node = dict[str, Any]
_CARDS, _HOUSE_RULES = 5, 7  # among the sections, after the opening


def booklet(order: Order, pieces: Pieces) -> list[Node]:
    language = Language(order.language)
    # The lab's figures, in the last part, are the standard deck's.
    rules = language.rules_page().partition("\n### ")[0]
    page = re.sub(r"^(\[.*\)|</?div.*)$", "", rules, flags=re.MULTILINE)
    parser = MarkdownIt("commonmark")
    sections = [
        list(map(_node, SyntaxTreeNode(parser.parse(section)).children))
        for section in re.split(r"^(?=## )", page, flags=re.MULTILINE)
    ]
    sections[0][1:1] = _title(order, language)
    sections[0] += _about_the_box(order, language)
    listed = (
        _pool_list(order.pool, language, pieces)
        if order.pool
        else _card_list(order.cards, language, pieces)
    )
    sections[_CARDS][1:] = [*listed, *_glossary(order, language)]
    sections[_HOUSE_RULES][1:] = _other_readings(order, language)
    return [node for section in sections for node in section]


def _node(node: SyntaxTreeNode) -> Node:
    return {
        "type": node.type,
        "tag": node.tag,
        "text": node.content if not node.children else "",
        "children": list(map(_node, node.children)),
    }


def _title(order: Order, language: Language) -> Iterator[Node]:
    name = {"type": "text", "text": language.say(card_text.set_name(order.cards))}
    yield {"type": "heading", "tag": "h2", "children": [name]}
    if not order.pool:
        first, second = deck_sizes(order.cards)
        sizes = Message("Decks of {first} and {second} cards", first=first, second=second)
        yield {"type": "lead", "text": language.say(sizes)}


def _that_matter(changes: Iterable[str], order: Order) -> list[str]:
    """Without the house rule about toppling, if no card does that."""
    topples = any("topple" in words_of(card) for card in order.cards if any(card.copies))
    return [change for change in changes if topples or not change.startswith("assassination=")]


def _about_the_box(order: Order, language: Language) -> Iterator[Node]:
    setting_up = Message(
        "Sort the cards into two decks by the number at their foot, and shuffle each. Lay the "
        "Shogun and the score track between you. Put your hourglass on the card that you "
        "place, and take it off when your next turn begins."
    )
    if order.pool:
        setting_up = Message(
            "Each player takes a starter deck from the lists below, or builds a deck, and shuffles "
            "it. Lay the Shogun and the score track between you. Put your hourglass on the card "
            "that you place, and take it off when your next turn begins."
        )
    yield {"type": "note", "text": language.say(setting_up)}
    if not is_basic(order.cards):
        yield {"type": "note", "text": language.say(glossary.PRECEDENCE)}
    if changed := _that_matter(order.rules.changes_from(DEFAULT_RULES), order):
        opening = Message("This box has house rules, which come before the text.")
        sentences = map(language.say, [opening, *map(in_words, changed)])
        yield {"type": "note", "text": " ".join(sentences)}


def _other_readings(order: Order, language: Language) -> Iterator[Node]:
    in_force = order.rules.changes_from(DEFAULT_RULES)
    changes = (f"{rule}={value}" for rule, values in READINGS.items() for value in values[1:])
    others = [in_words(change) for change in _that_matter(changes, order) if change not in in_force]
    opening = Message("The rulebook can be read in other ways. You may agree on any of these:")
    yield {"type": "lead", "text": language.say(opening)}
    items = [{"type": "text", "text": language.say(words)} for words in others]
    yield {"type": "short_list", "children": items}
    if not in_force and [*order.cards] == [*CardSet.standard()]:  # where it was measured
        advice = Message(
            "Beginning is an advantage. For an even start, give the second player a head start of "
            "2 points."
        )
        yield {"type": "note", "text": language.say(advice)}


def _glossary(order: Order, language: Language) -> Iterator[Node]:
    def words(said: Message, ending: str = "") -> Node:
        return {"type": "text", "text": language.say(said) + ending}

    if entries := list(glossary.glossary(order.cards)):
        yield {"type": "heading", "tag": "h2", "children": [words(glossary.TITLE)]}
    for title, text in entries:
        lead = {"type": "strong", "children": [words(title, ": ")]}
        yield {"type": "paragraph", "children": [lead, words(text)]}


def _pool_list(pool: Pool, language: Language, pieces: Pieces) -> Iterator[Node]:
    def text(words: object) -> Node:
        return {"type": "text", "text": language.say(words)}

    def heading(words: object) -> Node:
        return {"type": "heading", "tag": "h2", "children": [text(words)]}

    contents = contents_of(pool)
    yield {"type": "paragraph", "children": [text(pool_words.limits_text(contents.limits))]}
    yield heading(pool_words.STARTERS)
    for name, deck in pool.decks.items():
        lead = {"type": "strong", "children": [text(contents.deck_names[name])]}
        listed = [lead, {"type": "text", "text": ": "}, text(pool_words.deck_list(pool, deck))]
        yield {"type": "paragraph", "children": listed}
    for title, cards in pool_words.by_clan(contents):
        yield heading(title)
        yield from _card_list(cards, language, pieces)


def _card_list(cards: Iterable[Card], language: Language, pieces: Pieces) -> Iterator[Node]:
    for card in cards:
        if any(card.copies):
            facts = language.say(card_text.facts(card))
            yield {"type": "card", "face": pieces.face(card, 0), "text": facts}
