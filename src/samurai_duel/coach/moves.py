"""The whole moves that are worth weighing. A card and its payment are one move."""

from collections import Counter, defaultdict

from samurai_duel.bots.builtin import GreedyBot
from samurai_duel.counting.sample_game import sample_game
from samurai_duel.engine.consequences import cards_due
from samurai_duel.engine.game import Game
from samurai_duel.engine.view import View, infoset_of
from samurai_duel.network.inference import Inference

WholeMove = tuple[int, ...]  # cards that are given up come in the set's order

_PAYMENTS = 3  # kept for each card
_MOST_MOVES = 24


def likely_moves(view: View, inference: Inference | None) -> list[WholeMove]:
    """The likeliest first, by the network or else by `greedy`."""
    if due := cards_due(view):
        return list(_giving_up(view, due, inference))
    odds = _odds(view, inference)
    ranked: dict[WholeMove, float] = {}
    game = sample_game(view, 0) if view.step == "place" else None
    for action in sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_MOVES]:
        payments: dict[WholeMove, float] = {(): 1.0}
        if game and (paying := _after(game, action).view(view.seat)).step == "pay":
            payments = _giving_up(paying, paying.owed, inference)
        ranked |= {(action, *paid): odds[action] * chance for paid, chance in payments.items()}
    return sorted(ranked, key=ranked.__getitem__, reverse=True)[:_MOST_MOVES]


def _giving_up(view: View, count: int, inference: Inference | None) -> dict[WholeMove, float]:
    """The likeliest few ways to pay or discard so many cards."""
    ways: dict[WholeMove, float] = {(): 1.0}
    games: dict[WholeMove, Game] = {(): sample_game(view, 0)}
    for _ in range(count):
        longer: defaultdict[WholeMove, float] = defaultdict(float)
        steps = {}
        for way, chance in ways.items():
            for action, share in _odds(games[way].view(view.seat), inference).items():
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


def _odds(view: View, inference: Inference | None) -> dict[int, float]:
    if inference is None:
        usual = GreedyBot().choose(view)
        return {action: 1.0 if action == usual else 0.5 for action in view.legal_actions()}
    return inference.policy(infoset_of(view).any_world())
