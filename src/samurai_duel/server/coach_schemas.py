"""The shapes of hints, reviews, the card counter and puzzles."""

from samurai_duel.engine.result import Result
from samurai_duel.server.schemas import Asked, Told, Version, Words


class Verdict(Told):
    actions: list[str]
    chance: float
    words: Words
    reason: Words | None


class Chance(Told):
    index: int
    turn: int
    before: float
    after: float


class SeatReview(Told):
    seat: int
    luck: float | None
    lost: float
    summary: list[Words]
    chances: list[Chance]


class Mistake(Told):
    index: int
    seat: int
    turn: int
    loss: float
    noise: float
    played: Verdict
    better: Verdict


class Review(Told):
    result: Result | None
    actions: int
    trained: bool
    seats: list[SeatReview]
    mistakes: list[Mistake]


class ReviewNews(Told):
    progress: float | None = None
    done: Review | None = None


class Retry(Asked):
    index: Version


class Odds(Told):
    version: int
    hand: dict[str, float]
    holds: dict[str, float]
    deck: dict[str, float]
    face_down: list[dict[str, float]]
    is_exact: bool


class Puzzle(Told):
    id: str
    stars: int
    cards: str
