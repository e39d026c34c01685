import copy
from collections import Counter

import pytest

from samurai_duel import Game, IllegalAction, Rules, make_bot, play_match
from samurai_duel.bots.novice import NoviceBot
from tests.random_games import moments
from tests.stories import card_set, samurai, table


def choice(name, game):
    return game.name(make_bot(name, seed=1).choose(game.view(game.player)))


@pytest.mark.parametrize("seed", range(40))
def test_bots_choose_legally_with_any_cards(seed):
    bots = [make_bot(name, seed) for name in ("random", "greedy", "search:5")]
    for game in moments(seed):
        for bot in bots if game.result is None else ():
            assert bot.choose(game.view(game.player)) in game.legal_actions()


def test_random_chooses_evenly():
    game, bot = Game(seed=1), make_bot("random", seed=1)
    counts = Counter(
        bot.choose(game.view(game.player)) for _ in range(1000 * len(game.legal_actions()))
    )
    assert sorted(counts) == game.legal_actions()
    assert all(880 < count < 1120 for count in counts.values())


def test_greedy_defeats_the_strongest_enemy_with_the_weakest_samurai_that_can():
    game = table(
        {"field": ["ashigaru", "swordsman", "champion"]}, {"field": ["archer", "swordsman"]}
    )
    assert choice("greedy", game) == "attack swordsman swordsman"


def test_greedy_keeps_an_assassination_that_would_backfire():
    game = table({"reserve": ["assassination"]}, rules={"assassination": "opponent"})
    assert choice("greedy", game) == "end"


@pytest.mark.parametrize("bot", [make_bot("greedy"), NoviceBot(1)], ids=["greedy", "novice"])
def test_declared_abilities_are_revealed_before_other_cards(bot):
    mine = {"reserve": ["champion", "war-cry", "zen-calm", "warrior-monk", "archer"]}
    for _ in range(20):
        game, revealed = table(mine, {"field": ["champion"]}, rules={"abilities": "declared"}), []
        while game.player == 0 and game.result is None:
            action = bot.choose(game.view(0))
            revealed += [game.name(action)] * game.name(action).startswith("reveal")
            game.apply(action)
        assert sorted(revealed[:2]) == ["reveal archer", "reveal warrior-monk"]


def test_greedy_does_not_hurry_to_declare_an_ability_that_would_backfire():
    cards = card_set(samurai("traitor", 3, "topple"), samurai("giant", 9))
    rules = Rules.preset("as-written").to_dict()
    game = table({"reserve": ["traitor", "giant"]}, cards=cards, rules=rules)
    assert choice("greedy", game) == "reveal giant"


def test_search_finds_a_win_five_actions_deep():
    mine = {"points": 9, "field": ["ashigaru", "archer"], "ready": ["ashigaru"]}
    mine |= {"reserve": ["champion", "archer"]}
    game = table(
        mine, {"points": 11, "field": ["swordsman", "ashigaru"], "reserve": ["assassination"]}
    )
    bot = make_bot("search", seed=1)
    while game.player == 0 and game.result is None:
        game.apply(bot.choose(game.view(0)))
    assert game.result.winner == 0


def test_search_is_repeatable():
    assert play_match("search:50", "search:20", 4, seed=1) == play_match(
        "search:50", "search:20", 4, seed=1
    )


@pytest.mark.parametrize("name", ["search:20ms", "search:0.02s", "SEARCH:۱۰"])
def test_search_takes_a_budget(name):
    game = Game(seed=1)
    assert game.parse(choice(name, game)) in game.legal_actions()


def test_each_bot_beats_the_one_below():
    assert play_match("greedy", "random", 2000, seed=1).score >= 0.97
    assert play_match("search", "greedy", 60, seed=1).score >= 0.85


@pytest.mark.parametrize("name", ["random", "greedy", "search", "net", "master"])
def test_a_bot_refuses_a_view_off_turn_and_the_game_itself(name):
    game = Game(seed=1, first=0)
    with pytest.raises(IllegalAction, match="not your turn"):
        make_bot(name).choose(game.view(1))
    with pytest.raises(TypeError, match="Expected a view"):
        make_bot(name).choose(game)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gredy", "Did you mean 'greedy'"),
        ("search:0", "budget of search"),
        ("search:soon", "budget of search"),
        ("master:0", "budget of master"),
        ("master@", "Name a network file"),
        ("net@C:/nowhere", "C:/nowhere: No such file"),
        ("greedy@file", "A bot can't be"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("builtins:object", "no method choose"),
        (None, "Choose from: random"),
    ],
)
def test_an_unknown_bot_names_its_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        make_bot(name)


@pytest.mark.parametrize("name", ["random", "greedy", "search:20", "net", "master:2"])
def test_a_copied_bot_goes_on_as_the_original_does(name):
    view, bot = Game(seed=1, first=0).view(0), make_bot(name, seed=1)
    bot.choose(view)
    twin = copy.deepcopy(bot)
    assert [twin.choose(view) for _ in range(9)] == [bot.choose(view) for _ in range(9)]
