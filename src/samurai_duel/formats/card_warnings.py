"""What is legal in a card set, but probably not meant."""

import difflib
from collections.abc import Iterator

from samurai_duel.cards.card import Card, steps_of, words_of
from samurai_duel.cards.card_reading import Fault
from samurai_duel.cards.card_set import CardSet, deck_sizes
from samurai_duel.common import spelling
from samurai_duel.common.messages import Message, located, shown
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.emblems import emblem_spellings, emblems
from samurai_duel.formats.grids import FAILED_FORMULA
from samurai_duel.formats.idle_parts import idle_parts

_LEGIBLE_STEPS = 6
_SAVERS = {"draw", "recall", "hasten", "ambush"}  # of a card that empties the hand


def card_warnings_of(cards: CardSet, rules: Rules) -> list[Fault]:
    decks = [_Deck(cards, rules, seat) for seat in (0, 1)]
    found = [
        fault._replace(card=index)
        for index, card in enumerate(cards)
        for fault in (*_about_play(card, decks), *_about_looks(card, list(cards)[:index]))
    ]
    for problems in zip(*(deck.problems(foe) for deck, foe in (decks, decks[::-1])), strict=True):
        for seat, problem in enumerate(problems):
            if problem and not (seat and all(problems)):
                deck = (
                    Message("Each deck")
                    if all(problems)
                    else Message("Deck {number}", number=seat + 1)
                )
                found.append(Fault(located(deck, problem)))
    return found


class _Deck:
    def __init__(self, cards: CardSet, rules: Rules, seat: int) -> None:
        self.seat = seat
        self.size = deck_sizes(cards)[seat]
        self._rules = rules
        self.largest_hand = min(self.size, max(rules.hand_limit, rules.opening_hand) + 1)
        self.playable = [
            card for card in cards if card.copies[seat] and card.cost < self.largest_hand
        ]
        self.cards = [card for card in cards if card.copies[seat]]
        paid = (part for card in self.cards for part in card.abilities if part.trigger == "on paid")
        self.effects = {step.word for part in paid for step in part.steps}
        self.effects.update(*map(words_of, self.playable))

    def problems(self, foe: "_Deck") -> tuple[Message | None, ...]:
        strikes = any(
            card.power or self.effects & {"rally", "inspire"} or "fury" in words_of(card)
            for card in (self.cards if "summon" in self.effects else self.playable)
            if card.type == "samurai" and "sentry" not in words_of(card)
        )
        toppler = self if self._rules.assassination == "player" else foe
        scores = strikes or "score" in self.effects or "topple" in toppler.effects
        too_short = Message(
            "The opening hand takes every card, so its player loses at the first draw."
        )
        return (
            None if scores else Message("It can't score: no card that it can play gives a point."),
            too_short if self.size <= self._rules.opening_hand else None,
        )


def _about_play(card: Card, decks: list[_Deck]) -> Iterator[Fault]:
    holders = [deck for deck in decks if card.copies[deck.seat]]
    if not holders:
        yield Fault(Message("It is in neither deck."), key="copies")
        return
    hand = min(deck.largest_hand for deck in holders)
    if any(part.trigger == "on paid" for part in card.abilities):
        pass  # it may be meant only for paying with
    elif card.cost >= hand:
        problem = Message(
            "It can never be paid for: it costs {cost}, and a hand holds {count} others at most.",
            cost=card.cost,
            count=hand - 1,
        )
        yield Fault(problem, key="cost")
    elif card.cost == hand - 1 and not any(deck.effects & _SAVERS for deck in holders):
        problem = Message(
            "Paying for it empties the hand, so it is lost before it can be revealed."
        )
        yield Fault(problem, key="cost")
    own = [each for deck in holders for each in deck.cards]
    enemy = [each for deck in holders for each in decks[1 - deck.seat].playable]
    yield from (Fault(problem, key="effect") for problem in idle_parts(card, own, enemy))


def _about_looks(card: Card, earlier: list[Card]) -> Iterator[Fault]:
    names = set(map(spelling.fold, card.name))
    if any(names & set(map(spelling.fold, other.name)) for other in earlier):
        yield Fault(Message("Another card has the same name."), key="name")
    if any("??" in name or "\ufffd" in name for name in names):
        problem = Message("Letters of its name seem lost. Save the file as xlsx or as CSV UTF-8.")
        yield Fault(problem, key="name")
    if any(map(FAILED_FORMULA.fullmatch, card.name)):
        yield Fault(Message("Its name is the error of a spreadsheet's formula."), key="name")
    if len(steps_of(card)) > _LEGIBLE_STEPS:
        yield Fault(Message("It says so much that its text will be small."), key="effect")
    if card.icon is not None and card.icon not in emblems():
        yield Fault(_no_such_icon(card.icon), key="icon")


def _no_such_icon(icon: str) -> Message:
    problem = Message(
        "There is no icon {icon}, so the picture is drawn without it.", icon=shown(icon)
    )
    known = emblem_spellings()
    if near := difflib.get_close_matches(spelling.letters(icon), known, 1, 0.8):
        nearest = shown(known[near[0]])
        return Message("{problem} The nearest is {nearest}.", problem=problem, nearest=nearest)
    return problem
