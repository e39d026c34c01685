"""The shapes of the workshop's requests and answers."""

from typing import Any, Literal

from samurai_duel.server.schemas import Asked, Face, Text, Told, Words


class WithCards(Asked):
    cards: dict[str, Any]
    rules: dict[str, Any] | None = None


class Saving(WithCards):
    """With `replaces`, a stored set that is no longer that one is left alone."""

    replaces: dict[str, Any] | None = None


class Export(WithCards):
    format: Literal["xlsx", "csv", "tsv", "toml", "json"]


class Printing(WithCards):
    format: Literal["pdf", "png", "tts"] = "pdf"
    paper: Literal["a4", "letter"] = "a4"
    backs: bool = True
    back_offset: Text = "0,0"
    ink_saving: bool = False


class Balancing(WithCards):
    depth: Literal["quick", "usual", "suggest"] = "usual"


class EffectChoice(Told):
    word: str
    name: Words
    has_amount: bool
    only_on_specials: bool


class Bench(Told):
    """`closed` says why, for each job that this server can't do."""

    effects: list[EffectChoice]
    emblems: dict[str, Words]
    closed: dict[str, Words]
    suggests: bool


class Remark(Told):
    card: int | None
    key: str | None
    text: Words
    is_warning: bool


class Checked(Told):
    faces: list[Face | None]
    remarks: list[Remark]


class Imported(Told):
    cards: dict[str, Any]
    notes: list[Words]


class SetFile(Told):
    """`cards` is null if the file can't be opened, and then `notes` say why."""

    cards: dict[str, Any] | None
    notes: list[Words]


class Made(Told):
    """A file, in base 64."""

    content: str
    notes: list[Words]
