"""From games to measures, and from the sums of those to the figures of one version."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from samurai_duel.cards.card import Card
from samurai_duel.engine import codes
from samurai_duel.workshop.lab.estimates import Estimate, Sums, average
from samurai_duel.workshop.lab.games import USES, Outcome
from samurai_duel.workshop.lab.trial import (
    Arm,
    Trial,
    Version,
    plain_arms,
    skill_arms,
    worth_arms,
)

ENDINGS = codes.ENDINGS[: codes.BY_RESIGNING]
_NEAR_THE_LIMIT = 0.9
_LOPSIDED = 0.35  # from even
_SCORE = (1.0, 0.0, 0.5)  # seat 0's, by winner

Named = dict[str, Estimate | None]


class Results:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.sums = Sums()
        self.effort = 0
        self.lengths = [Counter[int]() for _ in trial.versions]
        self.lines = [Counter[tuple[int, ...]]() for _ in trial.versions]

    def add(self, outcomes: Sequence[Outcome]) -> None:
        measures: dict[Hashable, float] = {}
        for arm, outcome in zip(self.trial.arms, outcomes, strict=True):
            self.effort += outcome.effort
            measures[arm, "score"] = _SCORE[outcome.winner]
            if arm.role == "plain":
                self.lengths[arm.version][outcome.turns] += 1
                self.lines[arm.version][outcome.line] += 1
                plain = _plain_measures(
                    outcome,
                    arm.first(self.sums.rounds),
                    self.trial.versions[arm.version].rules.turn_limit,
                )
                measures |= {(arm, name): value for name, value in plain.items()}
        self.sums.add(measures)

    def mean(self, arms: Iterable[Arm], measure: Hashable = "score") -> Estimate:
        return self.sums.mean((arm, measure) for arm in arms)

    def worth(self, version: int, kind: int) -> Estimate:
        cards = self.trial.versions[version].cards
        better, worse = worth_arms(cards, version, kind)
        decks = sum(map(bool, cards[kind].copies))
        return ((self.mean(better) - self.mean(worse)) * (1 / decks)).within(-1, 1)


def _plain_measures(outcome: Outcome, first: int, turn_limit: int) -> dict[Hashable, float]:
    score = _SCORE[outcome.winner]
    had_a_leader = codes.NOBODY not in (outcome.halfway_first, outcome.winner)
    measures: dict[Hashable, float] = {
        "first": 1 - score if first else score,
        "turns": outcome.turns,
        "led": had_a_leader,
        "came back": had_a_leader and outcome.winner != outcome.halfway_first,
    }
    measures["stalled"] = outcome.turns > _NEAR_THE_LIMIT * turn_limit
    measures |= {ending: outcome.reason == ending for ending in ENDINGS}
    return measures | dict(enumerate(outcome.uses))


@dataclass(frozen=True)
class Figures:
    """A figure is None where it was not, or could not be, measured."""

    version: Version
    game: Named
    cards: dict[Card, Named]
    lengths: Counter[int]

    @property
    def is_one_sided(self) -> bool:
        """One deck wins so often that nothing else can change the result."""
        share = self.game["deck_1"]
        return bool(
            share
            and self.version.has_unlike_decks
            and abs(share.value - 0.5) - share.error > _LOPSIDED
        )


def figures_of(results: Results, index: int, kinds: Sequence[int]) -> Figures:
    """With the worth of these kinds."""
    version = results.trial.versions[index]
    plain = plain_arms(index)

    def share(measure: str) -> Estimate:
        return results.mean(plain, measure).within(0, 1)

    stronger = [results.mean([arm]) for arm in skill_arms(index) if arm in results.trial.arms]
    worths = {kind: results.worth(index, kind) for kind in kinds}
    typical = _typical(list(worths.values())) if len(worths) > 1 else None
    game: Named = {
        "first_player": share("first"),
        "deck_1": share("score"),
        "turns": results.mean(plain, "turns").within(1, version.rules.turn_limit),
        **{f"by_{ending}".replace("-", "_"): share(ending) for ending in ENDINGS},
        "stalled": share("stalled"),
        "comebacks": share("came back").share_of(share("led")),
        "skill": ((stronger[0] - stronger[1] + 1) * 0.5).within(0, 1) if stronger else None,
        "typical_worth": typical,
    }
    cards: dict[Card, Named] = {}
    for kind, card in enumerate(version.cards):
        drawn, *uses = (results.mean(plain, len(USES) * kind + at) for at in range(len(USES)))
        worth = worths.get(kind)
        cards[card] = {
            "worth": worth,
            "above_typical": worth and typical and (worth - typical).within(-1, 1),
            **{name: use.share_of(drawn) for name, use in zip(list(USES)[1:], uses, strict=True)},
        }
    return Figures(version, game, cards, results.lengths[index])


def _typical(worths: list[Estimate]) -> Estimate:
    """The mean of the middle half, so that one giant doesn't make all the rest look weak."""
    ranked = sorted(worths, key=lambda worth: worth.value)
    trimmed = (len(ranked) + 1) // 4
    return average(ranked[trimmed : len(ranked) - trimmed]).within(-1, 1)


def differences(one: Named, other: Named) -> Named:
    return {name: mine and other[name] and mine - (other[name] or 0) for name, mine in one.items()}
