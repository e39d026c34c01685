"""The pictures that a card can name as its `icon`."""

from functools import cache
from importlib import resources

from samurai_duel.cards.card import Name
from samurai_duel.common import spelling


@cache
def emblems() -> dict[str, Name]:
    """Each with what it shows."""
    listed = resources.files(__package__).joinpath("emblems.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in listed.splitlines())
    return {name: Name(english, persian) for name, _artist, english, persian in rows}


@cache
def emblem_spellings() -> dict[str, str]:
    """From the letters of an emblem's label, in either language, or of its name, to that name."""
    labelled = {spelling.letters(label): name for name in emblems() for label in emblems()[name]}
    return labelled | {spelling.letters(name): name for name in emblems()}
