import hashlib
import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from samurai_duel import CardSet, Game, Rules, make_bot, play_match
from samurai_duel.bots import network_choice
from samurai_duel.bots.network_choice import general_helps, network_for
from samurai_duel.bots.trained import fitted
from samurai_duel.cards.ability import Ability, Step
from samurai_duel.cards.card import words_of
from samurai_duel.cards.card_set import BUNDLED, OFFERED, unchecked_set
from samurai_duel.cards.vocabulary import WORDS
from samurai_duel.engine.layout import layout_of
from samurai_duel.engine.rules import READINGS
from samurai_duel.engine.view import infoset_of
from samurai_duel.network.card_features import describe
from samurai_duel.network.files import general_network, shipped_network
from samurai_duel.network.general import GeneralNetwork
from samurai_duel.network.inference import Inference
from samurai_duel.network.matrices import Matrix
from samurai_duel.rl.training import generated_sets
from tests.random_games import language_game, moments
from tests.stories import samurai, tactic
from tests.twins import sampled


def inference_for(game):
    layout = game._state.layout
    return Inference(fitted(layout, general_network()), layout)


def odds_by_name(game):
    policy = inference_for(game).policy(game._state)
    return {game.name(action): chance for action, chance in policy.items()}


def training_sets(count):
    chance, barred = random.Random(5), generated_sets.held_out_cards()
    sizes = (generated_sets.kinds_of_a_set(chance) for _ in range(count))
    return [generated_sets.training_set(chance, kinds, barred) for kinds in sizes]


@pytest.mark.parametrize("seed", range(112, 136))
def test_the_features_are_the_same_in_every_world_that_a_view_allows(seed):
    inference, secrets_differ = None, False
    for number, game in enumerate(moments(seed, language_game)):
        if game.result is None:
            inference = inference or inference_for(game)
            features, secrets = inference.inputs(game._state)
            worlds = [infoset_of(game.view(game.player)).any_world()]
            worlds += [sampled(game, game.player, seed)._state] if number % 7 == 0 else []
            others = [inference.inputs(world) for world in worlds]
            assert all(each[0] == features for each in others)
            assert min(features) >= 0
            secrets_differ |= others[0][1] != secrets
    assert secrets_differ or len(game.cards) < 5


def test_the_order_and_names_of_the_cards_and_the_seats_make_no_difference():
    clans = CardSet.bundled("clans").to_dict()["cards"]
    turned = [card | {"copies": card["copies"][::-1], "name": card["id"]} for card in clans[::-1]]
    mine = {"hand": ["raider", "tiger-lord", "charge", "ambush"], "field": ["duellist"]}
    theirs = {"hand": ["tribute"], "field": ["sentry"], "specials": ["stone-wall"]}
    one, other = (
        Game.from_position(position, cards=CardSet.from_dict({"cards": cards}))
        for cards, position in (
            (clans, {"sides": [mine, theirs], "player": 0, "step": "place"}),
            (turned, {"sides": [theirs, mine], "player": 1, "step": "place"}),
        )
    )
    assert len(odds_by_name(one)) == 5
    assert odds_by_name(one) == pytest.approx(odds_by_name(other), abs=1e-4)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"power": 5}, {"power": 1}),
        ({"effect": "score 4"}, {"effect": "sentry"}),
        ({"effect": "on turn: score 2"}, {"effect": "on fall: guard 1"}),
    ],
)
def test_it_reads_which_of_two_cards_is_the_better(better, worse):
    plain = samurai("plain", 2, cost=1, copies=9)
    for a, b, best in ((better, worse, "place a"), (worse, better, "place b")):
        cards = [
            plain,
            *(
                plain | {"id": id, "name": id, "copies": 3} | each
                for id, each in zip("ab", (a, b), strict=True)
            ),
        ]
        position = {"sides": [{"hand": ["a", "b", "plain", "plain"]}, {"hand": ["plain"] * 4}]}
        game = Game.from_position(
            position | {"step": "place"}, cards=CardSet.from_dict({"cards": cards})
        )
        odds = odds_by_name(game)
        assert max("place a", "place b", key=odds.get) == best


@pytest.mark.parametrize("name", OFFERED)
def test_it_helps_with_every_bundled_set_unseen(real_check, name):
    cards = CardSet.bundled(name)
    assert general_helps(cards, Rules())
    assert play_match("net@general", "greedy", 200, seed=1, cards=cards).score > 0.6
    assert (network_for(layout_of(cards, Rules())) is shipped_network()) == (name == "standard")


def test_a_network_that_beats_only_greedy_or_nobody_is_found_not_to_help(real_check, monkeypatch):
    layers = dict(general_network().layers)
    width, numbers = layers["policy"]
    layers["policy"] = Matrix(width, type(numbers)("f", [0]) * len(numbers))
    aimless = GeneralNetwork(general_network().design, layers)
    monkeypatch.setattr(network_choice, "general_network", lambda: aimless)
    layout = layout_of(CardSet.bundled("siege"), Rules(turn_limit=199))  # as yet unchecked
    assert network_for(layout) is None


def test_a_set_with_no_effect_at_all_or_with_64_kinds_folds():
    for cards in ([samurai("a", copies=9)], [samurai(f"c{n}", copies=1) for n in range(64)]):
        view = Game(1, first=0, cards=CardSet.from_dict({"cards": cards})).view(0)
        assert make_bot("net").choose(view) in view.legal_actions()


def test_folding_imports_neither_numpy_nor_torch():
    program = (
        "import sys, samurai_duel as s; s.play_match('net', 'greedy', 1, jobs=1, "
        "cards=s.CardSet.bundled('shadows')); sys.exit(bool({'numpy', 'torch'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_word_that_the_network_has_never_met_is_passed_over(monkeypatch):
    cards = CardSet.from_dict({"cards": [samurai("a", copies=9), tactic("b", "spy")]})
    newer = unchecked_set(
        cards.name, (cards[0], replace(cards[1], abilities=(Ability((Step("haunt"),)),)))
    )
    assert "haunt" in describe(newer, Rules()).steps[0]
    one, other = (general_network().fold(each, Rules()).weights for each in (cards, newer))
    assert one != other


def test_generated_sets_are_valid_and_cover_the_language_the_rules_and_the_labs_blank():
    sets = training_sets(400)
    for cards, _ in sets:
        assert cards[-1].id == "blank" or tuple(CardSet.from_dict(cards.to_dict())) == tuple(cards)
    assert {word for cards, _ in sets for card in cards for word in words_of(card)} == set(WORDS)
    for name, readings in READINGS.items():
        assert {getattr(rules, name) for _, rules in sets} == set(readings)
    assert 20 < sum(cards[-1].id == "blank" for cards, _ in sets) < 100
    assert (
        60
        < sum(sum(each.copies[0] != each.copies[1] for each in cards) > 2 for cards, _ in sets)
        < 200
    )


def test_training_never_gets_a_bundled_set_or_one_of_the_test_split(monkeypatch):
    fresh = training_sets(1)[0]
    barred = [generated_sets.Generated(CardSet.bundled(name), Rules()) for name in BUNDLED]
    offered = iter([*barred, generated_sets.held_out_set(49), fresh])
    monkeypatch.setattr(generated_sets, "_generate", lambda *_, **__: next(offered))
    assert training_sets(1) == [fresh]


def test_the_test_split_stays_the_same():
    split = map(generated_sets.held_out_set, range(generated_sets.TEST_SETS))
    text = json.dumps([(cards.to_dict(), rules.to_dict()) for cards, rules in split])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "5baeb6585bea"
