"""Training the general network, by self-play on a stream of generated card sets."""

import random
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import torch

from samurai_duel.engine import seeds
from samurai_duel.engine.layout import Layout
from samurai_duel.network.card_features import describe
from samurai_duel.network.general import GeneralDesign, GeneralNetwork
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import GLOBALS, SECRETS, ZONES, Network
from samurai_duel.rl.training import generated_sets
from samurai_duel.rl.training.collector import Collector
from samurai_duel.rl.training.general_model import GeneralModel, stacked
from samurai_duel.rl.training.ppo import DTYPE, Experience, Parameters, Schedule, collect

CARD_WIDTH, EMBEDDING, WIDTHS, VALUE_WIDTH = 128, 64, (256, 128, 128), 64
SCHEDULE = Schedule(7e-4, 3e-3, 0.04, entropy=(0.12, 0.025), gae_lambda=(0.9, 0.8))
FURTHER_SCHEDULE = Schedule(1.7e-4, 7e-4, 0.04, entropy=(0.03, 0.015), gae_lambda=(0.8, 0.8))
SETS = 16  # that an arena plays at once
BATCHES, ROWS = 4, 224  # a round's, and each set's rows in a batch
ROUNDS = 2  # that a set is kept for
_WATCHED_SETS = 25  # that the learning curve is of


def general_design() -> GeneralDesign:
    """It reads every feature that generated sets are found to have."""
    rng = random.Random(0)
    sets = [describe(*generated_sets.training_set(rng, 24, set())) for _ in range(400)]
    steps = {name for each in sets for step in each.steps for name in step}
    cards = {name for each in sets for card in each.cards for name in card}
    names = tuple(sorted(steps)), tuple(sorted(cards))
    return GeneralDesign(*names, CARD_WIDTH, EMBEDDING, WIDTHS, VALUE_WIDTH)


@dataclass(frozen=True)
class GeneralConfig:
    decisions: int
    seed: int
    against: None = None

    def fingerprint(self) -> str:
        return f"general {self.decisions} {self.seed:x}"


class GeneralTask:
    def __init__(self, seed: int, start: GeneralNetwork | None = None) -> None:
        design = start.design if start else general_design()
        self.model = GeneralModel(design, seeds.derive(seed, "weights"))
        self.parameters, self.hidden_layers = self.model.parameters, self.model.hidden_layers
        self.schedule = FURTHER_SCHEDULE if start else SCHEDULE
        if start:
            self.model.load(start)

    def arenas(self, seed: int) -> list["_Arena"]:
        """The two of a step have equally large sets. The two pairs change sets in turn."""
        return [
            _Arena(
                self.model, seeds.derive(seed, str(at)), seeds.derive(seed, f"pair {pair}"), pair
            )
            for at, pair in enumerate((0, 1, 1, 0))
        ]

    def network(self) -> GeneralNetwork:
        return self.model.network()

    def test_games(self) -> Iterator[Layout]:
        """Not those of the test split, which plays no part in training."""
        for number in range(_WATCHED_SETS):
            yield Layout(*generated_sets.held_out_set(generated_sets.TEST_SETS + number))


class _Arena:
    """Its sets have equally many kinds, so that their matrices stack."""

    def __init__(self, model: GeneralModel, seed: int, sizes_seed: int, age: int) -> None:
        self._model = model
        self._rng = random.Random(seed)
        self._sizes = random.Random(sizes_seed)
        self._held_out = generated_sets.held_out_cards()
        self._age = age
        self._new_sets()

    def _new_sets(self) -> None:
        rng, design = self._rng, self._model.design
        self._kinds = generated_sets.kinds_of_a_set(self._sizes)
        sets = [generated_sets.training_set(rng, self._kinds, self._held_out) for _ in range(SETS)]
        self._players = []
        for cards, rules in sets:
            layout, folded = Layout(cards, rules), design.folded(cards, rules)
            network = Network(folded, array("f", [0]) * folded.size)
            self._players.append(Inference(network, layout))
        self._sets = stacked(design, [describe(*each) for each in sets], DTYPE)
        keys = (rng.getrandbits(64) for _ in sets)
        self._collectors = [Collector(each, next(keys), True, None) for each in self._players]

    def play(self, weights: Parameters, gae_lambda: float) -> Experience:
        self._age += 1
        if self._age % ROUNDS == 0:
            self._new_sets()
        model, sets = self._model, self._sets
        folded = model.fold(weights, sets)
        for at, player in enumerate(self._players):
            plain = model.plain_weights(weights, folded, at, len(player.layout.notation.names))
            torch.frombuffer(player.network.weights, dtype=torch.float32).copy_(plain)
        widths = GLOBALS, ZONES * self._kinds, SECRETS * self._kinds
        return collect(
            self._collectors, partial(model.run, sets), (BATCHES, ROWS), widths, gae_lambda
        )
