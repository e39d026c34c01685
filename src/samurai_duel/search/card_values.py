"""What `greedy` makes of a card, from the worths in the vocabulary."""

from typing import NamedTuple

from samurai_duel.cards.ability import Ability, Step
from samurai_duel.cards.card import Card, reveal_ability, words_of
from samurai_duel.cards.vocabulary import CONDITIONS, EFFECTS, TRIGGERS
from samurai_duel.engine.rules import Rules

_MOST = 400  # so that one point of power outranks any worth


class Rating(NamedTuple):
    """In half-points of a samurai's power."""

    worth: int  # placing
    keep: int  # keeping from a payment
    life: int  # keeping on the field
    rewards: list[int]  # for each step of its ability, those that follow it
    is_timed: bool  # it has nothing but an ability, so it can wait until that does something
    is_trap: bool
    is_early: bool


def rate(card: Card, rules: Rules) -> Rating:
    def worth_of(*parts: Ability) -> int:
        return sum(_part(part, rules) for part in parts)

    def on(trigger: str) -> int:
        return worth_of(*(part for part in card.abilities if part.trigger == trigger))

    ability = reveal_ability(card)
    steps, revealed = (ability.steps, worth_of(ability)) if ability else ((), 0)
    body = 0 if card.power is None else card.power + (card.defence or 0) + 1
    worth = body + worth_of(*card.abilities) - on("on paid")
    life = worth - revealed - on("ambush") - 2 * on("on fall")
    lasting = [part for part in card.abilities if part.trigger not in ("on paid", "ambush")]
    is_samurai, is_declared = card.type == "samurai", rules.abilities == "declared"
    needs_order = is_samurai and ability and revealed > 0 and (is_declared or ability.condition)
    return Rating(
        worth=_bounded(max(worth, 1) if is_samurai and len(card.abilities) > 1 else worth),
        keep=_bounded(worth - 2 * on("on paid")),
        life=_bounded(life // 2 if "undying" in words_of(card) else life),
        rewards=[sum(_step(each, rules) for each in steps[at + 1 :]) for at in range(len(steps))],
        is_timed=not is_samurai and lasting == [ability],
        is_trap=on("ambush") > max(revealed, 0),
        is_early=bool(needs_order) or (on("on muster") > 0 and not is_declared),
    )


def _part(part: Ability, rules: Rules) -> int:
    worth = sum(_step(step, rules) for step in part.steps)
    if part.steps and part.steps[0].word == "sacrifice":  # which it declines unless it gains
        worth = max(worth, 1)
    if part.trigger:
        worth = worth * TRIGGERS[part.trigger].worth // 4
    if part.condition:
        quarters = CONDITIONS[part.condition].worth
        worth = -(-worth * (4 - quarters if part.negated else quarters) // 4)  # rounded up
    return worth


def _step(step: Step, rules: Rules) -> int:
    entry = EFFECTS[step.word]
    if step.word == "topple" and rules.assassination == "opponent":
        return -entry.worth
    return entry.worth * (1 if entry.choice else step.amount or 1) * (1 + step.per_samurai)


def _bounded(worth: int) -> int:
    return min(max(worth, -_MOST), _MOST)
