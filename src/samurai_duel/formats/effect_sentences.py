"""The sentences that are printed on cards, read back as effects."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from samurai_duel.cards.ability import Ability, Step, written
from samurai_duel.cards.card import LANGUAGES
from samurai_duel.cards.vocabulary import CONDITIONS, EFFECTS, KEYWORDS, STEPS, TRIGGERS
from samurai_duel.common import spelling
from samurai_duel.engine.rules import DEFAULT_RULES, Rules

_MOST_LETTERS = 1500
_MOST_NUMBERS = 10
_COUNTING = (
    "one two three four five six seven eight nine ten",
    "یک دو سه چهار پنج شش هفت هشت نه ده",
)
_SYNONYMS = {"a": "1", "an": "1", "defense": "defence"} | {
    word: str(number) for words in _COUNTING for number, word in enumerate(words.split(), 1)
}


class Meaning(NamedTuple):
    effect: str  # as a card file writes it
    needs_house_rule: bool


class _Phrase(NamedTuple):
    """A heading, which is an ability with no steps yet, or a step, or a mere link."""

    says: Ability | Step | None
    needs_house_rule: bool = False


def meaning_of(sentences: str) -> Meaning | None:
    """In either language, whatever their case, spacing and punctuation."""
    words = _comparable(sentences[:_MOST_LETTERS])
    amounts = list(dict.fromkeys(re.findall(r"([0-9]{1,2})\)", words)))[:_MOST_NUMBERS]
    tables = [_phrases(int(amount)) for amount in (0, *amounts)]
    found: list[_Phrase] = []
    while words:
        starts = [
            (len(key), table[key]) for table in tables for key in table if words.startswith(key)
        ]
        if not starts:
            return None
        length, phrase = max(starts, key=lambda start: start[0])
        found.append(phrase)
        words = words[length:]
    parts = _joined(found)
    if not parts or not all(part.steps or part.trigger == "ambush" for part in parts):
        return None
    return Meaning(written(parts), any(phrase.needs_house_rule for phrase in found))


def _joined(phrases: list[_Phrase]) -> list[Ability]:
    parts: list[Ability] = []
    for says, _ in phrases:
        if isinstance(says, Ability):
            parts.append(says)
        elif says and parts and _continues(parts[-1], says):
            parts[-1] = parts[-1]._replace(steps=(*parts[-1].steps, says))
        elif says:
            parts.append(Ability((says,)))
    return parts


def _continues(part: Ability, step: Step) -> bool:
    if step.word in STEPS:
        return all(each.word in STEPS for each in part.steps)
    return not (part.steps or part.trigger or step.word in KEYWORDS)


def _comparable(sentence: str) -> str:
    # A minus sign or a decimal point changes a number, so they are kept.
    words = re.findall(r"[-−–]?[0-9]+(?:[.,٫/][0-9]+)?|[^\W\d_]+", spelling.fold(sentence))
    return "".join(
        f"({word})" if word[-1].isdigit() else word
        for word in (_SYNONYMS.get(word, word) for word in words)
    )


@lru_cache(maxsize=100)
def _phrases(amount: int) -> dict[str, _Phrase]:
    """Those with this number, or for 0 with none."""
    # Imported late: few files need the catalogue, and it slows the package's import.
    from samurai_duel.text.language import Language  # noqa: PLC0415

    languages, found = list(map(Language, LANGUAGES)), {}
    for rules in (Rules(abilities="every-turn", assassination="opponent"), DEFAULT_RULES):
        for (said, says), language in product(_wordings(amount, rules), languages):
            found[_comparable(language.say(said))] = _Phrase(says, rules != DEFAULT_RULES)
    return found


def _wordings(amount: int, rules: Rules) -> Iterator[tuple[object, Ability | Step | None]]:
    from samurai_duel.text import abilities  # noqa: PLC0415

    settings = Ability(()), Ability((), "ambush"), Ability((), None, "alone")
    for (word, entry), per_samurai, part in product(EFFECTS.items(), (True, False), settings):
        step = Step(word, amount, per_samurai)  # one that reads alike without it comes later
        if word in KEYWORDS:
            yield abilities.word_name(word), Step(word)
        elif entry.number != ("none" if amount else "required"):
            yield abilities.step_text(step, part, rules), step
    if amount:
        return
    yield from ((link, None) for link in abilities.IF_YOU_DO)
    yield abilities.word_name("ambush"), Ability((), "ambush")
    heads = [(None, "fury"), *((each, "draw") for each in (None, *TRIGGERS) if each != "ambush")]
    tests = [(None, False), *product(CONDITIONS, (False, True))]
    for (trigger, word), test, card_type in product(heads, tests, ("samurai", "special")):
        part = Ability((Step(word),), trigger, *test)
        if heading := abilities.heading(part, card_type, rules, stands_alone=True):
            yield heading, part._replace(steps=())
