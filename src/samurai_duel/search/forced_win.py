"""Whether the mover can win before the opponent moves again, whatever is hidden.

It tries orders of play, and each must win against every ambush that could spring and every random
card that could matter. An ambush is put face down only at the attack that it meets, so worlds that
don't differ yet are searched once.

A win that it finds is proved. Finding none proves nothing if it gave up.
"""

from samurai_duel.cards.card import words_of
from samurai_duel.counting.worlds import possible_ambushes
from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.preview import plain_world
from samurai_duel.search.policies import Greedy

BUDGET = 200_000 if COMPILED else 5000  # about a twentieth of a second
MAX_DEPTH = 250  # of actions and picks, which keeps the recursion within Python's limit

# Face-down enemy cards that may be an ambush: the stand-in there, and the cards that it may be.
Suspects = tuple[tuple[int, int], ...]


class ForcedWin:
    """For a view of the mover's. It sets `gave_up` once it has tried `budget` actions."""

    def __init__(self, infoset: InfoSet, greedy: Greedy, budget: int = BUDGET) -> None:
        self.greedy = greedy
        self.budget = budget
        self.seat = infoset.seat
        self.start = plain_world(infoset)
        self.state = self.start.copy()
        self.suspects = self._suspects(infoset)
        self.choices = Choices()
        self.rows = self.state.new_rows(MAX_DEPTH + 2)
        self.failed: set[object] = set()
        self.script: tuple[int, ...] = ()
        self.tried = 0
        self.gave_up = False
        # A card in hand can reach the field in this turn only through the discards.
        self.hand_matters = not greedy.layout.is_basic and (
            self._has("summon", self.seat) and self._has("plunder", 1 - self.seat)
        )

    def _has(self, word: str, side: int) -> bool:
        cards = self.greedy.layout.cards
        return any([card.copies[side] and word in words_of(card) for card in cards])  # noqa: C419

    def _suspects(self, infoset: InfoSet) -> Suspects:
        foe, world, found = 1 - self.seat, infoset.state.copy(), []
        for slot, cards in enumerate(possible_ambushes(infoset, foe)):
            stand_in = infoset.lay_stand_in(world, foe, slot)
            if cards & ~self.start.shown[foe] and slot >= infoset.shown[foe]:
                found.append((stand_in, cards & ~self.start.shown[foe]))
        return tuple(found)

    def winning_action(self) -> int:
        """-1 if it finds none."""
        self.state.copy_from(self.start)
        return self._search(0, self.suspects)

    def winning_move(self) -> tuple[int, ...]:
        """With the payment, if it places a card. Empty if it finds none."""
        move: tuple[int, ...] = ()
        self.state.copy_from(self.start)
        while (action := self._search(0, self.suspects)) >= 0:
            move += (action,)
            self._play(move)
            if self.state.step != codes.AT_PAY:
                is_placing = self.start.step == codes.AT_PLACE
                return (move[0], *sorted(move[1:])) if is_placing else tuple(sorted(move))
        return ()

    def wins_after(self, move: tuple[int, ...]) -> bool:
        """Only its last action may leave anything to chance."""
        self._play(move[: len(move) - 1])
        return self._wins(move[len(move) - 1], 0, self.suspects)

    def wins_by(self, plan: tuple[int, ...]) -> bool:
        """Whether these very actions win in every world. It has a budget of its own."""
        self.state.copy_from(self.start)
        failed, self.failed, self.script = self.failed, set(), plan
        tried, self.tried = self.tried, self.budget - BUDGET
        found = self._search(0, self.suspects) >= 0
        self.failed, self.script, self.tried = failed, (), tried
        return found

    def _play(self, actions: tuple[int, ...]) -> None:
        self.state.copy_from(self.start)
        for action in actions:
            turns.play(self.state, action)

    def _search(self, depth: int, suspects: Suspects) -> int:
        key = (self.state.digest(), suspects) if suspects else self.state.digest()
        if key in self.failed:
            return -1
        script = self.script
        self.state.store(self.rows, depth)
        for action in self._worth_trying():
            if self._is_spent(depth):
                return -1
            if script:
                self.script = script[1:] or (-1,)
            wins = self._wins(action, depth + 1, suspects)
            self.script = script
            if wins:
                return action
            self.state.load(self.rows, depth)
        self.failed.add(key)
        return -1

    def _is_spent(self, depth: int) -> bool:
        is_spent = self.tried >= self.budget or depth >= MAX_DEPTH
        self.gave_up |= is_spent
        return is_spent

    def _worth_trying(self) -> list[int]:
        """Greedy's choice first, which is usually the one."""
        if self.script:
            return [self.script[0]] * self.choices.allows(self.state, self.script[0])
        usual = self.greedy.choose(self.state)
        step = self.state.step
        is_placing = step in (codes.AT_PLACE, codes.AT_PAY)
        if step == codes.AT_DISCARD or (is_placing and self.state.layout.is_basic):
            return [usual]  # which cards go can't matter
        self.choices.fill(self.state)
        return [usual] + [action for action in self.choices.to_list() if action != usual]

    def _wins(self, action: int, depth: int, suspects: Suspects) -> bool:
        self.tried += 1
        if suspects and self.state.layout.verb_of[action] == codes.ATTACK:
            if not self._beats_every_ambush(action, depth, suspects):
                return False
            foe = 1 - self.seat
            if not self.state.shown[foe] & self.state.layout.having[foe][codes.AMBUSH]:
                suspects = ()  # none sprang, so there is none
        turns.apply(self.state, action)
        return self._wins_by_any_chance(depth, suspects)

    def _beats_every_ambush(self, action: int, depth: int, suspects: Suspects) -> bool:
        foe = 1 - self.seat
        self.state.store(self.rows, depth)
        for stand_in, cards in suspects:
            left = cards
            while left:
                ambush = native.first(left)
                kind = self.state.layout.kind_at[foe][native.first_index(ambush)]
                left &= ~self.state.layout.copies[foe][kind]
                if self._is_spent(depth):
                    return False
                self.tried += 1
                self._lay_ambush(stand_in, ambush)
                others = [
                    (stand_in if other == ambush else other, theirs & ~ambush)
                    for other, theirs in suspects
                    if other != stand_in
                ]
                turns.apply(self.state, action)
                if not self._wins_by_any_chance(depth + 1, tuple(others)):
                    return False
                self.state.load(self.rows, depth)
        return True

    def _lay_ambush(self, stand_in: int, ambush: int) -> None:
        state, foe = self.state, 1 - self.seat
        state.deck[foe] = _swapped(state.deck[foe], stand_in, ambush)
        state.hand[foe] = _swapped(state.hand[foe], stand_in, ambush)
        state.placed[foe] = _swapped(state.placed[foe], stand_in, ambush)
        state.reserve[foe] = _swapped(state.reserve[foe], stand_in, ambush)
        state.discards[foe] = _swapped(state.discards[foe], stand_in, ambush)
        state.cleared[foe] = _swapped(state.cleared[foe], stand_in, ambush) & ~ambush

    def _wins_by_any_chance(self, depth: int, suspects: Suspects) -> bool:
        state = self.state
        while state.draws_due and not self._chance_matters():
            turns.draw(state, turns.random_card(state))
        if state.draws_due:
            state.store(self.rows, depth)
            cards = turns.pool(state)
            while cards:
                if self._is_spent(depth):
                    return False
                self.tried += 1
                turns.draw(state, native.first(cards))
                if not self._wins_by_any_chance(depth + 1, suspects):
                    return False
                state.load(self.rows, depth)
                cards &= cards - 1
            return True
        if state.step == codes.OVER:
            return state.winner == self.seat
        if suspects:
            down = state.placed[1 - self.seat] | state.reserve[1 - self.seat]
            suspects = tuple([each for each in suspects if each[0] & down])
        return state.player == self.seat and self._search(depth, suspects) >= 0

    def _chance_matters(self) -> bool:
        """No trigger or condition asks which card was drawn or lost."""
        state = self.state
        if state.player != self.seat:
            return False
        if state.drawer == self.seat:
            return state.picking == codes.RAID or self.hand_matters
        return state.picking == codes.RAID and state.layout.having[state.drawer][codes.AMBUSH] != 0


def _swapped(zone: int, one: int, other: int) -> int:
    return zone ^ one ^ other if (zone & one == 0) != (zone & other == 0) else zone
