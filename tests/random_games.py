"""Seeded random card sets, rules and games."""

import random
from dataclasses import replace

from samurai_duel import CardSet, Game, Rules
from samurai_duel.cards.card import reveal_ability
from samurai_duel.cards.vocabulary import (
    BASIC,
    BONUSES,
    CONDITIONS,
    EFFECTS,
    KEYWORDS,
    STEPS,
    TRIGGERS,
)
from samurai_duel.engine.rules import READINGS

_WRITTEN = {word: word + " {}" * (EFFECTS[word].number == "required") for word in BASIC}
_ANY = [_WRITTEN[word] for word in BASIC if word in STEPS]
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


def random_effect(rng, card_type, amounts=(1, 1, 2, 3, 20)):
    """Up to three parts, from the whole language."""

    def allowed(words):
        return [word for word in words if card_type in words[word].on]

    def step(word):
        entry = EFFECTS[word]
        has_number = entry.number == "required" or (
            entry.number == "optional" and rng.random() < 0.5
        )
        per = "per samurai" in entry.variants and rng.random() < 0.3
        return word + f" {rng.choice(amounts)}" * has_number + " per samurai" * per

    def part(head):
        if head in KEYWORDS or (head == "ambush" and rng.random() < 0.2):
            return head
        steps = [
            word
            for word in allowed(STEPS)
            if not (head and STEPS[word].choice) or head in STEPS[word].variants
        ]
        steps += [word for word in steps if STEPS[word].choice]
        body = [head] if head in BONUSES else rng.choices(steps, k=rng.choice([1, 1, 2, 3]))
        test = f"{rng.choice(['if', 'if not'])} {rng.choice(list(CONDITIONS))}"
        heading = [head] * (head in TRIGGERS) + [test] * (head != "ambush" and rng.random() < 0.3)
        return ": ".join(filter(None, [" ".join(heading), ", ".join(map(step, body))]))

    heads = allowed(TRIGGERS | BONUSES | KEYWORDS)
    heads += [None] * (len(heads) // 3 + 1) + ["ambush"] * (len(heads) // 8)
    return "; ".join(map(part, dict.fromkeys(rng.choices(heads, k=rng.randint(1, 3)))))


def language_cards(rng, kinds=None, most=3, costs=(0, 0, 0, 1, 1, 2), amounts=(1, 1, 2, 3, 20)):
    """A set that may use any word."""
    cards = []
    for kind in range(kinds or rng.choice([3, 5, 8, 12, 20])):
        card_type = rng.choice(["samurai", "samurai", "samurai", "tactic", "special"])
        card = {
            "name": f"card {kind}",
            "type": card_type,
            "copies": [rng.choice([most, rng.randint(kind == 0, most)]) for _ in range(2)],
            "cost": rng.choice(costs),
            "effect": random_effect(rng, card_type, amounts),
        }
        if card_type == "samurai":
            power = rng.choice([0, 1, 2, 3, 4])
            card |= {"power": power, "defence": rng.choice([power, power, 0, 1, 3, 20])}
        cards.append(card)
    return CardSet.from_dict({"cards": cards})


def language_game(seed):
    rng = random.Random(seed)
    rules = replace(random_rules(rng), turn_limit=rng.choice([15, 30]), head_start=0)
    rules = replace(rules, points_to_win=rng.choice([12, 30, 99]), opening_hand=rng.randint(2, 6))
    return Game(seed, cards=language_cards(rng), rules=rules)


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
    """Every fourth has the standard cards and rules, and every fourth the whole card language."""
    rng = random.Random(seed)
    if seed % 4 == 0:
        return Game(seed)
    if seed % 4 == 3:
        return language_game(seed)
    cards = None if seed % 4 == 1 else random_cards(rng)
    return Game(seed, cards=cards, rules=random_rules(rng))


def moments(seed, start=random_game):
    """One game, at its start and after each random action."""
    game, rng = start(seed), random.Random(seed)
    yield game
    while game.result is None:
        game.apply(rng.choice(game.legal_actions()))
        yield game


def finished_game(seed):
    *_, game = moments(seed)
    return game


def in_no_zone(game):
    """A tactic that waits for a target, with more steps to come."""
    view = game.view(None)
    if view.step != "target" or game.cards[view.aiming].type != "tactic":
        return []
    steps = reveal_ability(game.cards[view.aiming]).steps
    first = next(at for at, step in enumerate(steps) if STEPS[step.word].choice)
    return [view.aiming] * (game.position().get("steps_left", len(steps) - 1 - first) > 0)
