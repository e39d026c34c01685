"""Find "win this turn" positions in games of the four clans, and write the list that ships.

python -m scripts.mine_clan_puzzles [PAIRS_OF_DECKS]

Run it again whenever a card of the pool changes. The mover's score is set so that only the turn's
best lines reach the goal.
"""

import hashlib
import json
import random
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from samurai_duel import Game, make_bot
from samurai_duel.cards.card import words_of
from samurai_duel.cards.pool import FOUR_CLANS, Pool, clan_of, code_of, listing_of, problems_of
from samurai_duel.coach.puzzles import Puzzle, cards_named
from samurai_duel.engine.events import Ambushed
from scripts import mine_puzzles
from scripts.puzzle_proof import (
    Position,
    TooLargeError,
    check_every_slip,
    face_down,
    is_proved,
    with_side,
    worlds,
)
from scripts.puzzle_rating import can_win, idea_of, like, needed_cards, obvious_results, solve

LIST = mine_puzzles.LIST.with_name("clan_puzzles.json")
PAIRS, GAMES_A_PAIR = 300, 4
COUNTS = {1: 32, 2: 64, 3: 64, 4: 64}  # by stars
LEAST_DIFFICULTY = 1.0
THRESHOLDS = (4.5, 7.0)  # of difficulty, for a third star and a fourth
LEAST_POINTS, LEAST_ACTIONS, MOST_ACTIONS = 2, 3, 12
MOST_CARDS, MOST_IN_HAND, MOST_HIDDEN = 4, 5, 2  # a phone shows a row of four
MOST_ALIKE = 0.6  # of the cards that take part in either of two puzzles, the share in both


class Find(NamedTuple):
    puzzle: Puzzle
    clan: str
    difficulty: float
    needed: frozenset[str]
    taking_part: frozenset[tuple[int, str]]  # each card with its seat
    source: tuple[int, int]  # the pair of decks, and the game


def some_deck(pool: Pool, clan: str, chance: random.Random) -> str:
    """The clan's starter, or the code of a random legal deck."""
    if chance.random() < 1 / 3:
        return clan
    listings = filter(None, (listing_of(pool, card.id) for card in pool))
    copies = [
        each.card.id for each in listings if each.clan in (clan, None) for _ in range(each.most)
    ]
    while True:
        deck = Counter(chance.sample(copies, sum(pool.decks[clan].values())))
        if not problems_of(pool, deck):
            return code_of(pool, deck)


def moments(game: Game, chance: random.Random) -> Iterator[Position]:
    """Seat 0's, before and after it places. Both seats often wait, which fills the table."""
    bots = make_bot("greedy"), make_bot("random", chance.getrandbits(32))
    patience, turn, is_waiting = chance.uniform(0.2, 0.7), 0, False
    while game.result is None:
        view = game.view(game.player)
        is_first_choice = view.step == "activate" and view.turn > turn
        if view.seat == 0 and (is_first_choice or view.step == "place"):
            yield game.position()
        if is_first_choice:
            turn, is_waiting = view.turn, chance.random() < patience
        if is_waiting and view.step == "activate" and view.sides[game.player].hand_size:
            is_hoarding = game.player == 0 or not view.sides[1].reserve
            reveals = [name for name in view.legal if name.startswith("reveal")]
            game.apply(game.parse("end" if is_hoarding else chance.choice(reveals)))
        else:
            game.apply(bots[chance.random() < 0.2].choose(view))


def fits_a_phone(position: Position) -> bool:
    mine, theirs = position["sides"]
    rows = [side["field"] for side in (mine, theirs)]
    rows += [face_down(side) + side["specials"] for side in (mine, theirs)]
    return (
        max(map(len, rows)) <= MOST_CARDS
        and len(mine["field"] + face_down(mine) + mine["specials"]) <= MOST_CARDS + 2
        and len(mine["hand"]) <= MOST_IN_HAND
        and len(face_down(theirs)) <= MOST_HIDDEN
    )


def has_room_for_thought(position: Position) -> bool:
    mine, theirs = position["sides"]
    is_about_points = theirs["deck"] or theirs["discards"]  # or else ending the turn would win
    return bool(is_about_points and theirs["field"] and len(mine["field"] + mine["reserve"]) > 1)


def with_lowest_score(game: Game, position: Position) -> Position | None:
    """From which the turn can be won. Placing is part of a puzzle only where the win needs it."""
    found = None
    for points in range(game.rules.points_to_win - LEAST_POINTS, -1, -1):
        lower = with_side(position, 0, points=points)
        if not can_win(game, lower):
            break
        found = lower
    if found and found["step"] == "place" and can_win(game, found | {"step": "activate"}):
        return None
    return found


def hardest_world(game: Game) -> Game:
    """Where an ambush may lie, one does, and if possible one that stops the obvious line."""

    def has_ambush(world: Position) -> bool:
        return any("ambush" in words_of(game.cards[card]) for card in face_down(world["sides"][1]))

    ambushed = [like(game, world) for world in worlds(game, every_hand=False) if has_ambush(world)]
    return min(ambushed, key=lambda world: True in obvious_results(world), default=game)


