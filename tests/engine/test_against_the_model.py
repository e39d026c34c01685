"""The engine beside a plain model of the rules that was written apart from it."""

import random
from collections import Counter

import pytest

from samurai_duel import events
from tests.random_games import language_game, random_game
from tests.reference_model import Model

UNFINISHED = ("paid", "steps_left", "queue")


def assert_alike(game, model):
    position = {key: value for key, value in game.position().items() if key not in UNFINISHED}
    position["sides"] = [{"weaken": 0, "shown": 0} | side for side in position["sides"]]
    assert position == model.position()
    assert set(game.view(game.player).legal) == model.legal()
    for seat in (0, 1) if game.result is None else ():
        for card, attack, defence, _ in game.view(None).strengths(seat):
            assert (attack, defence) == model.strength(seat, card)


def play_beside_the_model(game, seed):
    rng = random.Random(seed)
    if game.result:
        return
    model = Model(game.cards.to_dict()["cards"], game.rules.to_dict(), game.position())
    while game.result is None:
        legal = game.view(game.player).legal
        busy = [name for name in legal if name not in ("end", "skip", "decline")]
        name = rng.choice(busy if busy and rng.random() < 0.6 else legal)
        told = len(game.view(0).history)
        game.apply(game.parse(name))
        news = [game.view(seat).history[told:] for seat in (0, 1)]

        def chance(*kinds, news=news):
            cards = [
                iter(
                    [
                        each.card
                        for each in news[seat]
                        if isinstance(each, kinds) and each.seat == seat
                    ]
                )
                for seat in (0, 1)
            ]
            return lambda seat, _: next(cards[seat])

        model.apply(name, chance(events.Drew), chance(events.Plundered, events.Raided))
        assert_alike(game, model)


@pytest.mark.parametrize("first", range(0, 240, 20))
def test_every_position_is_the_models(first):
    for seed in range(first, first + 20):
        play_beside_the_model((language_game if seed % 5 else random_game)(seed), seed)


def test_such_games_have_every_event():
    seen = Counter()
    for seed in range(120):
        game, rng = language_game(seed), random.Random(seed)
        while game.result is None:
            game.apply(rng.choice(game.legal_actions()))
        seen.update(map(type, game.view(0).history))
    assert set(seen) == set(events.CODES)
