"""A whole game, from the deal on, that a seat can't tell from the one that it has seen."""

import random
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from samurai_duel.common.messages import InputError, Message
from samurai_duel.counting.beliefs import beliefs_after
from samurai_duel.counting.evidence import Evidence
from samurai_duel.engine import codes, journal
from samurai_duel.engine.infoset import InfoSet
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.notation import Move

_ROOM = 64


class SampledHistory(NamedTuple):
    """The opponent's hidden events, as kinds in the order that they happened."""

    placed: list[int]
    drawn: list[int]


_VERBS = {
    codes.PLACED: codes.PLACE,
    codes.SKIPPED: codes.SKIP,
    codes.PAID: codes.PAY,
    codes.REVEALED: codes.REVEAL,
    codes.USED: codes.USE,
    codes.DEFEATED: codes.ATTACK,
    codes.STRUCK: codes.ATTACK,
    codes.TURN_ENDED: codes.END,
    codes.DESTROYED: codes.TARGET,
    codes.DECLINED: codes.DECLINE,
    codes.DISCARDED: codes.DISCARD,
}


def is_a_move(word: int) -> bool:
    """Whether this event has an entry among the sampled moves."""
    event = journal.event_in(word)
    return event == codes.DREW or event in _VERBS


def sampled_moves(infoset: InfoSet, key: int, first: int | None = None) -> list[int]:
    """Who began, and then each action and the kind of each draw, as `Stepwise` takes them."""
    words = infoset.log[: infoset.log_length]
    draws = [word for word in words[:1] if journal.event_in(word) == codes.DREW]
    turns = [word for word in words if journal.event_in(word) == codes.TURN_BEGAN]
    if not draws or (first is None and not turns):
        raise InputError(Message("This needs a game that began with a deal, not from a position."))
    placed, drawn = map(iter, sample_history(infoset, key))
    moves = [journal.seat_in(turns[0]) if first is None else first]
    for word in words:
        event, kind = journal.event_in(word), journal.kind_in(word)
        if kind == codes.NO_CARD and event in (codes.DREW, codes.PLACED):
            kind = next(drawn if event == codes.DREW else placed)
        if event == codes.DREW:
            moves.append(kind)
        elif event in _VERBS:
            moves.append(_action(infoset.state.layout, event, kind, journal.detail_in(word)))
    return moves


@lru_cache(maxsize=4096)
def _action(layout: Layout, event: int, kind: int, detail: int) -> int:
    kinds = {codes.DEFEATED: [kind, detail], codes.DESTROYED: [detail], codes.DECLINED: []}.get(
        event, [kind]
    )
    cards = (layout.cards[each] for each in kinds if each != codes.NO_CARD)
    return layout.notation.parse(str(Move(codes.VERBS[_VERBS[event]], *cards)))


def sample_history(infoset: InfoSet, key: int) -> SampledHistory:
    """The cards that are hidden now follow the odds. The order of past draws is any that fits."""
    side, chance = 1 - infoset.seat, random.Random(key)
    words = infoset.log[: infoset.log_length]
    evidence = Evidence(infoset, side)
    hand, open_cards = _present(infoset, evidence, chance)
    while evidence.at:  # each earlier stretch knows which card of a lost reserve lay where
        open_cards[:0] = _a_case(infoset, evidence, chance)[1]
    placed = _every_placed_card(words, side, open_cards)
    return SampledHistory(placed, _every_draw(infoset, words, hand, placed, chance))


def _a_case(infoset: InfoSet, evidence: Evidence, chance: random.Random) -> tuple[int, list[int]]:
    steps = evidence.follow()
    beliefs = beliefs_after(
        infoset.state.layout, 1 - infoset.seat, steps, _ROOM, chance.getrandbits(64)
    )
    if beliefs is None:
        raise InputError(Message("No hidden cards were found that fit this game."))
    case = beliefs.pick(chance.getrandbits(64))
    return beliefs.known(case), beliefs.open_cards(case)


def _kinds(infoset: InfoSet, cards: int) -> Counter[int]:
    layout = infoset.state.layout
    return Counter(map(layout.cards.index, layout.ids(1 - infoset.seat, cards)))


def _present(
    infoset: InfoSet, evidence: Evidence, chance: random.Random
) -> tuple[Counter[int], list[int]]:
    side = 1 - infoset.seat
    known, open_cards = _a_case(infoset, evidence, chance)
    hand = _kinds(infoset, known)
    pool = _kinds(infoset, infoset.state.deck[side]) - hand - Counter(open_cards)
    hand.update(chance.sample(list(pool.elements()), infoset.hand_size[side] - hand.total()))
    return hand, open_cards


def _every_placed_card(words: list[int], side: int, open_cards: list[int]) -> list[int]:
    placed: list[int] = []
    face_down: list[int] = []  # places in `placed`
    for word in words:
        event = journal.event_in(word) if journal.seat_in(word) == side else None
        if event == codes.PLACED:
            face_down.append(len(placed))
            placed.append(codes.NO_CARD)
        elif event == codes.REVEALED:
            placed[face_down.pop(journal.detail_in(word))] = journal.kind_in(word)
        elif event == codes.FRESH_HAND:
            face_down.clear()
    guesses = iter(open_cards)
    return [next(guesses) if kind == codes.NO_CARD else kind for kind in placed]


def _every_draw(
    infoset: InfoSet, words: list[int], hand: Counter[int], placed: list[int], chance: random.Random
) -> list[int]:
    """Backwards, taking out of the hand at each draw a card that it can't have had all along."""
    side, cards = 1 - infoset.seat, infoset.state.layout.cards
    # Under compulsory placing, a skip shows that no cheap card had come yet.
    cheap_last = infoset.state.layout.rules.placing == "compulsory"
    drawn: list[int] = []
    for moves, held in reversed(_stretches(infoset, words, side, placed)):
        # What this deck gave: all that left the hand or stayed in it, less what was held before.
        given = hand + Counter(kind for kind in moves if kind != codes.NO_CARD) - held
        for kind in reversed(moves):
            if kind != codes.NO_CARD:
                hand[kind] += 1
                continue
            options = list((hand & given).elements())
            chance.shuffle(options)
            card = min(options, key=lambda each: cards[each].cost) if cheap_last else options[0]
            hand[card] -= 1
            given[card] -= 1
            drawn.append(card)
    return drawn[::-1]


def _stretches(
    infoset: InfoSet, words: list[int], side: int, placed: list[int]
) -> list[tuple[list[int], Counter[int]]]:
    """For each deck: what left the hand, with `NO_CARD` for a draw, and the hand before."""
    stretches: list[tuple[list[int], Counter[int]]] = [([], Counter())]
    helds, placings = iter(infoset.held), iter(placed)
    face_down: list[int] = []
    for word in words:
        event, moves = journal.event_in(word), stretches[-1][0]
        held = next(helds) if event == codes.RESHUFFLED else ()
        if journal.seat_in(word) != side:
            continue
        if event in (codes.DREW, codes.PAID, codes.DISCARDED):
            moves.append(journal.kind_in(word))
        elif event == codes.PLACED:
            face_down.append(next(placings))
            moves.append(face_down[-1])
        elif event in (codes.REVEALED, codes.LOST_RESERVE):
            face_down.remove(journal.kind_in(word))
        elif event == codes.RESHUFFLED:
            stretches.append(([], Counter(held) - Counter(face_down)))
    return stretches
