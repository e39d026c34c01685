"""A whole game to think with, for a bot that has only a view."""

from samurai_duel.counting.worlds import Worlds
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game
from samurai_duel.engine.position import write_position
from samurai_duel.engine.snapshot import remember
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View, infoset_of

_CASES = 256


def sample_game(view: View, seed: int | None = None) -> Game:
    """A game that looks like this view, with the hidden cards drawn by their odds."""
    infoset = infoset_of(view)
    key = seeds.derive(seeds.checked_seed(seed), "world")
    worlds, world = Worlds(infoset, _CASES, key), State(infoset.state.layout)
    worlds.sample(world, key)
    face_down = list(infoset.face_down)
    for side in {0, 1} - {infoset.seat}:
        slots = zip(worlds.face_down(side), face_down[side], strict=True)
        face_down[side] = tuple((kind, cost, turn) for kind, (_, cost, turn) in slots)
    position = write_position(world, face_down)
    game = Game.from_position(position, cards=view.cards, rules=view.rules, seed=key)
    remember(game, face_down, infoset.state.counted, infoset.state.known, infoset.cleared)
    return game
