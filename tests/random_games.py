"""Seeded random card sets, rules and games."""

import random

from samurai_duel import CardSet, Game, Rules
from samurai_duel.cards.vocabulary import EFFECTS
from samurai_duel.engine.rules import READINGS

_WRITTEN = {word: word + " {}" * effect.has_amount for word, effect in EFFECTS.items()}
_ANY = [_WRITTEN[word] for word, effect in EFFECTS.items() if not effect.only_on_specials]
_EFFECTS = {"samurai": [None, None, *_ANY], "tactic": _ANY, "special": list(_WRITTEN.values())}


def random_cards(rng):
    kinds = rng.choice([1, 2, 3, 6, 9, 12, 64])
    most = max(1, min(rng.choice([2, 3, 64]), 64 // kinds))
    cards = []
    for kind in range(kinds):
        card_type = rng.choice(["samurai", "samurai", "tactic", "special"])
        effect = rng.choice(_EFFECTS[card_type])
        cards.append(
            {
                "name": f"card {kind}",
                "type": card_type,
                "copies": [rng.choice([most, rng.randint(kind == 0, most)]) for _ in range(2)],
                "cost": rng.choice([0, 0, 1, 1, 2, 3, 9]),
                "power": rng.choice([0, 1, 2, 3, 4, 20]) if card_type == "samurai" else None,
                "effect": effect and effect.format(rng.choice([1, 1, 2, 20])),
            }
        )
    return CardSet.from_dict({"cards": cards})


def random_rules(rng):
    points = rng.choice([1, 12, 30, 99])
    return Rules(
        **{name: rng.choice(readings) for name, readings in READINGS.items()},
        points_to_win=points,
        opening_hand=rng.randint(1, 10),
        hand_limit=rng.choice([1, 3, 7, 20]),
        turn_limit=rng.choice([2, 15, 40]),
        head_start=rng.choice([0, rng.randrange(points)]),
    )


def random_game(seed):
    """Every fourth has the standard cards and rules."""
    rng = random.Random(seed)
    if seed % 4 == 0:
        return Game(seed)
    cards = None if seed % 4 == 1 else random_cards(rng)
    return Game(seed, cards=cards, rules=random_rules(rng))


def moments(seed):
    """One game, at its start and after each random action."""
    game, rng = random_game(seed), random.Random(seed)
    yield game
    while game.result is None:
        game.apply(rng.choice(game.legal_actions()))
        yield game


def finished_game(seed):
    *_, game = moments(seed)
    return game
