"""Reviews, the card counter and puzzles, over HTTP."""

import json

import pytest

from tests.stories import blundered, table


def news_of(answer):
    return [json.loads(line[5:]) for line in answer.text.splitlines() if line.startswith("data:")]


def imported(api):
    seating = api.client.post("/api/records", json=blundered().record()).json()
    return api.seat(seating["id"], seating["token"])


def test_a_review_comes_with_progress_and_leads_to_another_try(api):
    seat = imported(api)
    *progress, last = news_of(seat.get("/review"))
    assert [each["progress"] for each in progress[:2]] == [0, 0.5]
    assert len(progress[1]["so_far"]["mistakes"]) == 1
    (mistake,) = last["done"]["mistakes"]
    assert mistake["better"]["words"]["en"] == "Reveal Archer"
    seating = seat.post("/retry", index=mistake["index"]).json()
    again = api.seat(seating["id"], seating["token"])
    won = again.act(["reveal archer", "target champion", "attack archer shogun"]).json()
    assert won["view"]["result"]["winner"] == 0
    assert api.client.get("/api/mine").json()[0]["helped"]
    assert seat.post("/retry", index=3).status_code == 422


def test_there_is_no_review_and_no_retry_until_the_game_is_over(api):
    seat = api.start()
    assert (seat.get("/review").status_code, seat.post("/retry", index=0).status_code) == (409, 409)


def test_a_public_server_limits_reviews_and_hints(serving):
    api = serving(reviews_a_minute=1, hints_a_minute=1)
    over, running = imported(api), api.at(table())
    assert [over.get("/review").status_code for _ in range(2)] == [200, 429]
    assert [running.post("/hint").status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(("counter", "status"), [(True, 200), (False, 409)])
def test_between_people_the_counter_is_on_for_both_or_neither(api, counter, status):
    seats = api.friends(counter=counter)
    assert [seat.get("/odds").status_code for seat in seats] == [status] * 2
    seats[0].post("/resign")
    for seat in seats:
        offered = seat.post("/rematch").json()
    again = api.seat(offered["room"]["rematch"], seats[1].token)
    assert again.get("/setting").json()["counter"] == counter


def test_the_counter_gives_the_odds_of_a_face_down_card(api):
    seat = api.at(table({}, {"placed": "archer"}), counter=True)
    odds = seat.get("/odds").json()
    assert odds["face_down"] == [pytest.approx({"swordsman": 0.6, "archer": 0.4})]
    assert sum(odds["deck"].values()) == pytest.approx(13)


def test_a_puzzle_waits_once_its_turn_is_over(api):
    first = api.client.get("/api/puzzles").json()[0]["id"]
    seat = api.start("puzzle", puzzle=first)
    assert {each["chance"] for each in seat.post("/hint").json()} == {1}
    assert seat.act("end").json()["view"]["player"] == 1
    assert api.client.get("/api/mine").json()[0]["puzzle"] == first
    assert api.client.post("/api/games", json={"opponent": "puzzle"}).status_code == 422
