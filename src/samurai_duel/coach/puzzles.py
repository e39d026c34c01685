"""Positions to win in one turn. `scripts/mine_puzzles.py` finds them, and proves them."""

import json
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.engine.rules import Rules
from samurai_duel.table.setup import PUZZLE, Setup


class Puzzle(NamedTuple):
    """`id` comes from the position, so progress outlasts a change of the list."""

    id: str
    stars: int
    cards: str  # a bundled set
    rules: dict[str, Any]
    position: dict[str, Any]


@cache
def puzzles() -> dict[str, Puzzle]:
    """The easiest first."""
    text = resources.files(__package__).joinpath("puzzles.json").read_text(encoding="utf-8")
    return {each["id"]: Puzzle(**each) for each in json.loads(text)}


def puzzle_setup(name: object) -> Setup:
    puzzle = puzzles()[checks.word("puzzle", name, puzzles())]
    cards, rules = CardSet.bundled(puzzle.cards), Rules.from_dict(puzzle.rules)
    return Setup(PUZZLE, {"position": puzzle.position}, cards, rules, puzzle=puzzle.id)
