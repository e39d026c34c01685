"""OpenSpiel's bots and ours, each in the other's games."""

import inspect
import random
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from samurai_duel.bots.builtin import Bot
from samurai_duel.common import checks
from samurai_duel.counting.history_sampler import sampled_moves
from samurai_duel.engine import seeds
from samurai_duel.engine.view import View, infoset_of
from samurai_duel.rl.spiel import open_spiel_game, state_after


class FromOpenSpiel:
    """One of our bots, from `make(game, seat)`, which gives a `pyspiel.Bot`.

    That bot is handed a state that was made up to fit the view, so it can't see a hidden card.
    """

    def __init__(self, make: Callable[[Any, int], Any], seed: int | None = None) -> None:
        self._make = make
        self._random = random.Random(seeds.checked_seed(seed))
        self._made: dict[object, tuple[Any, Any]] = {}

    def choose(self, view: View) -> int:
        setting = view.cards, view.rules, view.player
        if setting not in self._made:
            game = open_spiel_game(view.cards, view.rules)
            self._made[setting] = game, self._make(game, view.player)
        game, bot = self._made[setting]
        state = state_after(game, sampled_moves(infoset_of(view), self._random.getrandbits(64)))
        if inspect.isfunction(type(bot).restart_at):  # one without its own only complains
            bot.restart_at(state)
        return int(bot.step(state))


class ISMCTS(FromOpenSpiel):
    """OpenSpiel's Python ISMCTS, with one random rollout a simulation."""

    def __init__(self, seed: int | None = None, simulations: int = 100) -> None:
        seed = seeds.checked_seed(seed)
        checks.whole_number("simulations", simulations, 2, 10**9)
        rng = np.random.RandomState(seeds.derive(seed, "ismcts") % 2**32)

        def make(game: Any, seat: int) -> Any:
            evaluator = mcts.RandomRolloutEvaluator(1, rng)
            bot = ismcts.ISMCTSBot(game, evaluator, 1.4, simulations, random_state=rng)
            bot.set_resampler(
                lambda state, player: state.resample_from_infostate(player, rng.random)
            )
            return bot

        super().__init__(make, seed)


def to_open_spiel(bot: Bot) -> Any:
    """A `pyspiel.Bot` that is shown only its own view of each state."""
    return _ForOpenSpiel(bot)


class _ForOpenSpiel(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, bot: Bot) -> None:
        pyspiel.Bot.__init__(self)
        self._bot = bot

    def restart_at(self, state: Any) -> None:
        pass

    def step(self, state: Any) -> int:
        return self._bot.choose(state.view(state.current_player()))
