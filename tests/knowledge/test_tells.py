import math
from collections import Counter

from samurai_duel import Game, make_bot
from samurai_duel.bots.networks import shipped_network
from samurai_duel.engine.state import State
from samurai_duel.engine.view import sight_of
from samurai_duel.knowledge.instinct import Instinct
from samurai_duel.knowledge.tells import Tells
from samurai_duel.knowledge.worlds import Worlds

SAMPLES = 200


def surprises(game):
    """At the opponent's true hand and face-down cards: by counting alone, and with tells."""
    sight, truth = sight_of(game.view(0)), game._state
    layout, world = truth.layout, State(truth.layout)
    worlds, tells = Worlds(sight, 256, 1), Tells(sight, Instinct(shipped_network(), layout), 1)
    counted, told = Counter(), Counter()

    def hidden(state):
        return layout.ids(1, state.hand[1]), layout.ids(1, state.reserve[1] | state.placed[1])

    for key in range(SAMPLES):
        worlds.sample(world, key)
        counted[hidden(world)] += 1
        told[hidden(world)] += tells.weight(world, worlds, key)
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
