"""Training a network for one card set, from nothing or from another network."""

import math
from collections.abc import Iterator
from dataclasses import replace

import torch

from samurai_duel.engine import seeds
from samurai_duel.engine.layout import Layout, layout_of
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network
from samurai_duel.rl.training.bot_rival import BotRival
from samurai_duel.rl.training.collector import Collector
from samurai_duel.rl.training.config import TrainingConfig
from samurai_duel.rl.training.model import Model
from samurai_duel.rl.training.ppo import Experience, Parameters, Schedule, collect

FROM_NOTHING = Schedule(3e-3, 8e-3, 0.1, entropy=(0.15, 0.03), gae_lambda=(0.9, 0.8))
FROM_ANOTHER = Schedule(5e-4, 2e-3, 0.0, entropy=(0.08, 0.02), gae_lambda=(0.85, 0.8))
_ROWS = 1024  # from each of the two arenas, in a batch
_MOST_BATCHES = 12  # of a round. A short run has fewer, so that it still has many rounds


class OneSetTask:
    def __init__(self, config: TrainingConfig) -> None:
        self._config = config
        self.model = Model(config.design, seeds.derive(config.seed, "weights"))
        self.parameters, self.hidden_layers = self.model.parameters, self.model.hidden_layers
        self.schedule = FROM_ANOTHER if config.start else FROM_NOTHING
        if config.start:
            self.model.load(config.start)
        else:  # a new network plays all but at random
            sample = _Arena(config, self.model, config.design.rules.head_start, config.seed, 4)
            features = sample.play(self.parameters, 0).inputs[0]
            self.model.standardise(features.flatten(0, 2).float())

    def arenas(self, seed: int) -> list["_Arena"]:
        config = self._config
        batches = min(math.ceil(config.decisions / 100_000), _MOST_BATCHES)
        return [
            _Arena(config, self.model, head_start, seeds.derive(seed, str(at)), batches)
            for at, head_start in enumerate(config.head_starts)
        ]

    def network(self) -> Network:
        return self.model.network()

    def test_games(self) -> Iterator[Layout]:
        yield layout_of(self._config.design.cards, self._config.design.rules)


class _Arena:
    def __init__(
        self, config: TrainingConfig, model: Model, head_start: int, seed: int, batches: int
    ) -> None:
        layout = layout_of(config.design.cards, replace(config.design.rules, head_start=head_start))
        self._model = model
        self._shape = batches, _ROWS
        self._network = model.network()
        rival = Inference(config.rival, layout) if config.rival else None
        player = Inference(self._network, layout)
        against = config.against
        bot = BotRival(against, layout) if against and against != "greedy" and not rival else None
        self._collector = Collector(player, seeds.key_for(seed), against is None, rival, bot)

    def play(self, weights: Parameters, gae_lambda: float) -> Experience:
        model = self._model
        latest = torch.frombuffer(model.network().weights, dtype=torch.float32)
        torch.frombuffer(self._network.weights, dtype=torch.float32).copy_(latest)
        widths = model.features, model.secrets
        return collect([self._collector], model.run, self._shape, widths, gae_lambda)
