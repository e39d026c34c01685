"""What a seat knows of a game: all that a bot, a hint or a screen is ever given."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from samurai_duel.cards.ability import Step
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.vocabulary import BONUSES, EFFECTS
from samurai_duel.common import checks
from samurai_duel.engine import codes, legal
from samurai_duel.engine.events import Event
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.result import RESULTS, Result
from samurai_duel.engine.rules import Rules


@dataclass(frozen=True)
class FaceDown:
    """`card` is None to all but its owner, until spied. One from a position has no `turn`."""

    card: str | None
    cost: int
    turn: int | None


@dataclass(frozen=True)
class Side:
    """One player's cards, as ids. `hand` is None to all but its owner.

    `unseen` is the cards that the viewer can't place: your own deck, or another player's deck,
    hand and face-down cards together. `known` are in the hand for certain, having gone there face
    up. Of the face-down cards, oldest first, `shown` were spied and `cleared` have no ambush.
    """

    points: int
    hand: tuple[str, ...] | None
    hand_size: int
    deck_size: int
    unseen: tuple[str, ...]
    placed: FaceDown | None
    reserve: tuple[FaceDown, ...]
    field: tuple[str, ...]
    ready: tuple[str, ...]
    armed: tuple[str, ...]
    specials: tuple[str, ...]
    discards: tuple[str, ...]
    guard: int
    rally: int
    fortify: int
    inspire: int
    weaken: int = 0
    known: tuple[str, ...] = ()
    shown: int = 0
    cleared: int = 0

    @property
    def attack_bonus(self) -> int:
        return self.rally + self.inspire

    @property
    def defence_bonus(self) -> int:
        return self.guard + self.fortify


class Bonus(NamedTuple):
    """`stat` is "attack" or "defence". An enemy's `weaken` is a bonus below 0."""

    card: str
    stat: str
    amount: int


class Strength(NamedTuple):
    """A samurai on the field. A bonus that came with a position counts, but has no known card."""

    card: str
    attack: int
    defence: int
    bonuses: tuple[Bonus, ...]


class View:
    """A moment of a game from one seat. It stays as it is when the game goes on."""

    __slots__ = ("_infoset", "_sides")

    def __init__(self, infoset: InfoSet) -> None:
        self._infoset = infoset
        self._sides: tuple[Side, Side] | None = None

    @property
    def seat(self) -> int | None:
        return None if self._infoset.seat == codes.NOBODY else self._infoset.seat

    @property
    def cards(self) -> CardSet:
        return self._infoset.state.layout.cards

    @property
    def rules(self) -> Rules:
        return self._infoset.state.layout.rules

    @property
    def turn(self) -> int:
        return self._infoset.state.turn

    @property
    def player(self) -> int:
        return self._infoset.state.player

    @property
    def step(self) -> str:
        return codes.STEPS[self._infoset.state.step]

    @property
    def owed(self) -> int:
        return self._infoset.state.owed

    @property
    def aiming(self) -> str | None:
        kind = self._infoset.state.aiming
        return None if kind == codes.NO_CARD else self.cards[kind].id

    @property
    def choice(self) -> Step | None:
        """The step of the aiming card's that waits for a target."""
        return steps_from_here(self)[0] if self.step == "target" else None

    @property
    def window(self) -> bool:
        return self._infoset.state.window

    @property
    def result(self) -> Result | None:
        state = self._infoset.state
        return RESULTS[state.winner][state.ending] if state.step == codes.OVER else None

    @property
    def sides(self) -> tuple[Side, Side]:
        if self._sides is None:
            self._sides = _side(self._infoset, 0), _side(self._infoset, 1)
        return self._sides

    @property
    def history(self) -> tuple[Event, ...]:
        """Every event so far, as this seat saw it."""
        return history_after(self, 0)

    def strengths(self, seat: int) -> tuple[Strength, ...]:
        """Of each samurai on that seat's field, in the order of `Side.field`."""
        seat, state, cards = checks.seat("seat", seat), self._infoset.state, self.cards
        shared = bonuses_of(self, seat)
        return tuple(
            Strength(
                card,
                legal.attack_of(state, seat, cards.index(card)),
                legal.defence_of(state, seat, cards.index(card)),
                (*_lasting(self, seat, [card], ("fury", "armour")), *shared),
            )
            for card in state.layout.ids(seat, state.field[seat])
        )

    def legal_actions(self) -> list[int]:
        """Ascending, and empty unless this seat is to move."""
        if self._infoset.seat != self._infoset.state.player:
            return []
        choices = Choices()
        choices.fill(self._infoset.state)
        return choices.to_list()

    @property
    def legal(self) -> list[str]:
        return [self.name(action) for action in self.legal_actions()]

    def name(self, action: int) -> str:
        return self._infoset.state.layout.notation.name(action)

    def parse(self, text: str) -> int:
        return self._infoset.state.layout.notation.parse(text)

    def to_dict(self) -> dict[str, Any]:
        """JSON, without the history."""
        result, is_basic = self.result, self._infoset.state.layout.is_basic
        return {
            "seat": self.seat,
            "turn": self.turn,
            "player": self.player,
            "step": self.step,
            "owed": self.owed,
            "aiming": self.aiming,
            "window": self.window,
            "result": result and result.to_dict(),
            "legal": self.legal,
            "sides": [_plain(side, is_basic) for side in self.sides],
        } | ({} if is_basic else {"choice": self.choice and self.choice.word})

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self._infoset,)

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: turn {self.turn}, step {self.step}>"


