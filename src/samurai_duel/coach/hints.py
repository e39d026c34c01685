"""The best few moves, each with its chance of winning and a reason."""

from dataclasses import dataclass
from typing import Self

from samurai_duel.coach.evaluator import MoveEvaluator
from samurai_duel.coach.moves import WholeMove
from samurai_duel.coach.reasons import in_words, objection, reason
from samurai_duel.common.messages import Message
from samurai_duel.engine.view import View

MOST_SUGGESTIONS = 3
EFFORT = 2400  # for the shortlist, and again for the chances
_SHORTLIST = 6
_CLEARLY_WORSE = 0.03  # than the best. Nothing is said in favour of such a move


@dataclass(frozen=True)
class RatedMove:
    """On one move. `chance` is of winning after it, if both then play well. A draw counts half."""

    actions: tuple[str, ...]
    chance: float
    words: Message
    reason: Message | None

    @classmethod
    def on(cls, view: View, move: WholeMove, chance: float, why: Message | None) -> Self:
        return cls(tuple(map(view.name, move)), round(chance, 3), in_words(view, move), why)


def hint(view: View) -> list[RatedMove]:
    """The best first. A card is suggested once, with its best payment."""
    evaluator = MoveEvaluator(view)
    evaluation = evaluator.evaluate(evaluator.shortlist(_SHORTLIST, EFFORT), EFFORT // _SHORTLIST)
    ranked = evaluation.ranked()
    best: dict[object, WholeMove] = {}
    for move in ranked:
        best.setdefault(move[0] if view.step == "place" else move, move)
    top, found = ranked[0], []
    for move in list(best.values())[:MOST_SUGGESTIONS]:
        chance = evaluation.chances[move]
        misses_a_win = evaluator.wins(top) and not evaluator.wins(move)
        if misses_a_win or chance < evaluation.chances[top] - _CLEARLY_WORSE:
            why = objection(view, move, top, misses_a_win)
        else:
            why = reason(view, move, evaluator.wins(move))
        found.append(RatedMove.on(view, move, chance, why))
    return found
