"""Ways to finish the mover's turn, found by beam search and ranked by a quick estimate.

A *plan* is the actions up to `end`, as found in one world. Discards after a draw are left open. In
another world an ambush or a raid may make an action illegal, and there a policy takes over.
"""

from array import array

from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.network.inference import Inference
from samurai_duel.search.policies import Greedy

Plan = tuple[int, ...]

_CASES = 64
_POSITIONS_A_LINE = 60  # of the beam
_VALUES, _PLAYOUTS = 8, 64  # worlds for an estimate, with a network and without
_ATTACKING, _GREEDY, _USUAL = 0, 1, 2  # the policies that finish a turn


class Planner:
    """Plans that lead to the same position count as one: the first that was found."""

    def __init__(
        self, infoset: InfoSet, greedy: Greedy, inference: Inference | None, key: int
    ) -> None:
        self.greedy = greedy
        self.inference = inference
        self.choices = Choices()
        self.start = State(greedy.layout)
        self.state = State(greedy.layout)
        self.samples = _PLAYOUTS if inference is None else _VALUES
        self.rows = self.state.new_rows(self.samples)
        self._sample(Worlds(infoset, _CASES, key), key)
        self.plans: dict[int, Plan] = {}  # by a hash of the position that they lead to
        self.estimates: dict[Plan, float] = {}

    def _sample(self, worlds: Worlds, key: int) -> None:
        for sample in range(self.samples):
            worlds.sample(self.start, native.random_word(key, sample))
            self.start.store(self.rows, sample)

    def usual(self, move: Plan) -> Plan:
        """As the network would most likely go on, or without one `greedy`."""
        return self._finished(move, _USUAL)

    def search(self, move: Plan, width: int) -> list[Plan]:
        """The best first. In a vast turn, it leaves the later actions to its policies."""
        found = dict.fromkeys(self._endings(move))
        seen: set[int] = set()
        beam = [move]
        while beam and len(seen) < width * _POSITIONS_A_LINE:
            promise: dict[Plan, float] = {}
            for line in self._extended(beam):
                self._replay(line)
                if (position := self.state.digest()) not in seen:
                    seen.add(position)
                    endings = self._endings(line)
                    found.update(dict.fromkeys(endings))
                    if self._next_actions(line):
                        promise[line] = max(map(self.estimates.__getitem__, endings))
            beam = sorted(promise, key=promise.__getitem__, reverse=True)[:width]
        return sorted(found, key=self.estimates.__getitem__, reverse=True)

    def wins(self, plan: Plan) -> bool:
        self._replay(plan)
        return self.state.winner == self.start.player

    def _extended(self, lines: list[Plan]) -> list[Plan]:
        return [(*line, action) for line in lines for action in self._next_actions(line)]

    def _next_actions(self, line: Plan) -> list[int]:
        self._replay(line)
        if not self._goes_on() or self.state.step == codes.AT_DISCARD:
            return []
        self.choices.fill(self.state)
        return self.choices.to_list()

    def _endings(self, line: Plan) -> list[Plan]:
        """With no further card revealed, and with all of them."""
        return [self._finished(line, _ATTACKING), self._finished(line, _GREEDY)]

    def _finished(self, line: Plan, policy: int) -> Plan:
        self._replay(line)
        while self._goes_on():
            action = self._choose(policy)
            turns.play(self.state, action)
            line += (action,)
        plan = self.plans.setdefault(self.state.digest(), line)
        if plan not in self.estimates:
            self.estimates[plan] = self._estimate(array("i", [*plan, -1]))
        return plan

    def _choose(self, policy: int) -> int:
        if self.inference is not None and (policy == _USUAL or self.state.step == codes.AT_DISCARD):
            odds = self.inference.policy(self.state)
            return max(odds, key=odds.__getitem__)
        reserve = self.state.reserve[self.start.player]
        if policy == _ATTACKING:  # greedy, with nothing to reveal
            self.state.reserve[self.start.player] = 0
        action = self.greedy.choose(self.state)
        self.state.reserve[self.start.player] = reserve
        return action

    def _replay(self, line: Plan) -> None:
        self.state.copy_from(self.start)
        for action in line:
            turns.play(self.state, action)

    def _goes_on(self) -> bool:
        if self.state.step == codes.AT_DISCARD:
            return self.state.drawn[self.start.player] == self.start.drawn[self.start.player]
        return self.state.step != codes.OVER and self.state.turn == self.start.turn

    def _estimate(self, actions: "array[int]") -> float:
        """The actions end with -1."""
        total = 0.0
        thread = native.release_gil()
        for sample in range(self.samples):
            self.state.load(self.rows, sample)
            index = 0
            while actions[index] >= 0 and self.choices.allows(self.state, actions[index]):
                turns.play(self.state, actions[index])
                index += 1
            total += self._value()
        native.acquire_gil(thread)
        return total / self.samples

    def _value(self) -> float:
        """From -1 to 1: the network's at the opponent's first choice, or else a playout's."""
        seat = self.start.player
        while self.state.step != codes.OVER:
            is_later = self.state.turn > self.start.turn
            if self.inference is not None and is_later and self.inference.look(self.state) > 1:
                value = self.inference.value(self.state)
                return value if self.state.player == seat else -value
            turns.play(self.state, self.greedy.choose(self.state))
        return (self.state.winner == seat) - (self.state.winner == 1 - seat)
