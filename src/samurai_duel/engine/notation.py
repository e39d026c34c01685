"""The numbering of a card set's actions, and their names."""

import sys
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakValueDictionary

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet, is_basic
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import codes

_BYTES_A_MOVE = 160


class IllegalAction(InputError):  # noqa: N818 (it reads as the game does)
    """An action that can't be played. `code` names the reason, and `params` are its details."""

    def __init__(self, code: str, reason: Message) -> None:
        super().__init__(reason)
        self.code = code
        self.params = {
            name: value.id if isinstance(value, Card) else value
            for name, value in reason.params.items()
        }

    def within(self, where: Message | str) -> InputError:
        return InputError(*self.problems).within(where)

    def __reduce__(self) -> tuple[object, ...]:
        return IllegalAction, (self.code, *self.problems)


class Move(NamedTuple):
    """An action taken apart. An attack with no `target` is on the Shogun."""

    verb: str
    card: Card | None = None
    target: Card | None = None

    def __str__(self) -> str:
        words = [self.verb, *(card.id for card in (self.card, self.target) if card)]
        if self.verb == "attack" and self.target is None:
            words.append("shogun")
        return " ".join(words)


class Notation:
    """Every action that a card set could ever allow, in the order of their numbers."""

    def __init__(self, cards: CardSet) -> None:
        self.moves = tuple(_every_move(cards))
        self.names = tuple(map(str, self.moves))
        self._numbers = {spelling.fold(name): action for action, name in enumerate(self.names)}
        self.size = sum(2 * sys.getsizeof(name) + _BYTES_A_MOVE for name in self.names)

    def checked(self, action: object) -> int:
        number = checks.as_integer(action)
        if number is None or not 0 <= number < len(self.moves):
            raise IllegalAction(
                "not-an-action",
                Message(
                    "{value} is not an action: actions are whole numbers from 0 to {last}.",
                    value=shown(action),
                    last=len(self.moves) - 1,
                ),
            )
        return number

    def move(self, action: object) -> Move:
        return self.moves[self.checked(action)]

    def name(self, action: object) -> str:
        return self.names[self.checked(action)]

    def parse(self, text: object) -> int:
        if isinstance(text, str):
            for spelt in (text, spelling.fold(text[:1000])):
                if spelt in self._numbers:
                    return self._numbers[spelt]
        raise IllegalAction(
            "unknown-action",
            Message("{value} names no action that these cards allow.", value=shown(text)),
        )


_in_use: WeakValueDictionary[CardSet, Notation] = WeakValueDictionary()


def notation_of(cards: CardSet) -> Notation:
    """It is kept for as long as a layout has it."""
    return _in_use.get(cards) or _in_use.setdefault(cards, Notation(cards))


def _every_move(cards: CardSet) -> Iterator[Move]:
    samurai = [card for card in cards if card.type == "samurai"]
    for verb in codes.VERBS:
        if verb in ("skip", "end", "decline"):
            yield Move(verb)
        elif verb == "attack":
            yield from (Move(verb, card, foe) for card in samurai for foe in (*samurai, None))
        elif verb == "use":
            yield from (Move(verb, card) for card in samurai)
        elif verb == "target":
            yield from (
                Move(verb, card) for card in cards if card.type != "tactic" or not is_basic(cards)
            )
        else:
            yield from (Move(verb, card) for card in cards)
