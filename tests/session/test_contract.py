"""Every use case, against each kind of store."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from samurai_duel import BotError, Game, IllegalAction
from samurai_duel.common.messages import InputError, Message
from samurai_duel.session import coaching, library, payloads, service
from samurai_duel.session.errors import SessionError
from samurai_duel.table.setup import CUSTOM, Setup
from tests.random_games import finished_game
from tests.stories import blundered, table


def start(store, opponent="greedy", **asked):
    return service.start(store, service.new_setup(opponent, **{"first": 0} | asked)).id


def act(store, game_id, *actions, role="0"):
    return service.act(store, game_id, role, service.find(store, game_id).table.version, actions)


def state(store, game_id, since=None, role="0"):
    return payloads.state(service.look(store, game_id, role, since))


def refused(use_case, *arguments):
    with pytest.raises((SessionError, IllegalAction)) as refusal:
        use_case(*arguments)
    return refusal.value.code


def imported(store, game):
    return library.import_game(store, json.dumps(game.record()))[0].id


def test_a_whole_game_against_a_bot_gives_a_record_and_a_replay(store):
    game_id = start(store, rules={"points_to_win": 4})
    assert refused(library.record, store, game_id, "0") == "not-over"
    while not (view := state(store, game_id)["view"])["result"]:
        act(store, game_id, view["legal"][0])
        service.play_bot_turn(store, game_id)
    game = Game.from_record(library.record(store, game_id, "0"))
    assert game.view(0).to_dict() == view
    told = state(store, game_id, since=-1)["events"]
    assert [each["type"] for each in told] == [e.to_dict()["type"] for e in game.view(0).history]
    *_, last = library.replay(store, game_id, "0")
    assert last["view"]["sides"][1]["hand"] == list(game.view(1).sides[1].hand)


def test_a_move_is_played_once_and_a_refused_one_changes_nothing(store):
    game_id = start(store)
    assert refused(service.act, store, game_id, "0", 0, ["skip", "skip"]) == "wrong-step"
    assert refused(service.act, store, game_id, "watch", 0, ["skip"]) == "wrong-token"
    assert refused(service.act, store, "other", "0", 0, ["skip"]) == "no-such-game"
    first, again = (payloads.state(service.act(store, game_id, "0", 0, ["skip"])) for _ in range(2))
    assert first == again == state(store, game_id, since=0)
    assert refused(service.act, store, game_id, "0", 0, ["end"]) == "stale"


def test_of_two_changes_to_one_stamp_only_the_first_is_kept(store):
    seen = service.lock_seat(store, start(store), "0")
    service.save(store, seen, seen.table.play(0, ["skip"]))
    assert refused(service.save, store, seen, seen.table.forfeit(0, "resigned")) == "stale"
    assert [entry.action for entry in store.log(seen.stored.id, -1, 9)] == ["start", "skip"]
    assert not service.find(store, seen.stored.id).table.is_over


def test_taking_back_undoes_the_bots_turn_and_counts_as_help(store):
    game_id = start(store)
    before = state(store, game_id, since=-1)
    act(store, game_id, "skip", "end")
    service.play_bot_turn(store, game_id)
    version = state(store, game_id)["version"]
    for _ in range(2):  # the second is a repeat
        after = payloads.state(service.take_back(store, game_id, "0", version))
        assert (after["view"], after["events"]) == (before["view"], before["events"])
        assert after["reset"] == after["version"] == version + 1
    assert service.find(store, game_id).helped
    assert refused(service.take_back, store, game_id, "0", version + 1) == "nothing-to-take-back"
    assert refused(service.take_back, store, start(store, "local"), "local", 0) == "no-help"


def test_a_card_goes_back_only_while_it_is_being_paid_for(store):
    game = table({"hand": ["swordsman", "archer", "ashigaru"]}, step="place")
    game_id = service.start(store, Setup("local", {"position": game.position()})).id
    assert refused(service.cancel_payment, store, game_id, "local") == "not-paying"
    act(store, game_id, "place swordsman", "pay archer", role="local")
    back = service.cancel_payment(store, game_id, "local")
    assert (back.table.game().position(), back.stored.helped) == (game.position(), False)


def test_a_failing_bot_keeps_its_turn_so_far(store):
    def player(game):
        if game.view(1).step != "place":
            raise BotError(Message("The game is over."))
        game.apply(game.parse("skip"))
        return game.parse("skip")

    game_id = service.start(store, Setup(CUSTOM, {"first": 1})).id
    with pytest.raises(BotError):
        service.play_bot_turn(store, game_id, player)
    assert state(store, game_id)["view"]["step"] == "activate"


def test_hints_odds_and_puzzles(store):
    game_id = start(store, counter=True)
    odds = coaching.odds(store, game_id, "0")
    assert sum(odds["hand"].values()) == pytest.approx(5)
    assert not service.find(store, game_id).helped
    assert (
        coaching.hint(store, game_id, "0")[0].actions[0] in state(store, game_id)["view"]["legal"]
    )
    assert service.find(store, game_id).helped
    assert refused(coaching.odds, store, start(store), "0") == "no-counter"
    puzzle = start(store, "puzzle", puzzle=coaching.list_puzzles()[0]["id"])
    while not state(store, puzzle)["view"]["result"]:
        act(store, puzzle, *coaching.hint(store, puzzle, "0")[0].actions)
    assert [each["winner"] for each in library.results(store) if each["puzzle"]] == [0]


def test_a_review_finds_the_blunder_and_it_can_be_tried_again(store):
    game_id = imported(store, blundered())
    *_, last = coaching.review(store, game_id, "local", 0)
    mistake = last["done"]["mistakes"][0]
    assert mistake["better"]["actions"] == ["reveal archer"]
    again = coaching.retry(store, game_id, "local", mistake["index"])
    assert "reveal archer" in state(store, again.id)["view"]["legal"]
    assert again.helped


def test_an_export_comes_back_once_with_its_opponent_and_date(store):
    game_id = start(store, "scout")
    before = payloads.summary(service.resign(store, game_id, "0").stored, 0)
    text = json.dumps(library.export(store, game_id, "0"))
    same, is_duplicate = library.import_game(store, text)
    assert (same.id, is_duplicate) == (game_id, True)
    library.delete(store, game_id, "0")
    assert (store.load(game_id), store.log(game_id, -1, 9)) == (None, [])
    assert not library.import_game(store, text)[1]
    (after,) = library.list_games(store, 10)["games"]
    assert (after["opponent"], after["result"]) == ("scout", before["result"])
    assert after["updated"] == pytest.approx(before["updated"], abs=0.001)


@pytest.mark.parametrize("name", ["os:abort", "master@file", "search:5", CUSTOM])
def test_a_request_or_a_file_can_name_only_a_level(store, name):
    with pytest.raises(InputError, match="opponent can't be"):
        service.new_setup(name)
    about = {"opponent": name, "played": "2026-01-01"}
    text = json.dumps({"format": 1, "game": about, "record": finished_game(1).record()})
    assert library.import_game(store, text)[0].table.setup.opponent == "local"


def test_pages_list_each_of_the_owners_games_once_and_results_count_them_all(store):
    setup = service.new_setup("greedy")
    ids = [service.start(store, setup, updated=number // 3 / 7).id for number in range(11)]
    service.start(store, replace(setup), mine=False)
    for game_id in ids[:4]:
        service.resign(store, game_id, "0")
    listed, page = [], {"next": None}
    while not listed or page["next"]:
        page = library.list_games(store, 2, page["next"])
        listed += page["games"]
    assert sorted(each["id"] for each in listed) == sorted(ids)
    assert [each["updated"] for each in listed] == sorted(each["updated"] for each in listed)[::-1]
    unfinished = library.list_games(store, 20, unfinished=True)["games"]
    assert {each["id"] for each in unfinished} == set(ids[4:])
    assert library.list_games(store, 20, opponent="master")["games"] == []
    lost = {"opponent": "greedy", "puzzle": None, "winner": 1, "helped": False, "count": 4}
    assert library.results(store) == [lost]
    with pytest.raises(InputError, match="after can't be"):
        library.list_games(store, 2, "nonsense")


def test_a_game_is_played_with_the_standard_library_alone():
    code = """
import sys
sys.path.insert(0, sys.argv[1])
from samurai_duel.session import coaching, library, payloads, service
from samurai_duel.session.memory_store import MemoryStore
store = MemoryStore()
game = service.start(store, service.new_setup("novice", first=1))
service.play_bot_turn(store, game.id)
print(payloads.state(service.look(store, game.id, "0", -1))["view"]["turn"])
"""
    source = service.__file__.rpartition("samurai_duel")[0]
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", code, source]).strip() == b"2"
