import random
from collections import Counter

import pytest

from samurai_duel import CardSet, Game, Rules, Script, count_cards, make_bot, sample_game
from samurai_duel.counting.history_sampler import sample_history
from samurai_duel.engine import journal
from samurai_duel.engine.view import infoset_of
from samurai_duel.rl import Encoding
from tests.counting.brute_force import ambushes, by_brute_force
from tests.random_games import moments
from tests.stories import play, samurai, side, tactic

TELLING = {
    "samurai": [
        *("ambush", "ambush: repel", "ambush: raid 1, hasten", "undying", "repel", "recall"),
        *("spy", "on strike: plunder 1", "on fall: raid 1; undying", "on paid: draw 1, spy"),
        *("summon 3", "on place: hasten", "stealth; on turn: plunder 1"),
    ],
    "tactic": ["ambush: draw 2", "raid 2, plunder 2", "recall, draw 1", "ambush: sweep 3"],
}


def tiny_game(seed):
    """It holds its cards back, so that face-down ones outlast reshuffles."""
    rng = random.Random(seed)
    costs = [rng.choice([0, 0, 1, 1, 3]) for _ in range(4)]
    listed = [
        samurai(f"s{n}", n, cost=cost, copies=rng.randint(1, 3)) for n, cost in enumerate(costs)
    ]
    listed.append(tactic("t", rng.choice(["draw 2", "destroy"]), cost=rng.randint(0, 1)))
    if seed >= 40:  # with the words that tell something of hidden cards
        listed = [card | {"effect": rng.choice(TELLING[card["type"]])} for card in listed]
    placing = rng.choice(["optional", "compulsory"])
    rules = Rules(
        opening_hand=rng.randint(1, 4),
        hand_limit=rng.randint(2, 5),
        turn_limit=30,
        points_to_win=99,
        placing=placing,
    )
    game = Game(seed, cards=CardSet.from_dict({"cards": listed}), rules=rules)
    while game.result is None:
        yield game
        legal = game.legal_actions()
        idle = game.parse("end") in legal and rng.random() < 0.5
        game.apply(game.parse("end") if idle else rng.choice(legal))


@pytest.mark.parametrize("seed", [*range(60), *range(70, 120)])
def test_the_odds_are_those_of_brute_force(seed):
    for number, game in enumerate(tiny_game(seed)):
        if number % 7:
            continue
        view = game.view(seed % 2)
        odds = count_cards(view)
        hand, holds, deck = Counter(), Counter(), Counter()
        slots = [Counter() for _ in odds.face_down]
        for (in_deck, in_hand, down), weight in by_brute_force(game, seed % 2).items():
            for tally, cards in ((hand, in_hand), (holds, set(in_hand)), (deck, in_deck)):
                for card in cards:
                    tally[card] += weight
            for slot, card in zip(slots, down, strict=True):
                slot[card] += weight
        assert odds.is_exact
        found = [odds.hand, odds.holds, odds.deck, *odds.face_down]
        assert found == [pytest.approx(dict(each)) for each in (hand, holds, deck, *slots)]


def hidden_in(game, seat):
    cards = side(game, seat)
    return (
        tuple(cards["deck"]),
        tuple(cards["hand"]),
        tuple(filter(None, [*cards["reserve"], cards["placed"]])),
    )


@pytest.mark.parametrize("seed", [*range(6), *range(40, 50)])
def test_worlds_are_sampled_by_their_odds_and_only_possible_ones(seed):
    games = [game.copy() for game in tiny_game(seed)]
    game = max(games[::5], key=lambda each: len(by_brute_force(each, 0)))
    view, odds = game.view(0), by_brute_force(game, 0)
    seen = Counter(hidden_in(sample_game(view, number), 1) for number in range(1000))
    assert set(seen) <= set(odds)
    assert max(abs(seen[world] / 1000 - odds[world]) for world in odds) < 0.05


@pytest.mark.parametrize("seed", range(40))
def test_the_truth_is_never_ruled_out_and_what_is_counted_is_there(seed):
    for number, game in enumerate(moments(seed)):
        if number % 9:
            continue
        seat = number % 2
        deck, hand, down = hidden_in(game, seat)
        odds = count_cards(game.view(None if seed % 2 else 1 - seat), seat)
        assert set(hand) <= set(odds.holds)
        assert set(deck) <= set(odds.deck)
        assert all(card in slot for card, slot in zip(down, odds.face_down, strict=True))
        assert sum(odds.hand.values()) == pytest.approx(len(hand))
        state = infoset_of(game.view(None)).state
        assert Counter(state.layout.ids(seat, state.counted[seat])) <= Counter(hand + down)


