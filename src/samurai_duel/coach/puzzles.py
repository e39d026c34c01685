"""Positions to win in one turn. Two scripts find and prove them, as docs/coach.md tells."""

import json
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.pool import Pool
from samurai_duel.common import checks
from samurai_duel.engine.game import Game
from samurai_duel.engine.rules import Rules
from samurai_duel.table.setup import PUZZLE, Setup


class Puzzle(NamedTuple):
    """`id` comes from the position, so progress outlasts a change of the list."""

    id: str
    stars: int
    cards: str  # a bundled set, or two decks of a bundled pool as `POOL:A,B`
    rules: dict[str, Any]
    position: dict[str, Any]
    idea: str | None = None  # what a clan puzzle's solution turns on


@cache
def puzzles() -> dict[str, Puzzle]:
    """Those of the bundled sets and then those of the clans, each with the easiest first."""
    return {each.id: each for each in (*_stored("puzzles.json"), *clan_puzzles())}


def clan_puzzles() -> list[Puzzle]:
    """The easiest first."""
    return list(_stored("clan_puzzles.json"))


def puzzle_setup(name: object) -> Setup:
    puzzle = puzzles()[checks.word("puzzle", name, puzzles())]
    cards, rules = cards_named(puzzle.cards), Rules.from_dict(puzzle.rules)
    # A stored position may leave out its defaults, which a table needs.
    position = Game.from_position(puzzle.position, cards=cards, rules=rules, seed=0).position()
    return Setup(PUZZLE, {"position": position}, cards, rules, puzzle=puzzle.id)


def cards_named(cards: str) -> CardSet:
    """As a puzzle's `cards` names them."""
    name, _, decks = cards.partition(":")
    return Pool.bundled(name).card_set(*decks.split(",")) if decks else CardSet.bundled(name)


@cache
def _stored(name: str) -> tuple[Puzzle, ...]:
    text = resources.files(__package__).joinpath(name).read_text(encoding="utf-8")
    return tuple(Puzzle(**each) for each in json.loads(text))
