"""A game of Samurai."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import Any, Self

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import codes, seeds
from samurai_duel.engine.core import GameCore
from samurai_duel.engine.dealer import Dealer
from samurai_duel.engine.layout import Layout, layout_of
from samurai_duel.engine.position import read_position, write_position
from samurai_duel.engine.record import Record
from samurai_duel.engine.rules import DEFAULT_RULES, Rules


class Game(GameCore):
    """The whole truth of a game, hidden cards included. Players and bots get a `view` of it.

    `player` is the seat to move, and `result` is None until the game is over.
    """

    # With slots and no dictionary, Python finds `result` and the methods by its quickest path.
    __slots__ = ("_first", "_key", "_position", "result")

    _first: int | None
    _position: dict[str, Any] | None  # a game starts from one of these two

    def __init__(
        self,
        seed: int | None = None,
        *,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        dealer: Dealer | None = None,
    ) -> None:
        self._key = seeds.key_for(seeds.checked_seed(seed))
        self._dealer = dealer
        chosen = None if first is None else checks.seat("first", first)
        self._deal(checked_layout(cards, rules), self._key, chosen)
        self._first, self._position = self.player, None

    @classmethod
    def from_position(
        cls,
        position: object,
        *,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
        dealer: Dealer | None = None,
    ) -> Self:
        game = cls.__new__(cls)
        game._key = seeds.key_for(seeds.checked_seed(seed))
        game._dealer = dealer
        state, face_down = read_position(position, checked_layout(cards, rules))
        game._set_up(state, face_down, game._key)
        game._first, game._position = None, game.position()
        return game

    @classmethod
    def from_record(
        cls, record: object, seed: int | None = None, *, dealer: Dealer | None = None
    ) -> Self:
        """The game as the record leaves it. The seed and the dealer are for playing on."""
        game = deque(cls._replay(Record.from_dict(record), seed), maxlen=1).pop()
        game._dealer, game._picker = dealer, None
        return game

    @classmethod
    def _replay(cls, record: Record, seed: int | None = None) -> Iterator[Self]:
        setting: dict[str, Any] = {"cards": record.cards, "rules": record.rules, "seed": seed}
        if record.first is None:
            game = cls.from_position(record.position, dealer=record.deal, **setting)
        else:
            game = cls(first=record.first, dealer=record.deal, **setting)
        game._picker = record.pick
        yield game
        for number, name in enumerate(record.actions, 1):
            try:
                game.apply(game._state.layout.notation.parse(name))
            except InputError as error:
                where = Message("Action {number} ({name})", number=number, name=shown(name))
                raise error.within(where) from None
            yield game
        if record.forfeit is not None:
            game.forfeit(*record.forfeit)
            yield game
        if list(game._state.drawn) != [len(drawn) for drawn in record.draws]:
            raise InputError(Message("The record has more draws than its actions call for."))
        if list(game._state.picked) != [len(picked) for picked in record.picks]:
            raise InputError(Message("The record has more picks than its actions call for."))
        if record.result != (game.result and game.result.to_dict()):
            raise InputError(Message("The record's result is not the one that its actions give."))

    @property
    def cards(self) -> CardSet:
        return self._state.layout.cards

    @property
    def rules(self) -> Rules:
        return self._state.layout.rules

    def name(self, action: int) -> str:
        """An action in notation, such as "attack champion shogun", legal now or not."""
        return self._state.layout.notation.name(action)

    def parse(self, text: str) -> int:
        return self._state.layout.notation.parse(text)

    def position(self) -> dict[str, Any]:
        """The whole state without its history, as JSON."""
        self._history.catch_up()
        return write_position(self._state, self._history.face_down)

    def record(self) -> dict[str, Any]:
        """The whole game as JSON. It shows every hidden card, so keep it secret until the end."""
        result, names = self.result, self._state.layout.notation.names
        forfeit = None
        if result and result.reason in codes.FORFEITS and not (self._position or {}).get("result"):
            forfeit = (1 - self._state.winner, result.reason)
        return Record(
            cards=self.cards,
            rules=self.rules,
            first=self._first,
            position=deepcopy(self._position),
            actions=[names[action] for action in self._history.actions()],
            draws=self._by_chance(codes.DREW, codes.DREW),
            picks=self._by_chance(codes.PLUNDERED, codes.RAIDED),
            forfeit=forfeit,
            result=result and result.to_dict(),
        ).to_dict()

    def _by_chance(self, event: int, other: int) -> list[list[str]]:
        kinds = (self._history.kinds_in(seat, event, other) for seat in (0, 1))
        return [[self.cards[kind].id for kind in each] for each in kinds]

    def copy(self) -> Self:
        """An independent game, which draws the same cards after the same actions."""
        twin = type(self).__new__(type(self))
        twin._copy_of(self)
        twin._key, twin._first, twin._position = self._key, self._first, self._position
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self)._unpickle, (self.record(), self._key, self._dealer)

    @classmethod
    def _unpickle(cls, record: object, key: int, dealer: Dealer | None) -> Self:
        return cls.from_record(record, key, dealer=dealer)

    def __repr__(self) -> str:
        state = self._state
        return f"<Game: turn {state.turn}, seat {self.player}, step {codes.STEPS[state.step]}>"


def replay(record: object) -> Iterator[Game]:
    """One game, yielded at its start and again after each action and after a forfeit."""
    return Game._replay(Record.from_dict(record))


def checked_layout(cards: CardSet | None, rules: Rules | None) -> Layout:
    if cards is None and rules is None:
        return _standard_layout()
    if not isinstance(cards, CardSet | None):
        raise TypeError(f"cards must be a CardSet, not {type(cards).__name__}.")
    if not isinstance(rules, Rules | None):
        raise TypeError(f"rules must be a Rules, not {type(rules).__name__}.")
    return layout_of(cards or CardSet.standard(), rules or DEFAULT_RULES)


@cache
def _standard_layout() -> Layout:
    return layout_of(CardSet.standard(), DEFAULT_RULES)
