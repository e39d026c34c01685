"""The columns of a card table, under the headings that people give them."""

import difflib
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from samurai_duel.common import spelling
from samurai_duel.common.messages import Message, shown

# For each column: its Persian heading, and other headings that are understood.
COLUMNS = {
    "id": ("شناسه", "card id", "کد", "آیدی"),
    "name": ("نام", "card", "card name", "title", "اسم", "کارت", "نام کارت", "عنوان"),
    "name_fa": (
        "نام فارسی",
        "persian",
        "persian name",
        "name persian",
        "farsi",
        "فارسی",
        "اسم فارسی",
    ),
    "type": ("نوع", "kind", "card type", "نوع کارت"),
    "copies": (
        "تعداد",
        "copies 1",
        "copies deck 1",
        "deck 1",
        "دسته ۱",
        "count",
        "quantity",
        "qty",
        "تعداد ۱",
        "نسخه",
        "نسخه‌ها",
        "تعداد نسخه",
    ),
    "copies_2": (
        "تعداد ۲",
        "copies deck 2",
        "deck 2",
        "دسته ۲",
        "count 2",
        "quantity 2",
        "qty 2",
        "تعداد دوم",
        "نسخه ۲",
        "نسخه‌ها ۲",
    ),
    "cost": ("هزینه", "price", "قیمت"),
    "power": ("قدرت", "strength"),
    "defence": ("دفاع", "defense"),
    "effect": ("اثر", "effects", "ability", "توانایی", "تأثیر", "تاثیر", "افکت"),
    "icon": ("نشان", "emblem", "نماد", "آیکون", "آیکن"),
    "flavour": ("وصف", "flavor", "flavour text", "flavor text", "flavour en", "وصف انگلیسی"),
    "flavour_fa": ("وصف فارسی", "flavor fa", "persian flavour", "persian flavor"),
}
SINCE_FORMAT_2 = ("defence", "flavour", "flavour_fa")
REQUIRED = ("name", "type", "cost")
# Other games' headings. Beside one of the above, they mean something else.
_SECOND_CHOICES = {
    "copies": ("number of copies", "copies per deck", "in deck", "تعداد کارت"),
    "cost": ("mana", "mana cost"),
    "power": ("atk", "attack", "str", "pow", "pwr", "حمله", "قدرت حمله"),
    "defence": ("def", "toughness"),
    "effect": ("abilities", "اثرها", "اثرات", "توانایی‌ها"),
}
_ENGLISH_NAME = ("name en", "english", "english name", "name english", "نام انگلیسی", "انگلیسی")

_BY_SPELLING = {
    **{spelling.letters(each): key for key, others in COLUMNS.items() for each in (key, *others)},
    **dict.fromkeys(map(spelling.letters, _ENGLISH_NAME), "name"),
}
_SECOND_BY_SPELLING = {
    spelling.letters(each): key for key, others in _SECOND_CHOICES.items() for each in others
}


@lru_cache(maxsize=4096)
def column_of(heading: str) -> str | None:
    return _look_up(heading, _BY_SPELLING)


def second_choice(heading: str) -> str | None:
    return _look_up(heading, _SECOND_BY_SPELLING)


def _look_up(heading: str, keys: Mapping[str, str]) -> str | None:
    """A remark in brackets, as in "cost (0-9)", counts only if it is part of a heading."""
    for spelt in (heading, re.sub(r"[(\[].*", "", heading)):
        if key := keys.get(spelling.letters(spelt)):
            return key
    return None


def likeness(cells: Sequence[str]) -> int:
    """How many columns this row would name, if it were the headings."""
    return len({column_of(cell[:60]) for cell in cells if cell} - {None})


class Headings:
    """`at` has each column's index. A misspelt heading is a problem, and is still read."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.at: dict[str, int] = {}
        self.problems: list[Message] = []
        self._cells = cells
        keys = [column_of(cell[:60]) for cell in cells]
        # Where two headings name one column, the one that we write comes first.
        for index in sorted(range(len(cells)), key=self._rank):
            if key := keys[index]:
                self._claim(key, index)
        for index, cell in enumerate(cells):
            if cell and keys[index] is None:
                self._guess(index)
        if "name" not in self.at and "name_fa" in self.at:
            self.at["name"] = self.at.pop("name_fa")
        self.problems += [
            Message("The column {column} is missing.", column=self._heading(key))
            for key in REQUIRED
            if key not in self.at
        ]

    def pick(self, cells: Sequence[str]) -> dict[str, str]:
        """A row's filled cells, by their columns."""
        return {key: cell for key, at in self.at.items() for cell in cells[at : at + 1] if cell}

    def _rank(self, index: int) -> int:
        spelt = spelling.letters(self._cells[index])
        if spelt in map(spelling.letters, _ENGLISH_NAME):
            return 0
        if spelt in map(spelling.letters, COLUMNS):
            return 1
        return 2 if spelt in (spelling.letters(each[0]) for each in COLUMNS.values()) else 3

    def _claim(self, key: str, index: int) -> None:
        heading = self._cells[index]
        earlier = self.at.setdefault(key, index)
        if earlier == index:
            return
        in_persian = spelling.has_persian(heading) or self._rank(earlier) == 0
        if key == "name" and in_persian and self._rank(earlier) < self._rank(index) < 3:
            self._claim("name_fa", index)
            return
        if self._rank(earlier) < self._rank(index) == 3:
            return
        self.problems.append(
            Message(
                "The headings {one} and {other} name the same column. Keep one.",
                one=shown(self._cells[earlier]),
                other=shown(heading),
            )
        )

    def _guess(self, index: int) -> None:
        heading = self._cells[index]
        if key := second_choice(heading[:60]):
            self.at.setdefault(key, index)
            return
        wanted = {
            spelling.letters(spelt): (key, spelt)
            for key, others in COLUMNS.items()
            for spelt in (key, others[0])
            if key not in self.at
        }
        near = difflib.get_close_matches(spelling.letters(heading[:60]), wanted, 1, 0.74)
        # A table that never meant such a column still opens.
        if not near or wanted[near[0]][0] in ("id", *SINCE_FORMAT_2):
            return
        key, spelt = wanted[near[0]]
        self.at[key] = index
        self.problems.append(
            Message(
                "{what} can't be {value}. Did you mean {nearest}?",
                what=Message("A heading"),
                value=shown(heading),
                nearest=shown(spelt),
            )
        )

    def _heading(self, key: str) -> str:
        in_persian = sum(map(spelling.has_persian, self._cells)) > len(self.at) / 2
        return shown(COLUMNS[key][0] if in_persian else key)
