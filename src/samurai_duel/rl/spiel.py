"""The game for OpenSpiel. The first chance node picks who begins, and each later one a draw."""

import json
import zlib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel

from samurai_duel.cards.card_set import BUNDLED, CardSet, deck_sizes, is_basic
from samurai_duel.cards.limits import MAX_AMOUNT, MAX_STEPS
from samurai_duel.common import checks
from samurai_duel.counting.history_sampler import sampled_moves
from samurai_duel.engine import codes, journal
from samurai_duel.engine.events import Event
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import most_actions_a_turn
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.engine.stepwise import Stepwise
from samurai_duel.engine.view import View
from samurai_duel.formats.cards import load_cards
from samurai_duel.rl.encoding import Encoding
from samurai_duel.rl.text import described
from samurai_duel.solver.small_games import SMALL_GAMES

NAME = "samurai_duel"
RECALL = 64  # more than any small game has
_DETAIL_BITS = 11
_PACKED = "data-"  # a game's string has no room for JSON
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _game_type(recall: int) -> Any:
    """`rl_environment` prefers the information state's tensor wherever a game declares one.

    So only a game with a `recall` does, and a program that names none gets the observation.
    """
    return pyspiel.GameType(
        short_name=NAME,
        long_name="Samurai Duel",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=recall > 0,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"cards": "standard", "recall": 0, **DEFAULT_RULES.to_dict()},
    )


@cache
def register_open_spiel() -> None:
    """The game is "samurai_duel". Its parameters are `cards`, `recall` and the house rules."""
    pyspiel.register_game(_game_type(0), SpielGame)


def open_spiel_game(
    cards: CardSet | None = None, rules: Rules | None = None, recall: int | None = None
) -> Any:
    """`recall` is how many events an information state's tensor holds. With 0, none is declared.

    By default it is 64 for the small games, and otherwise 0.
    """
    register_open_spiel()
    layout = checked_layout(cards, rules)
    if recall is None:
        recall = RECALL if (layout.cards, layout.rules) in SMALL_GAMES.values() else 0
    packed = _PACKED + zlib.compress(json.dumps(layout.cards.to_dict()).encode()).hex()
    name = next((name for name in BUNDLED if CardSet.bundled(name) == layout.cards), packed)
    return pyspiel.load_game(NAME, {"cards": name, "recall": recall, **layout.rules.to_dict()})


def _cards(named: str) -> CardSet:
    if named.startswith(_PACKED):
        return CardSet.from_dict(json.loads(zlib.decompress(bytes.fromhex(named[len(_PACKED) :]))))
    return CardSet.bundled(named) if named in BUNDLED else load_cards(named)


