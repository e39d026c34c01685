"""One-step changes of cost and power that bring a card, or a deck, nearer to the rest."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Literal, NamedTuple

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.engine import codes
from samurai_duel.workshop.lab.estimates import Estimate, significant
from samurai_duel.workshop.lab.figures import Figures, Results
from samurai_duel.workshop.lab.trial import Arm, Version, plain_arms, worth_arms

_SUSPECT = 0.15  # the p-value under which something is worth trying to fix
_MOST_SUSPECTS, _MOST_FOR_DECKS, _MOST_CONFIRMED = 3, 8, 3

# Plays a stage's versions and arms on seeds of its own.
PlayStage = Callable[[Literal["trying", "confirming"], Sequence[Version], Sequence[Arm]], Results]


class Change(NamedTuple):
    """`aim` is the figure to even out, and `gap` how far the first study found it from even."""

    card: Card
    field: Literal["cost", "power"]
    to: int
    aim: Literal["worth", "deck_1"]
    gap: float


class Suggestion(NamedTuple):
    change: Change
    before: Estimate
    after: Estimate


class Suggestions(NamedTuple):
    tried: int
    confirmed: list[Suggestion]


def suggest(figures: Figures, run: PlayStage, misplayed: Container[Card | None]) -> Suggestions:
    changes = [*_for_cards(figures, misplayed), *_for_decks(figures)]
    if not changes:
        return Suggestions(0, [])
    tried = _Stage(figures, changes, run, "trying")
    gains = {change: abs(change.gap) - abs(tried.gap(change).value) for change in changes}
    promising = sorted(filter(lambda change: gains[change] > 0, changes), key=lambda c: -gains[c])
    if not (finalists := promising[:_MOST_CONFIRMED]):
        return Suggestions(len(changes), [])
    fresh = _Stage(figures, finalists, run, "confirming")
    passed = significant([fresh.p_nearer(change) for change in finalists])
    confirmed = [
        Suggestion(change, fresh.figure(change, changed=False), fresh.figure(change))
        for index, change in enumerate(finalists)
        if index in passed
    ]
    return Suggestions(len(changes), confirmed)


def _for_cards(figures: Figures, misplayed: Container[Card | None]) -> Iterator[Change]:
    standings = [
        (card, gap)
        for card, named in figures.cards.items()
        if (gap := named["above_typical"]) and card not in misplayed
    ]
    standings.sort(key=lambda pair: pair[1].p_not_zero())
    for card, gap in standings[:_MOST_SUSPECTS]:
        if gap.p_not_zero() < _SUSPECT:
            yield from _steps(card, gap.value > 0, "worth", gap.value)


def _for_decks(figures: Figures) -> list[Change]:
    share = figures.game["deck_1"]
    if not (figures.version.has_unlike_decks and share and (share - 0.5).p_not_zero() < _SUSPECT):
        return []
    gap = share.value - 0.5
    leaning = {card: card.copies[0] - card.copies[1] for card in figures.cards}
    # The rarer a card, the finer the step. A wide gap needs the common ones.
    cards = sorted(
        filter(leaning.get, leaning), key=lambda card: abs(abs(leaning[card]) - 30 * abs(gap))
    )
    changes = [
        step for card in cards for step in _steps(card, leaning[card] * gap > 0, "deck_1", gap)
    ]
    return changes[:_MOST_FOR_DECKS]


def _steps(
    card: Card, weaken: bool, aim: Literal["worth", "deck_1"], gap: float
) -> Iterator[Change]:
    step = 1 if weaken else -1
    if 0 <= card.cost + step <= codes.MAX_COST:
        yield Change(card, "cost", card.cost + step, aim, gap)
    if card.power is not None and 0 <= card.power - step <= codes.MAX_POWER:
        yield Change(card, "power", card.power - step, aim, gap)


class _Stage:
    """Version 0 is the set as it is, which only confirming plays again."""

    def __init__(
        self,
        figures: Figures,
        changes: list[Change],
        run: PlayStage,
        stage: Literal["trying", "confirming"],
    ) -> None:
        self._cards, rules = figures.version
        self._typical = figures.game["typical_worth"]
        self._index = {change: index for index, change in enumerate(changes, 1)}
        versions = [figures.version, *(Version(self._changed(change), rules) for change in changes)]
        arms = [arm for change, index in self._index.items() for arm in self._arms(change, index)]
        if stage == "confirming":
            arms += [arm for change in changes for arm in self._arms(change, 0)]
        self._results = run(stage, versions, arms)

    def _changed(self, change: Change) -> CardSet:
        old = change.card
        listed = [
            card.to_dict() | ({change.field: change.to} if card == old else {})
            for card in self._cards
        ]
        return CardSet.from_dict({"cards": listed})

    def _arms(self, change: Change, version: int) -> list[Arm]:
        if change.aim == "deck_1":
            return plain_arms(version)
        better, worse = worth_arms(self._cards, version, self._cards.index(change.card.id))
        return better + worse

    def figure(self, change: Change, changed: bool = True) -> Estimate:
        version = self._index[change] if changed else 0
        if change.aim == "deck_1":
            return self._results.mean(plain_arms(version)).within(0, 1)
        return self._results.worth(version, self._cards.index(change.card.id))

    def gap(self, change: Change, changed: bool = True) -> Estimate:
        even = self._typical.value if change.aim == "worth" and self._typical else 0.5
        return self.figure(change, changed) - even

    def p_nearer(self, change: Change) -> float:
        """It must move the right way, and not end as far off on the other side."""
        before, after = self.gap(change, changed=False), self.gap(change)
        side = 1 if change.gap > 0 else -1
        typical_error = 2 * self._typical.error if change.aim == "worth" and self._typical else 0
        moved, stopped = (before - after) * side, (before + after) * side
        return max(moved.p_above_zero(), stopped.p_above_zero(typical_error))
