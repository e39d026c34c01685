"""Thousands of games, stepped by one call."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samurai_duel.engine import checks, codes, seeds
from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.state import State
from samurai_duel.rl.encoding import Encoding, Numbers
from samurai_duel.rl.stepper import Stepper

_MOST_GAMES, _MOST_THREADS = 2**24, 256


def _flat(array: Any, code: str) -> Any:
    """Uncompiled code reads plain numbers from this, and compiled code takes it as it is."""
    return array.data.cast("B").cast(code)


class Batch:
    """`reward`, `done` and `truncated` are of the last step. The rest are of the game now on."""

    def __init__(self, games: int, encoding: Encoding) -> None:
        self.observation: Numbers = np.empty((games, encoding.size), np.float32)
        self.mask: NDArray[np.bool_] = np.empty((games, len(encoding.actions)), np.bool_)
        self.player: NDArray[np.int64] = np.empty(games, np.int64)
        self.reward: Numbers = np.empty((games, 2), np.float32)
        self.done: NDArray[np.bool_] = np.empty(games, np.bool_)
        self.truncated: NDArray[np.bool_] = np.empty(games, np.bool_)
        self._final = np.empty((games, codes.ROW_WORDS), np.uint64)
        self._encoding = encoding
        self._ended = self.done.copy()
        # Compiled code trusts these, whatever becomes of the attributes.
        arrays = self.observation, self.mask, self.player, self.reward, self.done, self.truncated
        self._buffers = [
            _flat(each, code) for each, code in zip((*arrays, self._final), "fBqfBBQ", strict=True)
        ]

    def final_observation(self) -> Numbers:
        """For each game that is `done`, in order: how each seat saw its end."""
        state, encoding = State(self._encoding._layout), self._encoding
        ended = np.flatnonzero(self._ended)
        seen = np.empty((len(ended), 2, encoding.size), np.float32)
        for row, game in zip(seen, ended, strict=True):
            state.load(self._buffers[-1], int(game) * codes.ROW_WORDS)
            row[:] = [encoding._observe(state, seat) for seat in (0, 1)]
        return seen


class VectorEnv:
    """A game that ends is dealt again at once. Don't use one from two threads at a time."""

    def __init__(
        self,
        n: int,
        seed: int | None = None,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        threads: int = 1,
    ) -> None:
        self._games = checks.whole_number("n", n, 1, _MOST_GAMES)
        threads = min(checks.whole_number("threads", threads, 1, _MOST_THREADS), self._games)
        layout = checked_layout(cards, rules)
        if all(deck.bit_count() <= layout.rules.opening_hand for deck in layout.whole_deck):
            raise ValueError("The opening hands take every card, so no game has a decision.")
        self._encoding = Encoding(cards, rules)
        self._key = seeds.key_for(seeds.checked_seed(seed))
        self._resets = 0
        widths = codes.ROW_WORDS, 2, math.ceil(len(self._encoding.actions) / 64)
        rows, counts, legal = (
            _flat(np.zeros(self._games * width, np.uint64), "Q") for width in widths
        )
        self._suggested = np.zeros(self._games, np.int64)
        self._steppers = [
            Stepper(layout, rows, counts, legal, _flat(self._suggested, "q"))
            for _ in range(threads)
        ]
        self._shares = list(pairwise(self._games * each // threads for each in range(threads + 1)))
        self._pool = ThreadPoolExecutor(max(threads - 1, 1), "samurai")

    @property
    def n(self) -> int:
        return self._games

    @property
    def encoding(self) -> Encoding:
        return self._encoding

    def reset(self, seed: int | None = None) -> Batch:
        """New games. Without a seed, each reset deals others than the one before."""
        if seed is not None:
            self._key = seeds.key_for(seeds.checked_seed(seed))
        elif self._resets:
            self._key = seeds.derive(self._key, "reset")
        self._resets += 1
        return self._run(Batch(self._games, self._encoding), lambda each: each.reset, self._key)

    def step(self, actions: ArrayLike, out: Batch | None = None) -> Batch:
        """`out` is an earlier batch to fill again. An illegal action changes nothing."""
        self._check_begun()
        chosen = self._checked(actions)
        if out is not None and (not isinstance(out, Batch) or out._encoding is not self._encoding):
            raise ValueError("out must be a batch from this environment.")
        batch = out or Batch(self._games, self._encoding)
        return self._run(batch, lambda each: each.step, self._key, chosen)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely. They change with each step."""
        self._check_begun()
        return self._suggested.copy()

    def _check_begun(self) -> None:
        if not self._resets:
            raise RuntimeError("Call reset() first.")

    def _checked(self, actions: ArrayLike) -> Any:
        given = np.asarray(actions)
        if given.shape != (self._games,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self._games} integers, not {given.dtype} of shape {given.shape}."
            )
        chosen = _flat(np.array(given, np.int64), "q")  # a copy, which no other thread can change
        game = self._steppers[0].first_illegal(chosen)
        if game >= 0:
            legal = self._steppers[0].legal_actions(game)
            raise self._encoding._outside_the_mask(int(given[game]), legal, f"Game {game}: ")
        return chosen

    def _run(self, batch: Batch, work: Callable[[Stepper], Any], *arguments: object) -> Batch:
        for each in self._steppers:
            each.aim_at(*batch._buffers)
        (mine, share), *others = zip(self._steppers, self._shares, strict=True)
        futures = [self._pool.submit(work(each), *arguments, *games) for each, games in others]
        try:
            work(mine)(*arguments, *share)
        finally:
            wait(futures)
        batch._ended[:] = batch._buffers[4]
        return batch

    def close(self) -> None:
        self._pool.shutdown()
