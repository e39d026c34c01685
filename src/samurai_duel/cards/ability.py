"""The parts of a card's `effect`, as data, and their written form."""

from collections.abc import Iterable
from typing import NamedTuple

from samurai_duel.cards import vocabulary
from samurai_duel.common.messages import Bilingual, Message


class Step(NamedTuple):
    """`amount` is 0 where the word has no number."""

    word: str
    amount: int = 0
    per_samurai: bool = False


class Ability(NamedTuple):
    """One part. A keyword or a lasting bonus is its only step, and `ambush` is a trigger."""

    steps: tuple[Step, ...]
    trigger: str | None = None
    condition: str | None = None
    negated: bool = False

    def __str__(self) -> str:
        return written([self])


def named(word: str, ending: str = "") -> Message:
    """For a message, which then has the word in its reader's language."""
    return Bilingual((word + ending, vocabulary.WORDS[word].persian + ending))


def head_of(part: Ability) -> str:
    """Its trigger, or else its first word."""
    return part.trigger or part.steps[0].word


def happens_on_reveal(part: Ability) -> bool:
    return part.trigger is None and part.steps[0].word in vocabulary.STEPS


def written(parts: Iterable[Ability], in_persian: bool = False) -> str:
    """As a card file has them."""

    def spelt(word: str) -> str:
        if not in_persian:
            return word
        return vocabulary.JOINERS.get(word) or vocabulary.WORDS[word].persian

    def step(each: Step) -> str:
        per = each.per_samurai and spelt("per samurai")
        return " ".join(str(word) for word in (spelt(each.word), each.amount, per) if word)

    def part(each: Ability) -> str:
        test = ("if not" if each.negated else "if", each.condition) if each.condition else ()
        heading = " ".join(spelt(word) for word in (each.trigger, *test) if word)
        steps = ("، " if in_persian else ", ").join(map(step, each.steps))
        return ": ".join(filter(None, (heading, steps)))

    return ("؛ " if in_persian else "; ").join(map(part, parts))
