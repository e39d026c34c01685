"""Thousands of games, stepped by one call."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine import seeds
from samurai_duel.engine.rules import Rules
from samurai_duel.rl import stepping
from samurai_duel.rl.batch import Batch, buffers_of, empty_batch
from samurai_duel.rl.encoding import Encoding
from samurai_duel.rl.stepper import Stepper

_MOST_THREADS = 256


class VectorEnv:
    """A game that ends is dealt again at once. Don't use one from two threads at a time."""

    def __init__(
        self,
        n: int,
        seed: int | None = None,
        cards: CardSet | None = None,
        rules: Rules | None = None,
        threads: int = 1,
        dtype: DTypeLike = np.float32,
    ) -> None:
        self._games = checks.whole_number("n", n, 1, stepping.MOST_GAMES)
        threads = min(checks.whole_number("threads", threads, 1, _MOST_THREADS), self._games)
        self._encoding = Encoding(cards, rules, dtype)
        self._key = seeds.key_for(seeds.checked_seed(seed))
        self._resets = 0
        self._words, self._suggested = stepping.new_arrays(self._games, self._encoding)
        self._shares = list(pairwise(self._games * each // threads for each in range(threads + 1)))
        self._start()

    def _start(self) -> None:
        shared = self._encoding, self._words, self._suggested
        self._steppers = [stepping.new_stepper(*shared) for _ in self._shares]
        self._pool = ThreadPoolExecutor(max(len(self._shares) - 1, 1), "samurai")
        self._process = os.getpid()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_steppers": None, "_pool": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._start()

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
        return self._run(
            empty_batch(self._games, self._encoding), lambda each: each.reset, self._key
        )

    def step(self, actions: ArrayLike, out: Batch | None = None) -> Batch:
        """`out` is an earlier batch to fill again. An illegal action changes nothing."""
        self._check_begun()
        chosen, stepper = stepping.copy_of_actions(actions, self._games), self._steppers[0]
        if (game := stepper.first_illegal(chosen)) >= 0:
            raise stepping.refusal(self._encoding, stepper, game, actions)
        batch = empty_batch(self._games, self._encoding) if out is None else out
        return self._run(batch, lambda each: each.step, self._key, chosen)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely. They change with each step."""
        self._check_begun()
        return self._suggested.copy()

    def _check_begun(self) -> None:
        if not self._resets:
            raise RuntimeError("Call reset() first.")

    def _run(self, batch: Batch, work: Callable[[Stepper], Any], *arguments: object) -> Batch:
        buffers = buffers_of(batch, self._games, self._encoding)
        if self._process != os.getpid():  # threads don't survive a fork
            self._start()
        for each in self._steppers:
            each.bind(*buffers)
        (mine, share), *others = zip(self._steppers, self._shares, strict=True)
        futures = [self._pool.submit(work(each), *arguments, *games) for each, games in others]
        try:
            work(mine)(*arguments, *share)
        finally:
            wait(futures)
        batch._ended[:] = batch.done
        return batch

    def close(self) -> None:
        """Ends the threads. Another step starts them again."""
        self._pool.shutdown()
        self._start()
