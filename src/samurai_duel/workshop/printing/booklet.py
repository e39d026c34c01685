"""The rules for one box: the docs' rules, with its own cards in place of the standard ones."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from samurai_duel.engine.messages import Message
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.text import cards as card_text
from samurai_duel.text.language import Language
from samurai_duel.workshop.printing.order import Order
from samurai_duel.workshop.printing.pieces import Pieces

Node = dict[str, Any]
_CARDS, _HOUSE_RULES = 5, 7  # among the sections, after the opening


def booklet(order: Order, pieces: Pieces) -> list[Node]:
    language = Language(order.language)
    rules = language.rules_page().partition("\n### ")[
        0
    ]  # the lab's figures are the standard deck's
    page = re.sub(r"^(\[.*\)|</?div.*)$", "", rules, flags=re.MULTILINE)
    parser = MarkdownIt("commonmark").enable("table")
    sections = [
        list(map(_node, SyntaxTreeNode(parser.parse(section)).children))
        for section in re.split(r"^(?=## )", page, flags=re.MULTILINE)
    ]
    sections[0] += _about_the_box(order, language)
    sections[_CARDS][1:] = _card_list(order, language, pieces)
    house = sections[_HOUSE_RULES]
    del house[1 : [node["type"] for node in house].index("bullet_list")]  # about the program
    return [node for section in sections for node in section]


def _node(node: SyntaxTreeNode) -> Node:
    return {
        "type": node.type,
        "tag": node.tag,
        "text": node.content if not node.children else "",
        "children": list(map(_node, node.children)),
    }


def _about_the_box(order: Order, language: Language) -> Iterator[Node]:
    notes = [
        Message(
            "Sort the cards into two decks by the number at their foot, and shuffle each. Lay the "
            "Shogun and the score track between you. Put your hourglass on the card that you "
            "place, and take it off when your next turn begins."
        )
    ]
    if changed := order.rules.changes_from(DEFAULT_RULES):
        notes.append(
            Message(
                "This box has house rules, which come before the text: {rules}.",
                rules=tuple(map(_in_words, changed)),
            )
        )
    return ({"type": "note", "text": language.say(note)} for note in notes)


def _in_words(setting: str) -> Message:
    rule, _, value = setting.partition("=")
    if not value.isdecimal():
        return Message("{setting} (see House rules)", setting=setting)
    count = int(value)
    return {
        "points_to_win": Message("{count} points win", count=count),
        "opening_hand": Message("an opening or fresh hand is {count}", count=count),
        "hand_limit": Message("the hand limit is {count}", count=count),
        "turn_limit": Message("the game is drawn after turn {count}", count=count),
        "head_start": Message("the second player's points start at {count}", count=count),
    }[rule]


def _card_list(order: Order, language: Language, pieces: Pieces) -> Iterator[Node]:
    for card in order.cards:
        if any(card.copies):
            facts = language.say(card_text.facts(card))
            yield {"type": "card", "face": pieces.face(card, 0), "text": facts}
