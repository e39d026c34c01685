"""Proximal policy optimisation (Schulman and others, 2017), with one network for both seats."""

import math
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

import torch
from torch import Tensor

from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import seeds
from samurai_duel.formats import tensors
from samurai_duel.rl.batch import flat
from samurai_duel.rl.training import muon
from samurai_duel.rl.training.collector import Collector

Parameters = Mapping[str, Tensor]
Forward = Callable[[Parameters, Sequence[Tensor]], tuple[Tensor, Tensor]]  # to logits and values
Threads = Sequence[ThreadPoolExecutor]
Value = TypeVar("Value")

CLIP = 0.2
FULL_RATE_UNTIL = 0.1  # of the run. From there the rates fall in a line, nearly to 0
MOST_CHOICES = 40  # a decision among more is played, but not learnt from
# Where the processor has it, bfloat16 is several times as fast. Elsewhere it is far slower.
DTYPE = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Schedule(NamedTuple):
    """A pair has the values at the start and at the end."""

    adam_rate: float
    muon_rate: float
    decay: float
    entropy: tuple[float, float]  # the bonus
    gae_lambda: tuple[float, float]


class Experience(NamedTuple):
    """By minibatch, then by collector, then by decision. `Collector.play` has the columns."""

    forward: Forward
    inputs: Sequence[Tensor]
    choices: Tensor
    figures: Tensor
    decisions: int


class Arena(Protocol):
    """Games that one thread plays."""

    def play(self, weights: Parameters, gae_lambda: float) -> Experience: ...


class Task(Protocol):
    """A network, and the games that it learns from.

    Each step learns from two arenas: the first and the last, or the next from either end.
    """

    schedule: Schedule
    parameters: dict[str, Tensor]
    hidden_layers: list[str]

    def arenas(self, seed: int) -> Sequence[Arena]: ...


def collect(
    collectors: Sequence[Collector],
    forward: Forward,
    shape: tuple[int, int],
    widths: Sequence[int],
    gae_lambda: float,
) -> Experience:
    """`shape` has the minibatches, and each collector's rows in one. `widths` split the inputs."""
    batches, rows = shape
    before = sum(each.decisions for each in collectors)
    inputs = [torch.empty(batches, len(collectors), rows, width, dtype=DTYPE) for width in widths]
    choices = torch.zeros(len(collectors), rows, batches, MOST_CHOICES, dtype=torch.int16)
    figures = torch.zeros(len(collectors), rows, batches, 6)
    seen = torch.zeros(rows, batches, sum(widths))
    for at, collector in enumerate(collectors):
        told = flat(choices[at].numpy(), "h"), flat(figures[at].numpy(), "f")
        collector.play(flat(seen.numpy(), "f"), *told, gae_lambda)
        for part, numbers in zip(inputs, seen.to(DTYPE).split(widths, 2), strict=True):
            part[:, at] = numbers.transpose(0, 1)
    most = max(int(choices.flatten(0, 2).amax(0).count_nonzero()), 1)
    decisions = sum(each.decisions for each in collectors) - before
    choices, figures = (
        each.permute(2, 0, 1, 3).contiguous() for each in (choices[..., :most], figures)
    )
    return Experience(forward, inputs, choices, figures, decisions)


