"""What a side's field would score in its next turn, with no help from a hidden card."""

from samurai_duel.engine import codes, turns
from samurai_duel.engine.preview import Preview
from samurai_duel.search.policies import Greedy


def threat(seen: Preview, greedy: Greedy, seat: int) -> int:
    state = seen.turn_of(seat).state
    state.reserve[seat] = state.armed[seat] = 0
    state.points[seat] = 0
    while state.step == codes.AT_ACTIVATE:
        action = greedy.choose(state)
        if state.layout.verb_of[action] != codes.ATTACK:
            break
        turns.apply(state, action)
    return state.points[seat]