def _setting(named: str, fields: dict[str, Any]) -> tuple[CardSet, Rules]:
    """A small game brings its rules.

    OpenSpiel fills in every default, so only a rule that differs from its default overrides them.
    """
    if named not in SMALL_GAMES or Path(named).is_file():
        return _cards(named), Rules.from_dict(fields)
    (cards, rules), defaults = SMALL_GAMES[named], DEFAULT_RULES.to_dict()
    asked = {name: value for name, value in fields.items() if value != defaults.get(name)}
    return cards, Rules.from_dict(rules.to_dict() | asked)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        fields = dict(params or {})
        self.recall = checks.whole_number("recall", fields.pop("recall", 0), 0, 100_000)
        cards, rules = _setting(fields.pop("cards", "standard"), fields)
        self.encoding = Encoding(cards, rules)
        self._is_basic = is_basic(cards)
        a_turn = most_actions_a_turn(max(deck_sizes(cards)), self._is_basic)
        facts = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=max(len(cards), 2),
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=rules.turn_limit * a_turn,
        )
        super().__init__(_game_type(self.recall), facts, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def __reduce__(self) -> tuple[object, ...]:
        layout = self.encoding._layout
        return open_spiel_game, (layout.cards, layout.rules, self.recall)

    def max_chance_nodes_in_history(self) -> int:
        # Each action, and each fall that it leads to, can fill the queue with abilities that draw.
        an_action = 1 if self._is_basic else 3 * codes.QUEUE_LENGTH * MAX_STEPS * MAX_AMOUNT
        return min(int(self.max_game_length()) * an_action, 2**30)

    def make_py_observer(self, kind: Any = None, params: object = None) -> "_Observer | None":
        if kind is not None and not isinstance(kind, pyspiel.IIGObservationType):
            kind, params = None, kind
        private = kind is None or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params:
            raise ValueError("An observer takes no parameters.")
        if not private:
            return None
        recall = (self.recall or RECALL) if kind and kind.perfect_recall else 0
        return _Observer(self.encoding, recall)


class _Play:
    """A state's only attribute, since OpenSpiel copies and pickles each by itself."""

    def __init__(self, layout: Layout, moves: Iterable[int] = ()) -> None:
        self.game = Stepwise(layout)
        self.moves = list(moves)
        for move in self.moves:
            self.game.apply(move)
        self.told = [(0, f"seat {seat}") for seat in (0, 1)]

    def recall(self, seat: int) -> str:
        log, (length, text) = self.game.log(seat), self.told[seat]
        if not length and self.moves:
            text += f"\nfirst {self.moves[0]}"
        if length < len(log):
            events = self.game.state.layout.events
            text += "".join([_line(events[word]) for word in log[length:]])
            self.told[seat] = len(log), text
        return text

    def __deepcopy__(self, memo: object) -> "_Play":
        twin = _Play.__new__(_Play)
        twin.game, twin.moves, twin.told = self.game.copy(), self.moves.copy(), self.told.copy()
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        layout = self.game.state.layout
        return _restored, (layout.cards, layout.rules, self.moves)


def _restored(cards: CardSet, rules: Rules, moves: list[int]) -> _Play:
    return _Play(checked_layout(cards, rules), moves)


@lru_cache(maxsize=4096)
def _line(event: Event) -> str:
    return "\n" + " ".join("?" if fact is None else str(fact) for fact in event.to_dict().values())


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._play = _Play(game.encoding._layout)

    def current_player(self) -> int:
        game = self._play.game
        if game.awaits_chance():
            return _CHANCE
        return _TERMINAL if game.state.step == codes.OVER else game.state.player

    def is_terminal(self) -> bool:
        return self._play.game.state.step == codes.OVER

    def returns(self) -> list[float]:
        return [[1.0, -1.0], [-1.0, 1.0], [0.0, 0.0]][self._play.game.state.winner]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._play.game.chances()

    def _legal_actions(self, player: int) -> list[int]:
        return self._play.game.legal_actions()

    def _apply_action(self, action: int) -> None:
        game = self._play.game
        if game.apply(action):
            self._play.moves.append(action)
        elif game.awaits_chance():
            raise ValueError(f"{action} is not among the chance outcomes {game.chances()}.")
        else:
            raise self.get_game().encoding._outside_the_mask(action, game.legal_actions())

    def _action_to_string(self, player: int, action: int) -> str:
        game = self._play.game
        if player != _CHANCE:
            return game.state.layout.notation.name(action)
        cards = game.state.layout.cards
        if game.is_dealt and action < len(cards):
            return f"{'pick' if game.state.picking else 'draw'} {cards[action].id}"
        return f"seat {action} begins"

    def view(self, seat: int | None) -> View:
        """For one of our bots to choose from."""
        return View(
            self._play.game.infoset(codes.NOBODY if seat is None else checks.seat("seat", seat))
        )

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """One that the player can't tell from this, with hidden cards drawn by their odds."""
        player = checks.seat("player", player)
        if len(self._play.moves) < 2:
            return state_after(self.get_game(), self._play.moves)
        key = int(sampler() * 2**53)
        return state_after(
            self.get_game(),
            sampled_moves(self._play.game.infoset(player), key, self._play.moves[0]),
        )

    def __str__(self) -> str:
        return "\n\n".join(described(self.view(seat)) for seat in (0, 1))


def state_after(game: SpielGame, moves: Iterable[int]) -> SpielState:
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(move)
    return state


class _Observer:
    """With a `recall`, the observation is followed by a row for each of the latest events."""

    def __init__(self, encoding: Encoding, recall: int) -> None:
        self._encoding = encoding
        self._recall = recall
        self._kinds = len(encoding._layout.cards)
        width = codes.EVENT_COUNT + 1 + self._kinds + _DETAIL_BITS
        self.tensor = np.zeros(encoding.size + recall * width, np.float32)
        self.dict = {"observation": self.tensor[: encoding.size]}
        if recall:
            self.dict["events"] = self.tensor[encoding.size :].reshape(recall, width)

    def set_from(self, state: SpielState, player: int) -> None:
        seat, game = checks.seat("player", player), state._play.game
        self.tensor[:] = 0
        self.dict["observation"][:] = self._encoding._observe(game.state, seat)
        for row, word in enumerate(game.log(seat)[-self._recall :] if self._recall else ()):
            self.dict["events"][row, _columns(word, seat, self._kinds)] = 1

    def string_from(self, state: SpielState, player: int) -> str:
        seat = checks.seat("player", player)
        return state._play.recall(seat) if self._recall else described(state.view(seat))


@lru_cache(maxsize=4096)
def _columns(word: int, seat: int, kinds: int) -> list[int]:
    """The event's type, whether it is the seat's own, its card, and its number in binary."""
    own_at, kind, detail = codes.EVENT_COUNT, journal.kind_in(word), journal.detail_in(word)
    bits = (bit for bit in range(_DETAIL_BITS) if detail >> bit & 1)
    return [
        journal.event_in(word),
        *[own_at] * (journal.seat_in(word) == seat),
        *[own_at + 1 + kind] * (kind < kinds),
        *(own_at + 1 + kinds + bit for bit in bits),
    ]
