"""Moving a card from zone to zone, with its marks and with what everyone knows of it."""

from samurai_duel.engine import codes, native, passives
from samurai_duel.engine.state import State


def kind_of(state: State, seat: int, card: int) -> int:
    return state.layout.kind_at[seat][native.first_index(card)]


def take_in_hand(state: State, seat: int, card: int) -> None:
    """Face up, and from no zone."""
    copies = state.layout.copies[seat][kind_of(state, seat, card)]
    state.hand[seat] |= card
    state.counted[seat] |= native.first(copies & ~state.counted[seat])
    state.known[seat] |= native.first(copies & ~state.known[seat])


def doubt_known(state: State, seat: int, cost: int) -> None:
    """A card of this cost was placed, and it may have been any such that was known in hand."""
    known = state.known[seat]
    while known:
        kind = kind_of(state, seat, known)
        if state.layout.cost[kind] == cost:
            state.known[seat] ^= native.first(known)
        known &= ~state.layout.copies[seat][kind]


def oldest(state: State, seat: int, copies: int) -> int:
    """Of these face-down copies of a kind. An older card has every mark that a newer one has."""
    copies = copies & state.reserve[seat] or copies
    copies = copies & state.shown[seat] or copies
    return native.first(copies & state.cleared[seat] or copies)


def turn_over(state: State, seat: int, kind: int, card: int) -> None:
    """A face-down card is seen by all, and is then in no zone."""
    state.placed[seat] &= ~card
    state.reserve[seat] &= ~card
    state.shown[seat] &= ~card
    state.cleared[seat] &= ~card
    state.counted[seat] ^= native.first(state.counted[seat] & state.layout.copies[seat][kind])


def enter_play(state: State, seat: int, kind: int, card: int) -> None:
    """A tactic is in play only while its ability happens."""
    if state.layout.card_type[kind] == codes.SAMURAI:
        state.field[seat] |= card
    elif state.layout.card_type[kind] == codes.SPECIAL:
        state.specials[seat] |= card
    else:
        state.resolving = card
        state.owner = seat
    if card & state.layout.lasting[seat]:
        passives.update(state)
        _note_bonus(state, seat, kind, codes.FORTIFY)
        _note_bonus(state, seat, kind, codes.INSPIRE)


def bring_out(state: State, seat: int, kind: int, among: int) -> int:
    """The oldest copy among these face-down cards enters play. Gives it."""
    card = oldest(state, seat, among & state.layout.copies[seat][kind])
    turn_over(state, seat, kind, card)
    enter_play(state, seat, kind, card)
    return card


def _note_bonus(state: State, seat: int, kind: int, word: int) -> None:
    part = state.layout.part[word][kind]
    if part and not state.layout.needs[part]:
        note_boost(state, seat, kind, word, state.layout.amount[4 * part])


def note_boost(state: State, seat: int, kind: int, word: int, amount: int) -> None:
    state.note(codes.BOOSTED, seat, kind, amount * codes.WORD_COUNT + word)


def put_tactic_away(state: State) -> None:
    state.discards[state.owner] |= state.resolving
    state.resolving = 0


def leave_field(state: State, seat: int, card: int) -> None:
    """For no zone. It counts as an armed copy, if there is one."""
    armed = state.armed[seat] & state.layout.copies[seat][kind_of(state, seat, card)]
    state.field[seat] ^= card
    state.ready[seat] &= ~card
    state.armed[seat] ^= armed & card or native.first(armed)


def fall(state: State, seat: int, card: int) -> None:
    """The caller sets off the triggers, once the whole moment is over."""
    leave_field(state, seat, card)
    if card & state.layout.having[seat][codes.UNDYING]:
        state.note(codes.RETURNED, seat, kind_of(state, seat, card), 0)
        take_in_hand(state, seat, card)
    else:
        state.discards[seat] |= card
