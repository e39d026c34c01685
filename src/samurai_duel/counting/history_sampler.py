"""A whole game, from the deal on, that a seat can't tell from the one that it has seen."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from samurai_duel.common.messages import InputError, Message
from samurai_duel.counting.beliefs import beliefs_after
from samurai_duel.counting.evidence import Evidence, is_return, is_turned_over, moved_in, owner_in
from samurai_duel.engine import codes, journal
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.notation import Move

_CASES = 64


class SampledHistory(NamedTuple):
    """The opponent's hidden events, as kinds in the order that they happened."""

    placed: list[int]
    drawn: list[int]


_TARGETS = (codes.DESTROYED, codes.REPELLED, codes.RECALLED, codes.SUMMONED, codes.REFRESHED)
_VERBS = {
    codes.PLACED: codes.PLACE,
    codes.SKIPPED: codes.SKIP,
    codes.PAID: codes.PAY,
    codes.REVEALED: codes.REVEAL,
    codes.USED: codes.USE,
    **dict.fromkeys((codes.DEFEATED, codes.STRUCK, codes.ATTACK_DECLARED), codes.ATTACK),
    codes.TURN_ENDED: codes.END,
    **dict.fromkeys((*_TARGETS, codes.SACRIFICED), codes.TARGET),
    codes.DECLINED: codes.DECLINE,
    codes.DISCARDED: codes.DISCARD,
}
_CHANCES = (codes.DREW, codes.PLUNDERED, codes.RAIDED)
_ENDS_OF_AN_ATTACK = (codes.DEFEATED, codes.STRUCK, codes.ATTACK_FAILED)


def marking_moves(words: Iterable[int]) -> Iterator[tuple[int, bool]]:
    """Each event, and whether it has an entry among the sampled moves."""
    is_ambushed = False  # and so nobody acts, until the attack ends
    for word in words:
        event = journal.event_in(word)
        yield word, event in _CHANCES or (event in _VERBS and not is_ambushed)
        is_ambushed = event == codes.AMBUSHED or (is_ambushed and event not in _ENDS_OF_AN_ATTACK)


def sampled_moves(infoset: InfoSet, key: int, first: int | None = None) -> list[int]:
    """Who began, and then each action and the kind of each draw, as `Stepwise` takes them."""
    words = infoset.log[: infoset.log_length]
    draws = [word for word in words[:1] if journal.event_in(word) == codes.DREW]
    turns = [word for word in words if journal.event_in(word) == codes.TURN_BEGAN]
    if not draws or (first is None and not turns):
        raise InputError(Message("This needs a game that began with a deal, not from a position."))
    placed, drawn = map(iter, sample_history(infoset, key))
    moves = [journal.seat_in(turns[0]) if first is None else first]
    for word, is_a_move in marking_moves(words):
        event, kind = journal.event_in(word), journal.kind_in(word)
        if kind == codes.NO_CARD and event in (codes.DREW, codes.PLACED):
            kind = next(drawn if event == codes.DREW else placed)
        if event in _CHANCES:
            moves.append(kind)
        elif is_a_move:
            moves.append(_action(infoset.state.layout, event, kind, journal.detail_in(word)))
    return moves


@lru_cache(maxsize=4096)
def _action(layout: Layout, event: int, kind: int, detail: int) -> int:
    verb = _VERBS[event]
    kinds = {codes.TARGET: [detail], codes.DECLINE: []}.get(verb, [kind])
    if event in (codes.DEFEATED, codes.ATTACK_DECLARED):
        kinds.append(detail)
    cards = (layout.cards[each] for each in kinds if each != codes.NO_CARD)
    return layout.notation.parse(str(Move(codes.VERBS[verb], *cards)))


def sample_history(infoset: InfoSet, key: int) -> SampledHistory:
    """The cards that are hidden now follow the odds. The order of past draws is any that fits."""
    side, rng = 1 - infoset.seat, random.Random(key)
    words = infoset.log[: infoset.log_length]
    evidence = Evidence(infoset, side)
    hand, open_cards = _present(infoset, evidence, rng)
    while evidence.at:  # each earlier stretch knows which card of a lost reserve lay where
        open_cards[:0] = _a_case(infoset, evidence, rng)[1]
    placed = _every_placed_card(words, side, open_cards)
    return SampledHistory(placed, _every_draw(infoset, words, hand, placed, rng))


