"""A designer's pictures for their cards. They lie in a file of their own, beside the card file."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.formats import files

FORMAT = 1
MAX_SEED = 2**31
MAX_KILOBYTES = 150  # of one upload, as the page has re-encoded it
MAX_MEGABYTES = 16  # of a whole file or request
_JPEG = b"\xff\xd8\xff"


class Picture(NamedTuple):
    """A drawn one from a seed, or else a square upload."""

    seed: int = 0
    jpeg: bytes = b""

    def to_dict(self) -> dict[str, object]:
        return {"jpeg": base64.b64encode(self.jpeg).decode()} if self.jpeg else {"seed": self.seed}


Pictures = Mapping[str, Picture]  # by card id


def read_picture(data: object) -> Picture:
    entries = checks.table(Message("A picture"), data)
    if entries.get("jpeg") is None:
        return Picture(checks.whole_number("seed", entries.get("seed"), 0, MAX_SEED))
    try:
        jpeg = base64.b64decode(str(entries["jpeg"]), validate=True)
    except ValueError:
        jpeg = b""
    if not jpeg.startswith(_JPEG) or len(jpeg) > 1000 * MAX_KILOBYTES:
        raise InputError(
            Message("A stored picture must be a JPEG of up to {most} KB.", most=MAX_KILOBYTES)
        )
    return Picture(jpeg=jpeg)


def in_card_order(cards: CardSet, listed: Sequence[object]) -> Pictures:
    """The list has None for a card with its usual picture."""
    pairs = zip(cards, listed, strict=False)
    return {card.id: read_picture(each) for card, each in pairs if each is not None}


def path_beside(card_file: Path) -> Path:
    return card_file.with_suffix(".pictures")


def read_beside(card_file: Path) -> Pictures:
    path = path_beside(card_file)
    if not path.exists():
        return {}
    try:
        data = checks.table(
            Message("The file"), files.parse_json(files.read_text(path, MAX_MEGABYTES))
        )
        checks.format_version(data.get("format"), FORMAT)
        listed = checks.table("pictures", checks.required(data, "pictures"))
        return {card_id: read_picture(each) for card_id, each in listed.items()}
    except InputError as error:
        raise error.within(str(path)) from None


def write_beside(card_file: Path, pictures: Pictures) -> None:
    if pictures:
        listed = {card_id: each.to_dict() for card_id, each in pictures.items()}
        files.write_json(path_beside(card_file), {"format": FORMAT, "pictures": listed})
    else:
        files.remove(path_beside(card_file))
