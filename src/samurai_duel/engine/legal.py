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
            self._add_each(state, codes.TARGET, target_owner(state), aimed_at(state))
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
        ready = _one_of_each_kind(state, seat, attackers(state))
        while ready:
            kind = state.layout.kind_at[seat][native.first_index(ready)]
            ready &= ready - 1
            victims = _one_of_each_kind(state, foe, beatable(state, kind))
            while victims:
                victim = state.layout.kind_at[foe][native.first_index(victims)]
                victims &= victims - 1
                self._add(state.layout.attack[kind][victim])
            if reaches_shogun(state, kind):
                self._add(state.layout.attack[kind][codes.NO_CARD])

    def has(self, action: int) -> bool:
        found = False
        for index in range(self.length):
            found |= self.actions[index] == action
        return found

    def allows(self, state: State, action: int) -> bool:
        self.fill(state)
        return self.has(action)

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


def placeable(state: State) -> int:
    """The cards in hand that the others can pay for."""
    seat = state.player
    budget = min(native.count(state.hand[seat]) - 1, codes.MAX_COST)
    return state.hand[seat] & state.layout.cost_up_to[seat][budget] if budget >= 0 else 0


def holds(state: State, seat: int, part: int) -> bool:
    """Whether a part's condition held when play last stopped, or it has none."""
    return not state.layout.needs[part] & ~state.conditions[seat]


def condition_holds(state: State, kind: int) -> bool:
    """For the ability that the mover would use."""
    return holds(state, state.player, state.layout.part[codes.ON_REVEAL][kind])


def lasting_bonus(state: State, seat: int, kind: int, word: int) -> int:
    """What one copy gives now."""
    part = state.layout.part[word][kind]
    return state.layout.amount[4 * part] if part and holds(state, seat, part) else 0


def attack_of(state: State, seat: int, kind: int) -> int:
    own = state.layout.power[kind] + lasting_bonus(state, seat, kind, codes.FURY)
    return max(own + attack_bonus(state, seat) - state.weaken[1 - seat], 0)


def defence_of(state: State, seat: int, kind: int) -> int:
    own = state.layout.defence[kind] + lasting_bonus(state, seat, kind, codes.ARMOUR)
    return own + _defence_bonus(state, seat)


def attack_needed(state: State, victim: int) -> int:
    """The least attack that defeats an enemy of this kind."""
    return defence_of(state, 1 - state.player, victim) + state.layout.winning_margin


def attack_bonus(state: State, seat: int) -> int:
    return state.rally[seat] + state.inspire[seat]


def _defence_bonus(state: State, seat: int) -> int:
    return state.guard[seat] + state.fortify[seat]


def attackers(state: State) -> int:
    return state.ready[state.player] & ~state.layout.having[state.player][codes.SENTRY]


def bodyguards(state: State) -> int:
    """The enemy's."""
    return state.field[1 - state.player] & state.layout.having[1 - state.player][codes.BODYGUARD]


def reaches_shogun(state: State, attacker: int) -> bool:
    if not state.field[1 - state.player]:
        return True
    return state.layout.part[codes.STEALTH][attacker] != 0 and not bodyguards(state)


def beatable(state: State, attacker: int) -> int:
    """The enemy samurai that a samurai of this kind may attack, and would defeat."""
    foe = 1 - state.player
    if not state.field[foe]:
        return 0
    attack = attack_of(state, state.player, attacker)
    reach = attack - _defence_bonus(state, foe) - state.layout.winning_margin
    if reach < 0:
        return 0
    found = bodyguards(state) or state.field[foe]
    found &= state.layout.defence_up_to[foe][min(reach, codes.MAX_POWER)]
    armoured = found & state.layout.having[foe][codes.ARMOUR]
    while armoured:
        if attack < attack_needed(state, state.layout.kind_at[foe][native.first_index(armoured)]):
            found ^= native.first(armoured)
        armoured &= armoured - 1
    return found


def targets(state: State, seat: int, at: int) -> int:
    """The cards that a step of this seat's could act on."""
    foe = 1 - seat
    word = state.layout.word[at]
    most = state.layout.amount[at] or codes.MAX_POWER
    if word in (codes.DESTROY, codes.REPEL, codes.SWEEP):
        found = state.field[foe] & state.layout.power_up_to[foe][most]
        return found & ~state.layout.having[foe][codes.STEADFAST]
    if word == codes.DISPEL:
        return state.specials[foe]
    if word == codes.RECALL:
        return state.discards[seat]
    if word == codes.SUMMON:
        fallen = state.discards[seat] & state.layout.samurai[seat]
        return fallen & state.layout.cost_up_to[seat][most]
    if word == codes.REFRESH:
        return state.field[seat] & ~state.ready[seat]
    return state.field[seat] if word == codes.SACRIFICE else 0


def target_owner(state: State) -> int:
    return state.player ^ state.layout.aims_at_enemy[state.layout.word[state.cursor]]


def aimed_at(state: State) -> int:
    """The targets at step `target`. A tactic that has just reached the discards is not one."""
    found = targets(state, state.player, state.cursor)
    is_discarded = state.layout.card_type[state.aiming] == codes.TACTIC and not state.resolving
    if is_discarded and state.layout.word[state.cursor] == codes.RECALL:
        found ^= native.first(found & state.layout.copies[state.player][state.aiming])
    return found


def usable(state: State) -> int:
    """The armed samurai whose ability can happen now."""
    seat = state.player
    found = 0
    armed = state.armed[seat] if state.window else 0
    while armed:
        kind = state.layout.kind_at[seat][native.first_index(armed)]
        at = 4 * state.layout.part[codes.ON_REVEAL][kind]
        needs_target = state.layout.takes_choice[state.layout.word[at]]
        if condition_holds(state, kind) and (not needs_target or targets(state, seat, at)):
            found |= native.first(armed)
        armed &= armed - 1
    return found


def most_actions_a_turn(deck: int, is_basic: bool) -> int:
    """With decks of so many cards at most."""
    if is_basic:  # a card is at most paid, revealed, used, aimed twice, and attacks twice
        return 7 * deck + 3
    # It is paid, revealed or used, aimed thrice, attacks once and once for each of those targets,
    # and is discarded. Each enemy that is defeated may give one more attack.
    return 11 * deck + 3
