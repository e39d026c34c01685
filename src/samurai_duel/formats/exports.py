"""An exported game: a record, with what a list of games says about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown

FORMAT = 1
KEY = "game"  # which tells this wrapper from a saved game's
_KEYS = ("opponent", "seat", "names", "played", "helped", "counter", "puzzle", "imported", "rival")


@dataclass(frozen=True)
class ExportDetails:
    """`seat` is that of whoever exported it, and `played` is in seconds since 1970."""

    opponent: str
    seat: int
    names: tuple[str | None, ...]
    played: float
    helped: bool
    counter: bool = False
    puzzle: str | None = None
    imported: bool = True  # how it is to be marked. A backup gives games back as they were
    rival: str | None = None  # of a journey or a daily duel

    def around(self, record: dict[str, Any]) -> dict[str, Any]:
        played = datetime.fromtimestamp(self.played, UTC).isoformat()
        about = {key: value for key, value in vars(self).items() if key != "rival" or value}
        return {"format": FORMAT, KEY: about | {"played": played}, "record": record}

    @classmethod
    def from_file(cls, data: Mapping[str, object]) -> Self:
        checks.format_version(checks.required(data, "format"), FORMAT)
        checks.mapping_of(Message("An exported game"), data, ("format", KEY, "record"))
        about = checks.mapping_of(KEY, data[KEY], _KEYS)
        names = checks.for_each_seat("names", about.get("names") or [None, None])
        return cls(
            opponent=optional_text("opponent", checks.required(about, "opponent")) or "",
            seat=checks.seat("seat", checks.as_written(about.get("seat", 0))),
            names=tuple(optional_text("names", name) for name in names),
            played=_moment(checks.required(about, "played")),
            helped=bool(about.get("helped")),
            counter=bool(about.get("counter")),
            puzzle=optional_text("puzzle", about.get("puzzle")),
            imported=bool(about.get("imported", True)),
            rival=optional_text("rival", about.get("rival")),
        )


def refuse_a_backup(data: object) -> None:
    """The page takes one of the phone app's apart, and no other reader does."""
    if isinstance(data, Mapping) and "backup" in data and "games" in data:
        raise InputError(Message("This is a backup of many games. Import it under My games."))


def optional_text(key: str, value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise InputError(Message("{what} must be text, not {value}.", what=key, value=shown(value)))


def _moment(value: object) -> float:
    try:
        moment = datetime.fromisoformat(str(value))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).timestamp()
    except (ValueError, OverflowError):
        problem = Message("{what} can't be {value}.", what="played", value=shown(value))
        raise InputError(problem) from None
