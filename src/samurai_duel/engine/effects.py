"""An ability, step by step. It stops where a target, a draw or a random pick is due."""

from samurai_duel.engine import codes, legal, native, passives, zones
from samurai_duel.engine.state import State


def begin(state: State, seat: int, part: int) -> bool:
    """False if its condition doesn't hold."""
    needs = state.layout.needs[part]
    if needs and not needs & passives.conditions_of(state, seat, 0):
        return False
    state.owner = seat
    state.cursor = 4 * part
    return True


def begin_queued(state: State) -> None:
    entry = passives.pop(state)
    if begin(state, entry & 1, entry >> 1):
        state.note(codes.TRIGGERED, entry & 1, entry >> 3, state.layout.head[entry >> 1])


def go_on(state: State) -> None:
    """With the ability under way, until it ends or must wait."""
    while state.cursor and not state.draws_due and state.step != codes.AT_TARGET:
        _next_step(state)


def _next_step(state: State) -> None:
    at = state.cursor
    word = state.layout.word[at]
    if word == codes.NO_WORD:
        state.discards[state.owner] |= state.resolving
        state.resolving = state.cursor = state.owner = 0
    elif state.layout.takes_choice[word]:
        _aim(state, at)
    else:
        state.cursor += 1
        _close_window(state, at)
        amount = state.layout.amount[at]
        if state.layout.per_samurai[at]:
            amount *= native.count(state.field[state.owner])
        _do(state, at, amount)


def _do(state: State, at: int, amount: int) -> None:
    seat, foe = state.owner, 1 - state.owner
    word, kind = state.layout.word[at], at >> 4
    if word == codes.DRAW:
        state.drawer = seat
        state.draws_due = amount
    elif word == codes.TOPPLE:
        state.note(codes.TOPPLED, seat, kind, 0)
        score(state, foe if state.layout.topple_backfires else seat, codes.TOPPLE_POINTS)
    elif word == codes.GUARD:
        state.guard[seat] = _boosted(state, at, state.guard[seat])
    elif word == codes.RALLY:
        state.rally[seat] = _boosted(state, at, state.rally[seat])
    elif word == codes.WEAKEN:
        state.weaken[seat] = _boosted(state, at, state.weaken[seat])
    elif word == codes.SCORE and amount:
        score(state, seat, amount)
    elif word == codes.SHAME and amount and state.points[foe]:
        amount = min(amount, state.points[foe])
        state.points[foe] -= amount
        state.note(codes.SHAMED, foe, codes.NO_CARD, amount)
    elif word == codes.SWEEP:
        _sweep(state, kind, legal.targets(state, seat, at))
    elif word == codes.HASTEN and state.placed[seat]:
        state.note(codes.HASTENED, seat, codes.NO_CARD, 0)
        state.reserve[seat] |= state.placed[seat]
        state.placed[seat] = 0
    elif word == codes.SPY:
        state.note(codes.SHOWN, foe, codes.NO_CARD, native.count(state.shown[foe]))
        state.shown[foe] = state.placed[foe] | state.reserve[foe]
    elif word in (codes.PLUNDER, codes.RAID):
        state.drawer = foe
        state.draws_due = amount
        state.picking = word


def _boosted(state: State, at: int, total: int) -> int:
    amount = min(state.layout.amount[at], codes.MAX_BOOST - total)
    if amount and state.journal is not None:
        zones.note_boost(state, state.owner, at >> 4, state.layout.word[at], amount)
    return total + amount


def _sweep(state: State, kind: int, victims: int) -> None:
    foe = 1 - state.owner
    left = victims
    while left:
        state.note(codes.SWEPT, state.owner, kind, zones.kind_of(state, foe, left))
        zones.fall(state, foe, native.first(left))
        left &= left - 1
    passives.set_off(state, foe, 1 << codes.ON_FALL, 0, victims)


def _aim(state: State, at: int) -> None:
    found = legal.targets(state, state.owner, at)
    if state.layout.head[at >> 2] == codes.AMBUSH:
        state.cursor += 1
        if found & state.attacker:
            _hit(state, at, state.player, state.attacker)
    elif found:
        state.step = codes.AT_TARGET
        state.aiming = at >> 4
        if state.layout.word[at + 1] == codes.NO_WORD:
            zones.put_tactic_away(state)
    else:
        _pass_over(state)


def take_target(state: State, kind: int) -> None:
    at, side = state.cursor, legal.target_owner(state)
    copies = legal.aimed_at(state) & state.layout.copies[side][kind]
    is_sacrifice = state.layout.word[at] == codes.SACRIFICE
    preferred = ~state.ready[side] if is_sacrifice else state.ready[side]
    _stop_aiming(state)
    state.cursor += 1
    _close_window(state, at)
    _hit(state, at, side, native.first(copies & preferred or copies))


