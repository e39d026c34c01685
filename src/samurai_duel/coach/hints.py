"""The best few moves, each with its chance of winning and a reason."""

from dataclasses import dataclass
from typing import Self

from samurai_duel.coach.moves import Line
from samurai_duel.coach.reasons import in_words, objection, reason
from samurai_duel.coach.scales import Scales
from samurai_duel.engine.messages import Message
from samurai_duel.engine.view import View

MOST_SUGGESTIONS = 3
EFFORT = 2400  # for the shortlist, and again for the chances
_SHORTLIST = 6
_CLEARLY_WORSE = 0.03  # than the best. Nothing is said in favour of such a move


@dataclass(frozen=True)
class Verdict:
    """On one move. `chance` is of winning after it, if both then play well. A draw counts half."""

    actions: tuple[str, ...]
    chance: float
    words: Message
    reason: Message | None

    @classmethod
    def on(cls, view: View, move: Line, chance: float, why: Message | None) -> Self:
        return cls(tuple(map(view.name, move)), round(chance, 3), in_words(view, move), why)


def hint(view: View) -> list[Verdict]:
    """The best first. A card is suggested once, with its best payment."""
    scales = Scales(view)
    weighing = scales.weigh(scales.shortlist(_SHORTLIST, EFFORT), EFFORT // _SHORTLIST)
    ranked = weighing.ranked()
    best: dict[object, Line] = {}
    for move in ranked:
        best.setdefault(move[0] if view.step == "place" else move, move)
    top, found = ranked[0], []
    for move in list(best.values())[:MOST_SUGGESTIONS]:
        chance = weighing.chances[move]
        misses_a_win = scales.wins(top) and not scales.wins(move)
        if misses_a_win or chance < weighing.chances[top] - _CLEARLY_WORSE:
            why = objection(view, move, top, misses_a_win)
        else:
            why = reason(view, move, scales.wins(move))
        found.append(Verdict.on(view, move, chance, why))
    return found
