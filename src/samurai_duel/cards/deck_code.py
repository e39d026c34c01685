"""A deck as a short code: its format, two characters for each kind, and two that check the rest.

The alphabet is Crockford's base 32, which has no letters that are mistaken for each other.
"""

import hashlib
import re
from collections.abc import Mapping

from samurai_duel.cards import limits
from samurai_duel.common.messages import InputError, Message

FORMAT = "1"
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("ilo", "110", " -")


def encode(copies_by_number: Mapping[int, int], pool_id: str) -> str:
    kinds = sorted(copies_by_number.items())
    body = FORMAT + "".join(
        _pair(number * limits.MAX_COPIES + count - 1) for number, count in kinds
    )
    return body + _check(body, pool_id)


def looks_like_one(text: str) -> bool:
    return re.fullmatch("[0-9][0-9a-z -]{4,}", text) is not None


def decode(typed: str, pool_id: str) -> dict[int, int]:
    code = typed.translate(_LOOKALIKES)
    body = code[:-2]
    if not re.fullmatch(f".([{_ALPHABET}]{{2}})+", code) or code[-2:] != _check(body, pool_id):
        raise InputError(Message("This deck code is mistyped, cut short, or from another pool."))
    if code[0] != FORMAT:
        raise InputError(Message("It was made by a newer Samurai Duel."))
    digits = [_ALPHABET.index(letter) for letter in body[1:]]
    values = (32 * high + low for high, low in zip(digits[::2], digits[1::2], strict=True))
    return {value // limits.MAX_COPIES: value % limits.MAX_COPIES + 1 for value in values}


def _pair(value: int) -> str:
    return _ALPHABET[value // 32 % 32] + _ALPHABET[value % 32]


def _check(body: str, pool_id: str) -> str:
    return _pair(int.from_bytes(hashlib.sha256(f"{pool_id} {body}".encode()).digest()[:2]))