def decline(state: State) -> None:
    state.note(codes.DECLINED, state.player, state.aiming, 0)
    _stop_aiming(state)
    _pass_over(state)


def _hit(state: State, at: int, side: int, card: int) -> None:
    """A step's choice is this card of that side's."""
    seat, word = state.owner, state.layout.word[at]
    kind, target = at >> 4, zones.kind_of(state, side, card)
    if word in (codes.DESTROY, codes.SACRIFICE):
        state.note(
            codes.DESTROYED if word == codes.DESTROY else codes.SACRIFICED, seat, kind, target
        )
        zones.fall(state, side, card)
        passives.set_off(state, side, 1 << codes.ON_FALL, 0, card)
    elif word == codes.DISPEL:
        state.note(codes.DESTROYED, seat, kind, target)
        state.specials[side] ^= card
        state.discards[side] |= card
        passives.update(state)
    elif word == codes.REPEL:
        state.note(codes.REPELLED, seat, kind, target)
        zones.leave_field(state, side, card)
        zones.take_in_hand(state, side, card)
    elif word == codes.RECALL:
        state.note(codes.RECALLED, seat, kind, target)
        state.discards[side] ^= card
        zones.take_in_hand(state, side, card)
    elif word == codes.SUMMON:
        state.note(codes.SUMMONED, seat, kind, target)
        state.discards[side] ^= card
        state.ready[side] |= card
        zones.enter_play(state, side, target, card)
    elif word == codes.REFRESH:
        state.note(codes.REFRESHED, seat, kind, target)
        state.ready[side] |= card


def _stop_aiming(state: State) -> None:
    state.aiming = codes.NO_CARD
    state.step = codes.AT_ACTIVATE


def _pass_over(state: State) -> None:
    if state.layout.word[state.cursor] == codes.SACRIFICE:
        state.cursor |= 3  # past every step that it would have paid for
    else:
        state.cursor += 1


def _close_window(state: State, at: int) -> None:
    if state.layout.one_ability_a_turn and state.layout.card_type[at >> 4] == codes.SAMURAI:
        state.window &= state.layout.head[at >> 2] != codes.ON_REVEAL


def would_help(state: State, card: int) -> bool:
    """Whether revealing or using a card of the mover's would do the mover any good now."""
    seat = state.player
    part = state.layout.part[codes.ON_REVEAL][zones.kind_of(state, seat, card)]
    if not part or state.layout.needs[part] & ~passives.conditions_of(state, seat, card):
        return False
    for at in range(4 * part, 4 * part + 3):
        if state.layout.word[at] == codes.SACRIFICE:
            return state.field[seat] | card & state.layout.samurai[seat] != 0
        if _step_helps(state, at, card):
            return True
    return False


def _step_helps(state: State, at: int, card: int) -> bool:
    """It reads of the other hand and reserve only whether they are empty."""
    seat, foe = state.player, 1 - state.player
    word = state.layout.word[at]
    if state.layout.per_samurai[at] and not state.field[seat] | card & state.layout.samurai[seat]:
        return False
    if state.layout.takes_choice[word] or word == codes.SWEEP:
        return legal.targets(state, seat, at) != 0
    if word in (codes.SPY, codes.RAID):
        return state.conditions[foe] & codes.PREPARED != 0
    if word == codes.PLUNDER:
        return state.conditions[foe] & codes.EMPTY_HANDED == 0
    if word == codes.SHAME:
        return state.points[foe] > 0
    if word == codes.HASTEN:
        return state.placed[seat] != 0
    return word != codes.NO_WORD and not (word == codes.TOPPLE and state.layout.topple_backfires)


def score(state: State, seat: int, points: int) -> None:
    state.points[seat] += points
    if state.journal is not None:  # which spares search a call into another module
        state.note(codes.SCORED, seat, codes.NO_CARD, points)
    if state.points[seat] >= state.layout.points_to_win:
        finish(state, seat, codes.BY_POINTS)


def finish(state: State, winner: int, ending: int) -> None:
    state.step = codes.OVER
    state.winner = winner
    state.ending = ending
    zones.put_tactic_away(state)
    state.cursor = state.draws_due = 0
    state.attacker = state.paid = 0
    for at in range(codes.QUEUE_LENGTH):
        state.queue[at] = 0
    state.note(codes.GAME_OVER, winner, codes.NO_CARD, ending)
