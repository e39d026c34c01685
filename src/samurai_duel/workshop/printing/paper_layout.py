"""Where cards lie on paper. A sheet turns on its long edge, so its back is its mirror image."""

from collections.abc import Iterator, Sequence
from typing import Any

from samurai_duel.workshop.printing.order import PAPERS, Order
from samurai_duel.workshop.printing.pieces import BACK, Piece

WIDTH, HEIGHT = 63, 88
_COLUMNS = _ROWS = 3


def sheets(pieces: Sequence[Piece], order: Order) -> Iterator[dict[str, Any]]:
    """Each page's cuts, and its pieces with their top left corners."""
    paper_width, paper_height = PAPERS[order.paper]
    left, top = (paper_width - _COLUMNS * WIDTH) / 2, (paper_height - _ROWS * HEIGHT) / 2
    cuts = {
        "across": [left + column * WIDTH for column in range(_COLUMNS + 1)],
        "down": [top + row * HEIGHT for row in range(_ROWS + 1)],
    }
    right, down = order.offset
    for start in range(0, len(pieces), _COLUMNS * _ROWS):
        fronts = [
            (piece, cuts["across"][at % _COLUMNS], cuts["down"][at // _COLUMNS])
            for at, piece in enumerate(pieces[start : start + _COLUMNS * _ROWS])
        ]
        yield {"cuts": cuts, "pieces": fronts}
        if order.backs:
            backs = [(BACK, paper_width - x - WIDTH + right, y + down) for _, x, y in fronts]
            yield {"cuts": None, "pieces": backs}
