"""The course of a game: the deal, each action, the draws, and the passing of turns.

Nothing here checks an action: callers take theirs from `legal`. An action may leave draws due, and
the random picks of `plunder` and `raid` count as draws. `draw_at_random` makes them all, and
`draw` makes one that the caller has chosen.
"""

from samurai_duel.engine import codes, combat, effects, native, passives, zones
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
        combat.attack(state, kind, state.layout.target_of[action])
    elif verb == codes.END:
        _end(state)
    elif verb == codes.TARGET:
        effects.take_target(state, kind)
    elif verb == codes.DECLINE:
        effects.decline(state)
    elif verb == codes.DISCARD:
        _note(state, codes.DISCARDED, kind, 0)
        _discard(state, state.player, kind)
        _pass_turn(state)
    _proceed_if_need_be(state)


def _proceed_if_need_be(state: State) -> None:
    """A basic set has no queue, no ambush and no conditions."""
    if state.cursor or not state.layout.is_basic:
        proceed(state)
    elif state.draws_due:
        _prepare_draw(state)


def proceed(state: State) -> None:
    """Go on with what is under way, until a player must act or a draw is due."""
    while not (state.draws_due and _prepare_draw(state)) and state.step != codes.AT_TARGET:
        if state.cursor:
            effects.go_on(state)
        elif state.queue[0]:
            effects.begin_queued(state)
        elif state.attacker:
            combat.resume(state)
        else:
            break
    if not state.layout.is_basic:
        passives.update(state)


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
    _note(state, codes.PLACED, kind, state.owed)
    if state.known[seat]:
        zones.doubt_known(state, seat, state.owed)
    _await_payment(state, 0)


def _discard(state: State, seat: int, kind: int) -> int:
    """From the hand, face up. Gives the card."""
    copies = state.layout.copies[seat][kind]
    card = native.first(state.hand[seat] & copies)
    state.hand[seat] ^= card
    state.discards[seat] |= card
    state.counted[seat] ^= native.first(state.counted[seat] & copies)
    state.known[seat] ^= native.first(state.known[seat] & copies)
    return card


def _pay(state: State, kind: int) -> None:
    _note(state, codes.PAID, kind, 0)
    state.owed -= 1
    _await_payment(state, _discard(state, state.player, kind))


def _await_payment(state: State, paid: int) -> None:
    seat = state.player
    state.step = codes.AT_PAY if state.owed else codes.AT_ACTIVATE
    if state.layout.listeners[seat]:
        state.paid |= paid & state.layout.having[seat][codes.ON_PAID]
        if not state.owed:
            passives.set_off(state, seat, 1 << codes.ON_PAID | 1 << codes.ON_PLACE, 0, state.paid)
            state.paid = 0


def _reveal(state: State, kind: int) -> None:
    seat = state.player
    is_samurai = state.layout.card_type[kind] == codes.SAMURAI
    _note(state, codes.REVEALED, kind, 0)
    card = zones.bring_out(state, seat, kind, state.reserve[seat])
    if card & state.layout.closes_window[seat]:
        state.window = False
    if is_samurai:
        state.ready[seat] |= card
        if state.layout.listeners[seat]:
            passives.set_off(state, seat, 1 << codes.ON_MUSTER, 0, 0)
    part = state.layout.part[codes.ON_REVEAL][kind]
    if part and is_samurai and not state.window:
        _note(state, codes.ABILITY_LOST, kind, 0)
    elif part and not effects.begin(state, seat, part):
        _note(state, codes.CONDITION_FAILED, kind, 0)
    if state.resolving and not state.cursor:
        zones.put_tactic_away(state)


def _use(state: State, kind: int) -> None:
    state.armed[state.player] ^= _own(state, kind, state.armed[state.player])
    _note(state, codes.USED, kind, 0)
    effects.begin(state, state.player, state.layout.part[codes.ON_REVEAL][kind])


def _end(state: State) -> None:
    close_turn(state)
    _note(state, codes.TURN_ENDED, codes.NO_CARD, 0)
    _pass_turn(state)


def close_turn(state: State) -> None:
    """What the end of a turn does to the cards in play."""
    seat = state.player
    state.ready[seat] = state.armed[seat] = 0
    if state.journal is not None and state.rally[0] | state.rally[1]:
        state.note(codes.EXPIRED, codes.NOBODY, codes.NO_CARD, 0)
    state.rally[0] = state.rally[1] = 0
    state.window = False


