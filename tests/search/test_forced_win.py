from samurai_duel.bots.builtin import greedy_for
from samurai_duel.search.forced_win import ForcedWin
from tests.stories import card_set, samurai, table


def test_the_search_for_a_win_gives_up_on_a_vast_turn():
    cards = card_set(*(samurai(f"s{n}", n % 3, copies=1) for n in range(40)))
    field = [f"s{n}" for n in range(40)]
    game = table({"field": field}, {"field": field}, cards=cards, rules={"points_to_win": 99})
    search = ForcedWin(greedy_for(game._state.layout), 1000)
    assert (search.winning_action(game._state), search.gave_up, search.tried) == (-1, True, 1000)
