"""Weakly played games, and whether the coach's chances hold through a turn."""

import random
from itertools import pairwise

from samurai_duel import Game, make_bot
from samurai_duel.bots.novice import NoviceBot
from samurai_duel.coach.hints import hint

STYLES = ("idle", "erratic", "hoarding", "idle", "erratic", "tiring", "random", "novice")


def weak_game(style, seed, **setting):
    """Seat 0 plays in this style, against a good player. Gives the game, and seat 0's choices.

    Four styles begin well. Then `tiring` plays at random, `idle` passes, `hoarding` only places,
    and `erratic` passes or plays at random half of the time.
    """
    game, pick, choices = Game(seed, **setting), random.Random(seed), []
    good = make_bot("search:100" if setting else "master:8", seed)
    weak = NoviceBot(seed) if style == "novice" else make_bot("random", seed)
    change = 0 if style in ("random", "novice") else pick.randrange(5, 13)
    while game.result is None:
        view = game.view(game.player)
        if view.seat == 0 and len(view.legal) > 1:
            choices.append(game.copy())
        now = style if view.seat == 0 and view.turn >= change else "good"
        if now == "erratic":
            now = pick.choice(["good", "good", "idle", "random"])
        passes = {"idle": {"skip", "end"}, "hoarding": {"end"}}.get(now, set()) & set(view.legal)
        bot = good if now in ("good", "hoarding") else weak
        game.apply(game.parse(passes.pop()) if passes else bot.choose(view))
    return game, choices


def nothing_new(before, after):
    """Between these two views, the same player has seen no new card."""
    mine, later = before.sides[before.seat], after.sides[before.seat]
    kept = (before.seat, before.turn, mine.deck_size) == (after.seat, after.turn, later.deck_size)
    return kept and later.hand_size <= mine.hand_size


def review_steps(review):
    """Each judged choice that another follows with nothing new seen, with that other."""
    pairs = pairwise(review.points)
    return [pair for pair in pairs if nothing_new(pair[0].choice.view, pair[1].choice.view)]


def false_mistakes(review):
    """Those whose turn could still get back half of the loss, by the review's own next figure."""
    following = {one.choice.at: other.before for one, other in review_steps(review)}
    return [
        each
        for each in review.mistakes
        if following.get(each.choice.at, 0) - each.played.chance > each.loss / 2
    ]


def hint_gaps(game):
    """For each suggestion: the best chance that a hint gives after it, less its own."""
    view = game.view(game.player)
    for suggestion in hint(view):
        after = game.copy()
        for name in suggestion.actions:
            after.apply(after.parse(name))
        later = after.view(game.player)
        if later.legal and nothing_new(view, later):
            yield hint(later)[0].chance - suggestion.chance
