"""Decks, the journey and the dailies over HTTP, and a friend's game with decks."""

from concurrent.futures import ThreadPoolExecutor

from samurai_duel.server.http.schemas import model_of
from samurai_duel.server.storage import schema
from samurai_duel.session import progress_types as types
from samurai_duel.session.scenarios import pool

DECK = {"name": "Pack", "cards": pool().decks["wolf"]}


def profile(api):
    return api.member().headers


def test_a_hosted_server_keeps_progress_by_profile_and_its_token_only_as_a_hash(serving):
    api = serving()
    mine, theirs, client = profile(api), profile(api), api.client
    assert client.get("/api/journey").json()["run"] is None
    for headers in ({}, {"X-Profile": "owner"}, {"X-Profile": ""}):
        assert client.put("/api/decks/a", json=DECK, headers=headers).json()["code"] == "no-profile"
    assert client.put("/api/decks/a", json=DECK, headers=mine).status_code == 200
    lists = [client.get("/api/decks", headers=each).json() for each in (mine, theirs, {})]
    assert [len(each) for each in lists] == [1, 0, 0]
    with api.database.engine.connect() as db:
        assert mine["X-Profile"] not in str(db.execute(schema.devices.select()).all())


def test_answers_have_their_documented_shapes(api):
    client = api.client
    run = client.post("/api/journey", json={"clan": "fox"})
    duel = client.post("/api/journey/duel", json={"step": 0, "place": 0}).json()
    assert api.seat(duel["id"], duel["token"]).on_turn()["view"]["legal"]
    assert [game["id"] for game in client.get("/api/mine").json()] == [duel["id"]]
    assert client.post("/api/daily/puzzle").status_code == 200
    assert client.post("/api/daily/other").status_code == 422
    for shape, answer in (
        (types.Journey, run),
        (types.Journey, client.delete("/api/journey")),
        (types.Pool, client.get("/api/pools/four-clans")),
        (types.Deck, client.put("/api/decks/a", json=DECK)),
        (types.CheckedDeck, client.post("/api/decks/check", json={"deck": {"nobody": 1}})),
        (types.Trial, client.post("/api/decks/trial", json={"deck": "fox", "against": "wolf"})),
        (types.Daily, client.get("/api/daily")),
    ):
        model_of(shape).model_validate_json(answer.content)


def test_requests_that_arrive_together_start_one_duel(serving):
    api = serving()
    headers, road = profile(api), {"step": 0, "place": 0}
    api.client.post("/api/journey", json={"clan": "fox"}, headers=headers)
    with ThreadPoolExecutor(6) as threads:
        asked = threads.map(
            lambda _: api.client.post("/api/journey/duel", json=road, headers=headers), range(6)
        )
        assert len({answer.json()["id"] for answer in asked}) == 1


def test_a_friends_game_is_dealt_at_the_join_with_both_decks(api):
    host = api.start("friend", deck="fox", first=0)
    assert (host.act("skip").json()["code"], host.post("/resign").status_code) == ("not-dealt", 409)
    assert [api.join(host, **deck).status_code for deck in ({}, {"deck": {}})] == [422, 422]
    with host.socket() as socket:
        socket.send_json({"token": host.token, "since": -1})
        assert socket.receive_json()["view"]["sides"][0]["hand"] == []
        joined = api.join(host, deck=DECK["cards"], key="k").json()
        assert len(socket.receive_json()["view"]["sides"][0]["hand"]) == 6
    assert api.join(host, deck="turtle", key="k").json() == joined
    guest, cards = api.seat(host.id, joined["token"]), pool().card_set("fox", "wolf").to_dict()
    for seat in (host, guest):
        setting = seat.get("/setting").json()
        assert (setting["cards"], setting["friends"]["awaits_deck"]) == (cards, False)
        assert seat.get(since=-1).json()["events"][0]["type"] == "drew"
    assert host.act(["skip", "end"]).status_code == guest.post("/resign").status_code == 200
    assert host.get("/record").json()["actions"] == ["skip", "end"]
    host.post("/rematch")
    rematch = api.seat(guest.post("/rematch").json()["room"]["rematch"], host.token)
    assert rematch.get("/setting").json()["cards"] == cards


def test_twin_invitations_with_unlike_decks_are_told_alike(api):
    told = []
    for deck in ("fox", "wolf"):
        host = api.start("friend", deck=deck, first=1)
        invited, watcher = api.seat(host.id, host.invite), api.watcher(host)
        answers = (
            invited.get("/setting"),
            invited.get(),
            watcher.get(since=-1),
            watcher.get("/record"),
        )
        told.append([each.content for each in (*answers, api.join(host, deck={"nobody": 15}))])
    assert told[0] == told[1]


def test_an_illegal_deck_starts_no_game_and_a_game_with_cards_takes_no_deck(api):
    asked = {"opponent": "friend", "deck": {next(iter(DECK["cards"])): 15}}
    assert "a deck may hold" in api.client.post("/api/games", json=asked).json()["detail"]
    assert "no deck" in api.join(api.start("friend"), deck="fox").json()["detail"]
