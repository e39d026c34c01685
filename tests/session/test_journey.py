import json
from itertools import pairwise

import pytest

from samurai_duel import Game, make_bot
from samurai_duel.bots.builtin import play_to_the_end
from samurai_duel.cards.pool import problems_of
from samurai_duel.common.messages import InputError
from samurai_duel.session import (
    coaching,
    journey,
    journey_map,
    library,
    payloads,
    scenarios,
    service,
)
from samurai_duel.session.errors import SessionError
from samurai_duel.session.journey_run import DUELS, Run
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import JOURNEY, Scenario
from tests.clans import end, fight, win_and_choose


@pytest.fixture
def begun():
    journey.begin(store := MemoryStore(), "me", "fox", 1)
    return store


def test_a_won_journey_shows_its_seed_only_then_and_opens_a_rank(store):
    with pytest.raises(InputError, match="rank"):
        journey.begin(store, "me", "wolf", 2)
    told = [journey.begin(store, "me", "wolf", 1)]
    told += [win_and_choose(store) for _ in range(DUELS)]
    *before, last = told
    assert (last["run"]["phase"], last["rank"], last["past"][0]["wins"]) == ("won", 2, DUELS)
    assert last["run"]["seed"] not in json.dumps(before)
    assert last["run"]["stages"][-1][0]["rival"]["id"] == scenarios.BOSS
    assert {sum(each["run"]["deck"].values()) for each in told} == {15}
    assert journey.begin(store, "me", "fox", 2)["run"]["rank"] == 2


def test_a_known_seed_gives_the_same_journey_and_opens_no_rank():
    ends = []
    for seed in ("ABC-۱", "abc1"):
        journey.begin(store := MemoryStore(), "me", "wolf", 1, seed)
        deal = journey.fight(store, "me", 0, 0).table.game().position()
        ends.append((deal, [win_and_choose(store) for _ in range(DUELS)]))
    assert ends[0] == ends[1]
    assert ends[0][1][-1]["rank"] == 1


def test_a_first_defeat_deals_that_duel_again_and_a_second_ends_the_journey(begun):
    first = journey.fight(begun, "me", 0, 1)
    end(begun, first.id, 1)
    run = journey.look(begun, "me")["run"]
    assert (run["phase"], run["lives"], run["roads"]) == ("duel", 1, [1])
    with pytest.raises(InputError, match="No road"):
        journey.fight(begun, "me", run["step"], 0)
    again = journey.fight(begun, "me", run["step"], 1).table.setup
    assert (again.cards, again.scenario) == (first.table.setup.cards, first.table.setup.scenario)
    assert again.secret != first.table.setup.secret
    assert fight(begun, 1)["run"]["phase"] == "lost"


def test_a_drawn_duel_costs_no_life():
    run = Run("a", "fox", 1, journey_map.first_deck("fox")).at(0)
    after = run.after_duel(None)
    assert (after.phase, after.defeats) == ("duel", 0)
    assert after.duel_setup().secret != run.duel_setup().secret


def test_deleting_a_duel_is_a_defeat_and_nothing_else_deals_it_again(begun):
    game = journey.fight(begun, "me", 0, 0)
    before = journey.look(begun, "me")
    assert journey.fight(begun, "me", 0, 1).id == game.id
    assert journey.begin(begun, "me", "wolf", 1) == before
    library.delete(begun, game.id, "0")
    assert journey.look(begun, "me")["run"]["lives"] == 1


def test_a_duel_has_no_help(begun):
    game = journey.fight(begun, "me", 0, 0)
    for use_case, *more in ((coaching.hint,), (service.take_back, 0)):
        with pytest.raises(SessionError, match="no hints and no take-backs"):
            use_case(begun, game.id, "0", *more)


