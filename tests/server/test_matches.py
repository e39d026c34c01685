"""The queue, and the ratings of the games that it pairs."""

import random
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from samurai_duel.server import housekeeping
from samurai_duel.server.http import online_schemas
from samurai_duel.server.online import match_queue
from samurai_duel.server.online.matching import Waiter, pairs
from samurai_duel.server.services import Services
from samurai_duel.server.storage import ratings, schema
from samurai_duel.session.scenarios import pool
from samurai_duel.table.clock import Clock
from tests.programs import eventually
from tests.servers import Server


def test_the_closest_are_paired_first_and_the_gap_widens_with_the_wait():
    def paired(*waiters, pace="quick", blocks=()):
        found = pairs([Waiter(*each) for each in waiters], pace, set(map(frozenset, blocks)))
        return {"".join(sorted(each)) for each in found}

    assert paired(("a", 1400, 0), ("b", 1500, 0), ("c", 1520, 0)) == {"bc"}
    assert paired(("a", 1500, 1), ("b", 1500, 9), ("c", 1500, 5)) == {"bc"}
    assert [paired(("a", 1200, wait), ("b", 1700, 0)) for wait in (10, 15)] == [set(), {"ab"}]
    assert paired(("a", 1200, 15), ("b", 1700, 0), pace="slow") == set()
    everyone = [(name, 1500, 9 - at) for at, name in enumerate("abcdef")]
    assert paired(*everyone, blocks=["ab", "ac", "ad", "ae"]) == {"af", "bc", "de"}


def test_a_day_for_a_turn_carries_nothing_over():
    clock = Clock.set_to(100, 0, per_turn=True).passed_to(0, 0).passed_to(1, 70)
    assert (clock.left_at(100), clock.passed_to(None, 100).passed_to(1, 500).deadline) == (
        (100, 70),
        570,
    )


def test_an_empty_request_gets_a_quick_even_game_with_no_help_and_repeats_a_lost_answer(online):
    me, other = online.member("Mina"), online.member("Omid")
    assert me.ask().status_code == me.new_device().ask(0.3).status_code == 204
    assert online_schemas.Queue.model_validate(other.get("pairings")).waiting.quick.standard == 1
    assert me.get("pairings")["waiting"]["quick"] == {"standard": 0, "decks": 0}
    theirs = other.at(other.call("POST", "pairings"))
    assert me.ask().json() == me.ask().json()
    mine = me.at(me.ask())
    assert ({mine.number, theirs.number}, mine.id) == ({0, 1}, theirs.id)
    setting = mine.get("/setting").json()
    assert (setting["rules"]["head_start"], setting["friends"]["names"][mine.number]) == (2, "Mina")
    assert mine.get().json()["room"]["clock"]["running"] is None
    assert theirs.get().json()["room"]["clock"]["running"] is not None
    helps = (mine.post(route, version=0) for route in ("/hint", "/take-back", "/take-back/request"))
    assert [each.status_code for each in (*helps, mine.get("/odds"))] == [409] * 4
    me.call("DELETE", "pairings")
    assert me.at(me.ask()).id == mine.id
    mine.post("/resign")
    assert me.ask().status_code == 204
    assert online.client.post("/api/pairings").status_code == 401


def test_only_like_requests_are_paired_and_each_brings_their_own_deck(online):
    fox, wolf, plain, slow = (online.member() for _ in range(4))
    assert fox.ask(deck={"nobody": 15}).status_code == 422
    assert [
        each.status_code
        for each in (fox.ask(deck="fox"), plain.ask(), slow.ask(0.3, pace="slow", deck="fox"))
    ] == [204] * 3
    seat = wolf.at(wolf.ask(20, deck="wolf"))
    decks = ("fox", "wolf") if seat.number else ("wolf", "fox")
    assert seat.get("/setting").json()["cards"] == pool().card_set(*decks).to_dict()


def test_nobody_is_paired_after_leaving_or_with_a_blocked_player(online):
    me, other, third = (online.member() for _ in range(3))
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(me.ask, 25)
        eventually(lambda: other.get("pairings")["waiting"]["quick"]["standard"])
        me.call("DELETE", "pairings")
        assert waiting.result(20).status_code == other.ask(0.3).status_code == 204
    other.call("DELETE", "pairings")
    mine, theirs = me.match(other)
    theirs.post("/resign"), theirs.post("/rematch")
    me.post(f"profile/games/{mine.id}/block")
    assert me.get("profile/inbox")["rematches"] == []
    assert theirs.post("/rematch").status_code == 409
    assert other.post("games", opponent="friend", challenge=mine.id).status_code == 409
    online.execute(schema.profiles.update().values(rating=1500))
    assert me.ask().status_code == other.ask(0.3).status_code == 204
    assert other.get("pairings")["waiting"]["quick"]["standard"] == 0
    assert third.at(third.ask(20)).id == me.at(me.ask()).id
    me.call("DELETE", f"profile/blocks/{other.id}")
    assert theirs.post("/rematch").status_code == 200


def test_a_request_whose_connection_closes_leaves_the_queue_but_keeps_its_place(tmp_path, connect):
    with Server(tmp_path, hosted=True) as server:
        api = connect(server.url)
        gone, other = api.member(), api.member()
        with socket.create_connection(("127.0.0.1", int(server.port))) as line:
            line.sendall(
                b"POST /api/pairings HTTP/1.1\r\nX-Profile: %b\r\n\r\n" % gone.token.encode()
            )
            eventually(lambda: other.get("pairings")["waiting"]["quick"]["standard"])
        eventually(lambda: not other.get("pairings")["waiting"]["quick"]["standard"], 15)
        assert other.ask(0.3).status_code == 204
        assert gone.ask(20).status_code == 200


