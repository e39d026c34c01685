"""TOML for a designer to edit: a table for each card, and a line for each of its keys.

tomli-w has no inline tables on request. It would put a name below its card, as `[cards.name]`,
and a key that the designer then added to the card would land in the name.
"""

import json
import re
from typing import Any

from samurai_duel.cards.card_set import CardSet


def set_toml(cards: CardSet) -> str:
    head = cards.to_dict()
    tables = [f"[[cards]]\n{_lines(card)}" for card in head.pop("cards")]
    return "\n".join([_lines(head), *tables])


def pool_toml(data: dict[str, Any]) -> str:
    head = dict(data)
    tables = [f"[limits]\n{_lines(head.pop('limits'))}"]
    tables += (f"[[{key}]]\n{_lines(each)}" for key in ("clans", "cards") for each in head.pop(key))
    for deck in map(dict, head.pop("decks")):
        cards = deck.pop("cards")
        tables += f"[[decks]]\n{_lines(deck)}", f"[decks.cards]\n{_lines(cards)}"
    return "\n".join([_lines(head), *tables])


def _lines(entries: dict[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_value(value)}\n" for key, value in entries.items())


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)  # TOML's strings, numbers and lists are JSON's
