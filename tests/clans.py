"""A small pool, and ways to end a journey's duel as a test wants."""

from samurai_duel.session import journey, service
from samurai_duel.session.seat_state import SeatState


def small_pool(**changes):
    def card(name, **more):
        return {"name": name, "type": "samurai", "copies": 2, "cost": 1, "power": 2} | more

    return {
        "pool": 1,
        "name": {"en": "Two Rivers", "fa": "دو رود"},
        "head_start": 1,
        "limits": {"size": 4, "neutral": 2},
        "clans": [{"name": "East"}, {"id": "west", "name": {"en": "{West}", "fa": "باختر"}}],
        "cards": [
            card("Eel", clan="east"),
            card("Egret", clan="east", effect="stealth"),
            card("Wasp", clan="west", number=9),
            card("Newt", copies=3),
        ],
        "decks": [
            {"name": "East", "cards": {"eel": 2, "egret": 2}},
            {"name": "West", "cards": {"wasp": 2, "newt": 2}},
        ],
    } | changes


def end(store, game_id, winner):
    stored = service.find(store, game_id)
    service.save(store, SeatState(stored, "0"), stored.table.forfeit(1 - winner, "resigned"))


def fight(store, winner, player="me"):
    """The first road's duel. Gives the journey after it."""
    run = journey.look(store, player)["run"]
    end(store, journey.fight(store, player, run["step"], run["roads"][0]).id, winner)
    return journey.look(store, player)


def win_and_choose(store, player="me"):
    found = fight(store, 0, player)
    while (run := found["run"])["phase"] == "reward":
        found = journey.choose(store, player, run["step"], run["offer"][0], next(iter(run["deck"])))
    return found
