"""What the player to move may do. It reads nothing that this player can't see."""

from samurai_duel.engine import codes, native
from samurai_duel.engine.state import State


class Choices:
    """The legal actions of one state, ascending, in a buffer that is used again."""

    def __init__(self) -> None:
        self.actions: list[int]
        native.allocate(self, b"actions", codes.MAX_ACTIONS)
        self.length = 0

    def fill(self, state: State) -> int:
        self.length = 0
        seat = state.player
        if state.step == codes.AT_ACTIVATE:
            self._add_each(state, codes.REVEAL, seat, state.reserve[seat])
            if state.armed[seat]:
                self._add_each(state, codes.USE, seat, usable(state))
            self._add_attacks(state)
            self._add(state.layout.action[codes.END][codes.NO_CARD])
        elif state.step == codes.AT_PLACE:
            self._add_each(state, codes.PLACE, seat, placeable(state))
            if not (state.layout.must_place and self.length):
                self._add(state.layout.action[codes.SKIP][codes.NO_CARD])
        elif state.step == codes.AT_PAY:
            self._add_each(state, codes.PAY, seat, state.hand[seat])
        elif state.step == codes.AT_TARGET:
            self._add_each(state, codes.TARGET, 1 - seat, targets(state, state.aiming))
            self._add(state.layout.action[codes.DECLINE][codes.NO_CARD])
        elif state.step == codes.AT_DISCARD:
            self._add_each(state, codes.DISCARD, seat, state.hand[seat])
        return self.length

    def _add(self, action: int) -> None:
        self.actions[self.length] = action
        self.length += 1

    def _add_each(self, state: State, verb: int, owner: int, cards: int) -> None:
        kinds = _one_of_each_kind(state, owner, cards)
        row = 2 * verb + owner
        at = self.length
        self.length += native.count(kinds)
        # Four at a time, past the end if need be: a loop of varying length is often mispredicted.
        while True:
            for _ in range(4):
                self.actions[at] = state.layout.action_at[row][native.first_index_or_any(kinds)]
                kinds &= kinds - 1
                at += 1
            if not kinds:
                return

    def _add_attacks(self, state: State) -> None:
        seat = state.player
        foe = 1 - seat
        ready = _one_of_each_kind(state, seat, state.ready[seat])
        while ready:
            kind = state.layout.kind_at[seat][native.first_index(ready)]
            ready &= ready - 1
            if not state.field[foe]:
                self._add(state.layout.attack[kind][codes.NO_CARD])
                continue
            victims = _one_of_each_kind(state, foe, beatable(state, kind))
            while victims:
                victim = state.layout.kind_at[foe][native.first_index(victims)]
                victims &= victims - 1
                self._add(state.layout.attack[kind][victim])

    def has(self, action: int) -> bool:
        found = False
        for index in range(self.length):
            found |= self.actions[index] == action
        return found

    def to_list(self) -> list[int]:
        listed = [0] * self.length
        for index in range(self.length):
            listed[index] = self.actions[index]
        return listed


def _one_of_each_kind(state: State, owner: int, cards: int) -> int:
    """The last copy of each kind among these cards: the sum carries any other copy up to it."""
    last = state.layout.last_copies[owner]
    others = state.layout.whole_deck[owner] ^ last
    return (((cards & others) + others) | cards) & last


def affordable(state: State, budget: int) -> int:
    """The cards in hand that cost no more than `budget`."""
    if budget < 0:
        return 0
    seat = state.player
    return state.hand[seat] & state.layout.cost_up_to[seat][min(budget, codes.MAX_COST)]


def placeable(state: State) -> int:
    return affordable(state, native.count(state.hand[state.player]) - 1)


def excess(state: State) -> int:
    """How far the mover's hand is over the limit."""
    return native.count(state.hand[state.player]) - state.layout.hand_limit


def attack_of(state: State, seat: int, kind: int) -> int:
    return state.layout.power[kind] + attack_bonus(state, seat)


def defence_of(state: State, seat: int, kind: int) -> int:
    return state.layout.power[kind] + _defence_bonus(state, seat)


def attack_needed(state: State, victim: int) -> int:
    """The least attack that defeats an enemy of this kind."""
    return defence_of(state, 1 - state.player, victim) + state.layout.winning_margin


def attack_bonus(state: State, seat: int) -> int:
    return state.rally[seat] + state.inspire[seat]


def _defence_bonus(state: State, seat: int) -> int:
    return state.guard[seat] + state.fortify[seat]


def beatable(state: State, attacker: int) -> int:
    """The enemy samurai that a samurai of this kind would defeat."""
    foe = 1 - state.player
    attack = attack_of(state, state.player, attacker)
    reach = attack - _defence_bonus(state, foe) - state.layout.winning_margin
    if reach < 0:
        return 0
    return state.field[foe] & state.layout.power_up_to[foe][min(reach, codes.MAX_POWER)]


def aims(state: State, kind: int) -> bool:
    """Whether this kind's effect needs a target."""
    effect = state.layout.effect[kind]
    return effect in (codes.DESTROY, codes.DISPEL)


def targets(state: State, kind: int) -> int:
    """The enemy cards that this kind's effect could be aimed at."""
    if state.layout.effect[kind] == codes.DESTROY:
        return state.field[1 - state.player]
    if state.layout.effect[kind] == codes.DISPEL:
        return state.specials[1 - state.player]
    return 0


def usable(state: State) -> int:
    """The armed samurai whose ability can happen now."""
    seat = state.player
    found = 0
    armed = state.armed[seat] if state.window else 0
    while armed:
        kind = state.layout.kind_at[seat][native.first_index(armed)]
        if not aims(state, kind) or targets(state, kind):
            found |= native.first(armed)
        armed &= armed - 1
    return found
