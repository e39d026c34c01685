"""Card files in TOML and JSON: their data, and the line that each card and key is on."""

import re
import tomllib
from collections import Counter
from functools import cached_property
from typing import Any

from samurai_duel.cards.set_reading import by_number
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.formats.files import parse_json, too_complex

_STRING_OR_COMMENT = (
    r""""{3}(?:[^\\]|\\.)*?"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+"""
)
_TOKEN = re.compile(
    rf"""(?P<card>\[\[\s*["']?cards["']?\s*\]\])|(?P<bracket>[\[\]{{}}])"""
    rf"|(?P<word>{_STRING_OR_COMMENT}|[\w-]++)(?P<key>[ \t]*[:=.])?",
    re.DOTALL,
)
LOOKS_LIKE_TOML = re.compile(
    r"^[ \t]*(\[\[?\s*cards?\s*\]|(cards|format|name)[ \t]*=)", re.MULTILINE
)
LOOKS_LIKE_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
_POOL_KEY_IN_TOML = re.compile(
    r"^[ \t]*(pool[ \t]*=|\[\[[ \t]*(clans|decks)[ \t]*\])", re.MULTILINE
)
_POOL_KEY_IN_JSON = re.compile(r'"pool"\s*:\s*"?\d|"clans"\s*:\s*\[')


def looks_like_a_pool(text: str) -> bool:
    key = _POOL_KEY_IN_JSON if LOOKS_LIKE_JSON.match(text) else _POOL_KEY_IN_TOML
    return key.search(text) is not None


def toml_data(text: str) -> object:
    try:
        return tomllib.loads(_plain(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(Message("This is not valid TOML: {cause}", cause=str(error))) from None
    except (RecursionError, ValueError):
        raise too_complex() from None


def json_data(text: str) -> object:
    """A bare list is taken for the cards."""
    repeated: list[str] = []

    def table(pairs: list[tuple[str, Any]]) -> object:
        if len(entries := dict(pairs)) < len(pairs):
            repeated.append(Counter(key for key, _ in pairs).most_common(1)[0][0])
        return entries

    data = parse_json(_plain(text), table)
    if repeated:
        raise InputError(Message("The key {key} is given twice.", key=shown(repeated[0])))
    return {"cards": data} if isinstance(data, list) else data


def _plain(text: str) -> str:
    # A Persian keyboard leaves digits and direction marks that are allowed only inside strings.
    pieces = re.split(f"({_STRING_OR_COMMENT})", text, flags=re.DOTALL)
    pieces[::2] = map(spelling.plain_syntax, pieces[::2])
    return "".join(pieces)


class Lines:
    """Neither parser keeps positions, so the text is scanned again when one is wanted."""

    def __init__(self, text: str) -> None:
        self._text = text

    def place(self, card: int, key: str | None) -> Message:
        if card >= len(self._offsets):
            return by_number(card, key)
        offset = self._offsets[card].get(key, self._offsets[card][None])
        return Message("Line {number}", number=self._text.count("\n", 0, offset) + 1)

    @cached_property
    def _offsets(self) -> list[dict[str | None, int]]:
        cards: list[dict[str | None, int]] = []
        brackets, card_depth = "", -1
        for token in _TOKEN.finditer(self._text):
            if bracket := token["bracket"]:
                brackets = brackets + bracket if bracket in "[{" else brackets[:-1]
            if token["card"] or (bracket == "{" and brackets in ("[{", "{[{")):
                cards.append({None: token.start()})
                card_depth = len(brackets)
            elif token["key"] and len(brackets) == card_depth:
                cards[-1].setdefault(token["word"].strip("\"'"), token.start())
        return cards
