"""One thread's share of a batch of games, stepped without the GIL. Nothing here is checked."""

from collections.abc import MutableSequence
from typing import Any

from samurai_duel.engine import codes, native, turns
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.legal import Choices
from samurai_duel.engine.state import State
from samurai_duel.network.observation import Observer

Words = MutableSequence[int]


class Stepper:
    """For each game, `rows` has its state, `counts` its episodes and moves, `legal` a bit for each
    action, and `suggested` a random one. The last two are apart since one thread reads them all.
    """

    def __init__(
        self, layout: Layout, rows: Words, counts: Words, legal: Words, suggested: Words
    ) -> None:
        self.state = State(layout)
        self.choices = Choices()
        self.observer = Observer(layout)
        self.rows = rows
        self.counts = counts
        self.legal = legal
        self.suggested = suggested
        self.actions = len(layout.notation.names)
        self.legal_words = len(legal) // len(suggested)

    def bind(
        self,
        observation: Any,
        mask: Words,
        player: Words,
        reward: MutableSequence[float],
        done: Words,
        truncated: Words,
        final: Words,
    ) -> None:
        self.is_compact = observation.format == "B"
        if self.is_compact:
            self.compact = observation
        else:
            self.observer.bind(observation)
        self.mask = mask
        self.player = player
        self.reward = reward
        self.done = done
        self.truncated = truncated
        self.final = final

    def reset(self, key: int, start: int, stop: int) -> None:
        thread = native.release_gil()
        _clear(self.mask, start * self.actions, stop * self.actions)
        for game in range(start, stop):
            self.counts[2 * game] = self.counts[2 * game + 1] = 0
            self._deal(deal_stream(key, game), game)
            self._report(suggestion_stream(key, game), game, self.state.player, codes.NOBODY, False)
        native.acquire_gil(thread)

    def first_illegal(self, actions: Words) -> int:
        """The first game whose action is not legal, or -1."""
        for game in range(len(actions)):
            if not self.allows(game, actions[game]):
                return game
        return -1

    def allows(self, game: int, action: int) -> int:
        if not 0 <= action < self.actions:
            return 0
        return self.legal[game * self.legal_words + (action >> 6)] >> (action & 63) & 1

    def legal_actions(self, game: int) -> list[int]:
        self.state.load(self.rows, game)
        self.choices.fill(self.state)
        return self.choices.to_list()

    def step(self, key: int, actions: Words, start: int, stop: int) -> None:
        thread = native.release_gil()
        _clear(self.mask, start * self.actions, stop * self.actions)
        for game in range(start, stop):
            self.state.load(self.rows, game)
            turns.play(self.state, actions[game])
            winner = self.state.winner
            is_over = self.state.step == codes.OVER
            if is_over:
                self.state.store(self.final, game)
                self._deal(deal_stream(key, game), game)
            self._report(suggestion_stream(key, game), game, self.state.player, winner, is_over)
        native.acquire_gil(thread)

    def _deal(self, stream: int, game: int) -> None:
        """As `Game` would. A deal that leaves nothing to decide is passed over."""
        self.state.step = codes.OVER
        while self.state.step == codes.OVER:
            episode = self.counts[2 * game]
            self.counts[2 * game] = episode + 1
            seed = native.random_word(stream, episode)
            turns.deal(self.state, native.random_below(seed, codes.FIRST_PLAYER_WORD, 2), seed)
            turns.draw_at_random(self.state)

    def _report(self, stream: int, game: int, seat: int, winner: int, is_over: bool) -> None:
        self.state.store(self.rows, game)
        self.observer.look(self.state, seat)
        self.player[game] = seat
        self.reward[2 * game] = (winner == 0) - (winner == 1)
        self.reward[2 * game + 1] = (winner == 1) - (winner == 0)
        self.done[game] = is_over
        self.truncated[game] = is_over and winner == codes.NOBODY
        self._list_actions(stream, game)
        if self.is_compact:
            self.observer.write_bytes(self.compact, game * self.observer.size)
        else:
            self.observer.write(game * self.observer.size)

    def _list_actions(self, stream: int, game: int) -> None:
        at, mask_at, one = game * self.legal_words, game * self.actions, 1
        count = self.choices.fill(self.state)
        for index in range(at, at + self.legal_words):
            self.legal[index] = 0
        for index in range(count):
            action = self.choices.actions[index]
            self.mask[mask_at + action] = 1
            self.legal[at + (action >> 6)] |= one << (action & 63)
        self.counts[2 * game + 1] += 1
        lot = native.random_below(stream, self.counts[2 * game + 1], count)
        self.suggested[game] = self.choices.actions[lot]


def deal_stream(key: int, game: int) -> int:
    return native.random_word(key, game)


def suggestion_stream(key: int, game: int) -> int:
    return native.random_word(key ^ 1, game)


def _clear(mask: Words, start: int, stop: int) -> None:
    """As a function of its own, the compiler makes this one memset."""
    for index in range(start, stop):
        mask[index] = 0
