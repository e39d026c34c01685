import logging
import random
from collections import Counter

import pytest

from samurai_duel import CardSet, Game, Rules, make_bot, play_match
from samurai_duel.bots import master, network_choice
from samurai_duel.bots.registry import LEVELS
from tests.random_games import moments
from tests.stories import can_win_this_turn, samurai, table, win_search
from tests.twins import sampled_twins


@pytest.fixture(autouse=True)
def _nothing_said_yet(monkeypatch):
    monkeypatch.setattr(master.log, "disabled", False)
    master.say_it_falls_back.cache_clear()


def finish_the_turn(bot, game):
    seat = game.player
    while game.player == seat and game.result is None:
        game.apply(bot.choose(game.view(seat)))
    return game.result and game.result.winner == seat


@pytest.mark.parametrize("seed", range(12))
def test_master_and_every_level_choose_legally_with_any_cards(seed):
    bots = [make_bot("master:1", seed), *(level(seed, 0.0001) for level in LEVELS.values())]
    for number, game in enumerate(moments(seed)):
        for bot in bots if game.result is None and number % 3 == 0 else ():
            assert bot.choose(game.view(game.player)) in game.legal_actions()


def test_the_network_beats_search_with_either_start():
    assert play_match("net", "search:50", 100, seed=1).score > 0.7
    assert play_match("net", "search:50", 100, seed=1, rules=Rules(head_start=2)).score > 0.7


def small_turns(seeds):
    """Moments whose turn can be tried in full. A draw could swell a hand without end."""
    for seed in seeds:
        for game in moments(seed):
            mine = game.view(game.player).sides[game.player]
            draws = any(card.effect == "draw" and card.amount > 1 for card in game.cards)
            if game.result or draws or len(mine.field + mine.reserve) > 3 or mine.hand_size > 3:
                continue
            yield game.copy()


def test_master_never_misses_a_win_within_the_turn_and_claims_no_other():
    wins = others = 0
    for game in small_turns(seed for seed in range(100) if seed % 4 != 3):  # the basic sets
        claimed = win_search(game).winning_action() >= 0
        assert claimed == can_win_this_turn(game)
        assert not claimed or finish_the_turn(make_bot("master:1", 1), game)
        wins, others = wins + claimed, others + (not claimed)
    assert min(wins, others) > 50


def test_master_spares_a_samurai_to_win_by_an_empty_deck():
    cards = CardSet.from_dict({"cards": [samurai("guard", copies=[6, 2])]})
    game = table({"field": ["guard"]}, {"field": ["guard"]}, cards=cards)
    assert finish_the_turn(make_bot("master:1", 1), game)
    assert game.result.reason == "no-cards"


@pytest.mark.parametrize("name", ["net", "master:20"])
def test_a_face_down_card_can_not_be_read_from_the_hand(name):
    mixed = 0
    for seed in range(30):
        view = Game(seed, first=0).view(0)
        chosen = Counter(make_bot(name, each).choose(view) for each in range(12))
        mixed += len(chosen) > 1
    assert mixed >= 5


@pytest.mark.parametrize("seed", range(6))
def test_twins_with_a_long_history_get_the_same_choice(seed):
    for game, twin in sampled_twins(seed):
        for name in ("net", "master:4"):
            one, other = (make_bot(name, seed).choose(each.view(0)) for each in (game, twin))
            assert one == other


def test_a_fixed_budget_is_repeatable_in_any_number_of_processes():
    one, two = (play_match("master:2", "net", 4, seed=1, jobs=jobs) for jobs in (1, 2))
    assert one == two


@pytest.mark.parametrize("helps", [True, False])
@pytest.mark.parametrize(
    ("setting", "has_its_own"),
    [
        ({}, True),
        ({"rules": Rules(head_start=2)}, True),
        ({"rules": Rules(head_start=3)}, False),
        ({"rules": Rules(ties="defender")}, False),
        ({"cards": CardSet.bundled("clans")}, False),
    ],
)
def test_master_says_once_when_no_network_helps(setting, has_its_own, helps, caplog, request):
    if not helps:
        request.getfixturevalue("untrained")
    view = Game(1, first=0, **setting).view(0)
    with caplog.at_level(logging.WARNING):
        for seed, name in enumerate(["master:2", "master:2", "net"]):
            assert make_bot(name, seed).choose(view) in view.legal_actions()
    said = ["plays as search" in line for line in caplog.messages]
    assert said == [True] * (not (helps or has_its_own))


def test_renamed_cards_keep_the_network():
    data = CardSet.standard().to_dict()
    for number, card in enumerate(data["cards"]):
        card.update(id=f"c{number}", name=f"Card {number}")
    views = (Game(1, first=0, cards=cards).view(0) for cards in (None, CardSet.from_dict(data)))
    assert len({make_bot("net", 1).choose(view) for view in views}) == 1


@pytest.mark.parametrize(("lang", "said"), [("en", "plays as search"), ("fa", "شبکه‌ای ندارد")])
def test_the_commands_say_once_that_master_falls_back(samurai, untrained, lang, said):
    setting = "--cards", "clans", "--lang", lang
    match = samurai("match", "master:1", "greedy", "--games", 2, "--jobs", 2, *setting)
    assert (match.status, match.err.count(said), len(match.err.splitlines())) == (0, 1, 1)
    assert samurai("play", "--bot", "master:1", *setting).out.count(said) == 1


@pytest.mark.parametrize("seed", range(20))
def test_the_novice_slips_but_never_passes_up_a_turn_or_an_attack(seed):
    game, novice, greedy = Game(seed), LEVELS["novice"](seed, 1), make_bot("greedy")
    rng, slips = random.Random(seed), 0
    while game.result is None:
        view = game.view(game.player)
        chosen, usual = (view.name(bot.choose(view)) for bot in (novice, greedy))
        slips += chosen != usual
        assert chosen == usual or chosen not in ("skip", "end", "decline")
        game.apply(game.parse(rng.choice([chosen, usual])))
    assert slips


def test_the_check_of_a_set_stops_within_an_endless_game(monkeypatch):
    idle = {"type": "samurai", "copies": 8, "cost": 1, "power": 0, "name": "Idler"}
    cards, games = CardSet.from_dict({"cards": [idle]}), []
    monkeypatch.setattr(network_choice, "_MOST_EFFORT", 20_000)
    monkeypatch.setattr(
        network_choice, "Game", lambda *a, **k: games.append(Game(*a, **k)) or games[-1]
    )
    assert network_choice.play_check(cards, Rules(turn_limit=1000)) == 0
    assert [game.result for game in games] == [None, None]
