"""The JSON of the deck builder, the journey and the dailies, as `payload_types` has a game's."""

from typing import Annotated, TypedDict

from samurai_duel.session.journey_run import Phase
from samurai_duel.session.payload_types import Face, Level, Rival, Twist
from samurai_duel.session.progress import OUTCOMES
from samurai_duel.text.language import Words


class Clan(TypedDict):
    id: str
    name: Words
    about: Words | None


class PoolCard(TypedDict):
    """`most` is what a deck may hold, and 0 for the journey's recruits."""

    face: Face
    clan: str | None
    most: int


class Starter(TypedDict):
    id: str
    name: Words
    cards: dict[str, int]


class Pool(TypedDict):
    id: str
    name: Words
    size: int
    head_start: int
    most_neutral: int
    clans: list[Clan]
    cards: list[PoolCard]
    starters: list[Starter]


class DeckProblem(TypedDict):
    card: str | None
    words: Words


class CheckedDeck(TypedDict):
    """Only a legal one has a `code`. `filled` is the same deck with its empty places taken."""

    cards: dict[str, int]
    clan: str | None
    problems: list[DeckProblem]
    code: str | None
    filled: dict[str, int]


class Deck(CheckedDeck):
    id: str
    name: str
    version: int


class Trial(TypedDict):
    """A drawn game counts as half a win. `margin` is half the width of the 95% interval."""

    against: str
    games: int
    share: float
    margin: float


class Stop(TypedDict):
    rival: Rival
    clan: str
    level: Level
    deck: dict[str, int]
    twist: Twist | None
    is_elite: bool
    exits: list[int]


class Run(TypedDict):
    """`seed` is told only at the end."""

    step: int
    phase: Phase
    clan: str
    rank: int
    deck: dict[str, int]
    stages: list[list[Stop]]
    path: list[int]
    roads: list[int]
    wins: int
    lives: int
    offer: list[str]
    rewards: int
    is_fighting: bool
    is_seeded: bool
    seed: str | None


class PastJourney(TypedDict):
    seed: str
    clan: str
    rank: int
    wins: int


class Journey(TypedDict):
    """`rank` is the highest that is open, of `ranks`."""

    rank: int
    ranks: int
    duels: int
    run: Run | None
    past: list[PastJourney]


class FirstTry(TypedDict):
    outcome: Annotated[str, OUTCOMES]
    points: tuple[int, int]
    turns: int
    helped: bool


class Daily(TypedDict):
    """`share` tells the first tries that are over, and names no card."""

    date: str
    rival: Rival
    twist: Twist | None
    clans: tuple[str, str]
    stars: int
    duel: FirstTry | None
    puzzle: FirstTry | None
    share: Words | None
