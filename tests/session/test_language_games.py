"""Games with random picks and waiting triggers, brought back in each way that a user can."""

from samurai_duel.browser.saves import read_save, write_save
from samurai_duel.coach.retry import retry_setup
from samurai_duel.session import library
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import LOCAL, Setup
from tests.random_games import language_game, moments
from tests.stories import card_set, play, side, special, table
from tests.stories import samurai as fighter


def test_a_game_that_is_brought_to_a_table_keeps_its_picks():
    picks = 0
    for seed in range(15):
        *_, game = moments(seed, language_game)
        store = MemoryStore()
        stored = library.resume(store, game, LOCAL, seed + 1)
        saved, _ = read_save(
            stored.id, write_save(stored, store.log(stored.id, -1, stored.table.version))
        )
        assert stored.table.game().record() == saved.table.game().record() == game.record()
        picks += sum(map(len, game.record()["picks"]))
    assert picks > 20


def test_a_retry_from_the_other_seat_keeps_whose_trigger_is_waiting():
    cards = card_set(special("drum", "on muster: score 1"), fighter("bow", 1, "destroy"))
    game = table(
        {"field": ["filler"]}, {"specials": ["drum"], "reserve": ["bow"]}, cards=cards, player=1
    )
    again = retry_setup(Setup(LOCAL), play(game, "reveal bow", "decline"), 1).new_game()
    assert side(play(again, "decline"))["points"] == 1


def test_a_game_of_shadows_is_played_and_replayed_in_the_terminal(samurai):
    ran = samurai(
        "play",
        "--cards",
        "shadows",
        "--bot",
        "greedy",
        "--seed",
        3,
        "--out",
        "game.json",
        typed=["rules", *["1"] * 400],
    )
    assert "the card is right" in ran.out
    assert "Ambush! " in ran.out
    assert "Ambush! " in samurai("replay", "game.json").out
