"""A move in words, and the one fact that speaks best for it or against it."""

from samurai_duel.coach.drawbacks import Drawbacks
from samurai_duel.coach.merits import Merits
from samurai_duel.coach.moves import WholeMove
from samurai_duel.common.messages import Message
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.view import View
from samurai_duel.text import choices


def in_words(view: View, line: WholeMove) -> Message:
    first, *rest = map(notation_of(view.cards).move, line)
    paid = tuple(move.card for move in rest)
    if first.verb == "place":
        if paid:
            return Message("Place {card}, paying with {cards}", card=first.card, cards=paid)
        return Message("Place {card}", card=first.card)
    if first.verb == "pay":
        return Message("Pay with {cards}", cards=(first.card, *paid))
    if rest:
        return Message("Discard {cards}", cards=(first.card, *paid))
    return choices.label(view, line[0])


def reason(view: View, line: WholeMove, wins: bool, instead_of: WholeMove = ()) -> Message:
    """The weightiest fact in its favour, as far as facts can be ranked, that the other lacks."""
    facts = Merits(view, line)
    if facts.then.has_won(facts.seat) and wins and not facts.is_risky:
        return Message("This wins the game.")
    if wins:
        return Message("From here you can win this turn, whatever they hold.")
    if view.step == "place" and instead_of[:1] == line[:1]:
        return facts.kept_rather_than(instead_of)
    shared = set(map(str, Merits(view, instead_of).in_favour())) if instead_of else ()
    telling = (each for each in facts.in_favour() if str(each) not in shared)
    found = next(telling, None)
    if found and facts.is_risky:
        return Message("{reason} An ambush could change that.", reason=found)
    return found or Message("It wins more often than the move that was played.")


def objection(view: View, line: WholeMove, better: WholeMove, misses_a_win: bool) -> Message:
    """What a move gives up beside a better one. It never speaks in the move's favour."""
    if misses_a_win and Drawbacks(view, line).is_risky:
        return Message("An ambush could spoil this, while another move wins whatever they hold.")
    if found := drawback(view, line, better):
        return found
    if misses_a_win:
        return Message("It passes up a sure win in this turn.")
    return Message("It wins less often than the best move.")


def drawback(view: View, line: WholeMove, better: WholeMove = ()) -> Message | None:
    """One that the better move doesn't share."""
    shared = {each.template for each in Drawbacks(view, better).against()} if better else ()
    return next(
        (each for each in Drawbacks(view, line).against() if each.template not in shared), None
    )
