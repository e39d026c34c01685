"""The bots that come with the game."""

import math
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from samurai_duel.engine import codes, native
from samurai_duel.engine.game import Game
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.view import View, infoset_of
from samurai_duel.search.ismcts import Tree
from samurai_duel.search.policies import Greedy, Random

MAX_ITERATIONS = 100_000_000
ACTION_EFFORT = 200  # the time that an action takes, in the units of `SearchBot.effort`
_SLICE_SECONDS = 0.01  # how long search runs before it looks at the clock, and at Ctrl-C

greedy_for = lru_cache(maxsize=8)(Greedy)  # few, as each keeps its layout in memory


class Bot(Protocol):
    def choose(self, view: View) -> int:
        """One of `view.legal_actions()`."""


class RandomBot:
    def __init__(self, key: int) -> None:
        self._policy = Random(key)

    def choose(self, view: View) -> int:
        return self._policy.choose(on_turn(view).state)

    def policy(self, view: View) -> dict[int, float]:
        on_turn(view)
        return dict.fromkeys(legal := view.legal_actions(), 1 / len(legal))

    def __getstate__(self) -> tuple[int, int]:
        return self._policy.key, self._policy.decisions

    def __setstate__(self, state: tuple[int, int]) -> None:
        self._policy = Random(0)
        self._policy.key, self._policy.decisions = state


class GreedyBot:
    def choose(self, view: View) -> int:
        state = on_turn(view).state
        return greedy_for(state.layout).choose(state)

    def policy(self, view: View) -> dict[int, float]:
        return {self.choose(view): 1.0}


class SearchBot:
    """Thinks until either budget is spent. Without one in seconds, its choices are repeatable."""

    def __init__(self, key: int, iterations: int, seconds: float = float("inf")) -> None:
        self._key = native.random_word(key, codes.BOT_WORD)
        self._iterations = iterations
        self._seconds = seconds
        self._decisions = 0
        self.cases = 64 if iterations < 500 else 256  # that card counting keeps; with 0 it is off
        self.effort = 0  # of all its trees

    def choose(self, view: View) -> int:
        infoset = on_turn(view)
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        self._decisions += 1
        key = native.random_word(self._key, self._decisions)
        tree = Tree(infoset, greedy_for(infoset.state.layout), key, self.cases)
        run_search(tree, self._iterations, time.perf_counter() + self._seconds)
        self.effort += tree.effort()
        return tree.best_action()


class Search(Protocol):
    @property
    def iterations(self) -> int: ...

    def grow(self, iterations: int) -> None: ...


def run_search(search: Search, iterations: int, deadline: float) -> None:
    """Grow a search to so many iterations, or until `perf_counter` says so, but by at least one."""
    began, before = time.perf_counter(), search.iterations
    batch = min(1, iterations - before)
    while batch > 0:
        search.grow(batch)
        now = time.perf_counter()
        if now >= deadline:
            return
        pace = (search.iterations - before) / max(now - began, 1e-9)
        fitting = int(pace * min(_SLICE_SECONDS, deadline - now))
        batch = min(max(fitting, 1), 8 * batch, iterations - search.iterations)


def on_turn(view: View) -> InfoSet:
    infoset = infoset_of(view)
    if infoset.seat != infoset.state.player or infoset.state.step == codes.OVER:
        raise refusal(view, 0)
    return infoset


def play_to_the_end(game: Game, bots: Sequence[Bot], most_effort: float = math.inf) -> int:
    """Gives the effort, which stands for time but is the same on every machine."""
    searchers = [bot for bot in bots if isinstance(bot, SearchBot)]
    effort = actions = 0
    while game.result is None and effort <= most_effort:
        legal = game.legal_actions()
        game.apply(bots[game.player].choose(game.view(game.player)) if legal[1:] else legal[0])
        actions += 1
        effort = ACTION_EFFORT * actions + sum(bot.effort for bot in searchers)
    return effort
