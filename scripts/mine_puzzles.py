"""Find "win this turn" positions in self-play, prove them, and write the list that the game ships.

python -m scripts.mine_puzzles [GAMES]

A position is taken as it arose, and the mover's score is set so that only the turn's best lines
reach the goal. The obvious line is `greedy`'s: reveal everything, destroy the strongest, and attack
with the weakest that can win. With the standard cards and rules, it has scored the most in every
turn that we have met. So those give the warm-ups, and the rest have a house rule or another set.
"""

import hashlib
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from samurai_duel import CardSet, Game, Rules, make_bot, sample_game
from samurai_duel.bots.builtin import greedy_for
from samurai_duel.coach.puzzles import Puzzle
from samurai_duel.engine.view import infoset_of
from samurai_duel.search.forced_win import ForcedWin

LIST = Path(__file__).resolve().parent.parent / "src" / "samurai_duel" / "coach" / "puzzles.json"
GAMES = 2000  # for each setting
PLAYERS = ("search:3", "search:10", "random")  # careless players leave fuller tables
TWISTS: tuple[dict[str, Any], ...] = (
    {},
    {"after_kill": "carry-on"},
    {"abilities": "one-a-turn"},
    {"abilities": "every-turn"},
)
WARM_UPS, OTHERS = 4, {"standard": 12, "clans": 8, "siege": 12}
MOST_CARDS = 4  # in a row, so that a phone shows them all
WORLDS = 20


class Find(NamedTuple):
    """`slip` is the action with which the obvious line throws the win away."""

    cards: str
    rules: dict[str, Any]
    game: Game
    slip: str | None


def after(game: Game, action: int) -> Game:
    twin = game.copy()
    twin.apply(action)
    return twin


def is_won(game: Game) -> bool:
    return game.result is not None and game.result.winner == 0


def chance_by_luck(game: Game, known: dict[str, float]) -> float:
    """That random actions win the turn. It tries them all, so above 0 is a proof for this world."""
    if game.result or game.player != 0:
        return float(is_won(game))
    position = game.position()
    held = game.view(0).sides[0].hand_size
    position["sides"][0] |= {"hand": held, "deck": None, "discards": None}
    key = repr(position)
    if key not in known:
        legal = game.legal_actions()
        known[key] = sum(chance_by_luck(after(game, each), known) for each in legal) / len(legal)
    return known[key]


def is_proved(game: Game) -> bool:
    """No hidden card or draw plays a part in a turn. This checks that too, in sampled worlds."""
    odds = {chance_by_luck(sample_game(game.view(0), seed), {}) for seed in range(WORLDS)}
    return len(odds) == 1 and min(odds) > 0


def can_win(game: Game) -> bool:
    if game.result or game.player != 0:
        return is_won(game)
    seen, greedy = infoset_of(game.view(0)), greedy_for(game._state.layout)
    return ForcedWin(seen, greedy, budget=2**31 - 1).winning_action() >= 0  # it must not give up


def obvious_slip(game: Game) -> str | None:
    bot = make_bot("greedy")
    while game.result is None:
        action = bot.choose(game.view(0))
        if not can_win(game := after(game, action)):
            return game.name(action)
    return None


def as_a_puzzle(played: Game) -> Game | None:
    """With the lowest score from which the turn can be won, if there is one."""
    position, found = played.position(), None
    for points in reversed(range(played.rules.points_to_win)):
        position["sides"][0]["points"] = points
        game = Game.from_position(position, cards=played.cards, rules=played.rules, seed=0)
        if not can_win(game):
            break
        found = game
    return found


def has_room_for_thought(game: Game) -> bool:
    mine, theirs = game.view(0).sides
    rows = len(mine.reserve + mine.specials), len(mine.field), len(theirs.field)
    is_about_points = theirs.deck_size or theirs.discards  # or else ending the turn would win
    is_busy = mine.hand_size and theirs.field and sum(rows[:2]) > 1
    return bool(is_about_points and is_busy and max(rows) <= MOST_CARDS)


def finds(cards: str, rules: dict[str, Any], games: int) -> Iterator[Find]:
    """Each from seat 0's moment after placing."""
    for seed in range(games):
        bot, turn = make_bot(PLAYERS[seed % len(PLAYERS)], seed), 0
        played = Game(seed, cards=CardSet.bundled(cards), rules=Rules(**rules))
        while played.result is None:
            view = played.view(played.player)
            if view.seat == 0 and view.step == "activate" and view.turn > turn:
                turn = view.turn
                if has_room_for_thought(played) and (game := as_a_puzzle(played)):
                    yield Find(cards, rules, game, obvious_slip(game))
            played.apply(bot.choose(view))


def difficulty(find: Find) -> float:
    """In bits: how unlikely it is that random play wins."""
    return -math.log2(chance_by_luck(find.game, {}))


def spread(found: list[Find], count: int) -> list[Find]:
    """Evenly from the easiest to the hardest, and no two with the same samurai on the fields."""
    unlike: dict[object, Find] = {}
    for each in found:
        unlike.setdefault(tuple(side.field for side in each.game.view(0).sides), each)
    ranked = sorted(islice(unlike.values(), 100), key=difficulty)
    count = min(count, len(ranked))
    return [ranked[(2 * step + 1) * len(ranked) // (2 * count)] for step in range(count)]


def varied(found: list[Find], count: int) -> list[Find]:
    """Each kind of slip takes its turn."""
    tricks: defaultdict[str, list[Find]] = defaultdict(list)
    for each in found:
        tricks[str(each.slip).split()[0]].append(each)
    for share in range(1, count + 1):
        turns = zip_longest(*(spread(some, share) for some in tricks.values()))
        chosen = [each for each in chain(*turns) if each]
        if len(chosen) >= count:
            break
    return chosen[:count]


def mine(games: int) -> list[Puzzle]:
    tricky: list[Find] = []
    for cards, count in OTHERS.items():
        found = [each for rules in TWISTS for each in finds(cards, rules, games) if each.slip]
        tricky += varied(found, count)
    tricky.sort(key=difficulty)
    easy, puzzles = spread(list(finds("standard", {}, games // 10)), WARM_UPS), []
    for number, (cards, rules, game, _) in enumerate(easy + tricky):
        if not is_proved(game):
            raise AssertionError(f"A hidden card or a draw decides this: {game.position()}")
        name = hashlib.sha256(json.dumps([cards, rules, game.position()]).encode()).hexdigest()
        stars = 1 if number < len(easy) else 2 + 3 * (number - len(easy)) // len(tricky)
        puzzles.append(Puzzle(name[:10], stars, cards, rules, game.position()))
    return puzzles


def write(puzzles: list[Puzzle], file: Path) -> None:
    fields = (
        {key: value for key, value in each._asdict().items() if value is not None}
        for each in puzzles
    )
    lines = ",\n".join(map(json.dumps, fields))
    file.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{len(puzzles)} puzzles are in {file.name}.")


if __name__ == "__main__":
    write(mine(int(sys.argv[1]) if sys.argv[1:] else GAMES), LIST)
