"""What a side's field would score in its next turn, with no help from a hidden card."""

from samurai_duel.engine import codes, turns
from samurai_duel.engine.preview import Preview
from samurai_duel.search.policies import Greedy


def threat(seen: Preview, greedy: Greedy, seat: int) -> int:
    state = seen.state.copy()
    if state.layout.is_basic:  # so that no score cuts the count short. Elsewhere, `behind` reads it
        state.points[seat] = 0
    before = state.points[seat]
    state = Preview(state).turn_of(seat).state
    while state.step == codes.AT_ACTIVATE:
        action = greedy.attack(state)
        if state.layout.verb_of[action] != codes.ATTACK:
            break
        turns.play(state, action)
    return max(state.points[seat] - before, 0)
