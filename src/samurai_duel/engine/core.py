# cython: nonecheck=True
"""The calls of a game loop, compiled. Every value from outside is checked here."""

from samurai_duel.common import checks
from samurai_duel.engine import codes, effects, native, turns
from samurai_duel.engine.dealer import Dealer, dictated_kind
from samurai_duel.engine.history import History, Slot
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.journal import Journal
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.result import RESULTS, Result
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View

COMPILED = not __file__.endswith(".py")


class GameCore:
    player: int
    _dealer: Dealer | None
    _picker: Dealer | None  # for `plunder` and `raid`, about which no dealer is asked

    def _deal(self, layout: Layout, key: int, first: int | None) -> None:
        self._adopt(State(layout), History(0, [(), ()]))
        lot = native.random_below(key, codes.FIRST_PLAYER_WORD, 2)
        turns.deal(self._state, lot if first is None else first, key)
        self._draw(self._state)
        self._settle()

    def _set_up(self, state: State, face_down: list[tuple[Slot, ...]], key: int) -> None:
        self._adopt(state, History(state.turn, face_down))
        turns.seed_draws(self._state, key)
        self._settle()

    def _copy_of(self, other: "GameCore") -> None:
        self._adopt(other._state.copy(), other._history.copy())
        self._dealer, self._picker = other._dealer, other._picker
        self._settle()

    def _adopt(self, state: State, history: History) -> None:
        self._journal = state.journal = Journal()
        self._state = state
        self._history = history
        self._choices = Choices()
        self._picker = None
        self.result: Result | None = None

    def legal_actions(self) -> list[int]:
        """Ascending, and empty once the game is over."""
        return self._choices.to_list()

    def apply(self, action: int) -> None:
        """Play an action and the draws that follow it, or raise `IllegalAction`."""
        self._apply(native.small_integer(action), action)

    def _apply(self, action: int, given: object) -> None:
        if action < 0:
            action = self._state.layout.notation.checked(given)
        if not self._choices.has(action):
            raise refusal(self.view(self.player), action)
        self._journal.add(codes.ACTED, self.player, codes.NO_CARD, action)
        if self._dealer is None and self._picker is None:
            turns.play(self._state, action)
        else:
            self._play_with_dealer(action)
        self._settle()

    def _play_with_dealer(self, action: int) -> None:
        """Play on a copy, so that a dealer who fails, or looks at the game, finds it whole."""
        state = self._state
        trial = state.copy()
        trial.journal = self._journal
        self._choices.length = 0  # nor can the dealer move in the middle of a move
        try:
            turns.apply(trial, action)
            self._draw(trial)
        except BaseException:
            self._journal.clear()
            self._settle()
            raise
        state.copy_from(trial)

    def _draw(self, state: State) -> None:
        while state.draws_due:
            seat = state.drawer
            card = 0
            dealer = self._picker if state.picking else self._dealer
            if dealer is not None:
                number = state.picked[seat] if state.picking else state.drawn[seat]
                kind = dictated_kind(dealer, state.layout, seat, number, turns.pool(state))
                card = turns.card_from_pool(state, kind)
            turns.draw(state, card or turns.random_card(state))

    def forfeit(self, seat: int, reason: str) -> None:
        """End the game with a loss for this seat: "resigned" or "timeout"."""
        loser = checks.seat("seat", seat)
        ending = codes.ENDINGS.index(checks.word("reason", reason, codes.FORFEITS))
        if not self._choices.length:
            raise refusal(self.view(self.player), 0)
        effects.finish(self._state, 1 - loser, ending)
        self._settle()

    def _settle(self) -> None:
        self._history.drain(self._journal)
        self._choices.fill(self._state)
        self.player = self._state.player
        if self._state.step == codes.OVER:
            self.result = RESULTS[self._state.winner][self._state.ending]

    def view(self, seat: int | None) -> View:
        """What that seat knows. None is a spectator."""
        if seat is None:
            seat = codes.NOBODY
        elif type(seat) is not int or seat >> 1:
            seat = checks.seat("seat", seat)
        infoset = InfoSet(self._state.layout, seat)
        infoset.look(self._state, self._history)
        return View(infoset)