@pytest.mark.parametrize("database_address", ["postgres"], indirect=True)
def test_servers_that_share_a_database_pair_everyone_once(serving):
    apis = serving(), serving()
    members = [apis[number % 2].member() for number in range(12)]
    twice = [*members, *(type(each)(apis[0], each.token) for each in members)]
    with ThreadPoolExecutor(len(twice)) as threads:
        answers = [each.json() for each in threads.map(lambda member: member.ask(25), twice)]
    assert answers[:12] == answers[12:]
    assert set(Counter((each["id"], each["seat"]) for each in answers).values()) == {2}
    assert len(apis[0].execute(schema.games.select())) == 6


def test_a_no_show_costs_the_other_nothing_and_repeated_ones_wait(serving, monkeypatch):
    monkeypatch.setattr(housekeeping, "SWEEP_SECONDS", 0.05)
    api = serving()
    absent, present = api.member(), api.member()

    def miss_a_match():
        _, seat = absent.match(present)
        seat.get()
        api.execute(schema.games.update().values(expires=time.time() - 1))
        api.member()  # which wakes the sweep
        eventually(lambda: seat.get().status_code == 404)

    miss_a_match()  # just after a start, which may be what kept them away
    monkeypatch.setattr(Services, "has_been_up_for", lambda *_: True)
    miss_a_match()
    since = api.execute(schema.pairings.select())[0].since
    miss_a_match()
    refused = absent.ask()
    assert (refused.json()["code"], 50 < int(refused.headers["Retry-After"]) <= 60) == (
        "no-shows",
        True,
    )
    assert (present.ask().status_code, present.get()["rated_games"]) == (204, 0)
    assert [row.since for row in api.execute(schema.pairings.select())] == [since]


def test_leaving_a_moment_after_the_pairing_cancels_the_game(online):
    me, other = online.member(), online.member()
    _, theirs = me.match(other)
    me.call("DELETE", "pairings")
    assert (theirs.get().status_code, other.ask().status_code) == (404, 204)


def test_a_slow_request_stands_and_its_clock_starts_at_the_pairing(online, monkeypatch):
    monkeypatch.setattr(match_queue, "_MOST_SLOW_GAMES", 1)
    away, other = online.member(), online.member()
    away.ask(pace="slow")
    online.execute(schema.pairings.update().values(until=schema.pairings.c.until - 86_400))
    assert away.get("pairings")["slow_request"]["has_deck"] is False
    seat = other.at(other.ask(20, pace="slow"))
    state = seat.get(passive=True).json()
    assert state["room"]["clock"]["running"] == state["view"]["player"]
    assert 86_300 < min(state["room"]["clock"]["left"]) <= 86_400
    assert (away.get("pairings")["slow_request"], away.at(away.ask(pace="slow")).id) == (
        None,
        seat.id,
    )
    seat.get()
    assert other.ask(pace="slow").json()["code"] == "too-many-games"


def play_out(seats):
    chance, by_number = random.Random(1), {each.number: each for each in seats}
    state = seats[0].get().json()
    while not state["view"]["result"]:
        mover = by_number[state["view"]["player"]]
        legal = state["view"]["legal"] or mover.get().json()["view"]["legal"]
        move = chance.choice(legal), state["version"]
        state = mover.act(*move).json()
    assert mover.act(*move).status_code == 200
    return state["view"]["result"]["winner"]


@pytest.mark.parametrize("ending", ["played", "resigned", "timeout"])
def test_a_paired_game_changes_each_rating_once_and_its_rematch_none(online, ending):
    members = online.member("Mina"), online.member("Omid")
    seats = members[0].match(members[1])
    for seat in seats:
        seat.get()
    if ending == "played":
        winner = play_out(seats)
    elif ending == "resigned":
        winner = seats[0].post("/resign").json()["view"]["result"]["winner"]
    else:
        online.execute(schema.heartbeat.update().values(uptime=schema.heartbeat.c.uptime + 200))
        winner = eventually(lambda: seats[0].get().json()["view"]["result"])["winner"]
    for seat in seats:
        seat.post("/resign"), seat.get("/export"), seat.post("/rematch")
    online.seat(seats[0].get().json()["room"]["rematch"], seats[0].token).post("/resign")
    for member, seat in zip(members, seats, strict=True):
        rating, found = 1588 if seat.number == winner else 1412, member.get()
        assert (found["rating"], found["rated_games"], len(found["history"])) == (rating, 1, 1)
        standing = online_schemas.Standing.model_validate(member.get(f"profile/games/{seat.id}"))
        assert (standing.rating.after, standing.opponent.rating) == (rating, 3000 - rating)
    members[1].call("PATCH", "profile", json={"listed": True})
    assert [each["name"] for each in members[0].get("leaderboard")] == ["Omid"]


def test_a_game_does_not_end_if_its_rating_cannot_be_stored(online, monkeypatch):
    mine, _ = online.member().match(online.member())
    monkeypatch.setattr(ratings.profiles, "change", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        mine.post("/resign")
    assert (mine.get().json()["view"]["result"], online.execute(schema.ratings.select())) == (
        None,
        [],
    )
