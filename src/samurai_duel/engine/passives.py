"""What cards do unasked: their conditions, lasting bonuses and triggers."""

from samurai_duel.engine import codes, legal, native
from samurai_duel.engine.state import State


def conditions_of(state: State, seat: int, revealed: int) -> int:
    """A bit for each that holds, and for each opposite, once these face-down cards are revealed."""
    samurai = native.count(state.field[seat] | revealed & state.layout.samurai[seat])
    true = (
        codes.BEHIND * (state.points[seat] < state.points[1 - seat])
        | codes.ALONE * (samurai == 1)
        | codes.OUTNUMBERED * (samurai < native.count(state.field[1 - seat]))
        | codes.EMPTY_HANDED * (state.hand[seat] == 0)
        | codes.PREPARED * ((state.placed[seat] | state.reserve[seat]) & ~revealed != 0)
    )
    return true | (true ^ ((1 << codes.NEGATED) - 1)) << codes.NEGATED


def update(state: State) -> None:
    """Work out again which conditions hold, and the totals of the lasting bonuses."""
    for seat in range(2):
        if not state.layout.is_basic:
            state.conditions[seat] = conditions_of(state, seat, 0)
        state.fortify[seat] = state.inspire[seat] = 0
        cards = (state.field[seat] | state.specials[seat]) & state.layout.lasting[seat]
        while cards:
            kind = state.layout.kind_at[seat][native.first_index(cards)]
            cards &= cards - 1
            state.fortify[seat] += legal.lasting_bonus(state, seat, kind, codes.FORTIFY)
            state.inspire[seat] += legal.lasting_bonus(state, seat, kind, codes.INSPIRE)


def set_off(state: State, seat: int, moment: int, actor: int, gone: int) -> None:
    """Queue one side's abilities for a moment, which has a bit for each of its triggers.

    `actor` is the samurai that won or struck, and `gone` the cards that were paid or fell.
    """
    cards = (state.field[seat] | state.specials[seat] | actor | gone) & state.layout.listeners[seat]
    while cards:
        kind = state.layout.kind_at[seat][native.first_index(cards)]
        cards &= ~state.layout.copies[seat][kind]
        for part in range(4 * kind + 1, 4 * kind + 4):
            trigger = state.layout.head[part]
            if trigger < codes.AMBUSH and moment >> trigger & 1:
                _join(state, 2 * part + seat, _times(state, seat, part, actor, gone))


def _times(state: State, seat: int, part: int, actor: int, gone: int) -> int:
    trigger = state.layout.head[part]
    copies = state.layout.copies[seat][part >> 2]
    in_play = native.count((state.field[seat] | state.specials[seat]) & copies)
    if trigger in (codes.ON_PLACE, codes.ON_TURN, codes.ON_MUSTER):
        return in_play
    concerned = gone if trigger in (codes.ON_PAID, codes.ON_FALL) else actor
    if trigger != codes.ON_PAID and state.layout.card_type[part >> 2] == codes.SPECIAL:
        return in_play * native.count(concerned)
    return native.count(concerned & copies)


def _join(state: State, entry: int, times: int) -> None:
    at = 0
    while times and at < codes.QUEUE_LENGTH:
        if not state.queue[at]:
            state.queue[at] = entry
            times -= 1
        at += 1


def pop(state: State) -> int:
    """The rest move up, so that equal queues are equal states."""
    entry = state.queue[0]
    for at in range(codes.QUEUE_LENGTH - 1):
        state.queue[at] = state.queue[at + 1]
    state.queue[codes.QUEUE_LENGTH - 1] = 0
    return entry
