"""What holds at every moment of any game, with any cards and rules."""

import copy
import json
import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from samurai_duel import CardSet, Game, IllegalAction, Script, events
from samurai_duel.engine import codes
from samurai_duel.engine.legal import most_actions_a_turn
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.state import State
from samurai_duel.engine.view import infoset_of
from tests.random_games import finished_game, in_no_zone, moments, random_game
from tests.stories import play, samurai, table, tactic

ZONES = ("deck", "hand", "reserve", "field", "specials", "discards")


def through_json(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("seed", range(120))
def test_no_card_is_made_or_lost_and_play_is_never_stuck(seed):
    for game in moments(seed):
        for seat, side in enumerate(game.position()["sides"]):
            held = Counter(card for zone in ZONES for card in side[zone])
            held.update([side["placed"]] if side["placed"] else [])
            held.update(in_no_zone(game) if seat == game.player else [])
            assert held == Counter({card.id: card.copies[seat] for card in game.cards})
            assert Counter(side["ready"]) | Counter(side["armed"]) <= Counter(side["field"])
        actions = game.legal_actions()
        assert actions == sorted(set(actions)) == game.view(game.player).legal_actions()
        assert bool(actions) == (game.result is None)


@pytest.mark.parametrize("seed", range(40))
def test_every_other_integer_is_refused_and_changes_nothing(seed):
    for number, game in enumerate(moments(seed)):
        count = len(notation_of(game.cards).names)
        before = game.position(), game.record(), game.legal_actions()
        some = range(number % (count // 100 + 1), count, count // 100 + 1)
        for action in {-1, count, 1 << 15, 1 << 32, 1 << 70, *some} - set(before[2]):
            with pytest.raises(IllegalAction):
                game.apply(action)
        assert (game.position(), game.record(), game.legal_actions()) == before


@pytest.mark.parametrize("seed", range(60))
def test_a_position_comes_back_whole(seed):
    for game in moments(seed):
        position = through_json(game.position())
        twin = Game.from_position(position, cards=game.cards, rules=game.rules)
        assert (twin.position(), twin.legal_actions()) == (position, game.legal_actions())


@pytest.mark.parametrize("seed", range(40))
def test_a_record_comes_back_whole_at_any_moment(seed):
    for number, game in enumerate(moments(seed)):
        if number % 17 == 0 or game.result:
            twin = Game.from_record(through_json(game.record()))
            assert (twin.position(), twin.record()) == (game.position(), game.record())
            assert twin.view(0).history == game.view(0).history


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_independent_and_draws_the_same_cards(clone):
    game = Game(seed=3)
    game.apply(game.legal_actions()[0])
    twin, before = clone(game), game.record()
    for each in (twin, game):
        assert game.record() == before
        while each.result is None:
            each.apply(each.legal_actions()[0])
    assert twin.record() == game.record()


@pytest.mark.parametrize("seed", range(40))
def test_events_account_for_every_point_and_every_card_in_hand(seed):
    game = finished_game(seed)
    history = game.view(None).history
    first = game.record()["start"]["first"]
    change = {events.Drew: 1, events.Placed: -1, events.Paid: -1, events.Discarded: -1}
    change |= {events.Plundered: -1, events.Recalled: 1, events.Returned: 1}
    for seat, side in enumerate(game.view(None).sides):
        own = [event for event in history[:-1] if event.seat == seat]
        scored = sum(event.points for event in own if isinstance(event, events.Scored))
        scored -= sum(event.points for event in own if isinstance(event, events.Shamed))
        repelled = sum(isinstance(each, events.Repelled) and each.seat != seat for each in history)
        assert side.points == scored + (seat != first) * game.rules.head_start
        assert side.hand_size == repelled + sum(change.get(type(event), 0) for event in own)
    assert history[-1] == events.GameOver(game.result.winner, game.result.reason)


def test_declared_abilities_are_on_reveal_until_a_turn_does_anything_else():
    """The model reads the actions' names, and plays each under `on-reveal` with its own window."""
    abilities = Counter()
    for seed in (seed for seed in range(260) if seed % 4 != 3):  # the basic sets
        some, rng = random_game(seed), random.Random(seed)
        cards, usual = some.cards, replace(some.rules, abilities="on-reveal")
        with_ability = {
            f"reveal {each.id}" for each in cards if each.power is not None and each.effect
        }
        game = Game(seed, cards=cards, rules=replace(usual, abilities="declared"))
        this_turn = []
        while game.result is None:
            action, before = rng.choice(game.legal_actions()), game.position()
            name, told = game.name(action), len(game.view(game.player).history)
            game.apply(action)
            drawn = [
                [each.card for each in news if isinstance(each, events.Drew) and each.card]
                for news in (game.view(seat).history[told:] for seat in (0, 1))
            ]
            model = Game.from_position(before, cards=cards, rules=usual, dealer=Script(*drawn))
            model.apply(action)
            if name in with_ability:
                abilities[before["window"]] += 1
            if name.startswith(("reveal", "attack", "end")):
                this_turn.append(name)
            if game.position()["turn"] != before["turn"]:
                this_turn = []
            assert game.position() == model.position() | {"window": set(this_turn) <= with_ability}
    assert min(abilities[True], abilities[False]) > 50


def attributes(state):
    """Found by asking the object, and not from the list that the engine itself follows."""
    named = {name: getattr(state, name) for name in dir(state) if not name.startswith("_")}
    return {name: value for name, value in named.items() if isinstance(value, int | list)}


def test_every_field_of_a_state_is_copied_stored_and_hashed():
    blank = State(Game()._state.layout)
    assert {"deck", "draw_key", "resolving", "window", "ending"} <= set(attributes(blank))
    rows, digests = blank.new_rows(3), {blank.digest()}
    for name, value in attributes(blank).items():
        for other in (
            ([value[0] + 1, *value[1:]], [*value[:-1], value[-1] + 1])
            if type(value) is list
            else [value + 1]
        ):
            state, loaded = blank.copy(), blank.copy()
            setattr(state, name, other)
            state.store(rows, 1)
            loaded.load(rows, 1)
            assert (
                attributes(loaded) == attributes(state.copy()) == attributes(blank) | {name: other}
            )
            assert state.digest() == loaded.digest() not in digests
            digests.add(state.digest())
    assert not any(rows[: blank.row_words()] + rows[2 * blank.row_words() :])


def test_an_action_with_more_events_than_the_journal_holds_loses_none():
    cards = CardSet.from_dict({"cards": [tactic("flood", "draw 20", copies=64)]})
    mine = {"hand": ["flood"] * 40, "reserve": ["flood"], "discards": ["flood"] * 20}
    game = play(table(mine, cards=cards), "reveal flood")
    happened = [type(event) for event in game.view(0).history]
    assert happened == [events.Revealed, *[events.Drew] * 3, events.Reshuffled, *[events.Drew] * 17]
    assert len(infoset_of(game.view(1)).held[0]) == 43 > codes.JOURNAL_WORDS
    assert len(play(game, "end").view(0).history) == len(happened) + 1


@pytest.mark.parametrize("seed", range(4))
def test_a_game_plays_on_the_same_from_its_flat_row(seed):
    game, rng = random_game(seed), random.Random(seed)
    row, elsewhere = game._state.new_rows(1), game._state.new_rows(1)
    Game(seed + 1, cards=game.cards, rules=game.rules)._state.store(elsewhere, 0)
    twin = game.copy()
    while game.result is None:
        twin._state.store(row, 0)
        twin._state.load(elsewhere, 0)
        twin._state.load(row, 0)
        action = rng.choice(game.legal_actions())
        for each in (game, twin):
            each.apply(action)
        assert twin.position() == game.position()


def chi_square(counts, expected):
    return sum((counts[key] - share) ** 2 / share for key, share in expected.items())


def test_opening_hands_and_reshuffles_are_uniform():
    games, limit = 100_000, 26.1  # the 99.9th percentile for 8 degrees of freedom
    cards = Game().cards
    expected = {kind: games * card.copies[0] / 15 for kind, card in enumerate(cards)}
    deals = [
        Game(seed)._history.kinds_in(seed & 1, codes.DREW, codes.DREW)[:5] for seed in range(games)
    ]
    for nth in range(5):
        assert chi_square(Counter(deal[nth] for deal in deals), expected) < limit
    everything = [card.id for card in cards for _ in range(card.copies[0])]
    position = {"step": "activate", "sides": [{}, {"discards": everything}]}
    start = Game.from_position(position)
    drawn = Counter()
    for seed in range(games):
        game = start.copy()
        game._set_up(game._state, [(), ()], seed)
        game.apply(game.legal_actions()[0])
        drawn[game._history.kinds_in(1, codes.DREW, codes.DREW)[0]] += 1
    assert chi_square(drawn, expected) < limit


def test_no_turn_has_more_actions_than_the_stated_bound():
    """Each card is revealed, aims three times, and readies or brings back an attacker."""
    again = tactic("again", "refresh, summon 9, refresh", copies=14)
    cards = CardSet.from_dict({"cards": [samurai("oni", 0, "relentless", copies=16), again]})
    mine = {"reserve": ["again"] * 14, "field": ["oni"] * 2, "discards": ["oni"] * 14, "hand": []}
    game, actions = table(mine, {"field": ["oni"] * 16}, cards=cards), 0
    while game.player == 0:
        names = game.view(0).legal
        play(
            game,
            next(
                name
                for verb in ("attack", "target", "reveal", "")
                for name in names
                if name.startswith(verb)
            ),
        )
        actions += 1
    assert 3 * 30 < actions <= most_actions_a_turn(30, False)
