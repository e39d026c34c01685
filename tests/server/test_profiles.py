"""Profiles: their cookie, devices, games, export and deletion."""

import json
import time

import pytest

from samurai_duel.server import housekeeping
from samurai_duel.server.http import online_schemas
from samurai_duel.server.online import accounts
from samurai_duel.server.storage import schema
from tests.programs import eventually

on_sqlite = pytest.mark.parametrize("database_address", ["sqlite"], indirect=True)


def all_stored(api):
    return str([api.execute(table.select()) for table in schema.metadata.sorted_tables])


@on_sqlite
def test_the_cookie_is_out_of_reach_of_scripts_and_of_other_sites(online):
    client = online.client
    assert client.get("/api/profile").json() is None
    cookie = client.post("/api/profile").headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=strict" in cookie, "secure" in cookie) == (
        True,
        True,
        False,
    )
    assert client.patch("/api/profile", json={"name": "Mina"}).json()["name"] == "Mina"
    for foreign in (
        {"Origin": "https://other.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert client.delete("/api/profile", headers=foreign).status_code in (401, 403)
        assert client.get("/api/profile/export", headers=foreign).status_code in (401, 403)
    assert client.get("/api/profile").json()["name"] == "Mina"
    assert client.get("/api/profile", headers={"X-Profile": "wrong"}).status_code == 401
    assert client.get("/api/profile", headers={"Host": "localhost:81"}).json() is None
    assert "secure" in client.post("https://localhost/api/profile").headers["set-cookie"].lower()


def test_a_link_adds_a_device_once_and_a_recovery_code_again_and_again(online):
    me = online.member("Mina")

    def add(**secret):
        answer = online.client.post("/api/devices", json=secret)
        return online.member_from(answer).get()["id"] if answer.is_success else answer.status_code

    replaced, link = (me.post("profile/link").json()["link"] for _ in range(2))
    old, code = (me.post("profile/recovery-code").json()["code"] for _ in range(2))
    stored = all_stored(online)
    assert [each for each in (me.token, link, code, code.replace("-", "")) if each in stored] == []
    assert [add(link=each) for each in (replaced, link, link)] == [404, me.id, 404]
    persian = code.translate(str.maketrans("0123456789-", "۰۱۲۳۴۵۶۷۸۹ "))
    assert [add(recovery_code=each) for each in (old, "", code, persian)] == [
        404,
        404,
        me.id,
        me.id,
    ]
    link = me.post("profile/link").json()["link"]
    online.execute(schema.profiles.update().values(link_expires=time.time() - 60))
    assert add(link=link) == 404
    assert len(online_schemas.Profile.model_validate(me.get()).devices) == 4


@on_sqlite
def test_guesses_and_changes_are_limited_and_the_oldest_device_gives_way(serving, monkeypatch):
    monkeypatch.setattr(accounts, "MOST_DEVICES", 2)
    api = serving(code_guesses_a_minute=2, profile_changes_a_minute=3)
    first = api.member()
    second, third = first.new_device(), first.new_device()
    assert [each.call("GET", "profile").status_code for each in (first, second, third)] == [
        401,
        200,
        200,
    ]
    assert [third.post("profile/link").status_code for _ in range(4)] == [200, 200, 200, 429]
    guesses = (api.client.post("/api/devices", json={"recovery_code": "1"}) for _ in range(3))
    assert [each.status_code for each in guesses] == [404, 404, 429]


def test_signing_a_device_out_revokes_its_seats_sockets_and_link_but_not_the_others(online):
    phone, friend = online.member(), online.member()
    held = online.start("greedy", first=0)
    assert phone.post("profile/seats", seats=[{"id": held.id, "token": held.token}]).json() == [
        held.id
    ]
    host, guest = phone.invite(friend)
    host.post("/resign"), host.post("/rematch")
    rematch = online.seat(guest.post("/rematch").json()["room"]["rematch"], host.token)
    laptop = phone.new_device()
    again = laptop.at(laptop.post(f"profile/games/{rematch.id}/seat"))
    link = phone.post("profile/link").json()["link"]
    (lost,) = (each["id"] for each in laptop.get()["devices"] if not each["is_this"])
    assert friend.call("DELETE", f"profile/devices/{lost}").is_success
    with rematch.socket() as socket:
        socket.send_json({"token": rematch.token})
        assert socket.receive_json()["view"]["seat"] == 0
        laptop.call("DELETE", f"profile/devices/{lost}")
        assert socket.receive()["code"] == 4403
    assert [each.get().status_code for each in (held, host, rematch, again, guest)] == [
        403,
        403,
        403,
        200,
        200,
    ]
    assert online.client.post("/api/devices", json={"link": link}).status_code == 404
    assert len(laptop.get("profile/games")["games"]) == 3


def test_a_seat_joins_only_the_first_profile_that_holds_its_token(online):
    me, other = online.member(), online.member()
    host, guest = online.friends()

    def adopt(member, *seats):
        return member.post(
            "profile/seats", seats=[{"id": each.id, "token": each.token} for each in seats]
        ).json()

    assert (
        adopt(me, online.watcher(host), online.seat(host.id, host.invite), online.seat("x", "y"))
        == []
    )
    assert (adopt(me, guest), adopt(me, guest), adopt(other, guest)) == ([host.id], [host.id], [])
    assert [game["seat"] for game in me.get("profile/games")["games"]] == [1]
    assert other.post(f"profile/games/{host.id}/seat").status_code == 403
    assert guest.get().status_code == 200


def test_the_inbox_has_turns_rematches_and_challenges_until_they_are_answered(online):
    me, friend = online.member("Mina"), online.member("Omid")

    def inbox(member):
        found = online_schemas.Inbox.model_validate(data := member.get("profile/inbox")) and data
        assert (found.pop("is_urgent"), found.pop("short_clocks")) == (False, [])
        return {kind: [game["id"] for game in games] for kind, games in found.items() if games}

    host, guest = me.invite(friend)
    assert (inbox(me), inbox(friend)) == ({"turns": [host.id]}, {})
    host.act(["skip", "end"])
    assert (inbox(me), inbox(friend)) == ({}, {"turns": [host.id]})
    guest.post("/resign"), guest.post("/rematch")
    assert (inbox(me), inbox(friend)) == ({"rematches": [host.id]}, {})
    assert host.delete("/rematch").json()["room"]["offers"] == [False, False]
    first, second = (
        me.at(me.post("games", opponent="friend", challenge=host.id, first=1)) for _ in range(2)
    )
    assert (inbox(me), inbox(friend), first.get().status_code) == (
        {},
        {"challenges": [second.id]},
        404,
    )
    assert friend.post(f"profile/games/{second.id}/seat").status_code == 403
    invite = friend.post(f"profile/games/{second.id}/invitation").json()["invite"]
    accepted = friend.at(friend.post(f"games/{second.id}/join", invite=invite))
    assert inbox(friend) == {"turns": [second.id]}
    accepted.post("/resign")
    declined = me.at(me.post("games", opponent="friend", challenge=host.id))
    friend.call("DELETE", f"profile/games/{declined.id}")
    assert (declined.get().status_code, me.get()["rated_games"]) == (404, 0)
    assert online.member().post("games", opponent="friend", challenge=host.id).status_code == 403


def test_an_export_has_everything_and_another_profile_can_import_it(online):
    me, other = online.member("مینا"), online.member()
    me.call("PUT", "decks/a", json={"name": "Pack", "cards": {}})
    me.post("journey", clan="fox", seed="topsecret")
    running = me.at(me.post("journey/duel", step=0, place=0))
    over, _ = me.match(other)
    over.post("/resign")
    exported = me.get("profile/export")
    assert (exported["profile"]["name"], len(exported["profile"]["history"])) == ("مینا", 1)
    assert [each["summary"]["id"] for each in exported["running_games"]] == [running.id]
    assert (exported["journey"]["clan"], "topsecret" in json.dumps(exported)) == ("fox", False)
    (game,), new = exported["games"], online.member()
    assert [new.post("records", **game).json()["duplicate"] for _ in range(2)] == [False, True]
    new.post("progress", **exported["progress"])
    assert (
        [deck["name"] for deck in new.get("decks")],
        len(new.get("profile/games")["games"]),
    ) == (["Pack"], 1)


def test_deleting_a_profile_resigns_its_games_and_leaves_nothing_of_it(online, monkeypatch):
    monkeypatch.setattr(accounts, "_GAMES_AT_A_TIME", 2)
    me, other = online.member("Mina"), online.member("Omid")
    alone = [me.at(me.post("games", opponent="local")) for _ in range(3)]
    mine, theirs = me.match(other)
    mine.get(), me.ask(pace="slow")
    other.post("games", opponent="friend", challenge=theirs.id)
    assert me.call("DELETE", "profile").status_code == 204
    assert theirs.get().json()["view"]["result"] == {"winner": theirs.number, "reason": "resigned"}
    assert [each.get().status_code for each in (*alone, mine)] == [404, 404, 404, 403]
    assert (other.get()["rating"] > 1500, me.call("GET", "profile").status_code) == (True, 401)
    assert [each for each in (me.id, "Mina") if each in all_stored(online)] == []
    assert (len(other.get("profile/games")["games"]), theirs.post("/rematch").status_code) == (
        1,
        409,
    )


def test_a_profile_that_never_played_expires_unless_it_is_used(serving, monkeypatch):
    monkeypatch.setattr(housekeeping, "SWEEP_SECONDS", 0.05)
    api = serving()
    idle, visitor, player = (api.member() for _ in range(3))
    player.post("games", opponent="local")
    expires = schema.profiles.c.expires
    api.execute(schema.profiles.update().values(expires=expires - 29 * 86_400))
    visitor.get()
    api.execute(schema.profiles.update().values(expires=expires - 2 * 86_400))
    api.member()
    eventually(lambda: idle.call("GET", "profile/inbox").status_code == 401)
    assert [each.get()["id"] for each in (visitor, player)] == [visitor.id, player.id]


def test_the_host_renames_and_suspends_by_a_command(online, database_address, samurai):
    def command(*words):
        return samurai("profiles", *words, "--database", database_address)

    rude, other = online.member("Rude"), online.member("مینا")
    mine, theirs = rude.match(other)
    (
        mine.post("/resign"),
        rude.call("PATCH", "profile", json={"listed": True}),
        rude.ask(pace="slow"),
    )
    assert command("list", "rud").out.split() == [rude.id, "1412", "1", "Rude"]
    assert [each["id"] for each in other.get("leaderboard")] == [rude.id]
    assert command("rename", rude.id, "Polite").status == command("suspend", rude.id).status == 0
    assert theirs.get().json()["room"]["names"][mine.number] == "Polite"
    assert (other.get("leaderboard"), other.get("pairings")["waiting"]["slow"]["standard"]) == (
        [],
        0,
    )
    refused = (
        rude.ask(),
        rude.call("PATCH", "profile", json={"name": "Rude"}),
        mine.post("/rematch"),
    )
    assert [each.json()["code"] for each in refused] == ["suspended", "suspended", "unavailable"]
    assert (command("reinstate", rude.id).status, rude.ask().status_code) == (0, 204)
    assert "no such profile" in command("suspend", "nobody").err
