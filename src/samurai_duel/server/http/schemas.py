"""The shapes of requests and answers. The page's types are generated from them."""

from dataclasses import fields
from functools import cache
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from pydantic import BaseModel, ConfigDict, Field, create_model

from samurai_duel.engine import events
from samurai_duel.session import payload_types
from samurai_duel.session.service import OPPONENTS
from samurai_duel.table.room import PHRASES

MAX_VERSION = 2**31 - 2
MAX_ACTIONS = 200

Seat = Annotated[int, Field(ge=0, le=1)]
Version = Annotated[int, Field(ge=0, le=MAX_VERSION)]
Action = Annotated[str, Field(max_length=200, examples=["end"])]
Text = Annotated[str, Field(max_length=200)]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
AnyDeck = Text | dict[str, int]  # a starter's name, a code, or each card's copies


class RequestModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ResponseModel(BaseModel):
    """Answers are plain data, which tests hold to these models, so they are built only for that."""

    model_config = ConfigDict(defer_build=True, extra="forbid")


@cache
def model_of(shape: Any) -> Any:
    """For the session layer's types. On Python 3.11, pydantic refuses the standard `TypedDict`."""
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is payload_types.Event:
        return Union[*map(_event_model, events.CODES)]
    if is_typeddict(shape):
        return create_model(shape.__name__, __base__=ResponseModel, **_fields_of(shape))
    if origin is Annotated:
        return Literal[arguments[1]] if isinstance(arguments[1], tuple) else arguments[1]
    if origin is NotRequired:
        return model_of(arguments[0])
    if origin in (Union, UnionType):
        return Union[*map(model_of, arguments)]
    return origin[*map(model_of, arguments)] if origin in (list, dict, tuple) else shape


def _fields_of(shape: Any) -> dict[str, Any]:
    return {
        name: (model_of(kind), ... if name in shape.__required_keys__ else None)
        for name, kind in shape.__annotations__.items()
    }


def _event_model(event: Any) -> type[ResponseModel]:
    shape: dict[str, Any] = {"type": (Literal[events.type_name(event.__name__)], ...)}
    shape |= {field.name: (field.type, ...) for field in fields(event)}
    shape |= _fields_of(payload_types.Event)
    return create_model(event.__name__, __base__=ResponseModel, **shape)


if TYPE_CHECKING:
    Opponent = str
    Phrase = str
else:
    Opponent = Literal[*OPPONENTS]
    Phrase = Literal[*PHRASES]


class NewClock(RequestModel):
    bank: Annotated[float, Field(gt=0, le=30 * 24 * 3600)]
    increment: Annotated[float, Field(ge=0, le=24 * 3600)] = 0
    per_turn: bool | None = None


class NewGame(RequestModel):
    opponent: Opponent
    first: Seat | None = None
    preset: Text | None = None
    rules: dict[str, Any] | None = None
    cards: dict[str, Any] | None = None
    clock: NewClock | None = None
    name: Text | None = None
    counter: bool | None = None
    puzzle: Text | None = None
    helped: bool | None = None
    deck: AnyDeck | None = None
    opponent_deck: AnyDeck | None = None
    challenge: Id | None = None


class Join(RequestModel):
    invite: Text
    key: Text | None = None
    name: Text | None = None
    deck: AnyDeck | None = None


class GivenDeck(RequestModel):
    deck: AnyDeck


class DeckTrial(GivenDeck):
    against: Text


class DeckToSave(RequestModel):
    name: Text
    cards: dict[str, int]
    version: Version | None = None


class NewJourney(RequestModel):
    clan: Text
    rank: int = 1
    seed: Text | None = None


class Road(RequestModel):
    step: Version
    place: int


class Reward(RequestModel):
    step: Version
    take: Text | None = None
    drop: Text | None = None


class TypedCode(RequestModel):
    code: Text


class Saying(RequestModel):
    phrase: Phrase


class Switch(RequestModel):
    on: bool


class HeldSeat(RequestModel):
    id: Id
    token: Text


class Held(RequestModel):
    seats: Annotated[list[HeldSeat], Field(max_length=50)]


class AtVersion(RequestModel):
    version: Version


class Move(AtVersion):
    action: Action | Annotated[list[Action], Field(min_length=1, max_length=MAX_ACTIONS)]


class Retry(RequestModel):
    index: Version


class Greeting(RequestModel):
    token: Text
    since: Annotated[int, Field(ge=-1, le=MAX_VERSION)] | None = None
    passive: bool = False


class Seating(ResponseModel):
    id: str
    seat: int
    token: str
    invite: str | None = None
    duplicate: bool | None = None


class Invitation(ResponseModel):
    id: str
    invite: str


class Code(ResponseModel):
    code: str
    seconds: float


class Site(ResponseModel):
    personal: bool
    addresses: list[str]
    hosted: bool
    push_key: str | None


class Repaired(ResponseModel):
    games: int
    kept: str


class Problem(ResponseModel):
    code: str
    params: dict[str, int | str]
    detail: str
