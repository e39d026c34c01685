"""The shapes of requests and answers about profiles and matches."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, Field

from samurai_duel.server.http.schemas import AnyDeck, RequestModel, ResponseModel, Text, model_of
from samurai_duel.session import payload_types

if TYPE_CHECKING:
    Summary = Any
else:
    Summary = model_of(payload_types.Summary)

Pace = Literal["quick", "slow"]


class MatchRequest(RequestModel):
    pace: Pace = "quick"
    deck: AnyDeck | None = None


class ProfileChanges(RequestModel):
    name: Text | None = None
    listed: bool = False


class NewDevice(RequestModel):
    link: Text | None = None
    recovery_code: Text | None = None


class PushKeys(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[\w-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[\w-]{22}(==)?$")]


class PushSubscription(BaseModel):
    """As a browser gives it, whose other keys are ignored."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    language: Literal["en", "fa"] = "en"


class NewProfile(ResponseModel):
    token: str


class DeviceLink(ResponseModel):
    link: str
    seconds: float


class RecoveryCode(ResponseModel):
    code: str


class Named(ResponseModel):
    id: str
    name: str | None


class Player(Named):
    rating: int
    rated_games: int


class RatingChange(ResponseModel):
    before: int
    after: int


class RatedGame(RatingChange):
    game: str
    at: float


class Device(ResponseModel):
    id: str
    system: str | None
    created: float
    is_this: bool
    has_push: bool


class Profile(Player):
    listed: bool
    suspended: bool
    has_recovery_code: bool
    history: list[RatedGame]
    devices: list[Device]
    blocked: list[Named]


class ShortClock(ResponseModel):
    """`is_running` is true while it is the caller's own time that runs."""

    id: str
    is_running: bool


class Inbox(ResponseModel):
    turns: list[Summary]
    challenges: list[Summary]
    rematches: list[Summary]
    is_urgent: bool
    short_clocks: list[ShortClock]


class Standing(ResponseModel):
    opponent: Player | None
    is_blocked: bool
    rating: RatingChange | None


class Waiting(ResponseModel):
    standard: int
    decks: int


class WaitingByPace(ResponseModel):
    quick: Waiting
    slow: Waiting


class SlowRequest(ResponseModel):
    has_deck: bool
    until: float


class Queue(ResponseModel):
    waiting: WaitingByPace
    slow_request: SlowRequest | None
