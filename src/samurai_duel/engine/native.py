"""Stand-ins for the C functions that native.pxd binds to the same names. Never compiled."""

import math
from collections.abc import Sequence

WORD = (1 << 64) - 1

log = math.log
sqrt = math.sqrt
exp = math.exp
tanh = math.tanh


def count(cards: int) -> int:
    return cards.bit_count()


def first(cards: int) -> int:
    """The lowest card of a mask, as a mask."""
    return cards & -cards


def first_index(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def first_index_or_any(cards: int) -> int:
    """As `first_index`, but an empty mask is allowed, and gives some index."""
    return first_index(cards | 1 << 63)


def nth(cards: int, n: int) -> int:
    for _ in range(n):
        cards &= cards - 1
    return cards & -cards


def random_word(key: int, index: int) -> int:
    """Any word of a key's SplitMix64 stream, with no state to carry between calls."""
    word = (key + (index + 1) * 0x9E3779B97F4A7C15) & WORD
    word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & WORD
    return word ^ (word >> 31)


def random_below(key: int, index: int, bound: int) -> int:
    """A number from 0 to `bound` - 1, for a bound under 2**16."""
    return ((random_word(key, index) >> 16) * bound) >> 48


def random_share(key: int, index: int) -> float:
    """A number from 0 to just under 1."""
    return (random_word(key, index) >> 34) / 2**30


def small_integer(value: object) -> int:
    """A plain integer from 0 to 2**15 - 1 as it is, and -1 for anything else."""
    return value if type(value) is int and 0 <= value < 1 << 15 else -1


def sum_rows(
    out: list[int], at: int, table: Sequence[int], start: int, cards: int, size: int, words: int
) -> None:
    """Adds up a row of the table for each of the `size` bytes of `cards`, and writes its bytes."""
    for word in range(words):
        rows = (256 * byte + (cards >> 8 * byte & 255) for byte in range(size))
        total = sum([table[start + row * words + word] for row in rows]) if cards else 0
        out[at + 8 * word : at + 8 * word + 8] = total.to_bytes(8, "little")


def allocate(owner: object, name: bytes, length: int) -> None:
    """Give an object the zeroed array that, compiled, is part of it already."""
    setattr(owner, name.decode(), [0] * length)


def release_gil() -> int:
    return 0


def acquire_gil(thread: int) -> None:
    pass
