import math
from collections import Counter

from samurai_duel import Game, make_bot
from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine.state import State
from samurai_duel.engine.view import infoset_of
from samurai_duel.network.files import shipped_network
from samurai_duel.network.inference import Inference
from samurai_duel.search.opponent_model import OpponentModel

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
