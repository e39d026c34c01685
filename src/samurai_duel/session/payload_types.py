"""The JSON that a screen is given. The server's schema and the page's types are made from it.

`Annotated[Json, X]` is an object with the fields of the class X.
"""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from samurai_duel.bots.registry import LEVELS
from samurai_duel.engine.consequences import WasteCode
from samurai_duel.engine.result import Result
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import Side
from samurai_duel.engine.zone_changes import Zone
from samurai_duel.session.service import OPPONENTS
from samurai_duel.table.lesson import TOPICS
from samurai_duel.table.room import PACES, PHRASES
from samurai_duel.table.setup import DAILY, JOURNEY
from samurai_duel.text.language import Sentence, Words

Json = dict[str, Any]
# A tuple in `Annotated` lists the values.
Opponent = Annotated[str, (*OPPONENTS, JOURNEY, DAILY)]
Level = Annotated[str, tuple(LEVELS)]
Phrase = Annotated[str, PHRASES]
Pace = Annotated[str, PACES]
ResultData = Annotated[Json, Result]


class Part(TypedDict):
    """Of a card's text. `term` is a keyword, which `meaning` explains."""

    term: Words | None
    meaning: Words | None
    text: Words | None


class Face(TypedDict):
    """A kind of card, as it is shown. `picture` is a recipe for the kit of parts."""

    id: str
    name: Words
    type: Annotated[str, ("samurai", "tactic", "special")]
    copies: tuple[int, int]
    cost: int
    power: int | None
    defence: int | None
    effect: str | None
    amount: int
    icon: str | None
    text: Words | None
    parts: list[Part]
    flavour: Words | None
    gist: Words | None
    keywords: Words | None
    type_name: Words
    numbers: Words
    how_many: Words
    picture: dict[str, str]


class LessonStep(TypedDict):
    version: int
    topic: Annotated[str, TOPICS]
    actions: list[str]


class TimeControl(TypedDict):
    bank: float
    increment: float
    per_turn: bool


class Friends(TypedDict):
    """While `awaits_deck`, nothing is dealt, and the setting's cards are not the game's."""

    awaits_deck: bool
    names: tuple[str | None, str | None]
    joined: bool
    clock: TimeControl | None
    patience: float
    watch: str | None


class Rival(TypedDict):
    """`title` is its whole name, and its portrait is `rival-ID`."""

    id: str
    name: Words
    title: Words
    greeting: Words
    on_winning: Words
    on_losing: Words


class Twist(TypedDict):
    id: str
    name: Words
    text: Words


class Scenario(TypedDict):
    rival: Rival | None
    twist: Twist | None
    teaches: bool


class Setting(TypedDict):
    """What stays the same through a game."""

    friends: Friends | None
    opponent: Opponent
    first: int
    rules: Annotated[Json, Rules]
    house_rules: list[Words]
    cards: Json
    faces: list[Face]
    precedence: Words | None
    glossary: list[tuple[Words, Words]]
    lesson: list[LessonStep]
    untrained: bool
    allows_help: bool
    counter: bool
    puzzle: str | None
    scenario: Scenario | None


class View(TypedDict):
    seat: int | None
    turn: int
    player: int
    step: Literal["place", "pay", "activate", "target", "discard", "over"]
    owed: int
    aiming: str | None
    choice: NotRequired[str | None]
    window: bool
    result: ResultData | None
    legal: list[str]
    sides: tuple[Annotated[Json, Side], Annotated[Json, Side]]


class Samurai(TypedDict):
    card: str
    attack: int
    defence: int
    ready: bool
    armed: bool
    bonuses: NotRequired[list[Words]]


class CardMove(TypedDict):
    seat: int
    card: str | None
    source: Zone
    target: Zone
    whole: bool


class Event(TypedDict):
    """What each event has besides its own fields.

    `words` tell it, and any like it that follow. Where two share a device, `own_words` tell it
    to its own player. `fields` are each side's samurai after the action, if that changed them.
    """

    version: int
    move: NotRequired[CardMove]
    words: NotRequired[Sentence]
    own_words: NotRequired[Sentence]
    fields: NotRequired[list[list[Samurai]]]


class Reason(TypedDict):
    code: str
    params: dict[str, Any]
    words: Words


class Waste(TypedDict):
    code: WasteCode
    cards: list[str]
    words: Words


