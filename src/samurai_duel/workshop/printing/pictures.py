"""Cards as PNGs: one by one for a print shop, and in sheets for Tabletop Simulator."""

import io
import json
import math
from collections.abc import Iterator, Mapping, Sequence

from PIL import Image

from samurai_duel.common.messages import Message, located
from samurai_duel.workshop.printing.paper_layout import HEIGHT, WIDTH
from samurai_duel.workshop.printing.pieces import BACK, Piece, Pieces
from samurai_duel.workshop.printing.typesetter import Typesetter

BLEED = 3
DOTS_AN_INCH = 300
# MakePlayingCards' template for 63 by 88 mm, in dots. Exactly 3 mm of bleed would be 815 wide.
_SHOP_DOTS = (816, 1110)
# Tabletop Simulator's own template is 10 by 7, and its makers advise at most 4,096 dots a side.
_MOST_COLUMNS, _MOST_ROWS, _MOST_DOTS = 10, 7, 4096

Made = tuple[dict[str, bytes], list[Message]]  # files, and what to know of them


class _Drawn:
    """Each different piece is drawn once."""

    def __init__(
        self, typesetter: Typesetter, pieces: Sequence[Piece], millimetres: Sequence[float]
    ) -> None:
        distinct = {json.dumps(piece): piece for piece in pieces}
        drawn = typesetter.pngs(
            "single.typ", DOTS_AN_INCH, pieces=list(distinct.values()), size=millimetres
        )
        self._pngs = dict(zip(distinct, drawn, strict=True))

    def __getitem__(self, piece: Piece) -> Image.Image:
        return Image.open(io.BytesIO(self._pngs[json.dumps(piece)])).convert("RGB")


def _png(picture: Image.Image) -> bytes:
    content = io.BytesIO()
    picture.save(content, "PNG", dpi=(DOTS_AN_INCH, DOTS_AN_INCH), compress_level=3)
    return content.getvalue()


def for_a_print_shop(typesetter: Typesetter, pieces: Pieces) -> Made:
    groups = pieces.decks() | {"extra": pieces.extras()}
    named = dict(_numbered(groups)) | {"back.png": BACK}
    drawn = _Drawn(
        typesetter, list(named.values()), [dots * 25.4 / DOTS_AN_INCH for dots in _SHOP_DOTS]
    )
    advice = Message(
        "There is a picture for each card, and one back for all. Cards are {width} by {height} mm, "
        "with {bleed} mm of bleed on each side, at {dots} dots an inch.",
        width=WIDTH,
        height=HEIGHT,
        bleed=BLEED,
        dots=DOTS_AN_INCH,
    )
    return {name: _png(drawn[piece]) for name, piece in named.items()}, [advice]


def _numbered(groups: Mapping[str, list[Piece]]) -> Iterator[tuple[str, Piece]]:
    for group, listed in groups.items():
        for number, piece in enumerate(listed, 1):
            yield f"{group}-{number:02}-{piece['id'][:40]}.png", piece


def for_tabletop_simulator(typesetter: Typesetter, pieces: Pieces) -> Made:
    decks = dict(_in_sheets(pieces.decks() | {"extras": pieces.extras()[:3]}))
    drawn = _Drawn(
        typesetter, [BACK, *(piece for deck in decks.values() for piece in deck)], (WIDTH, HEIGHT)
    )
    files = {"back.png": _png(drawn[BACK])}
    advice = [
        Message(
            "In Tabletop Simulator, make a custom deck for each sheet. Choose the sheet as its "
            "Face and back.png as its Back, and set:"
        )
    ]
    for name, deck in decks.items():
        columns, rows = _grid(len(deck) + 1)
        files[name] = _png(_sheet(drawn, deck, columns, rows))
        advice.append(
            located(
                name,
                f"Width {columns}, Height {rows}, Number {len(deck)}",
            )
        )
    return files, advice


def _in_sheets(groups: Mapping[str, list[Piece]]) -> Iterator[tuple[str, list[Piece]]]:
    """Only a large clan needs more than one."""
    most = _MOST_COLUMNS * _MOST_ROWS - 1
    for group, listed in groups.items():
        for number, start in enumerate(range(0, len(listed), most), 1):
            yield f"{group}{f'-{number}' * (number > 1)}.png", listed[start : start + most]


def _grid(slots: int) -> tuple[int, int]:
    """The smallest that is about square."""
    columns = min(max(math.ceil(math.sqrt(slots * _MOST_COLUMNS / _MOST_ROWS)), 2), _MOST_COLUMNS)
    return columns, max(math.ceil(slots / columns), 2)


def _sheet(drawn: _Drawn, deck: list[Piece], columns: int, rows: int) -> Image.Image:
    """The last slot is what other players see of a card in a hand."""
    full = drawn[BACK]
    scale = min(_MOST_DOTS / columns / full.width, _MOST_DOTS / rows / full.height, 1)
    width, height = int(full.width * scale), int(full.height * scale)
    sheet = Image.new("RGB", (columns * width, rows * height))
    for slot, piece in (*enumerate(deck), (columns * rows - 1, BACK)):
        card = drawn[piece].resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(card, (slot % columns * width, slot // columns * height))
    return sheet
