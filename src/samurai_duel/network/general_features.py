"""What the general network reads of a state. Each number means the same in every card set.

First come `GLOBALS` numbers, then `ZONES` for each kind, and then two secrets for each kind.
All but the secrets are worked out from what the mover can see, and none is below 0.
"""

from collections.abc import MutableSequence

from samurai_duel.cards.card import Card, reveal_ability
from samurai_duel.engine import codes, legal, native, passives
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.state import State
from samurai_duel.network.features import Features

GLOBALS, ZONES, SECRETS = 208, 16, 2
SIZES = GLOBALS, ZONES, SECRETS  # compiled, those three are not seen from outside
AIMING, HAND, PLACED, RESERVE, IN_PLAY, READY, ARMED, DISCARDS, DECK, THREATENED = range(10)
THEIR_IN_PLAY, THEIR_DISCARDS, THEIR_UNSEEN, THEIR_HELD, THEIR_FACE_DOWN, BEATABLE = range(10, 16)
_PILE = 4.0  # a larger pile is scaled down to this many cards, so only its mix counts


class GeneralFeatures(Features):
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.size = GLOBALS + ZONES * self.layout.kinds
        self.secrets = SECRETS * self.layout.kinds
        self.attacks: list[int]
        self.scores: list[int]  # these three are what revealing each kind gives at once
        self.boosts: list[int]
        self.removes: list[int]
        for name in (b"attacks", b"scores", b"boosts", b"removes"):
            native.allocate(self, name, codes.MAX_DECK)
        for kind, card in enumerate(layout.cards):
            topples = 0 if self.layout.topple_backfires else _total(card, "topple")
            self.scores[kind] = _total(card, "score") + codes.TOPPLE_POINTS * topples
            self.boosts[kind] = _total(card, "rally")
            self.removes[kind] = _steps(card, "destroy", "repel", "sweep")

    def bind(self, numbers: MutableSequence[float]) -> None:
        self.out = numbers

    def write(self, state: State, at: int) -> None:
        for index in range(at, at + self.size):
            self.out[index] = 0.0
        seat, foe = state.player, 1 - state.player
        self._write_zones(state, at + GLOBALS)
        at = self._one_hot(at, state.step, 5)
        at = self._one_hot(at, state.owed - 1, 3)
        at = self._one_hot(at, state.cursor & 3 if state.step == codes.AT_TARGET else -1, 3)
        at = self._one_hot(at, state.turn - 1 if state.turn < 3 else -1, 2)
        turns_left = self.layout.turn_limit - state.turn
        self.out[at] = state.window
        self.out[at + 1] = 1.0 - turns_left / 16.0 if turns_left < 16 else 0.0
        at = self._write_side(state, self._write_side(state, at + 2, seat), foe)
        now = legal.attack_bonus(state, seat) - state.weaken[foe]
        at = self._write_assault(state, at, seat, state.ready[seat], 0, now)
        at = self._write_assault(state, at, seat, state.ready[seat], state.reserve[seat], now)
        face_down = state.reserve[seat] | state.placed[seat]
        at = self._write_assault(state, at, seat, state.field[seat], face_down, state.inspire[seat])
        self._write_assault(
            state, at, foe, state.field[foe], 0, state.inspire[foe] - state.weaken[seat]
        )

    def write_secrets(self, state: State, at: int) -> None:
        foe = 1 - state.player
        for index in range(at, at + self.secrets):
            self.out[index] = 0.0
        self._add(at, SECRETS, foe, state.hand[foe], 1.0)
        self._add(at + 1, SECRETS, foe, state.placed[foe] | state.reserve[foe], 1.0)

    def _write_side(self, state: State, at: int, side: int) -> int:
        needed = self.layout.points_to_win - state.points[side]
        at = self._one_hot(at, needed - 1, 16)
        at = self._one_hot(at, native.count(state.hand[side]), 9)
        at = self._one_hot(at, native.count(state.deck[side]), 7)
        at = self._one_hot(at, native.count(state.field[side]), 5)
        at = self._one_hot(at, native.count(state.reserve[side]), 4)
        placed = self._cost(side, state.placed[side]) if state.placed[side] else -1
        at = self._one_hot(at, placed, 5)
        at = self._one_hot(at, self._best_attack(state, side, state.field[side]), 7)
        conditions = passives.conditions_of(state, side, 0)
        for bit in range(5):
            self.out[at + bit] = conditions >> bit & 1
        self.out[at + 5] = _squashed(needed, 12)
        self.out[at + 6] = _squashed(state.points[side], 3)
        self.out[at + 7] = _squashed(native.count(state.hand[side]), 6)
        self.out[at + 8] = _squashed(native.count(state.deck[side]), 10)
        self.out[at + 9] = _squashed(native.count(state.discards[side]), 6)
        self.out[at + 10] = _squashed(state.guard[side], 2)
        self.out[at + 11] = _squashed(state.rally[side], 2)
        self.out[at + 12] = _squashed(state.fortify[side], 2)
        self.out[at + 13] = _squashed(state.inspire[side], 2)
        self.out[at + 14] = _squashed(state.weaken[side], 2)
        return at + 15

    def _write_assault(
        self, state: State, at: int, side: int, cards: int, face_down: int, bonus: int
    ) -> int:
        """A rough guess at an all-out attack. It only saves the network some sums."""
        points = removals = 0
        cards = (cards | face_down) & self.layout.samurai[side]
        cards &= ~self.layout.having[side][codes.SENTRY]
        while face_down:
            kind = self.layout.kind_at[side][native.first_index(face_down)]
            face_down &= face_down - 1
            bonus += legal.lasting_bonus(state, side, kind, codes.INSPIRE)
            if legal.holds(state, side, self.layout.part[codes.ON_REVEAL][kind]):
                points += self.scores[kind]
                bonus += self.boosts[kind]
                removals += self.removes[kind]
        count = total = unblocked = 0
        while cards:
            kind = self.layout.kind_at[side][native.first_index(cards)]
            cards &= cards - 1
            own = self.layout.power[kind] + legal.lasting_bonus(state, side, kind, codes.FURY)
            self.attacks[count] = max(own + bonus, 0)
            total += self.attacks[count]
            unblocked += self.attacks[count] * (self.layout.part[codes.STEALTH][kind] != 0)
            count += 1
        foe = 1 - side
        victims, left, defeated, survivors = state.field[foe], total, 0, 0
        while victims:
            kind = self.layout.kind_at[foe][native.first_index(victims)]
            victims &= victims - 1
            needed = legal.defence_of(state, foe, kind) + self.layout.winning_margin
            spent = self._spend_weakest(count, needed)
            left -= max(spent, 0)
            defeated += spent >= 0
            survivors += spent < 0
        if state.field[foe] & self.layout.having[foe][codes.BODYGUARD]:
            unblocked = 0
        points += max(unblocked, left if survivors <= removals else 0)
        needed = self.layout.points_to_win - state.points[side]
        at = self._one_hot(self._one_hot(at, survivors, 4), defeated - 1, 3)
        self.out[at] = _squashed(total, 5)
        self.out[at + 1] = _squashed(points, 4)
        self.out[at + 2] = 1.0 * points / needed if points < needed else 1.0
        self.out[at + 3] = points >= needed
        self.out[at + 4] = 2 * points >= needed
        self.out[at + 5] = _squashed(removals, 1)
        self.out[at + 6] = _squashed(count, 2)
        return at + 7

    def _spend_weakest(self, count: int, needed: int) -> int:
        """The least of the unspent attacks that is enough, or -1."""
        best = -1
        for index in range(count):
            if self.attacks[index] >= needed and (
                best < 0 or self.attacks[index] < self.attacks[best]
            ):
                best = index
        if best < 0:
            return -1
        attack, self.attacks[best] = self.attacks[best], -1
        return attack

    def _write_zones(self, state: State, at: int) -> None:
        seat, foe = state.player, 1 - state.player
        if state.aiming != codes.NO_CARD:
            self.out[at + ZONES * state.aiming + AIMING] = 1.0
        self._add(at + HAND, ZONES, seat, state.hand[seat], 1.0)
        self._add(at + PLACED, ZONES, seat, state.placed[seat], 1.0)
        self._add(at + RESERVE, ZONES, seat, state.reserve[seat], 1.0)
        self._add(at + IN_PLAY, ZONES, seat, state.field[seat] | state.specials[seat], 1.0)
        self._add(at + READY, ZONES, seat, state.ready[seat], 1.0)
        self._add(at + ARMED, ZONES, seat, state.armed[seat], 1.0)
        self._add_pile(at + DISCARDS, seat, state.discards[seat])
        self._add_pile(at + DECK, seat, state.deck[seat])
        self._add(at + THEIR_IN_PLAY, ZONES, foe, state.field[foe] | state.specials[foe], 1.0)
        self._add_pile(at + THEIR_DISCARDS, foe, state.discards[foe])
        self._add_outmatched(state, at + THREATENED, seat, state.field[foe])
        self._add_outmatched(state, at + BEATABLE, foe, state.ready[seat])
        self._add_beliefs(state, at, foe)

    def _add_outmatched(self, state: State, at: int, side: int, enemies: int) -> None:
        attack = self._best_attack(state, 1 - side, enemies) - self.layout.winning_margin
        cards = state.field[side]
        while cards:
            kind = self.layout.kind_at[side][native.first_index(cards)]
            cards &= cards - 1
            self.out[at + ZONES * kind] += attack >= legal.defence_of(state, side, kind)

    def _add_beliefs(self, state: State, at: int, foe: int) -> None:
        """How many of each kind the opponent is expected to hold, and to have face down."""
        face_down = state.placed[foe] | state.reserve[foe]
        held = state.hand[foe] | face_down
        self._add_pile(at + THEIR_UNSEEN, foe, held | state.deck[foe])
        unsure = native.count(held) - native.count(state.counted[foe])
        chance = 1.0 * unsure / (unsure + native.count(state.deck[foe])) if unsure > 0 else 0.0
        for kind in range(self.layout.kinds):
            sure = native.count(state.counted[foe] & self.layout.copies[foe][kind])
            unseen = native.count((held | state.deck[foe]) & self.layout.copies[foe][kind])
            self.out[at + ZONES * kind + THEIR_HELD] = sure + chance * max(unseen - sure, 0)
        self._add(at + THEIR_FACE_DOWN, ZONES, foe, face_down & state.shown[foe], 1.0)
        face_down &= ~state.shown[foe]
        for cost in range(codes.MAX_COST + 1):  # not card by card, whose order is a secret
            cards = face_down & self.layout.cost_up_to[foe][cost]
            face_down ^= cards
            if cards:
                cleared = native.count(cards & state.cleared[foe])
                self._add_face_down(at, cost, native.count(cards) - cleared, True)
                self._add_face_down(at, cost, cleared, False)

    def _add_face_down(self, at: int, cost: int, count: int, may_ambush: bool) -> None:
        total = 0.0
        for kind in range(self.layout.kinds if count else 0):
            total += self._odds(at, kind, cost, may_ambush)
        for kind in range(self.layout.kinds if total > 0 else 0):
            share = self._odds(at, kind, cost, may_ambush) / total
            self.out[at + ZONES * kind + THEIR_FACE_DOWN] += count * share

    def _odds(self, at: int, kind: int, cost: int, may_ambush: bool) -> float:
        fits = self.layout.cost[kind] == cost and (
            may_ambush or not self.layout.part[codes.AMBUSH][kind]
        )
        return self.out[at + ZONES * kind + THEIR_HELD] if fits else 0.0

    def _best_attack(self, state: State, side: int, cards: int) -> int:
        best = -1
        cards &= ~self.layout.having[side][codes.SENTRY]
        while cards:
            kind = self.layout.kind_at[side][native.first_index(cards)]
            cards &= cards - 1
            best = max(best, legal.attack_of(state, side, kind))
        return best

    def _cost(self, side: int, card: int) -> int:
        return self.layout.cost[self.layout.kind_at[side][native.first_index(card)]]

    def _add_pile(self, at: int, side: int, cards: int) -> None:
        self._add(at, ZONES, side, cards, _PILE / max(native.count(cards), _PILE))

    def _add(self, at: int, stride: int, side: int, cards: int, each: float) -> None:
        while cards:
            self.out[at + stride * self.layout.kind_at[side][native.first_index(cards)]] += each
            cards &= cards - 1

    def _one_hot(self, at: int, number: int, flags: int) -> int:
        """The last flag stands for any larger number too, and none for one below 0."""
        if number >= 0:
            self.out[at + min(number, flags - 1)] = 1.0
        return at + flags


def _squashed(number: int, usual: int) -> float:
    """From 0 towards 2, and 1 at the usual number."""
    return 2.0 * number / (number + usual) if number > 0 else 0.0


def _total(card: Card, word: str) -> int:
    ability = reveal_ability(card)
    return sum([step.amount or 1 for step in ability.steps if step.word == word]) if ability else 0


def _steps(card: Card, *words: str) -> int:
    ability = reveal_ability(card)
    return sum([step.word in words for step in ability.steps]) if ability else 0