class Guess(TypedDict):
    """At a face-down card."""

    may_be: list[str]
    may_ambush: bool


class Choice(TypedDict):
    """Where the targets lie, and what to call taking one."""

    seat: int
    zone: Zone
    question: Words
    detail: Words
    badge: Words


class AttackResult(TypedDict):
    """If no hidden card interferes. `points` are the attacker's side's, after all that follows."""

    points: int
    wins: bool
    target_falls: bool
    attacker_falls: bool


class AllStrike(TypedDict):
    """Every samurai that can strikes the Shogun, if no hidden card interferes."""

    actions: list[str]
    points: int
    wins: bool


class SideGuide(TypedDict):
    field: list[Samurai]
    face_down: list[Guess]
    bonus_from: list[str]
    threat: int
    doomed: bool


class Outcome(TypedDict):
    cause: Sentence | None
    verdict: Sentence


class Guide(TypedDict):
    choice: Choice | None
    attacks: dict[str, AttackResult]
    all_strike: AllStrike | None
    ambush_warning: Words | None
    forced: list[str]
    due: int
    refusals: dict[str, Reason]
    warnings: dict[str, list[Waste]]
    fresh_hand: list[str]
    fresh_hand_warning: Words | None
    outcome: Outcome | None
    sides: tuple[SideGuide, SideGuide]


class Clock(TypedDict):
    left: tuple[float, float]
    running: int | None


class Room(TypedDict):
    stamp: int
    names: tuple[str | None, str | None]
    joined: bool
    present: tuple[bool, bool]
    clock: Clock | None
    may_claim: bool
    phrases: tuple[Phrase | None, Phrase | None]
    said: tuple[int, int]
    offers: tuple[bool, bool]
    rematch: str | None
    score: tuple[int, int]
    awaited: tuple[bool, bool]
    challenged: bool
    pace: Pace | None
    take_back: int | None


class State(TypedDict):
    version: int
    view: View
    events: list[Event]
    reset: int | None
    guide: Guide
    room: Room | None


class Summary(TypedDict):
    id: str
    opponent: Opponent
    seat: int
    player: int
    names: Annotated[tuple[str | None, ...], tuple[str | None, str | None]] | None
    turn: int
    points: tuple[int, int]
    result: ResultData | None
    updated: float
    helped: bool
    imported: bool
    puzzle: str | None
    joined: bool | None
    rematch: str | None
    fingerprint: str | None
    pace: NotRequired[Pace]
    scenario: NotRequired[Scenario]


class GamePage(TypedDict):
    games: list[Summary]
    next: str | None


class ResultCount(TypedDict):
    opponent: Opponent
    puzzle: str | None
    winner: int | None
    helped: bool
    count: int


class ReadingOption(TypedDict):
    value: str
    label: Words
    about: Words


class Reading(TypedDict):
    """The first option is the usual one."""

    rule: str
    title: Words
    options: list[ReadingOption]


class Amount(TypedDict):
    rule: str
    title: Words
    about: Words
    usual: int
    range: tuple[int, int]


class Preset(TypedDict):
    preset: str
    name: Words
    about: Words
    changes: Json


class HouseRules(TypedDict):
    presets: list[Preset]
    readings: list[Reading]
    amounts: list[Amount]


class RatedMove(TypedDict):
    actions: list[str]
    chance: float
    words: Words
    reason: Words | None


class Chance(TypedDict):
    index: int
    turn: int
    before: float
    after: float


class SeatReview(TypedDict):
    seat: int
    luck: float | None
    lost: float
    summary: list[Words]
    chances: list[Chance]


class Mistake(TypedDict):
    index: int
    seat: int
    turn: int
    loss: float
    noise: float
    played: RatedMove
    better: RatedMove


class Review(TypedDict):
    result: ResultData | None
    actions: int
    trained: bool
    notes: list[Words]
    seats: list[SeatReview]
    mistakes: list[Mistake]


class ReviewUpdate(TypedDict, total=False):
    progress: float
    so_far: Review
    done: Review


class Odds(TypedDict):
    version: int
    hand: dict[str, float]
    holds: dict[str, float]
    deck: dict[str, float]
    face_down: list[dict[str, float]]
    is_exact: bool


class Puzzle(TypedDict):
    id: str
    stars: int
    cards: str
