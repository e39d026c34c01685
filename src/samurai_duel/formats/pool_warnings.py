"""What is legal in a pool, but probably not meant."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from samurai_duel.cards.ability import Ability, Step
from samurai_duel.cards.card import Card, steps_of
from samurai_duel.cards.deck_limits import Limits, Listing
from samurai_duel.cards.pool import Pool
from samurai_duel.common.messages import Message, located
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.pools import as_one_set, contents_of

_DRAWBACKS = ("sentry", "sacrifice")


def pool_warnings(pool: Pool, rules: Rules) -> Iterator[Message]:
    contents, cards = contents_of(pool), list(pool)
    for fault in card_warnings_of(as_one_set(pool), rules):
        if fault.card is not None:
            yield located(cards[fault.card], fault.problem)
    for name in pool.decks:
        for fault in card_warnings_of(pool.card_set(name, name), rules):
            if fault.card is None:
                yield located(contents.deck_names[name], fault.problem)
    listings = list(contents.listings.values())
    yield from _out_of_reach(listings, contents.limits)
    for better, worse in better_copies(pool):
        yield Message("{better} is only a better copy of {worse}.", better=better, worse=worse)


def _out_of_reach(listings: Sequence[Listing], limits: Limits) -> Iterator[Message]:
    def copies(clan: str | None) -> int:
        return sum(each.most for each in listings if each.clan == clan)

    clans = {each.clan: copies(each.clan) for each in listings if each.clan}
    neutral = min(copies(None), limits.neutral)
    for each in listings:
        others = sorted((count for clan, count in clans.items() if clan != each.clan), reverse=True)
        beside = sum(others[: limits.clans - 1]) + neutral
        if clans[each.clan] + beside < limits.size if each.clan else not neutral:
            yield located(each.card, Message("No legal deck can hold it."))


def better_copies(pool: Pool) -> Iterator[tuple[Card, Card]]:
    """Each card that does all that another does, at no higher cost, with that other."""
    return (pair for pair in permutations(pool, 2) if _covers(*pair) and not _covers(*pair[::-1]))


def _covers(one: Card, other: Card) -> bool:
    def drawbacks(card: Card) -> set[str]:
        return {step.word for step in steps_of(card) if step.word in _DRAWBACKS}

    return (
        one.type == other.type
        and one.cost <= other.cost
        and (one.power or 0) >= (other.power or 0)
        and (one.defence or 0) >= (other.defence or 0)
        and drawbacks(one) <= drawbacks(other)
        and all(any(_does(mine, part) for mine in one.abilities) for part in other.abilities)
    )


def _does(mine: Ability, part: Ability) -> bool:
    condition = mine.condition, mine.negated
    return (
        mine.trigger == part.trigger
        and (mine.condition is None or condition == (part.condition, part.negated))
        and all(any(_is_as_much(own, step) for own in mine.steps) for step in part.steps)
        and all(mine.steps.count(step) >= count for step, count in _repeats(part))
    )


def _repeats(part: Ability) -> Iterator[tuple[Step, int]]:
    return ((step, count) for step in part.steps if (count := part.steps.count(step)) > 1)


def _is_as_much(own: Step, step: Step) -> bool:
    """An amount of 0 is none, as in a `destroy` that has no limit."""
    is_alike = (own.word, own.per_samurai) == (step.word, step.per_samurai)
    return is_alike and (not own.amount or own.amount >= step.amount > 0)
