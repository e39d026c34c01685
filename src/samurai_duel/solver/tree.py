"""One walk over every history of a game, which leaves the game in sequence form.

A *sequence* is a seat's own choices so far, and 0 is the empty one. An ending then needs only each
seat's sequence, and its payoff times the chance of its draws. Steps with no choice are left out.
"""

from array import array
from collections.abc import Callable, Sequence

from samurai_duel.engine import codes, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.stepwise import Stepwise

MOST_MOVES = 400  # in one history. Python's stack must hold two calls for each


class Decisions:
    """A seat's information sets that offer a choice. Each comes after those that lead to it."""

    def __init__(self) -> None:
        self.numbers: dict[int, int] = {}  # by the key of what the seat has seen
        self.parents = array("i")  # the sequence that leads to each
        self.starts = array("i", [1])  # its first sequence, and one more entry for the end
        self.actions = array("h", [-1])  # each sequence's last
        self.paths = array("h")  # the moves of one history of each, one after another
        self.path_starts = array("q", [0])


class TreeWalk:
    """`check` is called now and then with the histories so far, and may raise to stop the walk."""

    def __init__(self, layout: Layout, check: Callable[[int], object]) -> None:
        self.game = Stepwise(layout)
        self.check = check
        self.rows = self.game.state.new_rows(MOST_MOVES + 1)
        self.path = array("h", [0]) * (MOST_MOVES + 1)
        self.seats = [Decisions(), Decisions()]
        self.sequences = [array("i"), array("i")]  # each ending's, by seat. A draw has no entry
        self.payoffs = array("d")  # for seat 0
        self.first_endings = 0  # how many of them follow from seat 0 beginning
        self.histories = 1
        self.longest_log = 0
        self.is_too_deep = False

    def run(self) -> None:
        for first in range(2):
            self.first_endings = len(self.payoffs)
            self.game = Stepwise(self.game.state.layout)
            self._play(0, first, 0.5, 0, 1, 0, 0, 0)

    def _play(
        self,
        depth: int,
        move: int,
        chance: float,
        key_0: int,
        key_1: int,
        sequence_0: int,
        sequence_1: int,
        events: int,
    ) -> None:
        if depth == MOST_MOVES:
            self.is_too_deep = True
        self.histories += 1
        if self.is_too_deep or not self.histories & 0xFFFF:
            self.check(self.histories)
        self.path[depth] = move
        self.game.apply(move)
        history = self.game.history
        history.catch_up()
        events += len(history.logs[0])
        key_0, key_1 = hash_events(key_0, history.logs[0]), hash_events(key_1, history.logs[1])
        history.forget()
        if self.game.state.step != codes.OVER:
            self._branch(depth + 1, chance, key_0, key_1, sequence_0, sequence_1, events)
            return
        self.longest_log = max(self.longest_log, events)
        if self.game.state.winner != codes.NOBODY:
            self.sequences[0].append(sequence_0)
            self.sequences[1].append(sequence_1)
            self.payoffs.append(-chance if self.game.state.winner else chance)

    def _branch(
        self,
        depth: int,
        chance: float,
        key_0: int,
        key_1: int,
        sequence_0: int,
        sequence_1: int,
        events: int,
    ) -> None:
        state, history = self.game.state, self.game.history
        state.store(self.rows, depth)
        face_down = history.face_down.copy()
        seat = start = -1
        if state.draws_due:
            moves = self.game.chances()
        else:
            moves = [(action, 1.0) for action in self.game.legal_actions()]
            if len(moves) > 1:
                seat = state.player
                key, parent = (key_1, sequence_1) if seat else (key_0, sequence_0)
                start = self._first_sequence(self.seats[seat], key, parent, moves, depth)
        for move, share in moves:
            state.load(self.rows, depth)
            history.face_down[:] = face_down
            sequence_0 = start if seat == 0 else sequence_0
            sequence_1 = start if seat == 1 else sequence_1
            self._play(depth, move, chance * share, key_0, key_1, sequence_0, sequence_1, events)
            start += 1

    def _first_sequence(
        self, own: Decisions, key: int, parent: int, moves: list[tuple[int, float]], depth: int
    ) -> int:
        number = own.numbers.setdefault(key, len(own.parents))
        if number == len(own.parents):
            own.parents.append(parent)
            own.actions.extend([move for move, _ in moves])
            own.starts.append(len(own.actions))
            for at in range(depth):
                own.paths.append(self.path[at])
            own.path_starts.append(len(own.paths))
        return own.starts[number]


def hash_events(key: int, log: Sequence[int]) -> int:
    """A 64-bit hash of a seat's events. It begins as the seat's number."""
    for word in log:
        key = native.random_word(key, word)
    return key