def open_turn(state: State) -> None:
    """What the start of a turn does to the cards in play."""
    seat = state.player
    state.reserve[seat] |= state.placed[seat]
    state.placed[seat] = 0
    if state.journal is not None and state.guard[seat] | state.weaken[seat]:
        _note(state, codes.EXPIRED, codes.NO_CARD, 0)
    state.guard[seat] = state.weaken[seat] = 0
    state.ready[seat] = state.field[seat]
    state.window = True
    if state.layout.abilities_every_turn:
        state.armed[seat] = state.field[seat] & state.layout.having[seat][codes.ON_REVEAL]
    if state.layout.listeners[seat]:  # the queue waits for the turn's draw
        passives.set_off(state, seat, 1 << codes.ON_TURN, 0, 0)


def _pass_turn(state: State) -> None:
    if native.count(state.hand[state.player]) > state.layout.hand_limit:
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
        state.reserve[seat] = state.counted[seat] = state.shown[seat] = state.cleared[seat] = 0
        state.draws_due = state.layout.fresh_hand
    if not state.deck[seat] | state.discards[seat]:
        effects.finish(state, 1 - seat, codes.BY_NO_CARDS)


def draw_at_random(state: State) -> None:
    while state.draws_due:
        draw(state, random_card(state))


def pool(state: State) -> int:
    """The cards that the draw which is due may take."""
    seat = state.drawer
    if not state.picking:
        return state.deck[seat]
    if state.picking == codes.PLUNDER:
        return state.hand[seat]
    return state.placed[seat] | state.reserve[seat]


def card_from_pool(state: State, kind: int) -> int:
    """The copy that goes if this kind is drawn, or 0 if it can't be."""
    copies = pool(state) & state.layout.copies[state.drawer][kind]
    return zones.oldest(state, state.drawer, copies)


def random_card(state: State) -> int:
    """The seed's choice for the draw that is due. Only the seat's key, count and pool decide it."""
    return _random_pick(state) if state.picking else _random_draw(state)


def _random_draw(state: State) -> int:
    seat = state.drawer
    deck = state.deck[seat]
    index = native.random_below(state.draw_key[seat], state.drawn[seat], native.count(deck))
    return native.nth(deck, index)


def _random_pick(state: State) -> int:
    seat = state.drawer
    cards = pool(state)
    index = native.random_below(state.draw_key[seat] ^ 1, state.picked[seat], native.count(cards))
    return card_from_pool(state, zones.kind_of(state, seat, native.nth(cards, index)))


def draw(state: State, card: int) -> None:
    seat = state.drawer
    state.draws_due -= 1
    if state.picking:
        _pick(state, seat, card)
    else:
        state.deck[seat] ^= card
        state.hand[seat] |= card
        state.drawn[seat] += 1
        if state.journal is not None:
            state.note(codes.DREW, seat, zones.kind_of(state, seat, card), 0)
    _proceed_if_need_be(state)
    if state.step == codes.DEALING and not state.draws_due:
        _deal_on(state)


def _pick(state: State, seat: int, card: int) -> None:
    state.picked[seat] += 1
    kind = zones.kind_of(state, seat, card)
    if state.picking == codes.PLUNDER:
        state.note(codes.PLUNDERED, seat, kind, 0)
        _discard(state, seat, kind)
    else:
        state.note(codes.RAIDED, seat, kind, codes.WAS_PLACED * (card == state.placed[seat]))
        zones.turn_over(state, seat, kind, card)
        state.discards[seat] |= card
    if not state.draws_due:
        state.picking = 0


def _deal_on(state: State) -> None:
    if state.drawer == 0:
        state.drawer = 1
        state.draws_due = state.layout.opening_hand
    else:
        _begin_turn(state)
        proceed(state)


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


def _prepare_draw(state: State) -> bool:
    """See that a draw that is due has cards to come from. False if it has none, and is off."""
    seat = state.drawer
    if pool(state):
        return True
    if state.discards[seat] and not state.picking:
        _reshuffle(state, seat)
        return True
    state.draws_due = state.picking = 0
    return False
