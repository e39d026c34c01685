from collections import Counter

import pytest

from samurai_duel import Game, Rules, make_bot, sample_game
from samurai_duel.cards.pool import FOUR_CLANS, Pool, clan_of, read_deck
from samurai_duel.coach.hints import hint
from samurai_duel.coach.puzzles import clan_puzzles, puzzle_setup, puzzles
from samurai_duel.engine.core import COMPILED
from scripts import mine_clan_puzzles, mine_puzzles, puzzle_proof
from tests.stories import can_win_this_turn, card_set, play, samurai, tactic, win_search

ZONES = ("field", "reserve", "specials")
OF_SETS = list(puzzles())[:36]
OF_CLANS = [puzzle.id for puzzle in clan_puzzles()]


def greedy_wins(game):
    while game.result is None and game.player == 0:
        game.apply(make_bot("greedy").choose(game.view(0)))
    return puzzle_proof.is_won(game)


def test_there_are_a_few_dozen_in_rising_difficulty():
    stars = [puzzles()[name].stars for name in OF_SETS]
    assert (len(stars), stars.count(1), set(stars)) == (36, 4, {1, 2, 3, 4})
    assert stars == sorted(stars)


@pytest.mark.parametrize("name", OF_SETS)
def test_each_is_won_whatever_is_hidden_and_only_warm_ups_by_the_obvious_line(name):
    game = puzzle_setup(name).new_game()
    assert all(can_win_this_turn(sample_game(game.view(0), seed)) for seed in range(2))
    assert greedy_wins(game) == (puzzles()[name].stars == 1)


def test_the_search_never_gives_up_in_a_puzzle():
    """Or a hint would say that the turn can't be won. Uncompiled, it tries 5,000 actions."""
    for name in OF_SETS:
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


def test_the_clans_puzzles_follow_the_others_in_rising_difficulty():
    stars = [puzzle.stars for puzzle in clan_puzzles()]
    assert list(puzzles()) == OF_SETS + OF_CLANS
    assert len(stars) >= 200
    assert (stars, set(stars)) == (sorted(stars), {1, 2, 3, 4})


def test_the_clans_puzzles_vary_in_idea_clan_and_cards():
    pool = Pool.bundled(FOUR_CLANS)
    ideas = Counter(puzzle.idea for puzzle in clan_puzzles())
    decks = (puzzle.cards.partition(":")[2].split(",")[0] for puzzle in clan_puzzles())
    clans = Counter(clan_of(pool, read_deck(pool, deck)) for deck in decks)
    tables = [
        tuple(tuple(side.get(zone, ())) for side in puzzle.position["sides"] for zone in ZONES)
        for puzzle in clan_puzzles()
    ]
    assert len(ideas) >= 10
    assert max(ideas.values()) < len(OF_CLANS) / 5
    assert len(clans) == 4
    assert min(clans.values()) > len(OF_CLANS) / 8
    assert len(set(tables)) == len(tables)
    assert max(len(row) for table in tables for row in table) <= 4
    assert len({card for table in tables for row in table for card in row}) > 0.9 * len(pool)


@pytest.mark.parametrize("name", OF_CLANS if COMPILED else OF_CLANS[::8])
def test_a_clan_puzzle_is_won_in_every_world_and_only_an_easy_one_by_the_obvious_line(name):
    """If a card of the pool has changed, run `python -m scripts.mine_clan_puzzles`."""
    setup = puzzle_setup(name)
    game = setup.new_game()
    assert (setup.first, setup.rules) == (0, Rules())
    assert puzzle_proof.is_proved(game)
    assert greedy_wins(game) == (puzzles()[name].stars == 1)


@pytest.mark.parametrize("name", OF_CLANS[-1::-56])
def test_hints_solve_a_clan_puzzle_and_their_search_never_gives_up(name):
    game = puzzle_setup(name).new_game()
    puzzle_proof.check_every_slip(game)
    while not puzzle_proof.is_turn_over(game):
        best = hint(game.view(0))[0]
        assert best.chance == 1
        play(game, *best.actions)
    assert puzzle_proof.is_won(game)


def a_strike_from_victory(trap):
    """The face-down card is harmless, but the opponent's deck has a trap."""
    cards = card_set(samurai("Hero", 2), tactic("Bluff", "draw 1", cost=1), trap)
    sides = [{"points": 10, "field": ["hero"], "ready": ["hero"]}, {"reserve": ["bluff"]}]
    return Game.from_position({"step": "activate", "sides": sides}, cards=cards, seed=0)


@pytest.mark.parametrize(("cost", "is_safe"), [(1, False), (2, True)])
def test_the_proof_meets_any_ambush_that_fits_even_if_the_search_ignores_it(
    monkeypatch, cost, is_safe
):
    monkeypatch.setattr(
        puzzle_proof, "winning_action", lambda game: make_bot("greedy").choose(game.view(0))
    )
    game = a_strike_from_victory(tactic("Trap", "ambush: destroy", cost=cost))
    assert puzzle_proof.is_proved(game) == is_safe
    assert greedy_wins(game)


def test_the_proof_tries_every_draw_and_every_random_pick():
    cards = card_set(
        tactic("Loot", "plunder 1, draw 2", copies=1),
        samurai("A", copies=2),
        samurai("B", copies=1),
    )
    sides = [{"reserve": ["loot"], "discards": ["filler"] * 10}, {"hand": ["a", "b"]}]
    game = Game.from_position({"step": "activate", "sides": sides}, cards=cards, seed=0)
    after = (each.view(0).sides for each in puzzle_proof.outcomes(game, game.parse("reveal loot")))
    assert {(mine.hand, theirs.discards) for mine, theirs in after} == {
        (hand, (lost,)) for hand in (("a", "a"), ("a", "b")) for lost in "ab"
    }


def test_the_script_mines_and_proves_some_of_the_clans():
    mined = mine_clan_puzzles.mine(6, {1: 1, 2: 1})
    assert [puzzle.stars for puzzle in mined] == [1, 2]
