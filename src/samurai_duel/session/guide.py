"""All that a screen needs to explain a view without knowing the rules. Made from the view alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from samurai_duel.bots.builtin import greedy_for
from samurai_duel.cards.card import Card
from samurai_duel.engine import consequences
from samurai_duel.engine.notation import Move
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.view import View, bonuses_of
from samurai_duel.search.threat import threat
from samurai_duel.session import payload_types as types
from samurai_duel.table.log import Fields
from samurai_duel.text import choices
from samurai_duel.text.abilities import word_name
from samurai_duel.text.language import in_each_language, in_parts
from samurai_duel.text.narration import Narrator, bonus_text

_MOST_BONUSES = 12  # that are named for one samurai


def guide(view: View, fields: Fields, narrator: Narrator) -> types.Guide:
    moves = consequences.legal_moves(view)
    emptying = [str(move) for move in moves if consequences.empties_the_hand(view, move)]
    warning = in_each_language(choices.fresh_hand_warning(view)) if emptying else None
    now = consequences.preview(view)
    attacks = [move for move in moves if move.verb == "attack"]
    is_risky = attacks and consequences.may_be_ambushed(view)
    strikes = consequences.all_strike(view, now) if attacks else None
    return {
        "choice": _choice(view),
        "attacks": {
            str(move): cast(
                types.AttackResult, consequences.attack_result(view, now, move)._asdict()
            )
            for move in attacks
        },
        "all_strike": cast(types.AllStrike, strikes._asdict()) if strikes else None,
        "ambush_warning": in_each_language(choices.AMBUSH_WARNING) if is_risky else None,
        "forced": consequences.forced_actions(view),
        "due": consequences.cards_due(view),
        "refusals": dict(_refusals(view, moves)),
        "warnings": {str(move): waste for move in moves if (waste := _waste(view, move))},
        "fresh_hand": emptying,
        "fresh_hand_warning": warning,
        "outcome": _outcome(view, narrator),
        "sides": (_side(view, 0, fields), _side(view, 1, fields)),
    }


def _choice(view: View) -> types.Choice | None:
    choice, step = consequences.choice_of(view), view.choice
    if not (choice and step):
        return None
    return {
        "seat": view.player ^ choice.is_enemy,
        "zone": choice.zone,
        "question": in_each_language(choices.question(view)),
        "detail": in_each_language(choices.steps_left(view)),
        "badge": in_each_language(word_name("destroy" if step.word == "dispel" else step.word)),
    }


def _outcome(view: View, narrator: Narrator) -> types.Outcome | None:
    if (result := view.result) is None:
        return None
    cause = narrator.cause(result.winner, result.reason)
    return {
        "cause": in_parts(cause) if cause else None,
        "verdict": in_parts(narrator.verdict(result.winner)),
    }


def _side(view: View, seat: int, fields: Fields) -> types.SideGuide:
    seen, bonuses, field = consequences.preview(view), bonuses_of(view, seat), fields[seat]
    own = {each.card: each.bonuses for each in view.strengths(seat)}
    words = {
        bonus: in_each_language(bonus_text(view.cards[bonus.card], bonus.stat, bonus.amount))
        for bonus in set().union(*own.values())
    }
    can_attack = field and view.result is None
    return {
        "field": [
            cast(
                types.Samurai,
                each._asdict()
                | {"bonuses": [words[bonus] for bonus in own[each.card][:_MOST_BONUSES]]},
            )
            for each in field
        ],
        "face_down": [
            {
                "may_be": [card.id for card in cards],
                "may_ambush": any(map(consequences.has_ambush, cards)),
            }
            for cards in consequences.candidates(view, seat)
        ],
        "bonus_from": [bonus.card for bonus in bonuses],
        "threat": threat(seen, greedy_for(seen.state.layout), seat) if can_attack else 0,
        "doomed": consequences.awaits_fresh_hand(view, seat),
    }


def _waste(view: View, move: Move) -> list[types.Waste]:
    return [
        {
            "code": code,
            "cards": [card.id for card in cards],
            "words": in_each_language(choices.warning(code, cards)),
        }
        for code, cards in consequences.wasted_by(view, move)
    ]


def _refusals(view: View, legal: Sequence[Move]) -> Iterator[tuple[str, types.Reason]]:
    allowed = set(map(str, legal))
    for name in map(str, _candidate_moves(view) if legal else ()):
        if name not in allowed:
            reason = refusal(view, view.parse(name))
            words = in_each_language(reason.problems[0])
            yield name, {"code": reason.code, "params": reason.params, "words": words}


def _candidate_moves(view: View) -> Iterator[Move]:
    """What a player could try at this step with the cards in sight."""
    mine, theirs = view.sides[view.player], view.sides[1 - view.player]
    if view.step == "place":
        yield Move("skip")
        yield from (Move("place", card) for card in _kinds(view, mine.hand or ()))
    elif choice := consequences.choice_of(view):
        zone = getattr(view.sides[view.player ^ choice.is_enemy], choice.zone)
        yield from (Move("target", card) for card in _kinds(view, zone))
    elif view.step == "activate":
        if mine.placed and mine.placed.card:
            yield Move("reveal", view.cards[mine.placed.card])
        for card in _kinds(view, mine.field):
            yield from (Move("attack", card, foe) for foe in (*_kinds(view, theirs.field), None))


def _kinds(view: View, ids: Iterable[str]) -> list[Card]:
    return [view.cards[card] for card in dict.fromkeys(ids)]
