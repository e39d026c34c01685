"""The whole moves that are worth weighing. A card and its payment are one move."""

from collections import Counter, defaultdict

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.engine.game import Game
from samurai_duel.engine.state import State
from samurai_duel.engine.view import View, sight_of
from samurai_duel.knowledge.guess import sample_game
from samurai_duel.knowledge.instinct import Instinct
from samurai_duel.knowledge.worlds import any_world

Line = tuple[int, ...]  # cards that are given up come in the set's order

_PAYMENTS = 3  # kept for each card
_MOST_MOVES = 24


def likely_moves(view: View, instinct: Instinct | None) -> list[Line]:
    """The likeliest first, by the network or else by `greedy`."""
    if view.step == "pay":
        return list(_giving_up(view, view.owed, instinct))
    if view.step == "discard":
        excess = view.sides[view.player].hand_size - view.rules.hand_limit
        return list(_giving_up(view, excess, instinct))
    odds = _odds(view, instinct)
    ranked: dict[Line, float] = {}
    game = sample_game(view, 0) if view.step == "place" else None
    for action in sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_MOVES]:
        payments: dict[Line, float] = {(): 1.0}
        if game and (paying := _after(game, action).view(view.seat)).step == "pay":
            payments = _giving_up(paying, paying.owed, instinct)
        ranked |= {(action, *paid): odds[action] * chance for paid, chance in payments.items()}
    return sorted(ranked, key=ranked.__getitem__, reverse=True)[:_MOST_MOVES]


def _giving_up(view: View, count: int, instinct: Instinct | None) -> dict[Line, float]:
    """The likeliest few ways to pay or discard so many cards."""
    ways: dict[Line, float] = {(): 1.0}
    games: dict[Line, Game] = {(): sample_game(view, 0)}
    for _ in range(count):
        longer: defaultdict[Line, float] = defaultdict(float)
        steps = {}
        for way, chance in ways.items():
            for action, share in _odds(games[way].view(view.seat), instinct).items():
                line = tuple(sorted((*way, action)))
                longer[line] += chance * share
                steps[line] = games[way], action
        ways = dict(Counter(longer).most_common(_PAYMENTS))
        games = {line: _after(*steps[line]) for line in ways}
    return ways


def _after(game: Game, action: int) -> Game:
    twin = game.copy()
    twin.apply(action)
    return twin


def _odds(view: View, instinct: Instinct | None) -> dict[int, float]:
    if instinct is None:
        usual = GreedyBot().choose(view)
        return {action: 1.0 if action == usual else 0.5 for action in view.legal_actions()}
    world = State(instinct.layout)
    any_world(sight_of(view), world)
    return instinct.policy(world)
