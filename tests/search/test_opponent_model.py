import math
import random
from array import array
from collections import Counter

import pytest

from samurai_duel import Game, make_bot
from samurai_duel.bots.master import MasterBot
from samurai_duel.coach.evaluator import MoveEvaluator
from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine.state import State
from samurai_duel.engine.view import infoset_of
from samurai_duel.network.files import shipped_network
from samurai_duel.network.inference import Inference
from samurai_duel.network.model import Design, Network
from samurai_duel.search.opponent_model import OpponentModel
from tests.random_games import language_game, moments

SAMPLES = 200


def surprises(game):
    """At the opponent's true hand and face-down cards: by counting alone, and with tells."""
    infoset, truth = infoset_of(game.view(0)), game._state
    layout, world = truth.layout, State(truth.layout)
    worlds, opponent_model = (
        Worlds(infoset, 256, 1),
        OpponentModel(infoset, Inference(shipped_network(), layout), 1),
    )
    counted, told = Counter(), Counter()

    def hidden(state):
        return layout.ids(1, state.hand[1]), layout.ids(1, state.reserve[1] | state.placed[1])

    for key in range(SAMPLES):
        worlds.sample(world, key)
        counted[hidden(world)] += 1
        told[hidden(world)] += opponent_model.weight(world, worlds, key)
    shares = (odds[hidden(truth)] / odds.total() for odds in (counted, told))
    return [-math.log(share + 1 / SAMPLES) for share in shares]


def test_the_opponents_moves_tell_more_than_counting_alone():
    found = []
    for seed in range(25):
        game, bot = Game(seed), make_bot("net", seed)
        while game.result is None:
            if game.player == 0 and game.view(0).step == "place":
                found.append(surprises(game))
            game.apply(bot.choose(game.view(game.player)))
    counted, told = (sum(column) / len(found) for column in zip(*found, strict=True))
    assert told < counted - 0.3


@pytest.mark.parametrize("seed", range(6))
def test_a_network_can_search_and_advise_with_the_whole_card_language(seed):
    start = language_game(seed)
    design = Design(start.cards, start.rules, 0, (64,), 64)
    rng = random.Random(seed)
    network = Network(design, array("f", (rng.gauss(0, 0.05) for _ in range(design.size))))
    bot = MasterBot(seed, 3, network=network)
    for number, game in enumerate(moments(seed, language_game)):
        if number % 11 == 10 and game.result is None:
            view = game.view(game.player)
            assert bot.choose(view) in view.legal_actions()
            evaluator = MoveEvaluator(view, network)
            assert all(
                0 <= each <= 1
                for each in evaluator.evaluate(evaluator.moves[:2], 2).chances.values()
            )