def compact(position: Position) -> Position:
    """Without what reading a position fills in."""
    sides = [
        {key: value for key, value in side.items() if value and key != "deck"}
        for side in position["sides"]
    ]
    return {"turn": position["turn"], "step": position["step"], "sides": sides}


def rated(game: Game, cards: str, clan: str, source: tuple[int, int]) -> Find | None:
    solution, obvious = solve(game), obvious_results(game)
    if len(obvious) > 1 or solution.difficulty < LEAST_DIFFICULTY:
        return None
    if not LEAST_ACTIONS <= len(solution.actions) <= MOST_ACTIONS:
        return None
    needed = needed_cards(game, solution)
    if len(needed) < 2:
        return None
    stars = 1 if True in obvious else 2 + bisect(THRESHOLDS, solution.difficulty)
    position, idea = compact(game.position()), idea_of(game, solution, needed)
    name = hashlib.sha256(json.dumps([cards, position]).encode()).hexdigest()[:10]
    theirs = position["sides"][1]
    against = theirs["field"] + theirs.get("specials", [])
    against += [
        each.to_dict()["card"] for each in solution.happenings if isinstance(each, Ambushed)
    ]
    taking_part = frozenset([(0, card) for card in needed] + [(1, card) for card in against])
    puzzle = Puzzle(name, stars, cards, {}, position, idea)
    return Find(puzzle, clan, solution.difficulty, needed, taking_part, source)


def finds(pairs: int) -> Iterator[Find]:
    pool = Pool.bundled(FOUR_CLANS)
    clans = [name for name, deck in pool.decks.items() if clan_of(pool, deck) == name]
    for pair in range(pairs):
        chance, clan = random.Random(pair), clans[pair % len(clans)]
        decks = (some_deck(pool, each, chance) for each in (clan, chance.choice(clans)))
        cards = f"{FOUR_CLANS}:{','.join(decks)}"
        card_set = cards_named(cards)
        for number in range(GAMES_A_PAIR):
            played = Game(chance.getrandbits(32), cards=card_set)
            for moment in moments(played, chance):
                if not (fits_a_phone(moment) and has_room_for_thought(moment)):
                    continue
                with suppress(TooLargeError):
                    if position := with_lowest_score(played, moment):
                        game = hardest_world(like(played, position))
                        yield from filter(None, [rated(game, cards, clan, (pair, number))])


def are_alike(one: Find, other: Find) -> bool:
    both, either = one.taking_part & other.taking_part, one.taking_part | other.taking_part
    is_much_the_same = len(both) > MOST_ALIKE * len(either)
    return one.source == other.source or one.needed == other.needed or is_much_the_same


def has_proof(puzzle: Puzzle) -> bool:
    game = Game.from_position(puzzle.position, cards=cards_named(puzzle.cards), seed=0)
    try:
        check_every_slip(game)
        if not is_proved(game):
            raise AssertionError(f"The search's win fails in some world: {puzzle}")
    except TooLargeError:
        return False
    return True


def chosen(found: list[Find], counts: dict[int, int]) -> list[Find]:
    """The grades take turns, and each takes the find whose idea, clan and cards are least used."""
    left = {stars: [each for each in found if each.puzzle.stars == stars] for stars in counts}
    used: Counter[object] = Counter()
    taken: list[Find] = []

    def traits(find: Find) -> dict[object, float]:
        """Each with its weight."""
        idea, stars = find.puzzle.idea, find.puzzle.stars
        cards: dict[object, float] = dict.fromkeys(find.taking_part, 1 / len(find.taking_part))
        return cards | {idea: 1, find.clan: 1, (idea, stars): 1, (find.clan, stars): 0.5}

    def staleness(find: Find) -> float:
        return sum(used[trait] * weight for trait, weight in traits(find).items())

    turns = sorted(
        (step / count, -stars) for stars, count in counts.items() for step in range(count)
    )
    for _, negated in turns:
        ranked = sorted(left[-negated], key=staleness)
        for place, find in enumerate(ranked):
            if has_proof(find.puzzle):
                taken.append(find)
                used.update(list(traits(find)))
                left[-negated] = ranked[place + 1 :]
                left = {
                    stars: [each for each in some if not are_alike(each, find)]
                    for stars, some in left.items()
                }
                break
    return taken


def mine(pairs: int, counts: dict[int, int]) -> list[Puzzle]:
    taken = chosen(list(finds(pairs)), counts)
    return [
        each.puzzle for each in sorted(taken, key=lambda each: (each.puzzle.stars, each.difficulty))
    ]


if __name__ == "__main__":
    mine_puzzles.write(mine(int(sys.argv[1]) if sys.argv[1:] else PAIRS, COUNTS), LIST)
