"""The words of a card file, in English and Persian, and what each effect asks of its card."""

from typing import Literal, NamedTuple

from samurai_duel.common import spelling

Stat = Literal["attack", "defence"]


class Effect(NamedTuple):
    persian: str
    worth: int  # to `greedy`, in half-points of a samurai's power, for each of its amount
    has_amount: bool = True
    only_on_specials: bool = False
    aims_at: str | None = None  # a type of enemy card
    raises: Stat | None = None


EFFECTS = {
    "draw": Effect("کشیدن", 1),
    "destroy": Effect("نابودی", 6, has_amount=False, aims_at="samurai"),
    "topple": Effect("ترور", 4, has_amount=False),
    "guard": Effect("سپر", 1, raises="defence"),
    "rally": Effect("یورش", 1, raises="attack"),
    "fortify": Effect("استحکام", 2, only_on_specials=True, raises="defence"),
    "inspire": Effect("دلگرمی", 4, only_on_specials=True, raises="attack"),
    "score": Effect("امتیاز", 2),
    "dispel": Effect("ابطال", 2, has_amount=False, aims_at="special"),
}

PERSIAN_TYPES = {"samurai": "سامورایی", "tactic": "تاکتیک", "special": "کارت ویژه"}

EFFECT_SPELLINGS = {word: word for word in EFFECTS} | {
    effect.persian: word for word, effect in EFFECTS.items()
}
TYPE_SPELLINGS = {
    **{word: word for word in PERSIAN_TYPES},
    **{persian: word for word, persian in PERSIAN_TYPES.items()},
}
LOOSE_TYPE_SPELLINGS = {
    **{word + ending: word for word in PERSIAN_TYPES for ending in ("s", " card", " cards")},
    **{f"کارت {persian}": word for word, persian in PERSIAN_TYPES.items()},
    "ویژه": "special",
    "سامورائی": "samurai",
}
TYPE_LETTERS = set(map(spelling.letters, (*TYPE_SPELLINGS, *LOOSE_TYPE_SPELLINGS)))


def aims_at(effect: str | None) -> str | None:
    return EFFECTS[effect].aims_at if effect else None


def raises(effect: str | None) -> Stat | None:
    return EFFECTS[effect].raises if effect else None
