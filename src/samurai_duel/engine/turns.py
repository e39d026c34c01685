"""The course of a game: the deal, each action, the draws, and the passing of turns.

Nothing here checks an action: callers take theirs from `legal`. An action may leave draws due.
`draw_at_random` makes them all, and `draw` makes one that the caller has chosen.
"""

from samurai_duel.engine import codes, effects, legal, native
from samurai_duel.engine.state import State


def seed_draws(state: State, key: int) -> None:
    for seat in range(2):
        state.draw_key[seat] = native.random_word(key, seat)


def deal(state: State, first: int, key: int) -> None:
    """Start a game, with the opening hands still to be drawn."""
    state.clear()
    seed_draws(state, key)
    state.player = first
    state.points[1 - first] = state.layout.head_start
    state.draws_due = state.layout.opening_hand


def play(state: State, action: int) -> None:
    """Apply an action, and make the draws that follow it."""
    apply(state, action)
    draw_at_random(state)


def apply(state: State, action: int) -> None:
    verb = state.layout.verb_of[action]
    kind = state.layout.kind_of[action]
    if verb == codes.PLACE:
        _place(state, kind)
    elif verb == codes.SKIP:
        _note(state, codes.SKIPPED, codes.NO_CARD, 0)
        state.step = codes.AT_ACTIVATE
    elif verb == codes.PAY:
        _pay(state, kind)
    elif verb == codes.REVEAL:
        _reveal(state, kind)
    elif verb == codes.USE:
        _use(state, kind)
    elif verb == codes.ATTACK:
        _attack(state, kind, state.layout.target_of[action])
    elif verb == codes.END:
        _end(state)
    elif verb == codes.TARGET:
        effects.hit(state, kind)
    elif verb == codes.DECLINE:
        effects.decline(state)
    elif verb == codes.DISCARD:
        _note(state, codes.DISCARDED, kind, 0)
        _discard(state, kind)
        _pass_turn(state)


def _note(state: State, event: int, kind: int, detail: int) -> None:
    # Checked here as well, which spares search a call into another module at every action.
    if state.journal is not None:
        state.note(event, state.player, kind, detail)


def _own(state: State, kind: int, zone: int) -> int:
    return native.first(zone & state.layout.copies[state.player][kind])


def _place(state: State, kind: int) -> None:
    seat = state.player
    state.placed[seat] = _own(state, kind, state.hand[seat])
    state.hand[seat] ^= state.placed[seat]
    state.owed = state.layout.cost[kind]
    state.step = codes.AT_PAY if state.owed else codes.AT_ACTIVATE
    _note(state, codes.PLACED, kind, state.owed)


def _discard(state: State, kind: int) -> None:
    seat = state.player
    card = _own(state, kind, state.hand[seat])
    state.hand[seat] ^= card
    state.discards[seat] |= card
    state.counted[seat] ^= _own(state, kind, state.counted[seat])


def _pay(state: State, kind: int) -> None:
    _note(state, codes.PAID, kind, 0)
    _discard(state, kind)
    state.owed -= 1
    state.step = codes.AT_PAY if state.owed else codes.AT_ACTIVATE


def _reveal(state: State, kind: int) -> None:
    seat = state.player
    card = _own(state, kind, state.reserve[seat])
    state.reserve[seat] ^= card
    state.counted[seat] ^= _own(state, kind, state.counted[seat])
    _note(state, codes.REVEALED, kind, 0)
    if card & state.layout.closes_window[seat]:
        state.window = False
    if state.layout.card_type[kind] == codes.SAMURAI:
        state.field[seat] |= card
        state.ready[seat] |= card
        if state.layout.effect[kind] == codes.NO_EFFECT:
            return
        if not state.window:
            _note(state, codes.ABILITY_LOST, kind, 0)
            return
    elif state.layout.card_type[kind] == codes.SPECIAL:
        state.specials[seat] |= card
    else:
        state.resolving = card
    effects.cause(state, kind)
    _prepare_draw(state)


def _use(state: State, kind: int) -> None:
    state.armed[state.player] ^= _own(state, kind, state.armed[state.player])
    _note(state, codes.USED, kind, 0)
    effects.cause(state, kind)
    _prepare_draw(state)


