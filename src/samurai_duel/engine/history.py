"""All that has happened in a game, and the part of it that each seat saw.

Playing only appends words. What they mean to a seat is worked out when somebody first asks.
"""

from array import array

from samurai_duel.engine import codes, journal
from samurai_duel.engine.journal import Journal

Slot = tuple[int, int, int]  # a face-down card's kind, its cost, and its turn or 0 if unknown

_BLANK = array("i", [0]) * 512


class History:
    def __init__(self, turn: int, face_down: list[tuple[Slot, ...]]) -> None:
        self.words = _BLANK.__copy__()
        self.length = 0
        self.sorted = 0  # how many of the words have reached the logs
        self.turn = turn
        self.face_down = face_down
        self.logs: list[list[int]] = [[], [], []]  # for each seat, and for a spectator
        self.held: list[tuple[int, ...]] = []  # the kinds outside the deck at each reshuffle
        self.holding: list[int] = []
        self.boosts: dict[int, int] = {}  # how many of each `BOOSTED` word have yet to expire

    def copy(self) -> "History":
        twin = History(self.turn, self.face_down.copy())
        twin.take_words(self, self.length)
        twin.sorted = self.sorted
        twin.held = self.held.copy()
        twin.boosts = self.boosts.copy()
        twin.logs = [log.copy() for log in self.logs]
        return twin

    def take_words(self, other: "History", needed: int) -> None:
        """Copy the words of a history, or its own, into a buffer with room to spare."""
        words = _BLANK * (2 * needed // len(_BLANK) + 1)
        for index in range(other.length):
            words[index] = other.words[index]
        self.words = words
        self.length = other.length

    def drain(self, fresh: Journal) -> None:
        if self.length + fresh.length > len(self.words):
            self.take_words(self, self.length + fresh.length)
        for index in range(fresh.length):
            self.words[self.length + index] = fresh.word(index)
        self.length += fresh.length
        fresh.clear()

    def actions(self) -> list[int]:
        found = []
        for index in range(self.length):
            if journal.event_in(self.words[index]) == codes.ACTED:
                found.append(journal.detail_in(self.words[index]))
        return found

    def kinds_in(self, seat: int, event: int, other: int) -> list[int]:
        """The cards of that seat's events with either code."""
        found = []
        for index in range(self.length):
            word = self.words[index]
            if journal.event_in(word) in (event, other) and journal.seat_in(word) == seat:
                found.append(journal.kind_in(word))
        return found

    def catch_up(self) -> None:
        """Bring `logs`, `face_down` and `boosts` up to date."""
        while self.sorted < self.length:
            self.sorted += 1
            self._sort(self.words[self.sorted - 1])

    def forget(self) -> None:
        """Drop what has reached the logs, and empty them, for a walk that needs only new events."""
        self.length = self.sorted = 0
        self.held.clear()
        for log in self.logs:
            log.clear()

    def _sort(self, word: int) -> None:
        event = journal.event_in(word)
        seat = journal.seat_in(word)
        kind = journal.kind_in(word)
        detail = journal.detail_in(word)
        if event == codes.ACTED:
            return
        if event == codes.HELD:
            self.holding.append(kind)
            return
        if event == codes.EXPIRED:
            self._expire(seat)
            return
        if event == codes.SHOWN:
            self._show(seat, detail)
            return
        if event == codes.BOOSTED and detail % codes.WORD_COUNT < codes.FORTIFY:
            self.boosts[word] = self.boosts.get(word, 0) + 1
        elif event == codes.RESHUFFLED:
            self.held.append(tuple(self.holding))
            self.holding = []
        elif event == codes.TURN_BEGAN:
            self.turn = detail
        elif event == codes.PLACED:
            self.face_down[seat] += ((kind, detail, self.turn),)
        elif event in (codes.REVEALED, codes.AMBUSHED, codes.RAIDED):
            word = journal.pack(event, seat, kind, detail + self._turn_over(seat, kind))
        private = event in (codes.DREW, codes.PLACED)
        self._tell(
            seat, word, journal.pack(event, seat, codes.NO_CARD, detail) if private else word
        )
        if event == codes.FRESH_HAND:
            self._lose_reserve(seat)

    def _expire(self, seat: int) -> None:
        """Each side's rally for `NOBODY`, and otherwise that side's other boosts."""
        for word in list(self.boosts):
            is_rally = journal.detail_in(word) % codes.WORD_COUNT == codes.RALLY
            if seat == (codes.NOBODY if is_rally else journal.seat_in(word)):
                del self.boosts[word]

    def _show(self, seat: int, first: int) -> None:
        slots = self.face_down[seat]
        for index in range(first, len(slots)):
            word = journal.pack(codes.SHOWN, seat, slots[index][0], index)
            self._tell(seat, word, word)

    def _tell(self, seat: int, own: int, shared: int) -> None:
        for watcher in range(3):
            log = self.logs[watcher]
            log.append(own if watcher == seat else shared)

    def _turn_over(self, seat: int, kind: int) -> int:
        slots = self.face_down[seat]
        index = 0
        while slots[index][0] != kind:
            index += 1
        self.face_down[seat] = slots[:index] + slots[index + 1 :]
        return index

    def _lose_reserve(self, seat: int) -> None:
        # In the set's order: the discards don't show which card lay where.
        for slot in sorted(self.face_down[seat]):
            word = journal.pack(codes.LOST_RESERVE, seat, slot[0], 0)
            self._tell(seat, word, word)
        self.face_down[seat] = ()
