"""Hints and reviews as JSON. `say` turns each message into words."""

from collections.abc import Callable
from typing import Any

from samurai_duel.coach.hints import RatedMove
from samurai_duel.coach.review import Review
from samurai_duel.common.messages import Counted, Message
from samurai_duel.text.language import Figure

Json = dict[str, Any]
Say = Callable[[Message], object]

_EVEN_LUCK = 0.08


def percent(chance: float) -> Figure:
    """Only a sure thing is 100%, and nothing is hopeless."""
    return Figure(f"{chance if chance == 1 else min(max(chance, 0.01), 0.99):.0%}")


def rated_move_data(move: RatedMove, say: Say) -> Json:
    return {
        "actions": list(move.actions),
        "chance": move.chance,
        "words": say(move.words),
        "reason": move.reason and say(move.reason),
    }


def review_data(review: Review, say: Say) -> Json:
    result = review.game.result
    return {
        "result": result and result.to_dict(),
        "actions": len(review.game.record()["actions"]),
        "trained": review.network is not None,
        "notes": list(map(say, notes(review))),
        "seats": [
            {
                "seat": seat,
                "luck": _luck(review, seat),
                "lost": _lost(review, seat),
                "summary": [say(sentence) for sentence in summary(review, seat)],
                "chances": [
                    {"index": choice.at, "turn": choice.view.turn, "before": before, "after": after}
                    for choice, before, after in review.points
                    if choice.view.seat == seat
                ],
            }
            for seat in review.seats
        ],
        "mistakes": [
            {
                "index": each.choice.at,
                "seat": each.choice.view.seat,
                "turn": each.choice.view.turn,
                "loss": each.loss,
                "noise": each.noise,
                "played": rated_move_data(each.played, say),
                "better": rated_move_data(each.better, say),
            }
            for each in review.mistakes
        ],
    }


def notes(review: Review) -> list[Message]:
    fair = Message("Each choice is judged by what its player could see at the time.")
    rough = Message("The coach is untrained for these cards and rules, so its chances are rough.")
    return [fair] if review.network else [fair, rough]


def summary(review: Review, seat: int) -> list[Message]:
    """How much of the result was the seat's own doing, and how much the cards'."""
    losses = [each.loss for each in review.mistakes if each.choice.view.seat == seat]
    play = Counted(
        "{count} mistake took {lost} off the chance of winning.",
        "{count} mistakes. The worst took {lost} off the chance of winning.",
        len(losses),
        lost=percent(max(losses, default=0)),
    )
    told, luck = play if losses else Message("No choice was a clear mistake."), _luck(review, seat)
    if luck is None:
        return [told]
    size = percent(abs(luck))
    if abs(luck) < _EVEN_LUCK:
        return [told, Message("The luck of the draw was about even.")]
    if luck > 0:
        return [told, Message("Lucky draws added {size} to the chance.", size=size)]
    return [told, Message("Unlucky draws took {size} off the chance.", size=size)]


def _lost(review: Review, seat: int) -> float:
    return round(sum(each.loss for each in review.mistakes if each.choice.view.seat == seat), 3)


def _luck(review: Review, seat: int) -> float | None:
    return review.luck and (-review.luck if seat else review.luck)
