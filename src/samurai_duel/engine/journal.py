"""Where the rules note what happens during one action, without allocating.

An event is one word: its code, its seat, a card's kind, and a detail that depends on the code.
"""

from samurai_duel.engine import codes, native


class Journal:
    def __init__(self) -> None:
        self.words: list[int]
        native.allocate(self, b"words", codes.MAX_FRESH_EVENTS)
        self.length = 0

    def add(self, event: int, seat: int, kind: int, detail: int) -> None:
        self.words[self.length] = pack(event, seat, kind, detail)
        self.length += 1


def pack(event: int, seat: int, kind: int, detail: int) -> int:
    return event | seat << 5 | kind << 7 | detail << 14


def event_in(word: int) -> int:
    return word & 31


def seat_in(word: int) -> int:
    return word >> 5 & 3


def kind_in(word: int) -> int:
    return word >> 7 & 127


def detail_in(word: int) -> int:
    return word >> 14
