"""A pool of two clans that the lab gets through in a second or two."""

import json
from pathlib import Path

from samurai_duel.cards.pool import Pool


def soldier(name, clan, cost=1, power=2, copies=4, **more):
    card = {"name": name, "type": "samurai", "copies": copies, "cost": cost, "power": power}
    return card | ({"clan": clan} if clan else {}) | more


def pool_data(*more_cards, **changes):
    return {
        "pool": 1,
        "id": "small",
        "head_start": 2,
        "limits": {"size": 8, "neutral": 2},
        "clans": [{"id": "red", "name": {"en": "Red", "fa": "سرخ"}}, {"id": "blue"}],
        "cards": [
            soldier("spear", "red"),
            soldier("axe", "red", cost=2, power=3),
            soldier("page", "red", cost=0, power=1),
            soldier("pike", "blue"),
            soldier("mace", "blue", cost=2, power=3),
            soldier("cook", None, copies=2, power=1, effect="draw 1"),
            *more_cards,
        ],
        "decks": [
            {"id": "red", "cards": {"spear": 4, "axe": 4}},
            {"id": "blue", "cards": {"pike": 4, "mace": 4}},
        ],
    } | changes


def small_pool(*more_cards, **changes):
    return Pool.from_dict(pool_data(*more_cards, **changes))


def write_pool(*more_cards, **changes):
    Path("pool.json").write_text(json.dumps(pool_data(*more_cards, **changes)))
    return "pool.json"
