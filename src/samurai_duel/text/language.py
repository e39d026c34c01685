"""Messages said in English or Persian, from the one catalogue."""

import gettext
import io
import re
from functools import cache
from importlib import resources
from typing import TypedDict

from samurai_duel.cards.card import LANGUAGES, Card, Name
from samurai_duel.common.messages import Bilingual, Counted, Message

_PERSIAN_DIGITS = str.maketrans("0123456789.%", "۰۱۲۳۴۵۶۷۸۹٫٪")
_PERSIAN, _NOT_PERSIAN = re.compile("[\u0600-\u06ff]"), re.compile("[^\u0600-\u06ff \u200c]")
_ISOLATE, _LEFT_TO_RIGHT, _END_ISOLATE = "\u2068", "\u2066", "\u2069"


class Figure(str):
    """A number already laid out, such as "+2" or "97.5%", whose digits follow the language."""


class NameOf(int):
    """Stands for a seat's name, which only a screen knows."""


class Words(TypedDict):
    en: str
    fa: str


class Sentence(TypedDict):
    """In parts: text, and seats whose names go between."""

    en: list[str | int]
    fa: list[str | int]


class Language:
    def __init__(self, code: str) -> None:
        if code not in LANGUAGES:
            raise ValueError(f"No such language: {code!r}")
        self.code = code
        self.right_to_left = code == "fa"
        self._catalogue = _catalogue(code)

    def say(self, value: object) -> str:
        """A message, a card, a number, a tuple of these, or text that is kept as it is."""
        if isinstance(value, Message):
            words = {name: self.say(param) for name, param in value.params.items()}
            return self._template(value).format_map(words)
        if isinstance(value, tuple) and not isinstance(value, Name):
            return self._listed(value)
        if isinstance(value, NameOf):
            return f"\0{value:d}\0"
        if isinstance(value, int | Figure):
            return self._figure(f"{value:,}" if isinstance(value, int) and value > 9999 else value)
        name = value.name if isinstance(value, Card) else value
        return self._bidi_isolated(
            getattr(name, self.code) if isinstance(name, Name) else str(name)
        )

    def rules_page(self) -> str:
        name = "rules.md" if self.code == "en" else f"rules.{self.code}.md"
        return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")

    def _listed(self, values: tuple[object, ...]) -> str:
        """Cards end with "and". Other lists may be of alternatives, or cut short."""
        words = list(map(self.say, values))
        if len(words) > 1 and isinstance(values[-1], Card):
            words[-2:] = [(" و " if self.right_to_left else " and ").join(words[-2:])]
        return ("، " if self.right_to_left else ", ").join(words)

    def _template(self, message: Message) -> str:
        if isinstance(message, Bilingual):
            return message.persian if self.code == "fa" else message.template
        if isinstance(message, Counted):
            return self._catalogue.ngettext(message.template, message.plural, message.count)
        return self._catalogue.gettext(message.template)

    def _figure(self, number: int | str) -> str:
        if not self.right_to_left:
            return str(number)
        digits = str(number).translate(_PERSIAN_DIGITS).replace(",", "٬")
        has_a_sign = digits[0] in "+-−" or "٪" in digits
        return f"{_LEFT_TO_RIGHT}{digits}{_END_ISOLATE}" if has_a_sign else digits

    def _bidi_isolated(self, text: str) -> str:
        """Keep text of the other direction from swapping places with its neighbours."""
        foreign = (_NOT_PERSIAN if self.right_to_left else _PERSIAN).search(text)
        return f"{_ISOLATE}{text}{_END_ISOLATE}" if foreign else text


_language = cache(Language)


def in_each_language(value: object) -> Words:
    return {"en": _language("en").say(value), "fa": _language("fa").say(value)}


def in_parts(message: Message) -> Sentence:
    """No card's name can hold the character that marks a `NameOf`."""

    def parts(text: str) -> list[str | int]:
        return [int(part) if at % 2 else part for at, part in enumerate(text.split("\0")) if part]

    words = in_each_language(message)
    return {"en": parts(words["en"]), "fa": parts(words["fa"])}


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    compiled = resources.files(__package__).joinpath(f"{code}.mo").read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compiled))
