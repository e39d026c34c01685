"""How well a sampled world explains the opponent's last moves, if they play like a network.

One history is sampled, for what lay on the table at each of those moves. Each world is then wound
back through them, which gives the cards that the opponent would have held.
"""

from array import array

from samurai_duel.common.messages import InputError
from samurai_duel.counting import evidence
from samurai_duel.counting.beliefs import Beliefs
from samurai_duel.counting.history_sampler import marking_moves, sampled_moves
from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine import codes, journal, native
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.state import State
from samurai_duel.engine.stepwise import Stepwise
from samurai_duel.network.inference import Inference

TURNS_BACK = 5  # of the opponent's
EPSILON = 0.05  # the share of moves taken to be random, so that no world is ruled out
CACHE_SIZE = 2048  # chances already worked out, a power of two


class OpponentModel:
    """For the last `count` events that the opponent chose, or that moved a hidden card of
    theirs: the event, and the state before it.
    """

    def __init__(self, infoset: InfoSet, inference: Inference, key: int) -> None:
        self.layout = infoset.state.layout
        self.inference = inference
        self.side = 1 - infoset.seat
        self.slots = len(infoset.face_down[self.side])
        self.state = State(self.layout)
        self.down: list[int]  # the kinds face down, in the order of placing
        native.allocate(self, b"down", codes.MAX_DECK)
        self.cache_keys = array("Q", [0]) * CACHE_SIZE
        self.cache_values = array("d", [0]) * CACHE_SIZE
        self.count = 0
        try:
            self._sample_history(
                infoset, sampled_moves(infoset, key), infoset.state.turn - 2 * TURNS_BACK
            )
        except InputError:  # a game from a position has no past to go by
            self.count = 0

    def _sample_history(self, infoset: InfoSet, moves: list[int], first_turn: int) -> None:
        game = Stepwise(self.layout)
        game.apply(moves[0])
        self.words = array("i", [0]) * infoset.log_length
        self.actions = array("i", [0]) * infoset.log_length  # or -1, for what was no choice
        self.rows = infoset.state.new_rows(infoset.log_length)
        played = 0
        for word, is_a_move in marking_moves(infoset.log[: infoset.log_length]):
            event = journal.event_in(word)
            is_theirs = journal.seat_in(word) == self.side
            if is_theirs and event == codes.FRESH_HAND:
                self.count = 0
            played += is_a_move
            is_choice = is_theirs and is_a_move and not game.awaits_chance()
            is_first_draw = not self.count and event == codes.DREW
            changes_hidden = evidence.owner_in(word) == self.side and (
                event in (codes.DREW, codes.PLUNDERED)
                or evidence.is_return(word)
                or evidence.is_turned_over(word)
            )
            if (
                (is_choice or changes_hidden)
                and game.state.turn >= first_turn
                and not is_first_draw
            ):
                self.words[self.count] = word
                self.actions[self.count] = moves[played] if is_choice else -1
                game.state.store(self.rows, self.count)
                self.count += 1
            if is_a_move:
                game.apply(moves[played])

    def weight(self, world: State, worlds: Worlds, key: int) -> float:
        """For the latest sample of `worlds`. Only its size beside other worlds' means anything."""
        if self.side:
            self._list_face_down(worlds.about_1, worlds.cases[1])
        else:
            self._list_face_down(worlds.about_0, worlds.cases[0])
        self.hand = evidence.stack_of(self.layout, self.side, world.hand[self.side])
        weight = 1.0
        for back in range(self.count):
            move = self.count - 1 - back
            self.state.load(self.rows, move)
            if journal.event_in(self.words[move]) == codes.DREW:
                if not self._undraw(native.random_word(key, move)):
                    break
                continue
            assumed = self._unplay(self.words[move])
            if self.actions[move] < 0:
                continue
            if not self._lay_out(self.state):
                break
            weight *= self._chance(move) / assumed
        return weight

    def _list_face_down(self, beliefs: Beliefs, case: int) -> None:
        self.length = self.slots
        node = beliefs.last_node(case)
        for slot in range(self.length):
            self.down[self.length - 1 - slot] = beliefs.nodes[node] % codes.MAX_KINDS
            node = beliefs.nodes[node] // codes.MAX_KINDS

    def _undraw(self, key: int) -> bool:
        """Take back one of the cards in hand that were not held at the last reshuffle."""
        fresh = self.hand
        for slot in range(self.length):
            fresh = evidence.more(fresh, self._copies(self.down[slot]))
        fresh = evidence.without(self.layout, self.side, fresh, self.state.counted[self.side])
        fresh &= self.hand
        if not fresh:
            return False
        card = native.nth(fresh, native.random_below(key, 0, native.count(fresh)))
        kind = self.layout.kind_at[self.side][native.first_index(card)]
        self.hand = evidence.fewer(self.hand, self._copies(kind))
        return True

    def _unplay(self, word: int) -> float:
        """Take the move back, and give the chance that card counting has assumed for it."""
        event, kind = journal.event_in(word), evidence.moved_in(word)
        if evidence.is_return(word) and evidence.owner_in(word) == self.side:
            self.hand = evidence.fewer(self.hand, self._copies(kind))
        elif evidence.is_turned_over(word):
            slot = self.length
            while slot > journal.slot_in(word):
                self.down[slot] = self.down[slot - 1]
                slot -= 1
            self.down[slot] = kind
            self.length += 1
        elif event == codes.PLACED:
            self.length -= 1
            kind = self.placed = self.down[self.length]
        if event not in (codes.PLACED, codes.PAID, codes.DISCARDED, codes.PLUNDERED):
            return 1.0
        self.hand = evidence.more(self.hand, self._copies(kind))
        return 1.0 * native.count(self.hand & self._copies(kind)) / native.count(self.hand)

    def _lay_out(self, state: State) -> bool:
        """Put the world's cards in place of the sampled game's. False if they can't be there."""
        side = self.side
        has_placed = state.placed[side] != 0
        shown, cleared = native.count(state.shown[side]), native.count(state.cleared[side])
        state.deck[side] |= state.hand[side] | state.placed[side] | state.reserve[side]
        state.hand[side] = state.placed[side] = state.reserve[side] = 0
        state.shown[side] = state.cleared[side] = 0
        for slot in range(self.length):
            card = self._take(state, self.down[slot])
            if has_placed and slot == self.length - 1:
                state.placed[side] = card
            else:
                state.reserve[side] |= card
            state.shown[side] |= card if slot < shown else 0
            state.cleared[side] |= card if slot < cleared else 0
        hand = self.hand
        while hand:
            card = self._take(state, self.layout.kind_at[side][native.first_index(hand)])
            state.hand[side] |= card
            hand &= hand - 1
        held = state.hand[side] | state.placed[side] | state.reserve[side]
        return native.count(held) == native.count(self.hand) + self.length

    def _chance(self, move: int) -> float:
        action = self.actions[move]
        if journal.event_in(self.words[move]) == codes.PLACED:
            action = self.layout.action[codes.PLACE][self.placed]
        key = native.random_word(self.hand, move * codes.MAX_ACTIONS + action)
        key = native.random_word(key, self.state.reserve[self.side])
        key = native.random_word(key, self.state.placed[self.side])
        entry = key & (CACHE_SIZE - 1)
        if self.cache_keys[entry] != key:
            count = self.inference.look(self.state)
            chance = EPSILON / count
            for index in range(count):
                if self.inference.choices.actions[index] == action:
                    chance += (1 - EPSILON) * self.inference.chances[index]
            self.cache_keys[entry] = key
            self.cache_values[entry] = chance
        return self.cache_values[entry]

    def _take(self, state: State, kind: int) -> int:
        card = native.first(state.deck[self.side] & self._copies(kind))
        state.deck[self.side] ^= card
        return card

    def _copies(self, kind: int) -> int:
        return self.layout.copies[self.side][kind]
