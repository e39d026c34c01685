"""What a side's field would score in its next turn, with no help from a hidden card."""

from samurai_duel.bots.policies import Greedy
from samurai_duel.engine import codes, turns
from samurai_duel.engine.state import State


def threat(seen: State, greedy: Greedy, seat: int) -> int:
    state = State(seen.layout)
    state.copy_from(seen)
    state.player = seat
    state.step = codes.AT_ACTIVATE
    state.ready[seat] = state.field[seat]
    state.reserve[seat] = state.armed[seat] = 0
    state.rally[seat] = state.points[seat] = 0
    while state.step == codes.AT_ACTIVATE:
        action = greedy.choose(state)
        if state.layout.verb_of[action] != codes.ATTACK:
            break
        turns.apply(state, action)
    return state.points[seat]
