"""How hard a clan puzzle is, which cards its solution needs, and which idea it turns on."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from samurai_duel import CardSet, Game, make_bot
from samurai_duel.cards.card import words_of
from samurai_duel.engine import events
from scripts.puzzle_proof import (
    Position,
    face_down,
    is_turn_over,
    is_won,
    outcomes,
    win_search,
    winning_action,
    with_side,
)

MOST_BITS = 2  # for one decision: a long list of targets is soon read


class Solution(NamedTuple):
    """Each decision adds to `difficulty` the bits by which a guess is unlikely to keep the win,
    and one more if the obvious action loses it.
    """

    actions: tuple[str, ...]
    happenings: tuple[events.Event, ...]
    difficulty: float


def like(game: Game, position: Position) -> Game:
    return Game.from_position(position, cards=game.cards, rules=game.rules, seed=0)


def can_win(game: Game, position: Position) -> bool:
    return winning_action(like(game, position)) is not None


def obvious_endings(game: Game) -> Iterator[Game]:
    """Where `greedy` leaves the turn, after each random pick."""
    bot, waiting = make_bot("greedy"), [game]
    while waiting:
        now = waiting.pop()
        if is_turn_over(now) or now.name(action := bot.choose(now.view(0))) == "end":
            yield now
        else:
            following = outcomes(now, action)
            # Its own draws don't change what it does in the rest of the turn.
            waiting += {each.view(0).sides[1].discards: each for each in following}.values()


def obvious_results(game: Game) -> set[bool]:
    """Whether `greedy` wins this turn. It has both answers only if a random pick decides."""
    return set(map(is_won, obvious_endings(game)))


def solve(puzzle: Game) -> Solution:
    game, bot, actions, difficulty = puzzle.copy(), make_bot("greedy"), [], 0.0
    while not is_turn_over(game):
        search, action = win_search(game), winning_action(game)
        assert action is not None
        tempting = [each for each in game.legal_actions() if game.name(each) != "end"]
        winning = sum(search.wins_after((each,)) for each in tempting)
        difficulty += min(math.log2(len(tempting) / max(winning, 1)), MOST_BITS)
        difficulty += action != bot.choose(game.view(0))  # the search tries that one first
        actions.append(game.name(action))
        game.apply(action)
    return Solution(tuple(actions), game.view(0).history, difficulty)


def needed_cards(game: Game, solution: Solution) -> frozenset[str]:
    """The solver's cards without which there is no win, and those that they bring into play."""
    position = game.position()
    mine, needed = position["sides"][0], set()
    for zone in ("reserve", "field", "specials", "hand")[: 4 if position["step"] == "place" else 3]:
        for card in set(mine[zone]):
            rest = [each for each in mine[zone] if each != card]
            ready = rest if zone == "field" else mine["ready"]
            if not can_win(game, with_side(position, 0, **{zone: rest}, ready=ready, shown=0)):
                needed.add(card)
    if mine["placed"] and not can_win(game, with_side(position, 0, placed=None, shown=0)):
        needed.add(mine["placed"])
    summoned = (each for each in solution.happenings if isinstance(each, events.Summoned))
    return frozenset(needed | {each.target for each in summoned if each.card in needed})


def ambush_matters(game: Game, solution: Solution) -> bool:
    """One springs, and either spoils the obvious line or costs a point."""
    if not any(isinstance(each, events.Ambushed) for each in solution.happenings):
        return False
    safe = with_side(game.position(), 1, reserve=[], placed=None, shown=0)
    if obvious_results(like(game, safe)) != obvious_results(game):
        return True
    points = safe["sides"][0]["points"]
    return points > 0 and can_win(game, with_side(safe, 0, points=points - 1))


def condition_matters(game: Game, needed: frozenset[str]) -> bool:
    """There is no win once the solution's cards lose the parts that begin with `if`."""
    cards = [
        replace(card, abilities=tuple(part for part in card.abilities if not part.condition))
        if card.id in needed
        else card
        for card in game.cards
    ]
    if cards == list(game.cards):
        return False
    if any(card.type != "samurai" and not card.abilities for card in cards):
        return True  # that card is needed, and does nothing else
    plain = CardSet.from_dict({"cards": [card.to_dict() for card in cards]})
    return winning_action(Game.from_position(game.position(), cards=plain, seed=0)) is None


def idea_of(game: Game, solution: Solution, needed: frozenset[str]) -> str:
    """The first that fits. Those that are harder to see come first."""
    theirs = game.position()["sides"][1]
    own = {word for card in needed for word in words_of(game.cards[card])}
    against = {word for card in theirs["field"] for word in words_of(game.cards[card])}

    def done(*kinds: type[events.Event]) -> list[dict[str, object]]:
        happened = (vars(each) for each in solution.happenings if isinstance(each, kinds))
        return [each for each in happened if each["seat"] == 0 and each["card"] in needed]

    def by_one_with(word: str, kind: type[events.Event]) -> bool:
        return any(word in words_of(game.cards[str(each["card"])]) for each in done(kind))

    attackers = [each["card"] for each in done(events.Defeated, events.Struck)]
    chains = (card for card in needed if "relentless" in words_of(game.cards[card]))
    triggers = {each["trigger"] for each in done(events.Triggered)}
    paid = {each.card for each in solution.happenings if isinstance(each, events.Paid)}
    has_stealth = bool(theirs["field"]) and by_one_with("stealth", events.Struck)
    fits = {
        # The obvious line gives the opponent its last points.
        "restraint": any(each.result and each.result.winner == 1 for each in obvious_endings(game)),
        "ambush": bool(face_down(theirs)) and ambush_matters(game, solution),
        "payment": "on paid" in triggers
        or any(each["target"] in paid for each in done(events.Summoned)),
        "relentless": by_one_with("relentless", events.Defeated)
        and any(attackers.count(card) > 1 for card in chains),
        "bodyguard": "bodyguard" in against and has_stealth,
        "riposte": any(isinstance(each, events.Riposted) for each in solution.happenings),
        "trigger": bool(triggers - {"on paid", "on strike"}),
        "hasten": "hasten" in own
        and any(isinstance(each, events.Hastened) for each in solution.happenings),
        "sacrifice": bool(done(events.Sacrificed)),
        "summon": bool(done(events.Summoned)),
        "condition": condition_matters(game, needed),
        "removal": bool(done(events.Destroyed, events.Repelled, events.Swept)),
        "stealth": has_stealth,
    }
    return next((idea for idea, does_fit in fits.items() if does_fit), "order")
