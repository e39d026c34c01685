"""All that a screen needs to explain a view without knowing the rules. Made from the view alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, TypedDict

from samurai_duel.bots.builtin import greedy_for
from samurai_duel.bots.threat import threat
from samurai_duel.engine.card import Card
from samurai_duel.engine.notation import Move, notation_of
from samurai_duel.engine.refusal import refusal
from samurai_duel.engine.view import View, sight_of
from samurai_duel.text.choices import (
    abilities_forgone,
    empties_the_hand,
    has_useful_ability,
    lost_by_ending,
    would_help,
)

Json = dict[str, Any]
WasteCode = Literal[
    "ability-unused",
    "ability-first",
    "ability-lost",
    "ability-waiting",
    "attack-unused",
    "reserve-doomed",
]


class Waste(TypedDict):
    code: WasteCode
    cards: list[str]


def guide(view: View, boosts: Sequence[Json]) -> Json:
    moves = [notation_of(view.cards).moves[action] for action in view.legal_actions()]
    warnings = {str(move): list(_waste(view, move, moves)) for move in moves}
    return {
        "forced": forced_actions(view),
        "refusals": dict(_refusals(view, moves)),
        "warnings": {action: waste for action, waste in warnings.items() if waste},
        "fresh_hand": [str(move) for move in moves if empties_the_hand(view, move)],
        "sides": [_about_a_side(view, seat, boosts) for seat in (0, 1)],
    }


def forced_actions(view: View) -> list[str]:
    """The actions that leave no choice. Paying with a whole hand leaves only the order."""
    mine = view.sides[view.player]
    if view.step == "pay" and view.legal and view.owed == mine.hand_size:
        return [f"pay {card}" for card in mine.hand or ()]
    return view.legal if len(view.legal) == 1 else []


def _about_a_side(view: View, seat: int, boosts: Sequence[Json]) -> Json:
    side, state = view.sides[seat], sight_of(view).state
    sources = [boost["card"] for boost in boosts if boost["seat"] == seat]
    sources += [card for card in side.specials if view.cards[card].effect in ("fortify", "inspire")]
    over = view.result is not None
    return {
        "bonus_from": sources,
        "threat": 0 if over else threat(state, greedy_for(state.layout), seat),
        "doomed": not over and side.hand_size == 0,
    }


def _refusals(view: View, legal: Sequence[Move]) -> Iterator[tuple[str, Json]]:
    allowed = set(legal)
    for move in _tempting(view) if legal else ():
        if move not in allowed:
            reason = refusal(view, view.parse(str(move)))
            yield str(move), {"code": reason.code, "params": reason.params}


def _tempting(view: View) -> Iterator[Move]:
    """What a player could try at this step with the cards in sight."""
    mine, theirs = view.sides[view.player], view.sides[1 - view.player]
    if view.step == "place":
        yield Move("skip")
        yield from (Move("place", card) for card in _kinds(view, mine.hand or ()))
    elif view.step == "activate":
        if mine.placed and mine.placed.card:
            yield Move("reveal", view.cards[mine.placed.card])
        for card in _kinds(view, mine.field):
            yield from (Move("attack", card, foe) for foe in (*_kinds(view, theirs.field), None))


def _kinds(view: View, ids: Iterable[str]) -> list[Card]:
    return [view.cards[card] for card in dict.fromkeys(ids)]


def wasted_by(view: View, move: Move) -> list[Waste]:
    legal = [notation_of(view.cards).moves[action] for action in view.legal_actions()]
    return list(_waste(view, move, legal))


def _waste(view: View, move: Move, legal: Sequence[Move]) -> Iterator[Waste]:
    found: dict[WasteCode, Iterable[Card | None]] = {}
    if move.verb == "attack":
        found["ability-unused"] = abilities_forgone(view, move)
    elif move.verb == "reveal" and view.window:
        found["ability-first"] = abilities_forgone(view, move)
    elif move.verb == "reveal" and not lost_by_ending(view):
        found["ability-lost"] = [move.card] if has_useful_ability(view, move.card) else []
    elif move.verb == "end":
        found["ability-waiting"] = (
            other.card
            for other in legal
            if other.verb == "use" and has_useful_ability(view, other.card)
        )
        found["attack-unused"] = (
            other.card
            for other in legal
            if other.verb == "attack" and (other.target or _attack_value(view, other))
        )
        found["reserve-doomed"] = (
            card for card in lost_by_ending(view) if card.type != "tactic" or would_help(view, card)
        )
    for code, cards in found.items():
        if ids := list(dict.fromkeys(card.id for card in cards if card)):
            yield {"code": code, "cards": ids}


def _attack_value(view: View, move: Move) -> int:
    power = move.card.power if move.card else 0
    return (power or 0) + view.sides[view.player].attack_bonus
