"""Where a game was won and lost. A choice is judged by what its player could know at the time."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from samurai_duel.bots.network_choice import network_for
from samurai_duel.coach.evaluator import MoveEvaluator
from samurai_duel.coach.hints import RatedMove
from samurai_duel.coach.luck import LuckEvaluator
from samurai_duel.coach.moves import WholeMove
from samurai_duel.coach.reasons import objection, reason
from samurai_duel.engine.consequences import cards_due, forced_actions
from samurai_duel.engine.core import COMPILED
from samurai_duel.engine.game import Game, replay
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.view import View
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Network

EFFORT = 600  # rollouts for a move's chance, and twice that to find the best move
LEAST_LOSS = 0.05  # the estimates have errors beyond their noise, so less is never a mistake
LEAST_LOSS_UNTRAINED = 0.08
SIGMAS = 2.5
_LUCK_EFFORT = 10**7 if COMPILED else 10**5
MOST_CHOICES = 100  # of a seat. In a longer game, the last ones are judged


class Choice(NamedTuple):
    """`at` is the index of its first action in the record."""

    at: int
    view: View
    played: WholeMove


class Point(NamedTuple):
    """A seat's chance, as far as it could know, with the best move and with the one it made."""

    choice: Choice
    before: float
    after: float


@dataclass(frozen=True)
class Mistake:
    choice: Choice
    played: RatedMove
    better: RatedMove
    noise: float

    @property
    def loss(self) -> float:
        return round(self.better.chance - self.played.chance, 3)


@dataclass
class Review:
    """`luck` is what the draws added to seat 0's chance. A game that isn't over keeps it secret."""

    game: Game
    seats: Collection[int]
    network: Network | None = None  # one that knows the game, or by default the usual one
    points: list[Point] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)  # the costliest first
    luck: float | None = None

    def __post_init__(self) -> None:
        self._layout = self.game._state.layout
        self.network = self.network or network_for(self._layout)

    def work(self) -> Iterator[float]:
        """Fills the review in, and yields the share that is done."""
        choices = _choices(self.game, self.seats)
        for done, choice in enumerate(choices):
            yield done / (len(choices) + 1)
            self._judge(choice)
        self.mistakes.sort(key=lambda mistake: -mistake.loss)
        if self.game.result is not None:
            luck = 0.0
            for change in self._luck_of_draws():
                luck += change
                yield len(choices) / (len(choices) + 1)
            self.luck = round(luck, 3)
        yield 1.0

    def _judge(self, choice: Choice) -> None:
        _, view, played = choice
        evaluator = MoveEvaluator(view, self.network)
        least = LEAST_LOSS if self.network else LEAST_LOSS_UNTRAINED
        moves = list(dict.fromkeys([played, *evaluator.shortlist(1, 2 * EFFORT)]))
        evaluation = evaluator.evaluate(moves, EFFORT)
        best = evaluation.ranked()[0]
        if evaluator.wins(best):
            least = 0.01
        before, after = evaluation.chances[best], evaluation.chances[played]
        noise = evaluation.noise(best, played)
        if before - after > max(least, SIGMAS * noise):
            why = reason(view, best, evaluator.wins(best), instead_of=played)
            against = objection(view, played, best, evaluator.wins(best))
            rated = (
                RatedMove.on(view, played, after, against),
                RatedMove.on(view, best, before, why),
            )
            self.mistakes.append(Mistake(choice, *rated, round(noise, 4)))
        self.points.append(Point(choice, round(before, 3), round(after, 3)))

    def _luck_of_draws(self) -> Iterator[float]:
        """For the deal and each draw: the chance with the cards that came, less the average."""
        record = self.game.record()
        inference = Inference(self.network, self._layout) if self.network else None
        evaluator = LuckEvaluator(
            self._layout, inference, _LUCK_EFFORT // max(len(record["actions"]), 50)
        )
        states = (moment.copy()._state for moment in replay(record))
        start = next(states)
        if "first" in record["start"]:
            yield evaluator.now(start) - evaluator.before_the_deal(start)
        for name, (before, after) in zip(
            record["actions"], pairwise(chain([start], states)), strict=False
        ):
            if (before.drawn, before.picked) != (after.drawn, after.picked):
                yield evaluator.now(after) - evaluator.after(before, self.game.parse(name))


def _choices(game: Game, seats: Collection[int]) -> list[Choice]:
    record, found = game.record(), []
    names, next_index = record["actions"], 0
    for index, moment in zip(range(len(names)), replay(record), strict=False):
        if index < next_index or moment.player not in seats:
            continue
        view = moment.view(moment.player)
        if (played := _whole_move(view, names, index)) is None:
            break
        next_index = index + len(played)
        if not forced_actions(view):
            found.append(Choice(index, view, played))
    kept = ([each for each in found if each.view.seat == seat][-MOST_CHOICES:] for seat in seats)
    return sorted(chain(*kept), key=lambda choice: choice.at)


def _whole_move(view: View, names: list[str], index: int) -> WholeMove | None:
    """None if the record ends in the middle of it."""
    first = view.parse(names[index])
    verb, card, _ = notation_of(view.cards).move(first)
    length = 1 + card.cost if card and verb == "place" else cards_due(view) or 1
    actions = [view.parse(name) for name in names[index : index + length]]
    if len(actions) < length:
        return None
    return (first, *sorted(actions[1:])) if verb == "place" else tuple(sorted(actions))
