"""A whole game to think with, for a bot that has only a view."""

from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.engine.position import write_position
from samurai_duel.engine.snapshot import remember
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View, sight_of
from samurai_duel.knowledge.worlds import Worlds

_CASES = 256


def sample_game(view: View, seed: int | None = None) -> Game:
    """A game that looks like this view, with the hidden cards drawn by their odds."""
    sight = sight_of(view)
    key = seeds.derive(seeds.checked_seed(seed), "world")
    worlds, world = Worlds(sight, _CASES, key), State(sight.state.layout)
    worlds.sample(world, key)
    face_down = list(sight.face_down)
    for side in {0, 1} - {sight.seat}:
        slots = zip(worlds.face_down(side), face_down[side], strict=True)
        face_down[side] = tuple((kind, cost, turn) for kind, (_, cost, turn) in slots)
    position = write_position(world, face_down)
    game = Game.from_position(position, cards=view.cards, rules=view.rules, seed=key)
    remember(game, face_down, sight.state.counted)
    return game
