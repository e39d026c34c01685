"""What card effects do, and the scoring and removing that attacks share with them."""

from samurai_duel.engine import codes, legal, native
from samurai_duel.engine.state import State


def cause(state: State, kind: int) -> None:
    """Make a kind's effect happen, for the player to move."""
    seat = state.player
    effect = state.layout.effect[kind]
    amount = state.layout.amount[kind]
    if legal.aims(state, kind):
        if legal.targets(state, kind):
            state.step = codes.AT_TARGET
            state.aiming = kind
        return
    _spend_ability(state, kind)
    if effect == codes.DRAW:
        state.draws_due = amount
    elif effect == codes.TOPPLE:
        state.note(codes.TOPPLED, seat, kind, 0)
        score(state, 1 - seat if state.layout.topple_backfires else seat, codes.TOPPLE_POINTS)
    elif effect == codes.SCORE:
        score(state, seat, amount)
    elif effect == codes.GUARD:
        state.note(codes.BOOSTED, seat, kind, effect)  # which names the `EXPIRED` that ends it
        state.guard[seat] += amount
    elif effect == codes.RALLY:
        state.note(codes.BOOSTED, seat, kind, effect)
        state.rally[seat] += amount
    else:
        state.note(codes.BOOSTED, seat, kind, 0)
        total_specials(state, seat)


def hit(state: State, victim: int) -> None:
    state.note(codes.DESTROYED, state.player, state.aiming, victim)
    if state.layout.card_type[victim] == codes.SPECIAL:
        _remove_special(state, 1 - state.player, victim)
    else:
        remove(state, 1 - state.player, victim)
    _spend_ability(state, state.aiming)
    _stop_aiming(state)


def decline(state: State) -> None:
    state.note(codes.DECLINED, state.player, state.aiming, 0)
    _stop_aiming(state)


def _stop_aiming(state: State) -> None:
    state.aiming = codes.NO_CARD
    state.step = codes.AT_ACTIVATE


def _spend_ability(state: State, kind: int) -> None:
    if state.layout.one_ability_a_turn and state.layout.card_type[kind] == codes.SAMURAI:
        state.window = False


def total_specials(state: State, seat: int) -> None:
    """Add up the bonuses that last while their specials are in play."""
    state.fortify[seat] = state.inspire[seat] = 0
    specials = state.specials[seat]
    while specials:
        kind = state.layout.kind_at[seat][native.first_index(specials)]
        specials &= specials - 1
        if state.layout.effect[kind] == codes.FORTIFY:
            state.fortify[seat] += state.layout.amount[kind]
        elif state.layout.effect[kind] == codes.INSPIRE:
            state.inspire[seat] += state.layout.amount[kind]


def remove(state: State, owner: int, kind: int) -> None:
    """Send a samurai from the field to its owner's discards."""
    card = native.first(state.field[owner] & state.layout.copies[owner][kind])
    state.field[owner] ^= card
    state.ready[owner] &= ~card
    state.armed[owner] &= ~card
    state.discards[owner] |= card


def _remove_special(state: State, owner: int, kind: int) -> None:
    card = native.first(state.specials[owner] & state.layout.copies[owner][kind])
    state.specials[owner] ^= card
    state.discards[owner] |= card
    total_specials(state, owner)


def score(state: State, seat: int, points: int) -> None:
    state.points[seat] += points
    state.note(codes.SCORED, seat, codes.NO_CARD, points)
    if state.points[seat] >= state.layout.points_to_win:
        finish(state, seat, codes.BY_POINTS)


def finish(state: State, winner: int, ending: int) -> None:
    state.step = codes.OVER
    state.winner = winner
    state.ending = ending
    state.note(codes.GAME_OVER, winner, codes.NO_CARD, ending)
