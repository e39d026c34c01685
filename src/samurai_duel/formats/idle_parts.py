"""The parts of an effect that can never do anything, with the decks that they are in."""

from collections.abc import Iterator, Sequence

from samurai_duel.cards.ability import Ability, Step, named
from samurai_duel.cards.card import Card, words_of
from samurai_duel.cards.vocabulary import EFFECTS
from samurai_duel.common.messages import Message

_OF_AN_ATTACKER = ("stealth", "relentless", "fury", "on victory", "on strike")
_OF_OWN_SAMURAI = ("on muster", "on victory", "on strike", "on fall", "refresh", "sacrifice")


def idle_parts(card: Card, own: Sequence[Card], enemy: Sequence[Card]) -> Iterator[Message]:
    """`own` are the cards of its deck, and `enemy` those that can be played against it."""
    found = [problem for part in card.abilities for problem in _idle(part, card, own, enemy)]
    yield from {str(problem): problem for problem in found}.values()


def _idle(
    part: Ability, card: Card, own: Sequence[Card], enemy: Sequence[Card]
) -> Iterator[Message]:
    words = [*filter(None, [part.trigger]), *(step.word for step in part.steps)]
    if card.type == "tactic" and card.abilities == (Ability((), "ambush"),):
        yield Message("A tactic whose ambush has no steps does nothing.")
    for word in words:
        if word in _OF_AN_ATTACKER and "sentry" in words_of(card):
            yield Message("A sentry never attacks, so {word} does nothing.", word=named(word))
        if word in _OF_OWN_SAMURAI and not _samurai(own):
            yield Message("Its deck has no samurai, so {word} does nothing.", word=named(word))
    if _never_holds(part, own, enemy):
        yield Message("Its condition can never hold when it is tested.")
    for step in part.steps:
        if (EFFECTS[step.word].raises or step.per_samurai) and not _samurai(own):
            yield Message("Its deck has no samurai to take the bonus.")
        elif not _has_a_target(step, own, enemy):
            yield (
                Message("Its deck has no samurai that it could summon.")
                if step.word == "summon"
                else Message("The other deck has nothing for it to aim at.")
            )
        elif _comes_at_the_wrong_time(step, part):
            yield Message("At that moment, {word} has nothing to act on.", word=named(step.word))


def _samurai(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.type == "samurai"]


def _has_a_target(step: Step, own: Sequence[Card], enemy: Sequence[Card]) -> bool:
    if step.word in ("destroy", "repel", "sweep"):
        exposed = [card for card in _samurai(enemy) if "steadfast" not in words_of(card)]
        return any(not step.amount or (card.power or 0) <= step.amount for card in exposed)
    if step.word == "dispel":
        return any(card.type == "special" for card in enemy)
    if step.word == "weaken":
        return bool(_samurai(enemy))
    return step.word != "summon" or any(card.cost <= step.amount for card in _samurai(own))


def _comes_at_the_wrong_time(step: Step, part: Ability) -> bool:
    """A placed card has joined the reserve as the turn begins, and only the mover attacks."""
    return (step.word, part.trigger) in (("hasten", "on turn"), ("rally", "ambush"))


def _never_holds(part: Ability, own: Sequence[Card], enemy: Sequence[Card]) -> bool:
    if part.negated:  # a card has just been placed
        is_raided = any("raid" in words_of(card) for card in enemy)
        is_placing = part.trigger in ("on paid", "on place")
        return part.condition == "prepared" and is_placing and not is_raided
    if part.condition == "outnumbered":
        return not _samurai(enemy)
    return part.condition == "alone" and not _samurai(own)
