"""The shapes of the workshop's requests and answers."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from samurai_duel.formats.pictures import MAX_SEED
from samurai_duel.server.http.schemas import RequestModel, ResponseModel, Text, model_of
from samurai_duel.session.payload_types import Face
from samurai_duel.text.language import Words

if not TYPE_CHECKING:
    Face, Words = model_of(Face), model_of(Words)


class WithCards(RequestModel):
    cards: dict[str, Any]
    rules: dict[str, Any] | None = None


class Checking(WithCards):
    """`seeds` are those of the cards' pictures, in order."""

    seeds: list[Annotated[int, Field(ge=0, le=MAX_SEED)]] | None = None


class WithPictures(WithCards):
    """For each card in order: null, `{"seed": N}`, or `{"jpeg": BASE64}`."""

    pictures: list[dict[str, Any] | None] | None = None


class Saving(WithPictures):
    """With `replaces`, a stored set that is no longer that one is left alone."""

    replaces: dict[str, Any] | None = None


class Export(WithCards):
    format: Literal["xlsx", "csv", "tsv", "toml", "json"]


class Printing(WithPictures):
    format: Literal["pdf", "png", "tts"] = "pdf"
    paper: Literal["a4", "letter"] = "a4"
    backs: bool = True
    back_offset: Text = "0,0"
    ink_saving: bool = False


class Balancing(WithCards):
    """`live` gives readings as it goes, and no report. `against` is a second version's cards."""

    depth: Literal["live", "quick", "usual", "suggest"] = "usual"
    against: dict[str, Any] | None = None


class EffectChoice(ResponseModel):
    word: str
    name: Words
    has_amount: bool
    only_on_specials: bool


class TriggerChoice(ResponseModel):
    word: str
    name: Words
    on: list[str]


class WordChoice(TriggerChoice):
    about: Words
    role: Literal["step", "bonus", "keyword"]
    number: Literal["none", "optional", "required"]
    after: list[str]
    per_samurai: bool


class WorkshopInfo(ResponseModel):
    """`closed` says why, for each job that this server can't do. `effects` are format 1's."""

    types: dict[str, Words]
    effects: list[EffectChoice]
    words: list[WordChoice]
    triggers: list[TriggerChoice]
    conditions: dict[str, Words]
    emblems: dict[str, Words]
    closed: dict[str, Words]
    suggests: bool


class Remark(ResponseModel):
    card: int | None
    key: str | None
    text: Words
    is_warning: bool


class Checked(ResponseModel):
    faces: list[Face | None]
    written: list[Words | None]
    sentences: list[int]  # the cards whose effect must become `written` before the set is used
    remarks: list[Remark]


class Imported(ResponseModel):
    cards: dict[str, Any]
    notes: list[Words]


class SetFile(ResponseModel):
    """`cards` is null if the file can't be opened, and then `notes` say why."""

    cards: dict[str, Any] | None
    notes: list[Words]
    pictures: list[dict[str, Any] | None]


class SetNetwork(ResponseModel):
    """Whether one of the owner's networks knows the set, and the command that would train one."""

    is_trained: bool
    command: str
    notes: list[Words]


class Made(ResponseModel):
    """A file, in base 64."""

    content: str
    notes: list[Words]