class Learner:
    """It learns the same weights on any number of threads."""

    def __init__(self, task: Task, decisions: int, seed: int, threads: int) -> None:
        torch.set_num_threads(1)  # the matrices are small, so each thread takes whole batches
        sys.setswitchinterval(2e-4)  # a thread asks for the GIL after every sum
        self._task = task
        self._total = decisions
        self._seed = seed
        self._threads = threads
        self.decisions = 0
        named = task.parameters
        self._momenta = {name: torch.zeros_like(named[name]) for name in task.hidden_layers}
        rest = {name: values for name, values in named.items() if name not in self._momenta}
        self._adam = torch.optim.Adam(rest.values(), betas=(0.9, 0.99), fused=True)
        self._state = named | {f"{name}.muon": each for name, each in self._momenta.items()}
        for name, values in rest.items():
            held = {each: torch.zeros_like(values) for each in ("exp_avg", "exp_avg_sq")}
            self._adam.state[values] = held = held | {"step": torch.zeros(())}
            self._state |= {f"{name}.{each}": held[each] for each in held}

    def learn(self, up_to: int) -> Iterator[None]:
        """Yields after each round. It begins with new games, so a checkpoint need hold none."""
        arenas = self._task.arenas(seeds.derive(self._seed, f"from {self.decisions}"))
        with ExitStack() as stack:
            threads = [stack.enter_context(ThreadPoolExecutor(1)) for _ in range(self._threads)]
            while self.decisions < up_to:
                progress = self.decisions / self._total
                gae_lambda = _along(self._task.schedule.gae_lambda, progress)
                weights = self._weights()
                plays = (partial(arena.play, weights, gae_lambda) for arena in arenas)
                played = _run_on(threads, enumerate(plays))
                if not any(each.decisions for each in played):
                    problem = Message("These cards and rules leave a player nothing to choose.")
                    raise InputError(problem)
                self._improve(threads, played, progress)
                self.decisions += sum(each.decisions for each in played)
                yield

    def _weights(self) -> dict[str, Tensor]:
        return {name: each.to(DTYPE) for name, each in self._task.parameters.items()}

    def _improve(self, threads: Threads, played: list[Experience], progress: float) -> None:
        schedule, named = self._task.schedule, self._task.parameters
        figures = torch.cat([each.figures.flatten(0, 2) for each in played])
        _, weight, advantage, *_ = figures.unbind(1)
        spread = float((advantage.square() @ weight / weight.sum()).sqrt()) + 1e-6
        rate = min(1, (1 - progress) / (1 - FULL_RATE_UNTIL) + 0.005)
        self._adam.param_groups[0]["lr"] = schedule.adam_rate * rate
        bonus = _along(schedule.entropy, progress)
        largest_first = sorted(named, key=lambda name: -named[name].numel())
        for batch in range(len(played[0].choices)):
            for first in range(len(played) // 2):
                of = partial(_gradients, self._weights(), batch, spread, bonus)
                pair = first, len(played) - 1 - first
                one, other = _run_on(threads, ((at, partial(of, played[at])) for at in pair))
                updates = (partial(self._update, one, other, rate, name) for name in largest_first)
                _run_on(threads, enumerate(updates))
                self._adam.step()

    def _update(self, first: Parameters, second: Parameters, rate: float, name: str) -> None:
        values, schedule = self._task.parameters[name], self._task.schedule
        gradient = first[name].float().add_(second[name])
        if name in self._momenta:
            rate *= schedule.muon_rate
            muon.step(values, gradient, self._momenta[name], rate, schedule.decay, DTYPE)
        else:
            values.grad = gradient

    def state(self) -> dict[str, tensors.Tensor]:
        return {
            name: tensors.Tensor(tuple(each.shape), array("f", each.numpy().tobytes()))
            for name, each in self._state.items()
        }

    def restore(self, decisions: int, state: Mapping[str, tensors.Tensor]) -> None:
        shapes = {name: tuple(each.shape) for name, each in self._state.items()}
        if shapes != {name: each.shape for name, each in state.items()}:
            raise tensors.damaged()
        for name, each in state.items():
            self._state[name].copy_(torch.tensor(each.numbers).reshape(each.shape))
        self.decisions = decisions


def _run_on(threads: Threads, work: Iterable[tuple[int, Callable[[], Value]]]) -> list[Value]:
    """A number always has the same thread, whose cache still holds its arrays."""
    futures = [threads[number % len(threads)].submit(each) for number, each in work]
    return [future.result() for future in futures]


def _gradients(
    weights: Parameters, batch: int, spread: float, bonus: float, played: Experience
) -> Parameters:
    leaves = {name: each.detach().requires_grad_() for name, each in weights.items()}
    logits, value = played.forward(leaves, [part[batch] for part in played.inputs])
    choices = played.choices[batch].long()
    log_chance, weight, advantage, outcome, *_ = played.figures[batch].unbind(2)
    logits = logits.gather(2, (choices - 1).clamp_(min=0)).float()
    logs = logits.masked_fill(choices == 0, -1e4).log_softmax(2)
    ratio, advantage = (logs[..., 0] - log_chance).exp(), advantage / spread
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(logs.softmax(2) * logs).sum(2)  # exp() is slow on what underflows
    losses = (value - outcome).square() - gain - bonus * entropy
    loss = (losses * weight).sum() / weight.sum().clamp(min=1)
    return dict(zip(leaves, torch.autograd.grad(loss, list(leaves.values())), strict=True))


def _along(ends: tuple[float, float], progress: float) -> float:
    return ends[0] * math.pow(ends[1] / ends[0], progress)
