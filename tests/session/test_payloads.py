"""What a screen is given is enough to draw and tell a game, with no rule of its own."""

import json
import random
from collections import Counter

import pytest

from samurai_duel import CardSet
from samurai_duel.server.http.schemas import model_of
from samurai_duel.session import library, payload_types, payloads, service
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import Setup
from tests.random_games import in_no_zone, random_game
from tests.stories import card_set, samurai, table
from tests.twins import twins_with_history


def seated(game, opponent="local"):
    store = MemoryStore()
    return store, library.resume(store, game, opponent, 1).id


def said(sentence):
    return "".join(f"<{part}>" if isinstance(part, int) else part for part in sentence["en"])


def zones_of(side):
    return {
        "deck": side["deck_size"],
        "hand": side["hand_size"],
        "placed": int(side["placed"] is not None),
        **{zone: len(side[zone]) for zone in ("reserve", "field", "specials", "discards")},
    }


@pytest.mark.parametrize("seed", range(30))
def test_the_events_moves_and_fields_lead_from_each_view_to_the_next(seed):
    rng, (store, game_id) = random.Random(seed), seated(random_game(seed))
    state = payloads.state(service.look(store, game_id, "local"))
    zones, fields = [zones_of(side) for side in state["view"]["sides"]], [[], []]
    while state["view"]["legal"] and state["version"] < 150:
        action = rng.choice(state["view"]["legal"])
        state = payloads.state(service.act(store, game_id, "local", state["version"], [action]))
        for event in state["events"]:
            fields = event.get("fields", fields)
            if move := event.get("move"):
                own = zones[move["seat"]]
                count = event.get("count", own[move["source"]]) if move["whole"] else 1
                own[move["source"]] -= count
                own[move["target"]] += count
        table_now = service.find(store, game_id).table
        shown = [zones_of(side) for side in state["view"]["sides"]]
        shown[table_now.player]["discards"] += len(in_no_zone(table_now.game()))
        assert zones == shown
        for field, side in zip(fields, state["view"]["sides"], strict=True):
            assert [each["card"] for each in field] == side["field"]
            for flag in ("ready", "armed"):
                assert Counter(each["card"] for each in field if each[flag]) == Counter(side[flag])
        for seat, field in enumerate(fields):
            values = [(each["card"], each["attack"], each["defence"]) for each in field]
            assert values == [each[:3] for each in table_now.view(None).strengths(seat)]
    model_of(payload_types.State).model_validate_json(json.dumps(state))


def test_each_role_is_told_in_its_own_words():
    game = table({"hand": ["swordsman", "archer", "ashigaru", "war-cry"]}, step="place")
    store, game_id = seated(game)
    service.act(store, game_id, "0", 0, ["place swordsman", "pay archer", "pay ashigaru"])

    def told(role, key="words"):
        events = payloads.state(service.look(store, game_id, role, 0))["events"]
        return [said(event[key]) for event in events if key in event]

    own = ["You place Swordsman face down.", "You pay with Archer and Ashigaru."]
    public = ["<0> places a card of cost 2 face down.", "<0> pays with Archer and Ashigaru."]
    assert told("0") == told("local", "own_words") == own
    assert told("1") == told("watch") == told("local") == public
    assert told("1", "own_words") == []
    outcome = payloads.state(service.resign(store, game_id, "1"))["guide"]["outcome"]
    assert [said(outcome["cause"]), said(outcome["verdict"])] == ["You resign.", "<0> wins."]


def test_a_cards_name_stays_text():
    cards = card_set(samurai("{name} 0", id="odd"))
    store, game_id = seated(table({"reserve": ["odd"]}, cards=cards))
    service.act(store, game_id, "0", 0, ["reveal odd"])
    (event,) = payloads.state(service.look(store, game_id, "1", 0))["events"]
    assert event["words"]["en"] == [0, " reveals {name} 0."]


@pytest.mark.parametrize("role", ["0", "watch"])
def test_twins_give_the_same_payloads(role):
    given = []
    for game in twins_with_history():
        store, game_id = seated(game, "greedy")
        seen = service.look(store, game_id, role, -1)
        given.append(json.dumps([payloads.state(seen), payloads.setting(seen.table)]))
    assert given[0] == given[1]


def test_settings_and_house_rules_have_their_shapes(untrained):
    setup = Setup(
        "master",
        cards=CardSet.bundled("clans"),
        rules=service.new_setup("local", preset="even").rules,
    )
    setting = payloads.setting(service.start(MemoryStore(), setup).table)
    assert model_of(payload_types.Setting).model_validate_json(json.dumps(setting)).untrained
    assert [each["en"] for each in setting["house_rules"]] == [
        "Head start for whoever moves second: 2."
    ]
    offered = model_of(payload_types.HouseRules).model_validate(payloads.house_rules())
    usual = {each.rule: each.options[0].value for each in offered.readings}
    assert (
        usual | {each.rule: each.usual for each in offered.amounts}
        == Setup("local").rules.to_dict()
    )
