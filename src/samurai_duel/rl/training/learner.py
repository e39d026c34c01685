"""Proximal policy optimisation (Schulman and others, 2017), with one network for both seats."""

import math
from array import array
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import torch

from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.formats import tensors
from samurai_duel.rl.training import muon
from samurai_duel.rl.training.config import TrainingConfig
from samurai_duel.rl.training.experience import Experience, SelfPlay
from samurai_duel.rl.training.model import Model

BATCH = 2048
ADAM_RATE, MUON_RATE = 3e-3, 8e-3
FULL_RATE_UNTIL = 0.1  # of the run. From there the rates fall in a line, nearly to 0
ENTROPY = 0.15, 0.03  # the bonus at the start and at the end
TRUST = 0.9, 0.8  # GAE's lambda, likewise
CLIP = 0.2


class Learner:
    def __init__(self, config: TrainingConfig, threads: int) -> None:
        torch.set_num_threads(threads)
        self._config = config
        self._threads = threads
        self.decisions = 0
        sample = SelfPlay(config, config.head_starts[0], config.seed).random_sample()
        self.model = Model(config.design, sample, seeds.derive(config.seed, "weights"))
        named = self.model.parameters
        self._momenta = {name: torch.zeros_like(named[name]) for name in self.model.hidden_layers}
        rest = {name: values for name, values in named.items() if name not in self._momenta}
        self._adam = torch.optim.Adam(rest.values(), betas=(0.9, 0.99), fused=True)
        self._state = named | {f"{name}.muon": each for name, each in self._momenta.items()}
        for name, values in rest.items():
            held = {each: torch.zeros_like(values) for each in ("exp_avg", "exp_avg_sq")}
            self._adam.state[values] = held = held | {"step": torch.zeros(())}
            self._state |= {f"{name}.{each}": held[each] for each in held}

    def learn(self, up_to: int) -> Iterator[None]:
        """Yields after each round. It begins with new games, so a checkpoint need hold none."""
        config, seed = self._config, seeds.derive(self._config.seed, f"from {self.decisions}")
        arenas = [
            SelfPlay(config, each, seeds.derive(seed, str(each))) for each in config.head_starts
        ]
        chance, before = np.random.default_rng(seed), self.decisions
        while self.decisions < up_to:
            progress = self.decisions / config.decisions
            play = partial(
                SelfPlay.play, network=self.model.network(), trust=_along(TRUST, progress)
            )
            with ThreadPoolExecutor(self._threads) as pool:
                columns = map(np.concatenate, zip(*pool.map(play, arenas), strict=True))
            experience = Experience(*map(torch.from_numpy, columns))
            if not len(experience.action):
                raise InputError(Message("These cards and rules leave a player nothing to choose."))
            self._improve(experience, progress, chance)
            self.decisions = before + sum(self_play.decisions for self_play in arenas)
            yield

    def _improve(self, played: Experience, progress: float, chance: np.random.Generator) -> None:
        played.advantage.div_(_mean(played.advantage.square(), played).sqrt() + 1e-6)
        rate = min(1, (1 - progress) / (1 - FULL_RATE_UNTIL) + 0.005)
        self._adam.param_groups[0]["lr"] = ADAM_RATE * rate
        order = torch.from_numpy(chance.permutation(len(played.action)))
        parameters = self.model.parameters
        for part in order.chunk(math.ceil(len(order) / BATCH)):
            some = Experience(*(column.index_select(0, part) for column in played))
            for values in parameters.values():
                values.grad = None
            self._loss(some, _along(ENTROPY, progress)).backward()
            torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0, foreach=True)
            self._adam.step()
            for name, momentum in self._momenta.items():
                muon.step(parameters[name], momentum, MUON_RATE * rate)

    def _loss(self, some: Experience, bonus: float) -> torch.Tensor:
        logits, value = self.model(some.inputs)
        logs = logits.masked_fill(some.barred, -1e4).log_softmax(1)
        ratio = (logs.gather(1, some.action)[:, 0] - some.log_chance).exp()
        gain = torch.min(ratio * some.advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * some.advantage)
        entropy = -(logs.softmax(1) * logs).sum(1)  # exp() is slow on what underflows
        return _mean((value - some.outcome).square() - gain - bonus * entropy, some)

    def state(self) -> dict[str, tensors.Tensor]:
        return {
            name: tensors.Tensor(tuple(each.shape), array("f", each.detach().numpy().tobytes()))
            for name, each in self._state.items()
        }

    def restore(self, decisions: int, state: Mapping[str, tensors.Tensor]) -> None:
        shapes = {name: tuple(each.shape) for name, each in self._state.items()}
        if shapes != {name: each.shape for name, each in state.items()}:
            raise tensors.damaged()
        for name, each in state.items():
            self._state[name].detach().copy_(torch.tensor(each.numbers).reshape(each.shape))
        self.decisions = decisions


def _mean(values: torch.Tensor, of: Experience) -> torch.Tensor:
    return values @ of.weight / of.weight.sum()


def _along(ends: tuple[float, float], progress: float) -> float:
    return ends[0] * math.pow(ends[1] / ends[0], progress)
