"""The pictures that a card can name as its `icon`."""

from functools import cache
from importlib import resources

from samurai_duel.cards.card import Name


@cache
def emblems() -> dict[str, Name]:
    """Each with what it shows."""
    listed = resources.files(__package__).joinpath("emblems.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in listed.splitlines())
    return {name: Name(english, persian) for name, _artist, english, persian in rows}
