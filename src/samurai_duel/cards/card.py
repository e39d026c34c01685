"""One kind of card, and its form as plain data."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, NamedTuple

from samurai_duel.cards import vocabulary
from samurai_duel.cards.ability import Ability, Step, happens_on_reveal, written

MAX_NAME = 60
LANGUAGES = ("en", "fa")
KEYS = ("id", "name", "type", "copies", "cost", "power", "defence", "effect", "icon", "flavour")


class Name(NamedTuple):
    en: str
    fa: str

    def to_data(self) -> str | dict[str, str]:
        return self.en if self.en == self.fa else self._asdict()


@dataclass(frozen=True)
class Card:
    """A kind of card. `copies` has a count for each seat, and `abilities` its effect's parts."""

    id: str
    name: Name
    type: str
    copies: tuple[int, int]
    cost: int
    power: int | None = None
    defence: int | None = None
    abilities: tuple[Ability, ...] = ()
    icon: str | None = None
    flavour: Name | None = None

    def __str__(self) -> str:
        return self.name.en

    @property
    def effect(self) -> str | None:
        """The word of its first step or lasting bonus."""
        return next((step.word for step in _effects(self)), None)

    @property
    def amount(self) -> int:
        """That word's number, or 0."""
        return next((step.amount for step in _effects(self)), 0)

    def to_dict(self) -> dict[str, Any]:
        return as_data(**vars(self))

    def __setstate__(self, fields: dict[str, Any]) -> None:
        if "abilities" not in fields:  # pickled when a card had one effect
            step = Step(fields.pop("effect"), fields.pop("amount"))
            abilities = (Ability((step,)),) if step.word else ()
            fields |= {"defence": fields["power"], "abilities": abilities, "flavour": None}
        vars(self).update(fields)


def steps_of(card: Card) -> list[Step]:
    """Of all its parts, with its keywords and lasting bonuses."""
    return [step for part in card.abilities for step in part.steps]


def words_of(card: Card) -> set[str]:
    headings = (word for part in card.abilities for word in (part.trigger, part.condition))
    return {*filter(None, headings), *(step.word for step in steps_of(card))}


def reveal_ability(card: Card) -> Ability | None:
    """The one with no trigger."""
    return next(filter(happens_on_reveal, card.abilities), None)


def plays_as_basic(card: Card) -> bool:
    """Whether format 1 could say all that it does."""
    match card.abilities:
        case ():
            is_basic = True
        case (Ability((Step(word, amount, False),), None, None),) if word in vocabulary.BASIC:
            is_new_on_it = word in vocabulary.BONUSES and card.type != "special"
            is_basic = not (is_new_on_it or (word == "destroy" and amount))
        case _:
            is_basic = False
    return is_basic and card.defence == card.power


def _effects(card: Card) -> list[Step]:
    return [step for step in steps_of(card) if step.word not in vocabulary.KEYWORDS]


def as_data(**fields: Any) -> dict[str, Any]:
    """From a `Card`'s fields. One that is None is left out."""
    name, copies, flavour = fields["name"], fields["copies"], fields["flavour"]
    data = fields | {
        "name": name and name.to_data(),
        "copies": copies and (copies[0] if copies[0] == copies[1] else list(copies)),
        "defence": None if fields["defence"] == fields["power"] else fields["defence"],
        "effect": written(fields["abilities"] or ()) or None,
        "flavour": flavour and flavour.to_data(),
    }
    return {key: data[key] for key in KEYS if data[key] is not None}


def fits_an_id(letter: str) -> bool:
    return letter == "-" or unicodedata.category(letter)[0] in "LMN"


def id_from(text: str) -> str:
    """Its words joined by hyphens. It is empty if the text has no letter or digit."""
    unquoted = re.sub("['\u2019]", "", text)
    spaced = "".join(letter if fits_an_id(letter) else " " for letter in unquoted)
    return "-".join(spaced.replace("-", " ").split())[:MAX_NAME]
