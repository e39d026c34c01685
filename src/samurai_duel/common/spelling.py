"""Typed text made comparable, whichever keyboard it came from."""

import re
import unicodedata

_PERSIAN_AND_ARABIC_DIGITS = "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩"
_LATIN_DIGITS = str.maketrans(_PERSIAN_AND_ARABIC_DIGITS, "0123456789" * 2)
_PERSIAN_LETTERS = str.maketrans("\u064a\u0643", "\u06cc\u06a9")
_LOOSE = str.maketrans("\u0649\u0622", "\u06cc\u0627", "\u0640")  # dotless ye, madda, stretching
_DIRECTION_MARKS = re.compile("[\u061c\u200b\u2060\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def latin_digits(text: str) -> str:
    return text.translate(_LATIN_DIGITS)


def plain_syntax(text: str) -> str:
    """Latin digits, ordinary spaces and no direction marks, for a parser that takes no other."""
    return latin_digits(_DIRECTION_MARKS.sub("", text)).replace("\u00a0", " ")


def tidy(text: str) -> str:
    """Text to keep and show: single spaces, Persian ی and ک, no invisible direction marks."""
    plain = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", text))
    return " ".join(plain.translate(_PERSIAN_LETTERS).split())


def fold(text: str) -> str:
    """Text to compare: tidy, in one case and with Latin digits."""
    return latin_digits(tidy(text)).casefold()


def letters(text: str) -> str:
    """Text to look up: folded, and with nothing but its letters and digits."""
    return "".join(filter(str.isalnum, fold(unicodedata.normalize("NFKC", text)))).translate(_LOOSE)


def has_persian(text: str) -> bool:
    return re.search("[\u0600-\u06ff]", text) is not None


def typed_number(text: str) -> int | None:
    digits = fold(text)
    return int(digits) if re.fullmatch(r"-?[0-9]{1,100}", digits) else None
