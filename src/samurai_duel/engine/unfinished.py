"""A position's keys for a payment or an ability that is under way."""

from collections.abc import Mapping
from typing import Any

from samurai_duel.cards.card import reveal_ability
from samurai_duel.cards.vocabulary import STEPS
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import codes
from samurai_duel.engine.state import State

KEYS = ("paid", "steps_left", "queue")


def write(state: State) -> dict[str, Any]:
    """Each key is left out while it would be empty."""
    cards, at = state.layout.cards, state.cursor
    found: dict[str, Any] = {"paid": list(state.layout.ids(state.player, state.paid))}
    if at:
        left = len(state.layout.ability(at >> 2).steps) - (at & 3) - 1
        if at != _cursor(state, None):  # or the default would be wrong
            found["steps_left"] = left
    found["queue"] = [
        {
            "seat": entry & 1,
            "card": cards[entry >> 3].id,
            "trigger": state.layout.ability(entry >> 1).trigger,
        }
        for entry in state.queue
        if entry
    ]
    return {key: value for key, value in found.items() if value != []}


def _cursor(state: State, steps_left: object) -> int:
    """The aiming card's step with so many after it. By default, its first that takes a choice."""
    card = state.layout.cards[state.aiming]
    ability = reveal_ability(card)
    steps = ability.steps if ability else ()
    choices = [at for at, step in enumerate(steps) if STEPS[step.word].choice]
    if steps_left is not None:
        left = checks.whole_number("steps_left", steps_left, 0, 2)
        choices = [at for at in choices if at == len(steps) - 1 - left]
    if not ability or not choices:
        raise InputError(Message("{card} can't be aiming: it takes no target.", card=card.id))
    return 4 * (4 * state.aiming + 1 + card.abilities.index(ability)) + choices[0]


def read_ability(entries: Mapping[str, object], state: State) -> None:
    """Before the zones are read, since a tactic that is aiming may be in none."""
    at = 0 if state.aiming == codes.NO_CARD else _cursor(state, entries.get("steps_left"))
    queue = checks.items("queue", entries.get("queue", []), codes.QUEUE_LENGTH)
    if state.step != codes.AT_TARGET or not at:
        if queue or entries.get("steps_left"):
            raise InputError(Message("Abilities can be waiting only at step target."))
        return
    state.cursor, state.owner = at, state.player
    card = state.layout.cards[state.aiming]
    if card.type == "tactic" and (at & 3) + 1 < len(state.layout.ability(at >> 2).steps):
        whole = state.layout.whole_deck[state.player]
        state.resolving = state.layout.one_of(state.player, state.aiming, whole)
    entered = [_queue_entry(each, state) for each in queue]
    state.queue = entered + [0] * (codes.QUEUE_LENGTH - len(entered))


def _queue_entry(data: object, state: State) -> int:
    entry = checks.mapping_of("queue", data, ("seat", "card", "trigger"))
    kind = state.layout.cards.index(entry.get("card"))
    triggers = [part.trigger or "" for part in state.layout.cards[kind].abilities]
    queued = [each for each in triggers if each.startswith("on ")]
    part = 4 * kind + 1 + triggers.index(checks.word("trigger", entry.get("trigger"), queued))
    return 2 * part + checks.seat("seat", entry.get("seat"))


def read_payment(entries: Mapping[str, object], state: State) -> None:
    layout, seat = state.layout, state.player
    for card_id in checks.items("paid", entries.get("paid", []), codes.MAX_COST):
        kind = layout.cards.index(card_id)
        card = layout.one_of(seat, kind, state.discards[seat] & ~state.paid)
        if not card or state.step != codes.AT_PAY:
            raise InputError(Message("paid lists cards of the mover's discards, at step pay."))
        if any(part.trigger == "on paid" for part in layout.cards[kind].abilities):
            state.paid |= card