def _a_case(infoset: InfoSet, evidence: Evidence, rng: random.Random) -> tuple[int, list[int]]:
    steps = evidence.follow()
    beliefs = beliefs_after(
        infoset.state.layout, 1 - infoset.seat, steps, _CASES, rng.getrandbits(64)
    )
    if beliefs is None:
        raise InputError(Message("No hidden cards were found that fit this game."))
    case = beliefs.pick(rng.getrandbits(64))
    return beliefs.known(case), beliefs.open_cards(case)


def _kinds(infoset: InfoSet, cards: int) -> Counter[int]:
    layout = infoset.state.layout
    return Counter(map(layout.cards.index, layout.ids(1 - infoset.seat, cards)))


def _present(
    infoset: InfoSet, evidence: Evidence, rng: random.Random
) -> tuple[Counter[int], list[int]]:
    side = 1 - infoset.seat
    known, open_cards = _a_case(infoset, evidence, rng)
    hand = _kinds(infoset, known)
    pool = _kinds(infoset, infoset.state.deck[side]) - hand - Counter(open_cards)
    hand.update(rng.sample(list(pool.elements()), infoset.hand_size[side] - hand.total()))
    return hand, open_cards


def _every_placed_card(words: list[int], side: int, open_cards: list[int]) -> list[int]:
    placed: list[int] = []
    face_down: list[int] = []  # places in `placed`
    for word in words:
        event = journal.event_in(word) if journal.seat_in(word) == side else None
        if event == codes.PLACED:
            face_down.append(len(placed))
            placed.append(codes.NO_CARD)
        elif event is not None and is_turned_over(word):
            placed[face_down.pop(journal.slot_in(word))] = journal.kind_in(word)
        elif event == codes.FRESH_HAND:
            face_down.clear()
    guesses = iter(open_cards)
    return [next(guesses) if kind == codes.NO_CARD else kind for kind in placed]


def _every_draw(
    infoset: InfoSet, words: list[int], hand: Counter[int], placed: list[int], rng: random.Random
) -> list[int]:
    """Backwards, taking out of the hand at each draw a card that it can't have had all along."""
    side, cards = 1 - infoset.seat, infoset.state.layout.cards
    # Under compulsory placing, a skip shows that no cheap card had come yet.
    cheap_last = infoset.state.layout.rules.placing == "compulsory"
    drawn: list[int] = []
    for change in reversed(_hand_changes(infoset, words, side, placed)):
        if change.kind != codes.NO_CARD:
            hand[change.kind] -= change.gain
            continue
        options = list((hand - change.certain).elements())
        rng.shuffle(options)
        card = min(options, key=lambda each: cards[each].cost) if cheap_last else options[0]
        hand[card] -= 1
        drawn.append(card)
    return drawn[::-1]


class _HandChange(NamedTuple):
    """A draw is of `NO_CARD`. The hand is `certain` to have held these cards before it."""

    kind: int
    gain: int
    certain: Counter[int]


def _hand_changes(
    infoset: InfoSet, words: list[int], side: int, placed: list[int]
) -> list[_HandChange]:
    changes: list[_HandChange] = []
    helds, placings = iter(infoset.held), iter(placed)
    face_down: list[int] = []
    certain: Counter[int] = Counter()
    for word in words:
        event, kind = journal.event_in(word), moved_in(word)
        held = next(helds) if event == codes.RESHUFFLED else ()
        if owner_in(word) != side:
            continue
        if event == codes.PLACED:
            face_down.append(kind := next(placings))
        if event == codes.DREW:
            changes.append(_HandChange(codes.NO_CARD, 1, certain))
        elif event in (codes.PLACED, codes.PAID, codes.DISCARDED, codes.PLUNDERED):
            changes.append(_HandChange(kind, -1, certain))
            certain = certain - Counter([kind]) if kind in certain else certain
        elif is_return(word):
            changes.append(_HandChange(kind, 1, certain))
            certain = certain + Counter([kind])
        elif is_turned_over(word) or event == codes.LOST_RESERVE:
            face_down.remove(kind)
        elif event == codes.RESHUFFLED:
            certain = Counter(held) - Counter(face_down)
    return changes
