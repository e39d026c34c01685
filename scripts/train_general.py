"""Train the general network. If it is stopped, the same command carries on."""

import argparse
from pathlib import Path

from samurai_duel.rl.training.general_task import GeneralConfig, GeneralTask
from samurai_duel.rl.training.run import Run
from samurai_duel.terminal.training_report import TrainingReport
from samurai_duel.text.language import Language

DECISIONS = 300_000_000


def train(out: Path, decisions: int = DECISIONS, seed: int = 1) -> None:
    run = Run(GeneralConfig(decisions, seed), GeneralTask(seed), out, threads=2)
    with TrainingReport(Language("en"), decisions, quiet=False) as report:
        for point in run.stages(report.advance):
            report.show(*point)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--decisions", type=int, default=DECISIONS)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
