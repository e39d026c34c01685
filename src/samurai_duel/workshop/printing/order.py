"""What someone asks to have printed."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.pool import Pool
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.formats.pictures import Pictures

LIBRARIES = ("typst", "PIL", "fontTools")
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # all lengths are in millimetres
FORMS = ("pdf", "png", "tts")
MOST_OFFSET = 5


@dataclass(frozen=True)
class Order:
    """`offset` moves the backs right and down, as one looks at them.

    With a `pool`, `cards` are all of its cards, and are printed once and not as two decks.
    """

    cards: CardSet
    language: str = "en"
    rules: Rules = DEFAULT_RULES
    form: str = "pdf"
    paper: str = "a4"
    backs: bool = True
    offset: tuple[float, float] = (0, 0)
    ink_saving: bool = False
    art: Path | None = None
    font: Path | None = None
    pictures: Pictures = field(default_factory=dict)  # those in `art` come first
    pool: Pool | None = None

    def __post_init__(self) -> None:
        checks.word("--format", self.form, FORMS)
        checks.word("--paper", self.paper, PAPERS)


def read_offset(typed: str) -> tuple[float, float]:
    number = r"([-+]?[0-9]{0,2}\.?[0-9]{1,4})"
    plain = spelling.fold(typed).replace("٫", ".").replace("\u2212", "-")
    pair = re.fullmatch(f"{number} ?[,، ;] ?{number}", plain)
    if pair is None or max(abs(float(each)) for each in pair.groups()) > MOST_OFFSET:
        raise InputError(
            Message(
                "The backs' offset is two numbers of up to {most} mm, right and down, such as "
                "{example}, not {value}.",
                most=MOST_OFFSET,
                example="1,-0.5",
                value=shown(typed),
            )
        )
    return float(pair[1]), float(pair[2])
