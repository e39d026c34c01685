"""House rules: each reading that the rulebook leaves open, and the game's numbers."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown

READINGS: Mapping[str, tuple[str, ...]] = {
    "ties": ("attacker", "defender"),
    "placing": ("optional", "compulsory"),
    "empty_hand": ("refill-and-draw", "refill"),
    "abilities": ("on-reveal", "one-a-turn", "every-turn", "declared"),
    "after_kill": ("spent", "carry-on"),
    "assassination": ("player", "opponent"),
}
RANGES: Mapping[str, tuple[int, int]] = {
    "points_to_win": (1, 99),
    "opening_hand": (1, 10),
    "hand_limit": (1, 20),
    "turn_limit": (2, 1000),
    "head_start": (0, 98),
}
# The fields that each preset changes.
PRESETS: Mapping[str, Mapping[str, object]] = {
    "standard": {},
    "even": {"head_start": 2},
    "as-written": {"placing": "compulsory", "abilities": "declared", "assassination": "opponent"},
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a game is played by. A bad value raises `ValueError`."""

    ties: Literal["attacker", "defender"] = "attacker"
    placing: Literal["optional", "compulsory"] = "optional"
    empty_hand: Literal["refill-and-draw", "refill"] = "refill-and-draw"
    abilities: Literal["on-reveal", "one-a-turn", "every-turn", "declared"] = "on-reveal"
    after_kill: Literal["spent", "carry-on"] = "spent"
    assassination: Literal["player", "opponent"] = "player"
    points_to_win: int = 12
    opening_hand: int = 5
    hand_limit: int = 7
    turn_limit: int = 200
    head_start: int = 0

    def __post_init__(self) -> None:
        for name, readings in READINGS.items():
            checks.word(name, getattr(self, name), readings)
        for name, (low, high) in RANGES.items():
            most = self.points_to_win - 1 if name == "head_start" else high
            number = checks.whole_number(name, getattr(self, name), low, most)
            object.__setattr__(self, name, number)

    @classmethod
    def preset(cls, name: str) -> Self:
        """`standard`, `even` or `as-written`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise InputError(
                Message(
                    "{what} can't be {value}. Choose from: {choices}.",
                    what=Message("A preset"),
                    value=shown(name),
                    choices=tuple(PRESETS),
                )
            )
        return cls.from_dict(dict(PRESETS[name]))

    @classmethod
    def from_dict(cls, data: object) -> Self:
        fields = checks.table("rules", data)
        for name in fields:
            checks.word(Message("A rule's name"), name, [*READINGS, *RANGES])
        unchecked: dict[str, Any] = {name: checks.as_written(fields[name]) for name in fields}
        return cls(**unchecked)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def changes_from(self, other: "Rules") -> tuple[str, ...]:
        """The fields that differ, each as KEY=VALUE."""
        fields = self.to_dict().items()
        return tuple(f"{name}={value}" for name, value in fields if value != getattr(other, name))


DEFAULT_RULES = Rules()
