"""A card set and its rules, flattened into the arrays that compiled code reads.

A *kind* is a card's place in the set. A *card* is one bit of a 64-bit mask over its seat's deck,
with the copies of a kind side by side and the kinds in order.
"""

from collections.abc import Iterable
from functools import reduce
from operator import attrgetter, or_

from samurai_duel.cards.ability import Ability, happens_on_reveal, head_of
from samurai_duel.cards.card import reveal_ability
from samurai_duel.cards.card_set import CardSet, is_basic
from samurai_duel.cards.vocabulary import STEPS
from samurai_duel.common.caches import SizedCache
from samurai_duel.engine import codes, native
from samurai_duel.engine.events import Decoder
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.rules import Rules

_ARRAY_BYTES = 70_000
_BYTES_A_KIND = 4000  # the card itself, and its events


class Layout:
    def __init__(self, cards: CardSet, rules: Rules) -> None:
        self.cards = cards
        self.rules = rules
        self._card_ids = tuple(card.id for card in cards)
        self.notation = notation_of(cards)
        self.events = Decoder(cards)
        self.size = _ARRAY_BYTES + _BYTES_A_KIND * len(cards) + self.notation.size
        self._flatten_kinds()
        decks = [
            [kind for kind, card in enumerate(cards) for _ in range(card.copies[seat])]
            for seat in (0, 1)
        ]
        self._flatten_decks(decks)
        self._flatten_abilities()
        self._flatten_actions(decks)
        self.is_basic = is_basic(cards)
        self.winning_margin = int(rules.ties == "defender")
        self.must_place = rules.placing == "compulsory"
        self.fresh_hand = rules.opening_hand + (rules.empty_hand == "refill-and-draw")
        self.one_ability_a_turn = rules.abilities == "one-a-turn"
        self.abilities_every_turn = rules.abilities == "every-turn"
        self.carry_on = rules.after_kill == "carry-on"
        self.topple_backfires = rules.assassination == "opponent"
        self.points_to_win = rules.points_to_win
        self.opening_hand = rules.opening_hand
        self.hand_limit = rules.hand_limit
        self.turn_limit = rules.turn_limit
        self.head_start = rules.head_start

    def _flatten_kinds(self) -> None:
        cards = self.cards
        self.kinds = len(cards)
        self.card_type = _by_kind([codes.CARD_TYPES.index(card.type) for card in cards])
        self.cost = _by_kind([card.cost for card in cards])
        self.power = _by_kind([card.power or 0 for card in cards])
        self.defence = _by_kind([card.defence or 0 for card in cards])

    def _flatten_decks(self, decks: list[list[int]]) -> None:
        cards = self.cards
        self.kind_at = [_padded(deck, codes.MAX_DECK) for deck in decks]
        self.copies = [
            _by_kind([_mask([kind == each for each in deck]) for kind in range(len(cards))])
            for deck in decks
        ]
        listed = [[cards[kind] for kind in deck] for deck in decks]
        self.whole_deck = [_mask([True for _ in deck]) for deck in listed]
        self.samurai = [_mask([card.type == "samurai" for card in deck]) for deck in listed]
        declared = self.rules.abilities == "declared"
        self.closes_window = [  # by being revealed
            _mask(
                [
                    declared and not (card.type == "samurai" and reveal_ability(card))
                    for card in deck
                ]
            )
            for deck in listed
        ]
        self.last_copies = [
            _mask([deck[bit + 1 : bit + 2] != [kind] for bit, kind in enumerate(deck)])
            for deck in decks
        ]
        # As wide as `copies`: Cython 3.3 shares one C temporary among tables of any width.
        bounds = range(codes.NO_CARD + 1)
        self.cost_up_to = [
            [_mask([card.cost <= cost for card in deck]) for cost in bounds] for deck in listed
        ]
        self.power_up_to = [
            [_mask([(card.power or 0) <= power for card in deck]) for power in bounds]
            for deck in listed
        ]
        self.defence_up_to = [
            [_mask([(card.defence or 0) <= defence for card in deck]) for defence in bounds]
            for deck in listed
        ]

    def _flatten_abilities(self) -> None:
        """A part is found by its *head*: its trigger, or else its keyword or lasting bonus."""
        parts = [_by_kind([]) for _ in range(codes.WORD_COUNT)]
        having = [_by_kind([]), _by_kind([])]
        heads, needs = [0] * codes.MAX_PARTS, [0] * codes.MAX_PARTS
        words, amounts, per_samurai = [[0] * codes.MAX_STEPS for _ in range(3)]
        for kind, card in enumerate(self.cards):
            for part, ability in enumerate(card.abilities, 4 * kind + 1):
                head = heads[part] = _head(ability)
                parts[head][kind] = part
                for seat in range(2):
                    having[seat][head] |= self.copies[seat][kind]
                if ability.condition:
                    bit = codes.code_of(ability.condition)
                    needs[part] = bit << codes.NEGATED if ability.negated else bit
                for at, step in enumerate(ability.steps, 4 * part):
                    words[at] = codes.code_of(step.word)
                    amounts[at], per_samurai[at] = step.amount, step.per_samurai
        self.part = parts
        self.having = having
        self.head = heads
        self.needs = needs
        self.word = words
        self.amount = amounts
        self.per_samurai = per_samurai
        self.listeners = [_any_of(each[codes.ON_PAID : codes.AMBUSH]) for each in having]
        self.lasting = [each[codes.FORTIFY] | each[codes.INSPIRE] for each in having]
        takes_choice, aims_at_enemy = _by_kind([]), _by_kind([])
        for word, entry in STEPS.items():
            if entry.choice:
                takes_choice[codes.code_of(word)] = 1
                aims_at_enemy[codes.code_of(word)] = entry.choice.is_enemy
        self.takes_choice = takes_choice
        self.aims_at_enemy = aims_at_enemy

    def _flatten_actions(self, decks: list[list[int]]) -> None:
        kinds = {card: kind for kind, card in enumerate(self.cards)}
        moves = [
            (
                codes.VERBS.index(move.verb),
                kinds[move.card] if move.card else codes.NO_CARD,
                kinds[move.target] if move.target else codes.NO_CARD,
            )
            for move in self.notation.moves
        ]
        self.verb_of = _padded([move[0] for move in moves], codes.MAX_ACTIONS)
        self.kind_of = _padded([move[1] for move in moves], codes.MAX_ACTIONS)
        self.target_of = _padded([move[2] for move in moves], codes.MAX_ACTIONS)
        actions = [_by_kind([]) for _ in range(codes.VERB_COUNT)]
        attacks = [_by_kind([]) for _ in range(codes.MAX_KINDS)]
        for action, (verb, kind, target) in enumerate(moves):
            if verb == codes.ATTACK:
                attacks[kind][target] = action
            else:
                actions[verb][kind] = action
        self.action = actions
        self.attack = attacks
        # By verb and seat, and then by card, which saves looking up its kind.
        self.action_at = [
            _by_kind([by_kind[kind] for kind in deck]) for by_kind in actions for deck in decks
        ]

    def ids(self, seat: int, zone: int) -> tuple[str, ...]:
        """The cards of a zone, in the set's order."""
        found = []
        while zone:
            found.append(self._card_ids[self.kind_at[seat][native.first_index(zone)]])
            zone &= zone - 1
        return tuple(found)

    def ability(self, part: int) -> Ability:
        return self.cards[part >> 2].abilities[(part & 3) - 1]

    def one_of(self, seat: int, kind: int, zone: int) -> int:
        """One card of this kind from a zone, or 0 if it has none."""
        return native.first(zone & self.copies[seat][kind])

    def of_cost(self, seat: int, cost: int) -> int:
        """The seat's cards that cost exactly so much."""
        return self.cost_up_to[seat][cost] ^ (self.cost_up_to[seat][cost - 1] if cost else 0)

    def __reduce__(self) -> tuple[object, ...]:
        return Layout, (self.cards, self.rules)


_layouts: SizedCache[tuple[CardSet, Rules], Layout] = SizedCache(
    lambda key: Layout(*key), attrgetter("size"), 32 << 20
)


def layout_of(cards: CardSet, rules: Rules) -> Layout:
    return _layouts[cards, rules]


def _head(ability: Ability) -> int:
    return codes.ON_REVEAL if happens_on_reveal(ability) else codes.code_of(head_of(ability))


def _any_of(masks: list[int]) -> int:
    return reduce(or_, masks)


def _padded(values: list[int], length: int) -> list[int]:
    return values + [0] * (length - len(values))


def _by_kind(values: list[int]) -> list[int]:
    return _padded(values, codes.NO_CARD + 1)


def _mask(flags: Iterable[bool]) -> int:
    return sum([1 << bit for bit, flag in enumerate(flags) if flag])
