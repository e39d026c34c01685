"""Playing games to learn from. A forced action teaches nothing, and is left out."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from samurai_duel.engine import seeds
from samurai_duel.engine.layout import layout_of
from samurai_duel.network.features import Features
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network
from samurai_duel.rl.batch import flat
from samurai_duel.rl.encoding import Numbers
from samurai_duel.rl.training.config import TrainingConfig
from samurai_duel.rl.training.player import Player
from samurai_duel.rl.vector import VectorEnv

Games = NDArray[np.int64]

ROUND_STEPS = 32
# A choice that was nearly sure teaches little, so one in a few is kept, and counts for them all.
_SURE, _ONE_IN = 0.95, 4


class Experience(NamedTuple):
    """Arrays or tensors, with a row for each decision. The last two are from the mover's side."""

    inputs: Any
    barred: Any
    action: Any
    log_chance: Any
    weight: Any
    advantage: Any
    outcome: Any


class _Step(NamedTuple):
    """`value` and `reward` are from the side of seat 0, and `sign` is 1 where that is to move."""

    games: Games
    is_kept: NDArray[np.bool_]
    sign: Numbers
    value: Numbers
    done: NDArray[np.bool_]
    reward: Numbers


class SelfPlay:
    def __init__(self, config: TrainingConfig, head_start: int, seed: int) -> None:
        cards, rules = config.design.cards, replace(config.design.rules, head_start=head_start)
        self._config = config
        self._layout = layout_of(cards, rules)
        self._env = VectorEnv(config.games // len(config.head_starts), seed, cards, rules)
        self._batch = self._env.reset()
        self._features = Features(self._layout)
        self._chance = np.random.default_rng(seeds.derive(seed, "moves"))
        self._learner = np.arange(self._env.n) % 2  # its seat, against a fixed opponent
        rival = Inference(config.rival, self._layout) if config.rival else None
        self._rival = Player(self._layout, rival)
        self.decisions = 0

    def random_sample(self) -> Numbers:
        """Inputs from all through random games."""
        seen = []
        for step in range(160):
            if step % 16 == 0:
                seen.append(self._inputs(np.arange(self._env.n, dtype=np.int64)))
            self._env.step(self._env.random_actions(), out=self._batch)
        return np.concatenate(seen)

    def play(self, network: Network, trust: float) -> Experience:
        player = Player(self._layout, Inference(network, self._layout))
        decisions, steps = [], []
        for _ in range(ROUND_STEPS):
            actions = self._env.random_actions()
            games = self._to_decide(actions)
            chance, value = self._decide(player, games, actions)
            weight = np.where(chance > _SURE, _ONE_IN, 1).astype(np.float32)
            is_kept = self._chance.random(len(games)) * weight < 1
            kept = games[is_kept]
            seen = self._inputs(kept), ~self._batch.mask[kept], actions[kept, None]
            decisions.append((*seen, np.log(chance[is_kept]), weight[is_kept]))
            sign = (1 - 2 * self._batch.player[games]).astype(np.float32)
            batch = self._env.step(actions, out=self._batch)
            reward = batch.reward[:, 0].copy()
            steps.append(_Step(games, is_kept, sign, sign * value, batch.done.copy(), reward))
            self.decisions += len(games)
        played = (np.concatenate(column) for column in zip(*decisions, strict=True))
        return Experience._make([*played, *_advantages(steps, trust)])

    def _decide(self, player: Player, games: Games, actions: Games) -> tuple[Numbers, Numbers]:
        """Sets the games' actions, and gives the chance of each and the value before it."""
        chance, value = np.empty((2, len(games)), np.float32)
        if len(games):
            key, told = int(self._chance.integers(2**63)), (flat(chance, "f"), flat(value, "f"))
            player.decide(self._env._rows(), flat(games, "q"), key, flat(actions, "q"), *told)
        return chance, value

    def _to_decide(self, actions: Games) -> Games:
        """The games where the learner has a choice. A fixed opponent's go into `actions`."""
        is_open = np.count_nonzero(self._batch.mask, axis=1) > 1
        if self._config.against is not None:
            theirs = is_open & (self._batch.player != self._learner)
            self._decide(self._rival, _numbers(theirs), actions)
            is_open &= ~theirs
        return _numbers(is_open)

    def _inputs(self, games: Games) -> Numbers:
        inputs = np.empty((len(games), self._features.size + self._features.secrets), np.float32)
        if len(games):
            self._features.aim_at(flat(inputs, "f"))
            self._features.write_games(self._env._rows(), flat(games, "q"))
        return inputs


def _numbers(flags: NDArray[np.bool_]) -> Games:
    return np.flatnonzero(flags).astype(np.int64)


def _advantages(steps: list[_Step], trust: float) -> tuple[Numbers, Numbers]:
    """Generalised advantage estimation along each game, whoever moves."""
    ahead = np.full(len(steps[0].done), np.nan, np.float32)
    advantages, outcomes = [], []
    for games, is_kept, sign, value, done, reward in reversed(steps):
        ahead[done] = reward[done]
        outcome = np.where(np.isnan(ahead[games]), value, ahead[games])
        advantages.append((sign * (outcome - value))[is_kept])
        outcomes.append((sign * outcome)[is_kept])
        ahead[games] = value + trust * (outcome - value)
    return np.concatenate(advantages[::-1]), np.concatenate(outcomes[::-1])
