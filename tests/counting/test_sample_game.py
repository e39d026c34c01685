from collections import Counter

import pytest

from samurai_duel import sample_game
from tests.stories import side, table
from tests.twins import twins


@pytest.mark.parametrize("seed", range(20))
def test_a_sampled_game_looks_like_the_view_with_every_face_down_cost(seed):
    for seat, game, _ in twins(seed):
        view = game.view(seat)
        assert sample_game(view, seed).view(seat).to_dict() == view.to_dict()


def test_a_face_down_card_is_guessed_in_proportion_to_the_copies_of_its_cost():
    view = table(theirs={"reserve": ["archer"]}).view(0)
    guesses = Counter(side(sample_game(view, seed), 1)["reserve"][0] for seed in range(1000))
    assert set(guesses) == {"swordsman", "archer"}
    assert 550 < guesses["swordsman"] < 650
