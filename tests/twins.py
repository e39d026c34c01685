"""Pairs of games that differ only in what one seat can't know."""

import random

from samurai_duel import Game, Script, make_bot
from samurai_duel.counting.history_sampler import sampled_moves
from samurai_duel.engine.stepwise import Stepwise
from samurai_duel.engine.view import infoset_of
from tests.random_games import moments, random_game


def twin_position(game, seat, seed):
    """The position with the other seat's hidden cards dealt again, each face-down cost kept."""
    position, rng = game.position(), random.Random(seed)
    theirs = position["sides"][1 - seat]
    face_down = theirs["reserve"] + [theirs["placed"]] * bool(theirs["placed"])
    shown = theirs.get("shown", 0)
    pool = theirs["deck"] + theirs["hand"] + face_down[shown:]
    rng.shuffle(pool)
    for slot, card in enumerate(face_down[shown:], shown):
        alike = next(each for each in pool if game.cards[each].cost == game.cards[card].cost)
        face_down[slot] = pool.pop(pool.index(alike))
    theirs["placed"] = face_down.pop() if theirs["placed"] else None
    held = len(theirs["hand"])
    theirs.update(reserve=face_down, hand=pool[:held], deck=pool[held:])
    return position


def twins(seed, every=5, start=random_game):
    """(seat, game, twin) along a random game. They have different seeds too."""
    for number, game in enumerate(moments(seed, start)):
        if number % every == 0:
            for seat in (0, 1):
                setting = {"cards": game.cards, "rules": game.rules}
                one = Game.from_position(game.position(), seed=1, **setting)
                other = Game.from_position(twin_position(game, seat, number), seed=2, **setting)
                yield seat, one, other


def twins_with_history():
    """Two games from the deal on, which seat 0 can't tell apart. It is to move in both."""
    mine = ["archer", "ashigaru", "war-cry", "zen-calm", "champion", "swordsman", "swordsman"]
    games = []
    for seed, hidden, rest in ((1, "swordsman", "war-cry"), (2, "archer", "champion")):
        theirs = [hidden, "ashigaru", "ashigaru", rest, "zen-calm", hidden]
        game = Game(seed, first=0, dealer=Script(mine, theirs))
        for action in ("skip", "end", f"place {hidden}", "pay ashigaru", "pay ashigaru", "end"):
            game.apply(game.parse(action))
        games.append(game)
    return games


def sampled(game, seat, seed):
    """A whole game that this seat can't tell from the given one."""
    first, *moves = sampled_moves(infoset_of(game.view(seat)), seed)
    steps, draws, actions = Stepwise(game._state.layout), ([], []), []
    picks = [], []
    steps.apply(first)
    for move in moves:
        if steps.awaits_chance() and steps.state.picking:
            picks[steps.state.drawer].append(game.cards[move].id)
        elif steps.awaits_chance():
            draws[steps.state.drawer].append(game.cards[move].id)
        else:
            actions.append(move)
        steps.apply(move)
    twin = Game(seed, cards=game.cards, rules=game.rules, first=first, dealer=Script(*draws))
    twin._picker = Script(*picks)
    for action in actions:
        twin.apply(action)
    return twin


def sampled_twins(seed):
    """(game, twin) at some of seat 0's choices in a game between good players."""
    game, bot, rng = Game(seed), make_bot("net", seed), random.Random(seed)
    while game.result is None:
        if game.player == 0 and len(game.legal_actions()) > 1 and rng.random() < 0.3:
            yield game, sampled(game, 0, seed)
        game.apply(bot.choose(game.view(game.player)))
