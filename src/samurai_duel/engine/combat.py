"""An attack, from being declared, through any ambush, to its outcome."""

from samurai_duel.engine import codes, effects, legal, native, passives, zones
from samurai_duel.engine.state import State


def attack(state: State, kind: int, victim: int) -> None:
    seat, foe = state.player, 1 - state.player
    attacker = native.first(state.ready[seat] & state.layout.copies[seat][kind])
    state.ready[seat] ^= attacker
    state.window = False
    if state.layout.having[foe][codes.AMBUSH]:
        untested = (state.placed[foe] | state.reserve[foe]) & ~state.cleared[foe]
        if untested & state.layout.having[foe][codes.AMBUSH]:
            state.note(codes.ATTACK_DECLARED, seat, kind, victim)
            state.attacker = attacker
            state.victim = victim
            _spring(state, untested & state.layout.having[foe][codes.AMBUSH])
            return
        if untested:
            state.note(codes.NO_AMBUSH, foe, codes.NO_CARD, 0)
            state.cleared[foe] |= untested
    _land(state, attacker, kind, victim)


def _spring(state: State, ambushes: int) -> None:
    foe = 1 - state.player
    kind = zones.kind_of(state, foe, ambushes)
    card = zones.oldest(state, foe, ambushes & state.layout.copies[foe][kind])
    state.note(codes.AMBUSHED, foe, kind, codes.WAS_PLACED * (card == state.placed[foe]))
    zones.bring_out(state, foe, kind, card)
    effects.begin(state, foe, state.layout.part[codes.AMBUSH][kind])


def resume(state: State) -> None:
    """After the ambush, and all that it set off."""
    attacker, victim = state.attacker, state.victim
    kind = zones.kind_of(state, state.player, attacker)
    state.attacker = state.victim = 0
    passives.update(state)
    if victim == codes.NO_CARD:
        is_legal = legal.reaches_shogun(state, kind)
    else:
        is_legal = legal.beatable(state, kind) & state.layout.copies[1 - state.player][victim] != 0
    if is_legal and attacker & state.field[state.player]:
        _land(state, attacker, kind, victim)
    else:
        state.note(codes.ATTACK_FAILED, state.player, kind, _failure(state, attacker, victim))


def _failure(state: State, attacker: int, victim: int) -> int:
    victims = state.field[1 - state.player] & state.layout.copies[1 - state.player][victim]
    if not attacker & state.field[state.player] or (victim != codes.NO_CARD and not victims):
        return codes.IS_GONE
    is_open = victims & (legal.bodyguards(state) or victims)
    return codes.IS_TOO_WEAK if is_open else codes.IS_BLOCKED


def _land(state: State, attacker: int, kind: int, victim: int) -> None:
    seat = state.player
    if victim != codes.NO_CARD:
        _defeat(state, attacker, kind, victim)
        return
    if state.journal is not None:
        state.note(codes.STRUCK, seat, kind, 0)
    if state.layout.listeners[seat]:  # a win empties the queue again
        passives.set_off(state, seat, 1 << codes.ON_STRIKE, attacker, 0)
    effects.score(state, seat, legal.attack_of(state, seat, kind))


def _defeat(state: State, attacker: int, kind: int, victim: int) -> None:
    seat, foe = state.player, 1 - state.player
    copies = state.field[foe] & state.layout.copies[foe][victim]
    defeated, lost = native.first(copies & state.ready[foe] or copies), 0
    if state.journal is not None:
        state.note(codes.DEFEATED, seat, kind, victim)
    zones.fall(state, foe, defeated)
    if state.layout.part[codes.RIPOSTE][victim]:
        state.note(codes.RIPOSTED, foe, victim, kind)
        zones.fall(state, seat, attacker)
        lost = attacker
    elif state.layout.part[codes.RELENTLESS][kind] or (
        state.layout.carry_on and not state.field[foe]
    ):
        state.ready[seat] |= attacker
    if state.layout.listeners[seat] | state.layout.listeners[foe]:
        passives.set_off(state, seat, 1 << codes.ON_VICTORY | 1 << codes.ON_FALL, attacker, lost)
        passives.set_off(state, foe, 1 << codes.ON_FALL, 0, defeated)