def infoset_of(view: View) -> InfoSet:
    if not isinstance(view, View):
        raise TypeError(f"Expected a view, from game.view(seat), not {type(view).__name__}.")
    return view._infoset


def steps_from_here(view: View) -> tuple[Step, ...]:
    state = view._infoset.state
    return state.layout.ability(state.cursor >> 2).steps[state.cursor & 3 :]


def bonuses_of(view: View, seat: int) -> tuple[Bonus, ...]:
    """Those that hold now, for all of a side's samurai."""
    state, found = view._infoset.state, []
    for word, times in view._infoset.boosts.items():
        boost = vars(state.layout.events[word])
        stat, amount = EFFECTS[boost["effect"]].raises, boost["amount"] * times
        if stat and boost["seat"] == seat:
            found.append(Bonus(boost["card"], stat, amount))
        elif not stat and boost["seat"] != seat:
            found.append(Bonus(boost["card"], "attack", -amount))
    in_play = state.layout.ids(seat, state.field[seat] | state.specials[seat])
    return (*found, *_lasting(view, seat, in_play, ("fortify", "inspire")))


def _lasting(view: View, seat: int, ids: Iterable[str], words: tuple[str, str]) -> Iterator[Bonus]:
    for card, word in product(ids, words):
        kind, code = view.cards.index(card), codes.code_of(word)
        if amount := legal.lasting_bonus(view._infoset.state, seat, kind, code):
            yield Bonus(card, BONUSES[word].raises or "", amount)


def history_after(view: View, told: int) -> tuple[Event, ...]:
    infoset = view._infoset
    return tuple(
        map(infoset.state.layout.events.__getitem__, infoset.log[told : infoset.log_length])
    )


def _side(infoset: InfoSet, seat: int) -> Side:
    state = infoset.state
    cards, ids = state.layout.cards, state.layout.ids
    face_down = [
        FaceDown(None if kind == codes.NO_CARD else cards[kind].id, cost, turn or None)
        for kind, cost, turn in infoset.face_down[seat]
    ]
    own = seat == infoset.seat
    unseen = ids(seat, state.deck[seat])
    deck_size = len(unseen) - (0 if own else infoset.hand_size[seat] + len(face_down))
    placed = face_down.pop() if infoset.has_placed[seat] else None
    return Side(
        points=state.points[seat],
        hand=ids(seat, state.hand[seat]) if own else None,
        hand_size=infoset.hand_size[seat],
        deck_size=deck_size,
        unseen=unseen,
        placed=placed,
        reserve=tuple(face_down),
        field=ids(seat, state.field[seat]),
        ready=ids(seat, state.ready[seat]),
        armed=ids(seat, state.armed[seat]),
        specials=ids(seat, state.specials[seat]),
        discards=ids(seat, state.discards[seat]),
        guard=state.guard[seat],
        rally=state.rally[seat],
        fortify=state.fortify[seat],
        inspire=state.inspire[seat],
        weaken=state.weaken[seat],
        known=ids(seat, state.known[seat]),
        shown=infoset.shown[seat],
        cleared=infoset.cleared[seat],
    )


def _plain(side: Side, is_basic: bool) -> dict[str, Any]:
    data = {key: list(each) if type(each) is tuple else each for key, each in vars(side).items()}
    data["placed"] = side.placed and dict(vars(side.placed))
    data["reserve"] = [dict(vars(slot)) for slot in side.reserve]
    for key in ("weaken", "known", "shown", "cleared") if is_basic else ():
        del data[key]
    return data
