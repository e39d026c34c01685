"""The two ways to choose without looking ahead. Neither reads a card that the mover can't see."""

from samurai_duel.engine import codes, effects, legal, native
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.search import card_values


class Random:
    def __init__(self, key: int) -> None:
        self.choices = Choices()
        self.restart(key)

    def restart(self, key: int) -> None:
        self.key = native.random_word(key, codes.BOT_WORD)
        self.decisions = 0

    def choose(self, state: State) -> int:
        count = self.choices.fill(state)
        self.decisions += 1
        return self.choices.actions[native.random_below(self.key, self.decisions, count)]


class Ranking:
    """An order of the kinds. A table for each byte of a mask finds the first with no branch."""

    def __init__(self, layout: Layout, ranks: list[int]) -> None:
        """The highest rank comes first, and of equals the first in the set."""
        order = sorted(range(len(ranks)), key=ranks.__getitem__, reverse=True)
        self.kinds: list[int]
        self.places: list[int]
        native.allocate(self, b"kinds", codes.NO_CARD + 1)
        native.allocate(self, b"places", 2 * 8 * 256)
        self._fill(layout, order)

    def _fill(self, layout: Layout, order: list[int]) -> None:
        for place in range(codes.NO_CARD + 1):
            self.kinds[place] = order[place] if place < len(order) else codes.NO_CARD
        size = max(native.count(layout.whole_deck[0] | layout.whole_deck[1]), 16)
        for seat in range(2):
            for byte in range((size + 7) // 8):
                at = 256 * (8 * seat + byte)
                self.places[at] = codes.NO_CARD
                for bit in range(8):
                    place = order.index(layout.kind_at[seat][8 * byte + bit])
                    for rest in range(1 << bit):
                        self.places[at + (1 << bit) + rest] = min(place, self.places[at + rest])

    def first(self, seat: int, cards: int) -> int:
        """`NO_CARD` if there are no cards."""
        at = 8 * 256 * seat
        place = min(self.places[at + (cards & 255)], self.places[at + 256 + (cards >> 8 & 255)])
        while cards >> 16:  # only in a large deck
            cards >>= 8
            at += 256
            place = min(place, self.places[at + 256 + (cards >> 8 & 255)])
        return self.kinds[place]


class Greedy:
    """Place the best card that the hand can bear, reveal what is of use now, then attack."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        ratings = [card_values.rate(card, layout.rules) for card in layout.cards]
        powers = [1000 * (card.power or 0) for card in layout.cards]
        self.best = Ranking(layout, [each.worth for each in ratings])
        self.worst = Ranking(layout, [-each.worth for each in ratings])
        self.payment = Ranking(layout, [-each.keep for each in ratings])
        self.expendable = Ranking(layout, [-each.life for each in ratings])
        self.strongest = Ranking(
            layout, [powers[at] + each.worth for at, each in enumerate(ratings)]
        )
        self.worth: list[int]
        self.life: list[int]
        native.allocate(self, b"worth", codes.NO_CARD + 1)
        native.allocate(self, b"life", codes.NO_CARD + 1)
        self.reward: list[int]  # by step: what the steps after it are worth
        native.allocate(self, b"reward", codes.MAX_STEPS)
        self.timed = [0, 0]  # the cards that may be better kept face down for now
        self.traps = [0, 0]  # those among them whose ambush is the best of them
        self.early = [0, 0]  # the cards that lose something if another is revealed first
        for kind, rated in enumerate(ratings):
            self.worth[kind] = rated.worth
            self.life[kind] = rated.life
            for step, reward in enumerate(rated.rewards):
                self.reward[4 * self.layout.part[codes.ON_REVEAL][kind] + step] = reward
            for seat in range(2):
                copies = self.layout.copies[seat][kind]
                self.timed[seat] |= copies if rated.is_timed or rated.is_trap else 0
                self.traps[seat] |= copies if rated.is_trap else 0
                self.early[seat] |= copies if rated.is_early else 0

    def choose(self, state: State) -> int:
        seat = state.player
        if state.step == codes.AT_ACTIVATE:
            return (
                self._activate(state)
                if state.reserve[seat] | state.armed[seat]
                else self.attack(state)
            )
        if state.step == codes.AT_PLACE:
            return self._place(state)
        if state.step == codes.AT_PAY:
            return self.layout.action[codes.PAY][self.payment.first(seat, state.hand[seat])]
        if state.step == codes.AT_TARGET:
            kind = self._target(state)
            return self.layout.action[codes.DECLINE if kind == codes.NO_CARD else codes.TARGET][
                kind
            ]
        return self.layout.action[codes.DISCARD][self.worst.first(seat, state.hand[seat])]

    def _place(self, state: State) -> int:
        seat = state.player
        budget = min(native.count(state.hand[seat]) - 2, codes.MAX_COST)
        bearable = state.hand[seat] & self.layout.cost_up_to[seat][budget] if budget >= 0 else 0
        kind = self.best.first(seat, bearable)
        if self.worth[kind] <= 0:
            # A card that empties the hand is lost with the reserve, but brings a fresh hand.
            kind = self.best.first(seat, legal.placeable(state))
        return self.layout.action[codes.SKIP if kind == codes.NO_CARD else codes.PLACE][kind]

    def _activate(self, state: State) -> int:
        seat = state.player
        cards = state.reserve[seat]
        timed = cards & self.timed[seat]
        while timed:
            if self._waits(state, native.first(timed)):
                cards ^= native.first(timed)
            timed &= timed - 1
        kind = self.best.first(seat, cards & self.early[seat] or cards)
        if self.worth[kind] > 0:
            return self.layout.action[codes.REVEAL][kind]
        if state.armed[seat]:
            kind = self.best.first(seat, self._worth_using(state))
            if kind != codes.NO_CARD:
                return self.layout.action[codes.USE][kind]
        return self.attack(state)

    def _waits(self, state: State, card: int) -> bool:
        seat = state.player
        if not card & self.traps[seat]:
            return not self._helps(state, card)
        is_free_to_strike = card & self.layout.samurai[seat] != 0 and not state.field[1 - seat]
        return state.hand[seat] != 0 and not is_free_to_strike  # a fresh hand would discard it

    def _worth_using(self, state: State) -> int:
        found = cards = legal.usable(state)
        while cards:
            if not self._helps(state, native.first(cards)):
                found ^= native.first(cards)
            cards &= cards - 1
        return found

    def _helps(self, state: State, card: int) -> bool:
        kind = self.layout.kind_at[state.player][native.first_index(card)]
        at = 4 * self.layout.part[codes.ON_REVEAL][kind]
        if self.layout.word[at] == codes.SACRIFICE and self._victim(state, at) == codes.NO_CARD:
            return False
        return effects.would_help(state, card)

    def _target(self, state: State) -> int:
        side = legal.target_owner(state)
        if self.layout.word[state.cursor] == codes.SACRIFICE:
            return self._victim(state, state.cursor)
        if side == state.player and self.layout.word[state.cursor] != codes.REFRESH:
            return self.best.first(side, legal.aimed_at(state))
        if side == state.player:
            return self.strongest.first(
                side, legal.aimed_at(state) & ~self.layout.having[side][codes.SENTRY]
            )
        return self.strongest.first(side, legal.aimed_at(state))

    def _victim(self, state: State, at: int) -> int:
        """The samurai that is missed least, if the steps after this sacrifice are worth more."""
        kind = self.expendable.first(state.player, state.field[state.player])
        return kind if self.life[kind] < self.reward[at] else codes.NO_CARD

    def attack(self, state: State) -> int:
        """Defeat the strongest enemy in reach, with the weakest samurai that can. Or else `end`."""
        seat = state.player
        ready = state.ready[seat]
        if not ready:
            return self.layout.action[codes.END][codes.NO_CARD]
        if not self.layout.is_basic:
            return self._attack_with_keywords(state)
        attacker = self.strongest.first(seat, ready)
        if not state.field[1 - seat]:
            return self.layout.attack[attacker][codes.NO_CARD]
        victim = self.strongest.first(1 - seat, legal.beatable(state, attacker))
        if victim == codes.NO_CARD:
            return self.layout.action[codes.END][codes.NO_CARD]
        ready &= ~self.layout.copies[seat][attacker]
        while ready:
            kind = self.layout.kind_at[seat][native.first_index(ready)]
            ready &= ready - 1
            weaker = self.layout.power[kind] < self.layout.power[attacker]
            if weaker and legal.beatable(state, kind) & self.layout.copies[1 - seat][victim]:
                attacker = kind
        return self.layout.attack[attacker][victim]

    def _attack_with_keywords(self, state: State) -> int:
        """Fights come before strikes. Where an ambush may wait, the cheapest samurai leads."""
        seat, foe = state.player, 1 - state.player
        is_wary = self.layout.having[foe][codes.AMBUSH] != 0
        best, highest = self.layout.action[codes.END][codes.NO_CARD], 0
        ready = legal.attackers(state)
        while ready:
            kind = self.layout.kind_at[seat][native.first_index(ready)]
            ready &= ~self.layout.copies[seat][kind]
            attack, victim, rank = legal.attack_of(state, seat, kind), codes.NO_CARD, 0
            if legal.reaches_shogun(state, kind) and (
                attack or self._gains_by_striking(state, kind)
            ):
                if state.points[seat] + attack >= self.layout.points_to_win:
                    return self.layout.attack[kind][codes.NO_CARD]
                rank = 1000 + (-self.life[kind] if is_wary else attack)
            else:
                victim = self._prey(state, kind)
                if victim != codes.NO_CARD:
                    rank = 100 * (1000 + self.worth[victim]) - min(attack, 99)
                    rank += 100_000 if self.layout.part[codes.RELENTLESS][kind] else 0
            if rank > highest:
                best, highest = self.layout.attack[kind][victim], rank
        return best

    def _gains_by_striking(self, state: State, kind: int) -> bool:
        specials = state.specials[state.player] & self.layout.having[state.player][codes.ON_STRIKE]
        return specials != 0 or self.layout.part[codes.ON_STRIKE][kind] != 0

    def _prey(self, state: State, attacker: int) -> int:
        """One with `riposte` only if no other is in reach, and it is worth the exchange."""
        foe = 1 - state.player
        victims = legal.beatable(state, attacker)
        kind = self.best.first(foe, victims & ~self.layout.having[foe][codes.RIPOSTE])
        if kind != codes.NO_CARD:
            return kind
        kind = self.best.first(foe, victims)
        return kind if self.worth[kind] >= self.life[attacker] else codes.NO_CARD