def _attack(state: State, kind: int, victim: int) -> None:
    seat = state.player
    attacker = _own(state, kind, state.ready[seat])
    state.ready[seat] ^= attacker
    state.window = False
    if victim == codes.NO_CARD:
        _note(state, codes.STRUCK, kind, 0)
        effects.score(state, seat, legal.attack_of(state, seat, kind))
        return
    _note(state, codes.DEFEATED, kind, victim)
    effects.remove(state, 1 - seat, victim)
    if state.layout.carry_on and not state.field[1 - seat]:
        state.ready[seat] |= attacker


def _end(state: State) -> None:
    close_turn(state)
    _note(state, codes.TURN_ENDED, codes.NO_CARD, 0)
    _pass_turn(state)


def close_turn(state: State) -> None:
    """What the end of a turn does to the cards in play."""
    seat = state.player
    state.ready[seat] = state.armed[seat] = 0
    if state.journal is not None and state.rally[seat]:
        _note(state, codes.EXPIRED, codes.NO_CARD, codes.RALLY)
    state.rally[seat] = 0
    state.window = False


def open_turn(state: State) -> None:
    """What the start of a turn does to the cards in play."""
    seat = state.player
    state.reserve[seat] |= state.placed[seat]
    state.placed[seat] = 0
    if state.journal is not None and state.guard[seat]:
        _note(state, codes.EXPIRED, codes.NO_CARD, codes.GUARD)
    state.guard[seat] = 0
    state.ready[seat] = state.field[seat]
    state.window = True
    if state.layout.abilities_every_turn:
        state.armed[seat] = state.field[seat] & state.layout.with_effect[seat]


def _pass_turn(state: State) -> None:
    if legal.excess(state) > 0:
        state.step = codes.AT_DISCARD
    elif state.turn >= state.layout.turn_limit:
        effects.finish(state, codes.NOBODY, codes.BY_TURN_LIMIT)
    else:
        state.player = 1 - state.player
        _begin_turn(state)


def _begin_turn(state: State) -> None:
    seat = state.drawer = state.player
    state.turn += 1
    state.step = codes.AT_PLACE
    _note(state, codes.TURN_BEGAN, codes.NO_CARD, state.turn)
    open_turn(state)
    state.draws_due = 1
    if not state.hand[seat]:
        _note(state, codes.FRESH_HAND, codes.NO_CARD, 0)
        state.discards[seat] |= state.reserve[seat]
        state.reserve[seat] = state.counted[seat] = 0
        state.draws_due = state.layout.fresh_hand
    if not state.deck[seat] | state.discards[seat]:
        effects.finish(state, 1 - seat, codes.BY_NO_CARDS)
    _prepare_draw(state)


def draw_at_random(state: State) -> None:
    while state.draws_due:
        draw(state, random_card(state))


def random_card(state: State) -> int:
    """The seed's choice for the draw that is due. Only the seat's key, count and deck decide it."""
    seat = state.drawer
    deck = state.deck[seat]
    index = native.random_below(state.draw_key[seat], state.drawn[seat], native.count(deck))
    return native.nth(deck, index)


def draw(state: State, card: int) -> None:
    seat = state.drawer
    state.deck[seat] ^= card
    state.hand[seat] |= card
    state.drawn[seat] += 1
    state.draws_due -= 1
    if state.journal is not None:
        state.note(codes.DREW, seat, state.layout.kind_at[seat][native.first_index(card)], 0)
    _prepare_draw(state)


def _reshuffle(state: State, seat: int) -> None:
    state.deck[seat] = state.discards[seat]
    state.discards[seat] = 0
    held = state.counted[seat] = state.hand[seat] | state.placed[seat] | state.reserve[seat]
    if state.journal is None:
        return
    while held:
        state.note(codes.HELD, seat, state.layout.kind_at[seat][native.first_index(held)], 0)
        held &= held - 1
    state.note(codes.RESHUFFLED, seat, codes.NO_CARD, native.count(state.deck[seat]))


def _prepare_draw(state: State) -> None:
    """See that a draw that is due has a deck to come from, or go on if none is."""
    seat = state.drawer
    if state.draws_due and not state.deck[seat]:
        if state.discards[seat]:
            _reshuffle(state, seat)
        else:
            state.draws_due = 0
    if state.draws_due:
        return
    state.discards[seat] |= state.resolving
    state.resolving = 0
    if state.step == codes.DEALING:
        if seat == 0:
            state.drawer = 1
            state.draws_due = state.layout.opening_hand
        else:
            _begin_turn(state)
