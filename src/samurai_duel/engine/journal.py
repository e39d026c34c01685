"""Where the rules note what happens during one action.

An event is one word: its code, its seat, a card's kind, and a detail that depends on the code.
"""

from samurai_duel.engine import codes, native


class Journal:
    """Events past its buffer go to a list, so no action can cause too many."""

    def __init__(self) -> None:
        self.words: list[int]
        native.allocate(self, b"words", codes.JOURNAL_WORDS)
        self.length = 0
        self.overflow: list[int] = []

    def add(self, event: int, seat: int, kind: int, detail: int) -> None:
        if self.length < codes.JOURNAL_WORDS:
            self.words[self.length] = pack(event, seat, kind, detail)
        else:
            self._overflow(pack(event, seat, kind, detail))
        self.length += 1

    def _overflow(self, word: int) -> None:
        self.overflow.append(word)

    def word(self, index: int) -> int:
        if index < codes.JOURNAL_WORDS:
            return self.words[index]
        return self.overflow[index - codes.JOURNAL_WORDS]

    def clear(self) -> None:
        if self.length > codes.JOURNAL_WORDS:
            self.overflow = []
        self.length = 0


def pack(event: int, seat: int, kind: int, detail: int) -> int:
    return event | seat << 6 | kind << 8 | detail << 15


def event_in(word: int) -> int:
    return word & 63


def seat_in(word: int) -> int:
    return word >> 6 & 3


def kind_in(word: int) -> int:
    return word >> 8 & 127


def detail_in(word: int) -> int:
    return word >> 15


def slot_in(word: int) -> int:
    return detail_in(word) % codes.WAS_PLACED
