"""Train the general network. If it is stopped, the same command carries on."""

import argparse
from pathlib import Path

from samurai_duel.network.files import read_network
from samurai_duel.network.general import GeneralNetwork
from samurai_duel.rl.training.general_task import GeneralConfig, GeneralTask
from samurai_duel.rl.training.run import Run
from samurai_duel.terminal.training_report import TrainingReport
from samurai_duel.text.language import Language

DECISIONS = 300_000_000


def train(out: Path, decisions: int = DECISIONS, seed: int = 1, start: Path | None = None) -> None:
    first = read_network(start) if start else None
    if first is not None and not isinstance(first, GeneralNetwork):
        raise SystemExit(f"{start} is a network for one set, not a general one.")
    run = Run(GeneralConfig(decisions, seed), GeneralTask(seed, first), out, threads=2)
    with TrainingReport(Language("en"), decisions, quiet=False) as report:
        for point in run.stages(report.advance):
            report.show(*point)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--from", dest="start", type=Path, help="a general network to train on")
    parser.add_argument("--decisions", type=int, default=DECISIONS)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
