"""Answers `benchmarks.language` line by line. It uses only what the last release has too."""

import hashlib
import json
import random
import sys
import time
from typing import Any

from samurai_duel import CardSet, Game, Rules, make_bot, play_match
from samurai_duel.rl import Encoding


def random_games(cards: CardSet, seed: int) -> int:
    return play_match("random", "random", 2000, seed=seed, cards=cards).actions


def greedy_games(cards: CardSet, seed: int) -> int:
    return play_match("greedy", "greedy", 2000, seed=seed, cards=cards).actions


def python_loop(cards: CardSet, seed: int) -> int:
    game, actions = Game(seed, cards=cards), 0
    while game.result is None:
        game.apply(random.choice(game.legal_actions()))
        actions += 1
    return actions


def search(cards: CardSet, seed: int) -> int:
    game = Game(seed, cards=cards)
    make_bot("search:1000", seed=1).choose(game.view(game.player))
    return 1000


WORKS = {work.__name__: work for work in (random_games, greedy_games, python_loop, search)}


def rate(work: str, name: str, seconds: float) -> float:
    """Actions, or for search iterations, in a second of CPU time."""
    cards, done, seed = CardSet.bundled(name), 0, 0
    began, until = time.process_time(), time.perf_counter() + seconds
    while time.perf_counter() < until:
        done += WORKS[work](cards, seed := seed + 1)
    return done / (time.process_time() - began)


def digest(data: dict[str, Any], fields: dict[str, Any], seed: int) -> str:
    """Of all that a program sees of one seeded game."""
    cards, rules, found = CardSet.from_dict(data), Rules.from_dict(fields), hashlib.sha256()
    game, encoding = Game(seed, cards=cards, rules=rules), Encoding(cards, rules)
    bots = [make_bot(name, seed) for name in ("random", "greedy", "search:20")]
    while game.result is None:
        view = game.view(game.player)
        found.update(json.dumps([game.position(), view.to_dict(), view.legal_actions()]).encode())
        found.update(encoding.observe(view).tobytes())
        game.apply(bots[(seed + game.player) % 3].choose(view))
    events = [event.to_dict() for event in game.view(0).history]
    found.update(json.dumps([game.record(), events, encoding.actions]).encode())
    return found.hexdigest()


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)
