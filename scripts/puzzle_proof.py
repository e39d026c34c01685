"""Prove that seat 0 wins this turn, by playing the turn out in every world that fits its view.

`ForcedWin` proposes each action, from the view alone. Nothing that it assumes is trusted: the moves
are played in real games, with every face-down card, every draw and every random pick in turn.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from samurai_duel import CardSet, Game
from samurai_duel.bots.builtin import greedy_for
from samurai_duel.cards.card import words_of
from samurai_duel.engine.view import infoset_of
from samurai_duel.search.forced_win import ForcedWin

MOST_ACTIONS = 1500  # in one proof
SEARCH_BUDGET = 5000  # what a hint's search has where the engine isn't compiled

Position = dict[str, Any]


class TooLargeError(Exception):
    """Neither a proof nor a refutation fits in the budget."""


def win_search(game: Game) -> ForcedWin:
    return ForcedWin(infoset_of(game.view(0)), greedy_for(game._state.layout), SEARCH_BUDGET)


def winning_action(game: Game) -> int | None:
    search = win_search(game)
    action = search.winning_action()
    if search.gave_up:
        raise TooLargeError
    return action if action >= 0 else None


def is_turn_over(game: Game) -> bool:
    return game.result is not None or game.player != 0


def is_won(game: Game) -> bool:
    return game.result is not None and (game.result.winner, game.result.reason) == (0, "points")


def with_side(position: Position, seat: int, **changes: object) -> Position:
    """The deck is left out, so it holds whatever the other zones don't."""
    sides = list(position["sides"])
    sides[seat] = {key: value for key, value in (sides[seat] | changes).items() if key != "deck"}
    return position | {"sides": sides}


def face_down(side: dict[str, Any]) -> list[str]:
    return [*side["reserve"], *filter(None, [side["placed"]])]


def worlds(game: Game, every_hand: bool) -> Iterator[Position]:
    """Each way that the opponent's face-down cards may lie, and its hand too if asked."""
    position = game.position()
    theirs = position["sides"][1]
    down, reserved = face_down(theirs), len(theirs["reserve"])
    known = down[: theirs.get("shown", 0)]
    unseen = Counter(theirs["hand"] + theirs["deck"] + down[len(known) :])
    for hidden in _of_the_same_costs(down[len(known) :], unseen, game.cards):
        laid = [*known, *hidden]
        placed = laid[-1] if theirs["placed"] else None
        hands = combinations(sorted((unseen - Counter(hidden)).elements()), len(theirs["hand"]))
        for hand in dict.fromkeys(hands) if every_hand else [next(hands)]:
            yield with_side(position, 1, reserve=laid[:reserved], placed=placed, hand=list(hand))


def _of_the_same_costs(
    down: list[str], unseen: Counter[str], cards: CardSet
) -> Iterator[list[str]]:
    if not down:
        yield []
        return
    for card in sorted(unseen):
        if cards[card].cost == cards[down[0]].cost:
            for rest in _of_the_same_costs(down[1:], unseen - Counter([card]), cards):
                yield [card, *rest]


def outcomes(game: Game, action: int, dictated: tuple[str, ...] = ()) -> Iterator[Game]:
    """The game after that action, once for each series of draws and picks that may follow it."""
    taken: list[str] = []
    others: list[tuple[str, ...]] = []

    def deal(_seat: int, _count: int, cards: tuple[str, ...]) -> str:
        if len(taken) < len(dictated):
            card = dictated[len(taken)]
        else:
            card, *rest = sorted(set(cards))
            others.extend((*taken, other) for other in rest)
        taken.append(card)
        return card

    twin = game.copy()
    twin._dealer = twin._picker = deal
    twin.apply(action)
    twin._dealer = twin._picker = None
    yield twin
    for series in others:
        yield from outcomes(game, action, series)


def is_proved(game: Game) -> bool:
    """For a game that starts from a position, where no history narrows the worlds."""
    # Only `plunder` takes a card out of the opponent's hand during this turn.
    every_hand = any("plunder" in words_of(card) for card in game.cards if card.copies[0])
    played = 0
    for world in worlds(game, every_hand):
        waiting = [Game.from_position(world, cards=game.cards, rules=game.rules, seed=0)]
        while waiting:
            now = waiting.pop()
            if is_won(now):
                continue
            if is_turn_over(now) or (action := winning_action(now)) is None:
                return False
            for after in outcomes(now, action):
                waiting.append(after)
                played += 1
                if played > MOST_ACTIONS:
                    raise TooLargeError
    return True


def check_every_slip(game: Game) -> None:
    """Raises `TooLargeError` if some line of play leads to where a hint's search gives up."""
    waiting, seen = [game], set()
    while waiting:
        now = waiting.pop()
        if is_turn_over(now) or (digest := now._state.digest()) in seen:
            continue
        seen.add(digest)
        winning_action(now)
        for action in now.legal_actions():
            waiting.append(now.copy())
            waiting[-1].apply(action)