def test_a_reward_is_one_of_three_and_is_taken_once(begun):
    run = fight(begun, 0)["run"]
    take, step = run["offer"][1], run["step"]
    assert len({*run["offer"]}) == 3
    assert journey.look(begun, "me")["run"] == run
    for wrong in (("farmhand", "farmhand"), (take, "nobody"), (take, None)):
        with pytest.raises(InputError):
            journey.choose(begun, "me", step, *wrong)
    with pytest.raises(InputError, match="No road"):
        journey.fight(begun, "me", step, 0)
    after = journey.choose(begun, "me", step, take, "farmhand")
    assert after["run"]["deck"][take] == run["deck"].get(take, 0) + 1
    assert after["run"]["deck"]["farmhand"] == run["deck"]["farmhand"] - 1
    assert journey.choose(begun, "me", step, take, "farmhand") == after


def test_giving_up_resigns_the_duel_and_shows_the_seed(begun):
    game = journey.fight(begun, "me", 0, 0)
    assert journey.give_up(begun, "me")["run"]["seed"]
    assert service.find(begun, game.id).table.result.winner == 1
    assert len(journey.give_up(begun, "me")["past"]) == 1


def test_a_finished_duel_is_exported_with_its_rival(begun):
    game = journey.fight(begun, "me", 0, 0)
    service.play_bot_turn(begun, game.id)
    end(begun, game.id, 0)
    imported, _ = library.import_game(
        MemoryStore(), json.dumps(library.export(begun, game.id, "0"))
    )
    rivals = (payloads.summary(each, 0)["scenario"]["rival"] for each in (game, imported))
    assert next(rivals) == next(rivals) is not None


@pytest.mark.parametrize("rank", [1, journey_map.RANKS])
def test_every_map_has_a_choice_of_roads_that_all_lead_to_the_boss(rank):
    for seed in range(30):
        stages = journey_map.journey_map(seed, "fox", rank)
        for stage, following in pairwise(stages):
            assert {exit for stop in stage for exit in stop.exits} == {*range(len(following))}
            assert all(stop.exits for stop in stage)
            assert not {stop.rival for stop in stage} & {stop.rival for stop in following}
        assert {sum(stop.deck.values()) for stage in stages for stop in stage} == {15}
        assert (len(stages), stages[-1][0].clan != "fox") == (DUELS, True)


@pytest.mark.parametrize("twist", scenarios.twists())
def test_each_twist_changes_the_start_and_plays_to_the_end(twist):
    decks = scenarios.pool().decks["fox"], scenarios.pool().decks["turtle"]
    plain, twisted = (
        scenarios.duel_setup(JOURNEY, Scenario("ume", "greedy", each), decks, 5).new_game()
        for each in (None, twist)
    )

    def outline(game):
        sides = game.view(None).sides
        return game.rules, [(s.points, s.hand_size, s.field, len(s.reserve)) for s in sides]

    assert outline(plain) != outline(twisted)
    play_to_the_end(twisted, [make_bot("search:5", 1), make_bot("greedy")])
    assert Game.from_record(twisted.record()).result == twisted.result


def test_rivals_hold_their_favourites_in_legal_decks():
    pool = scenarios.pool()
    for rival in scenarios.rivals().values():
        for clan in [rival.clan] if rival.clan else pool.decks:
            deck = scenarios.rival_deck(rival, clan)
            assert problems_of(pool, deck) == [], (rival.id, clan)
            assert all(deck[card] == pool[card].copies[0] for card in rival.favourites)


def test_a_journey_begins_with_no_neutral_card():
    listings = scenarios.pool()._listings
    for clan in scenarios.pool().decks:
        own = [listings[card].clan for card in journey_map.first_deck(clan) if card in listings]
        assert own == [clan] * journey_map.FIRST_CARDS


def test_twin_duels_are_told_alike(monkeypatch):
    """The journeys differ only in what their duels deal."""
    told = []
    for shift in (0, 1):
        seed_for = Run._seed_for
        monkeypatch.setattr(Run, "_seed_for", lambda *a, f=seed_for, s=shift: f(*a) + s)
        journey.begin(store := MemoryStore(), "me", "fox", 1, "twins")
        game = journey.fight(store, "me", 0, 0)
        told.append((journey.look(store, "me"), payloads.setting(game.table) | {"first": None}))
    assert told[0] == told[1]
