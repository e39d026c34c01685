"""The sentences that are printed on cards, read back as effects."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from samurai_duel.cards import vocabulary
from samurai_duel.cards.card import LANGUAGES, Card, Name
from samurai_duel.common import spelling
from samurai_duel.engine.rules import DEFAULT_RULES, READINGS, Rules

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


def meaning_of(sentence: str) -> Meaning | None:
    """In either language, whatever its case, spacing and punctuation."""
    words = _comparable(sentence[:300])
    amounts = re.findall(r"\(([0-9]{1,2})\)", words) or [1]
    return _meanings(int(amounts[-1])).get(words)  # the last, since "once a turn" comes first


def _comparable(sentence: str) -> str:
    # A minus sign or a decimal point changes a number, so they are kept.
    words = re.findall(r"[-−–]?[0-9]+(?:[.,٫/][0-9]+)?|[^\W\d_]+", spelling.fold(sentence))
    return "".join(
        f"({word})" if word[-1].isdigit() else word
        for word in (_SYNONYMS.get(word, word) for word in words)
    )


@lru_cache(maxsize=100)
def _meanings(amount: int) -> dict[str, Meaning]:
    # Imported late: few files need the catalogue, and it slows the package's import.
    from samurai_duel.text.cards import effect_text  # noqa: PLC0415
    from samurai_duel.text.language import Language  # noqa: PLC0415

    wordings = (  # the defaults come first
        Rules.from_dict({"abilities": abilities, "assassination": scorer})
        for abilities, scorer in product(READINGS["abilities"], READINGS["assassination"])
    )
    meanings: dict[str, Meaning] = {}
    for rules, (word, effect), card_type, language in product(
        wordings,
        vocabulary.EFFECTS.items(),
        ("samurai", "special"),
        map(Language, LANGUAGES),
    ):
        card = Card("", Name("", ""), card_type, (1, 1), 0, None, word, amount * effect.has_amount)
        meaning = Meaning(card.to_dict()["effect"], rules != DEFAULT_RULES)
        meanings.setdefault(_comparable(language.say(effect_text(card, rules))), meaning)
    return meanings
