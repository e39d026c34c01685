"""What a player's choices lead to, and which of them waste something. All is from their view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from samurai_duel.cards.card import Card, plays_as_basic, reveal_ability
from samurai_duel.cards.vocabulary import STEPS, Choice
from samurai_duel.engine import codes
from samurai_duel.engine.notation import Move
from samurai_duel.engine.preview import Preview, plain_world
from samurai_duel.engine.view import View, infoset_of

WasteCode = Literal[
    "ability-unused",
    "ability-first",
    "ability-lost",
    "ability-waiting",
    "ambush-lost",
    "attack-unused",
    "does-nothing",
    "reserve-doomed",
]


def preview(view: View) -> Preview:
    return Preview(plain_world(infoset_of(view)))


def legal_moves(view: View) -> list[Move]:
    moves = infoset_of(view).state.layout.notation.moves
    return [moves[action] for action in view.legal_actions()]


def choice_of(view: View) -> Choice | None:
    """What the step that waits for a target asks."""
    return view.choice and STEPS[view.choice.word].choice


def cards_due(view: View) -> int:
    """How many cards the mover has yet to pay or to discard."""
    is_discarding = view.step == "discard" and view.seat == view.player
    return view.sides[view.player].hand_size - view.rules.hand_limit if is_discarding else view.owed


def forced_actions(view: View) -> list[str]:
    """The actions that leave no choice. Paying with a whole hand leaves only the order."""
    actions = view.legal_actions()
    if view.step == "pay" and actions and view.owed == view.sides[view.player].hand_size:
        return [f"pay {card}" for card in view.sides[view.player].hand or ()]
    return view.legal if len(actions) == 1 else []


def awaits_fresh_hand(view: View, seat: int) -> bool:
    """Whether that seat's face-down cards will be lost when its next turn begins."""
    return view.result is None and not view.sides[seat].hand_size


def empties_the_hand(view: View, move: Move) -> bool:
    if move.verb != "place" or move.card is None:
        return False
    return view.sides[view.player].hand_size == move.card.cost + 1


def lost_by_ending(view: View) -> tuple[Card, ...]:
    """The reserve cards that could be revealed now, and that a fresh hand will discard."""
    has_another_turn = view.turn + 2 <= view.rules.turn_limit
    if view.step != "activate" or not (has_another_turn and awaits_fresh_hand(view, view.player)):
        return ()
    return tuple(view.cards[slot.card] for slot in view.sides[view.player].reserve if slot.card)


def candidates(view: View, seat: int) -> list[list[Card]]:
    """For each face-down card: what it could be, by its cost and by the attacks so far."""
    side = view.sides[seat]
    slots = [*side.reserve, *filter(None, [side.placed])]
    if all(slot.card for slot in slots):
        return [[view.cards[slot.card or 0]] for slot in slots]
    hidden = Counter(side.unseen) - Counter([*side.known, *(slot.card or "" for slot in slots)])
    return [
        [
            card
            for card in map(view.cards.__getitem__, [slot.card] if slot.card else hidden)
            if card.cost == slot.cost and not (at < side.cleared and has_ambush(card))
        ]
        for at, slot in enumerate(slots)
    ]


def has_ambush(card: Card) -> bool:
    return any(part.trigger == "ambush" for part in card.abilities)


def may_be_ambushed(view: View) -> bool:
    return any(has_ambush(card) for cards in candidates(view, 1 - view.player) for card in cards)


class AttackResult(NamedTuple):
    """If no hidden card interferes. `points` are the attacker's side's, after all that follows."""

    points: int
    wins: bool
    target_falls: bool
    attacker_falls: bool


def attack_result(view: View, now: Preview, move: Move) -> AttackResult:
    seat, then = view.player, now.after(view.parse(str(move)))
    lost = [
        card is not None and then.count_on_field(side, card) < now.count_on_field(side, card)
        for side, card in ((1 - seat, move.target), (seat, move.card))
    ]
    return AttackResult(then.points(seat), then.has_won(seat), *lost)


class AllStrike(NamedTuple):
    """As `AttackResult`, for these strikes in a row."""

    actions: list[str]
    points: int
    wins: bool


def all_strike(view: View, now: Preview) -> AllStrike | None:
    """Each samurai that can strikes the Shogun, until the game is won."""
    actions: list[str] = []
    while view.legal and now.state.step == codes.AT_ACTIVATE and len(actions) < codes.MAX_DECK:
        card = next(filter(now.can_strike, now.ready()), None)
        if card is None:
            break
        actions.append(str(Move("attack", card)))
        now = now.after(view.parse(actions[-1]))
    seat = view.player
    return AllStrike(actions, now.points(seat), now.has_won(seat)) if actions else None


def is_too_late(view: View, move: Move) -> bool:
    """Whether it reveals a samurai whose ability can no longer happen."""
    has_ability = (
        move.card is not None and move.card.type == "samurai" and reveal_ability(move.card)
    )
    return move.verb == "reveal" and bool(has_ability) and not view.window


def abilities_forgone(view: View, move: Move) -> tuple[Card, ...]:
    """The samurai whose useful ability could happen now, but not after this attack or reveal."""
    if not view.window or move.verb not in ("attack", "reveal"):
        return ()
    if move.verb == "reveal" and _has_useful_ability(view, move.card):
        return ()  # where only one may happen, choosing it wastes nothing
    after = preview(view).after(view.parse(str(move))).state
    if after.window or after.step == codes.OVER:
        return ()
    cards = dict.fromkeys(each.card for each in legal_moves(view) if each.verb in ("reveal", "use"))
    return tuple(card for card in cards if card and _has_useful_ability(view, card))


def _has_useful_ability(view: View, card: Card | None) -> bool:
    return card is not None and card.type == "samurai" and preview(view).effect_helps(card)


def idle_tactic(view: View, move: Move) -> WasteCode | None:
    """The waste in revealing one, beyond the basic ones, that could be kept and does nothing."""
    card = move.card
    if move.verb != "reveal" or card is None or card.type != "tactic" or plays_as_basic(card):
        return None
    if lost_by_ending(view) or preview(view).effect_helps(card):
        return None
    return "ambush-lost" if has_ambush(card) else "does-nothing"


def wasted_by(view: View, move: Move) -> Iterator[tuple[WasteCode, tuple[Card, ...]]]:
    found: dict[WasteCode, Iterable[Card | None]] = {}
    if move.verb == "attack":
        found["ability-unused"] = abilities_forgone(view, move)
    elif move.verb == "reveal" and view.window:
        found["ability-first"] = abilities_forgone(view, move)
    elif move.verb == "reveal" and not lost_by_ending(view):
        found["ability-lost"] = [move.card] if _has_useful_ability(view, move.card) else []
    elif move.verb == "end":
        now, others = preview(view), legal_moves(view)
        found["ability-waiting"] = (
            card for verb, card, _ in others if verb == "use" and _has_useful_ability(view, card)
        )
        found["attack-unused"] = (
            card
            for verb, card, target in others
            if verb == "attack" and card and (target or now.attack(card))
        )
        found["reserve-doomed"] = (
            card for card in lost_by_ending(view) if card.type != "tactic" or now.effect_helps(card)
        )
    if idle := idle_tactic(view, move):
        found[idle] = [move.card]
    for code, cards in found.items():
        if wasted := tuple(card for card in dict.fromkeys(cards) if card):
            yield code, wasted
