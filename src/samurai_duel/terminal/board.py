"""The board: a panel for each side in English, and one item a line in Persian."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.view import FaceDown, Side, View
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.cards import keywords

SEAT_STYLES = ("cyan", "red")

Row = tuple[Message, Sequence[object]]


def show_board(screen: Screen, view: View, sides: Sequence[Side], names: Sequence[Message]) -> None:
    """The viewer's side comes last, nearest to their choices."""
    screen.say()
    for seat in (0, 1) if view.seat == 1 else (1, 0):
        title = Message(
            "{name}: {points} of {goal} points",
            name=names[seat],
            points=sides[seat].points,
            goal=view.rules.points_to_win,
        )
        rows = [row for row in _rows(view, seat, sides[seat]) if row[1]]
        _show_rows(screen, title, SEAT_STYLES[seat], rows)


def _show_rows(screen: Screen, title: Message, style: str, rows: Iterable[Row]) -> None:
    if screen.language.right_to_left:
        screen.say(title, f"bold {style}")
        for heading, items in rows:
            for item in items:
                screen.line(
                    Text.assemble("  ", screen.text(heading, style), ": ", screen.text(item))
                )
        screen.say()
        return
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True, min_width=12)
    grid.add_column(overflow="fold")
    for heading, items in rows:
        grid.add_row(screen.text(heading), Text("\n").join(map(screen.text, items)))
    screen.show(
        Panel(grid, title=screen.text(title, "bold"), title_align="left", border_style=style)
    )


def _rows(view: View, seat: int, side: Side) -> Iterator[Row]:
    yield Message("Field"), list(_field(view, seat)) or [Message("empty")]
    specials = _counted(view, side.specials)
    yield Message("Specials"), [specials] if specials else []
    reserve = tuple(_face_down(view, slot) for slot in side.reserve)
    yield Message("Reserve"), [reserve] if reserve else []
    yield Message("Just placed"), [_face_down(view, side.placed)] if side.placed else []
    if side.hand is None and side.hand_size:
        yield Message("Hand"), [Counted("{count} card", "{count} cards", side.hand_size)]
    else:
        yield Message("Hand"), [_counted(view, side.hand or ()) or Message("empty")]
    yield Message("Known"), [_counted(view, side.known)] if side.known else []
    piles = Message(
        "{deck}, with {discards} discarded", deck=side.deck_size, discards=len(side.discards)
    )
    yield Message("Deck"), [piles]


def _field(view: View, seat: int) -> Iterator[Message]:
    ready = Counter(view.sides[seat].ready)
    for card_id, attack, defence, _ in view.strengths(seat):
        samurai = Message(
            "{card}: attack {attack}, defence {defence}",
            card=view.cards[card_id],
            attack=attack,
            defence=defence,
        )
        if words := keywords(view.cards[card_id]):
            samurai = Message("{place} ({label})", place=samurai, label=words)
        ready[card_id] -= 1
        yield Message("{samurai}, ready", samurai=samurai) if ready[card_id] >= 0 else samurai


def _face_down(view: View, slot: FaceDown) -> object:
    if slot.card is None:
        return Message("a card of cost {cost}", cost=slot.cost)
    return view.cards[slot.card]


def _counted(view: View, ids: Iterable[str]) -> tuple[object, ...]:
    return tuple(
        view.cards[card_id]
        if count == 1
        else Message("{card} ({count})", card=view.cards[card_id], count=count)
        for card_id, count in Counter(ids).items()
    )


def show_piles(screen: Screen, view: View, names: Sequence[Message]) -> None:
    for seat, side in enumerate(view.sides):
        unseen = Message("Deck") if seat == view.seat else Message("Not yet seen")
        rows = [
            (heading, [_counted(view, ids) or Message("empty")])
            for heading, ids in ((Message("Discards"), side.discards), (unseen, side.unseen))
        ]
        _show_rows(screen, names[seat], SEAT_STYLES[seat], rows)
