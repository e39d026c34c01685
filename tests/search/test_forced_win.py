import random
from collections import Counter, defaultdict
from copy import deepcopy
from itertools import permutations

import pytest

from samurai_duel import CardSet, Game
from tests.reference_model import Model
from tests.stories import can_win_this_turn, card_set, samurai, table, tactic, win_search


def test_the_search_for_a_win_gives_up_on_a_vast_turn():
    cards = card_set(*(samurai(f"s{n}", n % 3, copies=1) for n in range(40)))
    field = [f"s{n}" for n in range(40)]
    game = table({"field": field}, {"field": field}, cards=cards, rules={"points_to_win": 99})
    search = win_search(game, 1000)
    assert (search.winning_action(), search.gave_up, search.tried) == (-1, True, 1000)


CARDS = card_set(
    samurai("spear", 2),
    tactic("pit", "ambush: destroy", cost=1),
    tactic("bluff", "draw 1", cost=1),
    tactic("rush", "on paid: hasten", cost=2),
    samurai("rider", 3, cost=1),
    samurai("martyr", 1, "on fall: score 2"),
)


def is_sure(mine, theirs, **moment):
    return win_search(table(mine, theirs, cards=CARDS, **moment)).winning_action() >= 0


@pytest.mark.parametrize("hidden", ["pit", "bluff"])
def test_a_win_is_sure_only_if_it_outlasts_every_possible_ambush(hidden):
    theirs = {"reserve": [hidden]}
    assert not is_sure({"points": 10, "field": ["spear"]}, theirs)
    assert is_sure({"points": 10, "field": ["spear", "spear"]}, theirs)
    assert is_sure({"points": 10, "field": ["spear"]}, {"reserve": ["spear"]})  # by its cost
    assert is_sure({"points": 10, "field": ["spear"]}, theirs | {"shown": 1}) == (hidden == "bluff")


def test_the_opponents_trigger_may_win_first():
    mine = {"points": 10, "field": ["spear", "spear"]}
    assert is_sure(mine, {"points": 9, "field": ["martyr"]})
    assert not is_sure(mine, {"points": 10, "field": ["martyr"]})


def test_a_win_may_hang_on_what_is_paid():
    game = table({"points": 9, "hand": ["rider", "rush", "bluff"]}, cards=CARDS, step="place")
    search = win_search(game)
    assert list(map(game.name, search.winning_move())) == ["place rider", "pay rush"]
    assert not search.wins_after((game.parse("place rider"), game.parse("pay bluff")))


def outcomes(model, action):
    """After every run of draws and picks."""
    waiting = [()]
    while waiting:
        script, after, asked = waiting.pop(), deepcopy(model, {id(model.cards): model.cards}), []

        def chance(seat, cards, script=script, asked=asked):
            if len(asked) >= len(script):
                waiting.extend((*asked, other) for other in set(cards) - {cards[0]})
            asked.append(script[len(asked)] if len(asked) < len(script) else cards[0])
            return asked[-1]

        after.apply(action, chance, chance)
        yield after


def seen_by_seat_0(position):
    theirs = position["sides"][1]
    down = theirs["reserve"] + [theirs["placed"]] * bool(theirs["placed"])
    hidden = {"deck": 0, "hand": len(theirs["hand"]), "placed": bool(theirs["placed"])}
    hidden["reserve"] = len(down), down[: theirs["shown"]]
    return repr(position | {"sides": [position["sides"][0], theirs | hidden]})


def wins_in_all(models, known):
    """Seat 0 may go by all that it sees, and by nothing else."""
    worlds = {repr(model.position()): model for model in models}
    position, key = models[0].position(), frozenset(worlds)
    if position["result"] or position["player"]:
        return bool(position["result"]) and position["result"]["winner"] == 0
    if key not in known:
        known[key] = False
        for action in sorted(models[0].legal()):
            alike = defaultdict(list)
            for after in (each for model in worlds.values() for each in outcomes(model, action)):
                alike[seen_by_seat_0(after.position())].append(after)
            if all(wins_in_all(group, known) for group in alike.values()):
                known[key] = True
                break
    return known[key]


def tense_position(seed):
    rng = random.Random(seed)
    effects = [
        *("ambush: repel", "ambush: raid 1", "ambush; bodyguard", "ambush: weaken 1, plunder 1"),
        *("on fall: raid 1", "on fall: plunder 1", "summon 1", "raid 1", "stealth", "riposte"),
        *("on paid: hasten", "on strike: score 1", "spy", "draw 1; on fall: shame 1", "relentless"),
    ]
    listed = [
        samurai(
            f"c{n}", rng.randint(1, 3), effect, copies=rng.randint(1, 2), cost=rng.randint(0, 1)
        )
        for n, effect in enumerate([rng.choice(effects[:4]), *rng.sample(effects, 4)])
    ]
    cards, sides = CardSet.from_dict({"cards": listed}), []
    for sizes in ((rng.randint(1, 2), 2, 1), (1, rng.randint(1, 2), rng.randint(0, 1))):
        deck = [card.id for card in cards for _ in range(card.copies[0])]
        rng.shuffle(deck)
        zones = zip(("hand", "reserve", "field"), sizes, strict=True)
        sides.append({zone: [deck.pop() for _ in range(size)] for zone, size in zones})
    sides[0] |= {"ready": sides[0]["field"], "points": rng.randint(8, 11)}
    sides[1]["shown"] = int(rng.random() < 0.2)
    position = {"turn": 3, "step": rng.choice(["place", "activate"]), "sides": sides}
    return Game.from_position(position, cards=cards, seed=0)


def every_world(game):
    position = game.position()
    theirs, found = position["sides"][1], {}
    shown, hidden = theirs["reserve"][: theirs["shown"]], theirs["reserve"][theirs["shown"] :]
    pool = theirs["deck"] + theirs["hand"] + hidden
    for hand, *down in set(permutations(pool, 1 + len(hidden))):
        if [game.cards[card].cost for card in down] == [game.cards[card].cost for card in hidden]:
            deck = sorted((Counter(pool) - Counter([hand, *down])).elements())
            side = theirs | {"hand": [hand], "reserve": shown + down, "deck": deck}
            found[hand, *down] = position | {"sides": [position["sides"][0], side]}
    cards, rules = game.cards.to_dict()["cards"], game.rules.to_dict()
    return [Model(cards, rules, found[key]) for key in sorted(found)]


def test_sure_wins_are_those_of_brute_force_over_every_world():
    tally = Counter()
    for seed in range(45):
        game = tense_position(seed)
        claimed = win_search(game).winning_action() >= 0
        assert claimed == wins_in_all(every_world(game), {}), seed
        tally[claimed, can_win_this_turn(game)] += 1
    assert min(tally[True, True], tally[False, True], tally[False, False]) >= 3