@pytest.mark.parametrize("seed", range(40, 60))
def test_what_a_view_and_an_observation_call_known_holds_in_every_world(seed):
    for number, game in enumerate(tiny_game(seed)):
        if number % 7:
            continue
        view, worlds = game.view(0), by_brute_force(game, 0)
        theirs, encoding = view.sides[1], Encoding(game.cards, game.rules)
        numbers = encoding.observe(view)
        assert list(numbers) == list(encoding._observe(game._state, 0))
        seen = {
            part: +Counter(
                dict(
                    zip(
                        (card.id for card in game.cards),
                        numbers[encoding.parts[f"their_{part}"]],
                        strict=True,
                    )
                )
            )
            for part in ("counted", "known", "shown")
        }
        assert seen["known"] == Counter(theirs.known)
        assert numbers[encoding.parts["their_cleared_costs"]].sum() == theirs.cleared
        for _, hand, down in worlds:
            assert seen["known"] <= Counter(hand)
            assert seen["counted"] <= Counter(hand + down)
            assert seen["shown"] == Counter(down[: theirs.shown])
            assert not ambushes(down[: theirs.cleared], game.cards)


def retold_game(view, key):
    placed, drawn = (
        [view.cards[kind].id for kind in kinds] for kinds in sample_history(infoset_of(view), key)
    )
    return placed, drawn


def assert_could_have_happened(game, seat):
    view, record = game.view(seat), game.record()
    placed, drawn = retold_game(view, 1)
    draws = [drawn, drawn]
    draws[seat] = record["draws"][seat]
    twin = Game(
        0, cards=game.cards, rules=game.rules, first=record["start"]["first"], dealer=Script(*draws)
    )
    twin._picker = Script(*record.get("picks", ()))
    for action in record["actions"]:
        is_hidden = twin.player != seat and action.startswith("place")
        play(twin, f"place {placed.pop(0)}" if is_hidden else action)
    assert (twin.view(seat).history, twin.view(seat).to_dict()) == (view.history, view.to_dict())


@pytest.mark.parametrize("seed", range(70))
def test_a_sampled_world_has_a_history_that_the_seat_cannot_tell_from_its_own(seed):
    for games in (tiny_game(seed), moments(seed)):
        for number, game in enumerate(games):
            if number % 13 == 0:
                assert_could_have_happened(game, number % 2)


def test_a_hoard_of_face_down_cards_among_64_kinds_is_followed_by_a_sample():
    cards = CardSet.from_dict(
        {"cards": [samurai(f"c{n}", copies=1, cost=n % 8 // 7) for n in range(64)]}
    )
    game, bot = (
        Game(1, cards=cards, rules=Rules(opening_hand=10, hand_limit=3), first=1),
        make_bot("random", 1),
    )
    while len(side(game, 1)["reserve"]) < 25:
        view = game.view(game.player)
        wanted = [name for name in view.legal if name.split()[0] in ("place", "end")]
        game.apply(game.parse(wanted[0]) if wanted else bot.choose(view))
    odds, (_, _, down) = count_cards(game.view(0)), hidden_in(game, 1)
    assert not odds.is_exact
    assert all(card in slot for card, slot in zip(down, odds.face_down, strict=True))
    assert_could_have_happened(game, 0)


def test_a_reshuffle_shows_a_whole_hand():
    cards = CardSet.from_dict({"cards": [samurai(name, copies=1, cost=9) for name in "abcd"]})
    game = Game(1, cards=cards, rules=Rules(opening_hand=3, hand_limit=2), first=1)
    play(game, "skip", "end", "discard a", "discard b", "skip", "end", "discard a", "discard b")
    odds = count_cards(game.view(0))
    assert (odds.hand, odds.deck) == ({"a": 0.5, "b": 0.5, "c": 1, "d": 1}, {"a": 0.5, "b": 0.5})


def test_counting_fails_on_an_event_that_it_does_not_know():
    view = Game(1).view(0)
    infoset_of(view).log[-1] = journal.pack(63, 1, 0, 0)
    with pytest.raises(NotImplementedError, match="event 63"):
        count_cards(view)
