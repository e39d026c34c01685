"""The longest chain that we could build within the limits of a card set."""

from typing import Any

from samurai_duel import CardSet, Game, Rules

ACTION = "reveal spark"
_RUNGS = 20


def hostile_game() -> Game:
    """Each side has a samurai of each power, whose fall sweeps away the enemy's next.

    At each fall, specials fill the queue again with abilities that draw and plunder.
    """

    def card(name: str, copies: list[int], effect: str, **more: object) -> dict[str, Any]:
        return {
            "name": name,
            "type": "special",
            "copies": copies,
            "cost": 0,
            "effect": effect,
        } | more

    cards, sides = [card("spark", [1, 0], "sweep 1", type="tactic")], []
    for seat in (0, 1):
        rungs = {
            f"rung-{seat}-{power}": card(
                f"rung-{seat}-{power}",
                [1 - seat, seat],
                f"on fall: sweep {min(power + 1 - seat, _RUNGS)}",
                type="samurai",
                power=power,
            )
            for power in range(1, _RUNGS + 1)
        }
        cards += rungs.values()
        sides.append({"field": list(rungs), "specials": ["mill"] * 15, "hand": ["chaff"]})
    cards.append(card("mill", [15, 15], "on fall: draw 20, plunder 20, weaken 1"))
    cards.append(card("chaff", [28, 29], "spy", type="tactic"))
    sides[0] |= {"reserve": ["spark"], "ready": sides[0]["field"]}
    position = {"turn": 3, "step": "activate", "sides": sides}
    card_set, rules = CardSet.from_dict({"cards": cards}), Rules(points_to_win=99)
    return Game.from_position(position, cards=card_set, rules=rules, seed=1)
