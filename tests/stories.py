"""Helpers that let a test read like a short story of a game."""

from samurai_duel import CardSet, Game, Rules, Script
from samurai_duel.bots.builtin import greedy_for
from samurai_duel.engine.view import infoset_of
from samurai_duel.search.forced_win import ForcedWin


def table(mine=None, theirs=None, *, cards=None, draws=((), ()), rules=None, **moment):
    """Seat 0 to move at step `activate`, with its field ready.

    Each side holds a card unless its hand is given, so that no fresh hand surprises a story.
    """
    cards = cards or CardSet.standard()
    spare = [cards[len(cards) - 1].id]
    mine = {"hand": spare, **(mine or {})}
    sides = [{"ready": mine.get("field", []), **mine}, {"hand": spare, **(theirs or {})}]
    return Game.from_position(
        {"turn": 3, "step": "activate", "sides": sides, **moment},
        cards=cards,
        rules=Rules(**rules or {}),
        seed=1,
        dealer=Script(*draws),
    )


def play(game, *actions):
    for action in actions:
        game.apply(game.parse(action))
    return game


def legal(game):
    return [game.name(action) for action in game.legal_actions()]


def side(game, seat=0):
    return game.position()["sides"][seat]


def samurai(name, power=1, effect=None, **more):
    return {"type": "samurai", "power": power, **tactic(name, effect, **more, type="samurai")}


def tactic(name, effect, **more):
    return {"name": name, "type": "tactic", "copies": 2, "cost": 0, "effect": effect, **more}


def special(name, effect, **more):
    return tactic(name, effect, type="special", **more)


def card_set(*cards):
    """These cards, and enough plain ones to draw from."""
    return CardSet.from_dict({"cards": [*cards, samurai("filler", copies=10)]})


def whole_deck(seat=0):
    return [card.id for card in CardSet.standard() for _ in range(card.copies[seat])]


def all_but(*ids):
    left = whole_deck()
    for card_id in ids:
        left.remove(card_id)
    return left


def can_win_this_turn(game, seen=None):
    """By trying everything, through the public interface."""
    seen = set() if seen is None else seen
    for action in game.legal_actions():
        after = game.copy()
        after.apply(action)
        if after.result or after.player != game.player:
            if after.result and after.result.winner == game.player:
                return True
        elif (position := repr(after.position())) not in seen:
            seen.add(position)
            if can_win_this_turn(after, seen):
                return True
    return False


def blundered(rules=None):
    """Seat 0 could win with its Archer, but ends the turn, and loses."""
    mine = {"points": 11, "reserve": ["archer"]}
    game = table(mine, {"points": 9, "field": ["champion"]}, rules=rules)
    return play(game, "end", "skip", "attack champion shogun")


def win_search(game, *budget):
    """For the player to move."""
    seen = infoset_of(game.view(game.player))
    return ForcedWin(seen, greedy_for(seen.state.layout), *budget)
