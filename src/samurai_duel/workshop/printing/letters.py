"""Letters that no font has. Typst would leave them out without a word."""

import io
import unicodedata
from collections.abc import Iterable, Iterator

from fontTools.ttLib import TTFont

from samurai_duel.common.messages import InputError, Message, shown

MAX_FONT_MEGABYTES = 50


def letters_of(font: bytes) -> set[str]:
    try:
        if font.startswith(b"wOF"):
            raise ValueError("Typst reads no web font.")
        return set(map(chr, TTFont(io.BytesIO(font), fontNumber=0).getBestCmap()))
    except Exception:  # fontTools lets through whatever its parsers raise
        raise InputError(Message("This is not a TTF or OTF font, or it is damaged.")) from None


def missing_letters(names: Iterable[str], known: set[str]) -> Iterator[Message]:
    for name in dict.fromkeys(names):
        lacking = [
            f"{letter} (U+{ord(letter):04X})"
            for letter in dict.fromkeys(name)
            if letter not in known and unicodedata.category(letter) != "Cf" and letter != "\ufe0f"
        ]
        if lacking:
            yield Message(
                "The font lacks letters of {name}, so they won't be printed: {letters}.",
                name=shown(name),
                letters=tuple(lacking),
            )
