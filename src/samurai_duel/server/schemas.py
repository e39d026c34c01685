"""The shapes of requests and answers. The page's types are generated from them."""

from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from pydantic import BaseModel, ConfigDict, Field, create_model

from samurai_duel.bots.levels import LEVELS
from samurai_duel.engine import events
from samurai_duel.engine.result import Result
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import Side
from samurai_duel.match.guide import WasteCode
from samurai_duel.match.lesson import TOPICS
from samurai_duel.match.room import PHRASES
from samurai_duel.match.setup import FRIEND, LOCAL, PUZZLE, TEACHER

MAX_VERSION = 2**31 - 2
MAX_ACTIONS = 200

Seat = Annotated[int, Field(ge=0, le=1)]
Version = Annotated[int, Field(ge=0, le=MAX_VERSION)]
Action = Annotated[str, Field(max_length=200, examples=["end"])]
Text = Annotated[str, Field(max_length=200)]


class Asked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Told(BaseModel):
    """Answers are plain data, which tests hold to these models, so they are built only for that."""

    model_config = ConfigDict(defer_build=True, extra="forbid")


def _event_model(event: Any) -> type[Told]:
    shape: dict[str, Any] = {
        "type": (Literal[events.type_name(event.__name__)], ...),
        "version": (int, ...),
    }
    shape |= {field.name: (field.type, ...) for field in fields(event)}
    return create_model(event.__name__, __base__=Told, **shape)


if TYPE_CHECKING:
    Opponent = str
    Phrase = str
    Topic = str
    Event = Told
else:
    Opponent = Literal[FRIEND, LOCAL, PUZZLE, TEACHER, *LEVELS]
    Phrase = Literal[*PHRASES]
    Topic = Literal[*TOPICS]
    _KINDS = [getattr(events, name) for name in events.__all__ if name != "Event"]
    Event = Union[*map(_event_model, _KINDS)]


class TimeControl(Asked):
    bank: Annotated[float, Field(gt=0, le=30 * 24 * 3600)]
    increment: Annotated[float, Field(ge=0, le=24 * 3600)] = 0


class NewGame(Asked):
    opponent: Opponent
    first: Seat | None = None
    preset: Text | None = None
    rules: dict[str, Any] | None = None
    cards: dict[str, Any] | None = None
    clock: TimeControl | None = None
    name: Text | None = None
    counter: bool | None = None
    puzzle: Text | None = None
    helped: bool | None = None


class Join(Asked):
    invite: Text
    key: Text | None = None
    name: Text | None = None


class Guess(Asked):
    code: Text


class Saying(Asked):
    phrase: Phrase


class Switch(Asked):
    on: bool


class HeldSeat(Asked):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
    token: Text


class Held(Asked):
    seats: Annotated[list[HeldSeat], Field(max_length=50)]


class AtVersion(Asked):
    version: Version


class Move(AtVersion):
    action: Action | Annotated[list[Action], Field(min_length=1, max_length=MAX_ACTIONS)]


class Greeting(Asked):
    token: Text
    since: Annotated[int, Field(ge=-1, le=MAX_VERSION)] | None = None
    passive: bool = False


class Seating(Told):
    id: str
    seat: int
    token: str
    invite: str | None = None
    duplicate: bool | None = None


class Invitation(Told):
    id: str
    invite: str


class Code(Told):
    code: str
    seconds: float


class Site(Told):
    personal: bool
    addresses: list[str]


class Words(Told):
    en: str
    fa: str


class Face(Told):
    """A kind of card, as it is shown."""

    id: str
    name: Words
    type: Literal["samurai", "tactic", "special"]
    copies: tuple[int, int]
    cost: int
    power: int | None
    effect: str | None
    amount: int
    icon: str | None
    text: Words | None
    gist: Words | None


class LessonStep(Told):
    version: int
    topic: Topic
    actions: list[str]


class Friends(Told):
    names: tuple[str | None, str | None]
    joined: bool
    clock: TimeControl | None
    patience: float
    watch: str | None


class Setting(Told):
    friends: Friends | None
    opponent: Opponent
    first: int
    rules: Rules
    cards: dict[str, Any]
    faces: list[Face]
    lesson: list[LessonStep]
    untrained: bool
    counter: bool
    puzzle: str | None


class View(Told):
    seat: int | None
    turn: int
    player: int
    step: Literal["place", "pay", "activate", "target", "discard", "over"]
    owed: int
    aiming: str | None
    window: bool
    result: Result | None
    legal: list[str]
    sides: tuple[Side, Side]


class Reason(Told):
    code: str
    params: dict[str, int | str]


class Waste(Told):
    code: WasteCode
    cards: list[str]


class SideGuide(Told):
    bonus_from: list[str]
    threat: int
    doomed: bool


class Guide(Told):
    forced: list[str]
    refusals: dict[str, Reason]
    warnings: dict[str, list[Waste]]
    fresh_hand: list[str]
    sides: tuple[SideGuide, SideGuide]


class Clock(Told):
    left: tuple[float, float]
    running: int | None


class Room(Told):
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


class State(Told):
    version: int
    view: View
    events: list[Event]
    reset: int | None
    guide: Guide
    room: Room | None


class Summary(Told):
    id: str
    opponent: Opponent
    seat: int
    player: int
    names: tuple[str | None, str | None] | None
    turn: int
    points: tuple[int, int]
    result: Result | None
    updated: float
    helped: bool
    imported: bool
    puzzle: str | None
    joined: bool | None
    rematch: str | None
    fingerprint: str | None


class Repaired(Told):
    games: int
    kept: str


class Problem(Reason):
    detail: str
