import pytest

from samurai_duel import make_bot, sample_game
from samurai_duel.coach.puzzles import puzzle_setup, puzzles
from scripts import mine_puzzles
from tests.stories import can_win_this_turn, play, win_search


def greedy_wins(game):
    while game.result is None and game.player == 0:
        game.apply(make_bot("greedy").choose(game.view(0)))
    return game.result is not None


def test_there_are_a_few_dozen_in_rising_difficulty():
    stars = [puzzle.stars for puzzle in puzzles().values()]
    assert (len(stars), stars.count(1), set(stars)) == (36, 4, {1, 2, 3, 4})
    assert stars == sorted(stars)


@pytest.mark.parametrize("name", puzzles())
def test_each_is_won_whatever_is_hidden_and_only_warm_ups_by_the_obvious_line(name):
    game = puzzle_setup(name).new_game()
    assert all(can_win_this_turn(sample_game(game.view(0), seed)) for seed in range(2))
    assert greedy_wins(game) == (puzzles()[name].stars == 1)


def test_the_search_never_gives_up_in_a_puzzle():
    """Or a hint would say that the turn can't be won. Uncompiled, it tries 5,000 actions."""
    for name in puzzles():
        waiting, seen = [puzzle_setup(name).new_game()], set()
        while waiting:
            game = waiting.pop()
            if game.result or game.player or (position := repr(game.position())) in seen:
                continue
            seen.add(position)
            search = win_search(game, 5000)
            search.winning_action()
            assert not search.gave_up
            waiting += [play(game.copy(), action) for action in game.view(0).legal]


def test_the_script_mines_and_proves_some(monkeypatch):
    monkeypatch.setattr(mine_puzzles, "WORLDS", 2)
    monkeypatch.setattr(mine_puzzles, "OTHERS", {"siege": 2})
    assert [puzzle.stars > 1 for puzzle in mine_puzzles.mine(60)][-2:] == [True, True]
