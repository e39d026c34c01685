"""Hints, take-backs and the guided game."""

import pytest

from samurai_duel import Game, Result
from samurai_duel.table import lesson
from tests.stories import play, table


def is_helped(api):
    return api.client.get("/api/mine").json()[0]["helped"]


def take_back(seat):
    return seat.post("/take-back", version=seat.get().json()["version"])


def test_a_hint_is_a_whole_move_and_marks_the_game(api):
    hand = ["swordsman", "archer", "champion", "ashigaru"]
    seat = api.at(table({"hand": hand}, step="place", rules={"placing": "compulsory"}))
    assert not is_helped(api)
    best = seat.post("/hint").json()[0]
    assert set(best["words"]) == set(best["reason"]) == {"en", "fa"}
    assert seat.act(best["actions"]).json()["view"]["step"] == "activate"
    assert is_helped(api)


@pytest.mark.parametrize("opponent", ["local", "teacher", "friend"])
def test_there_is_no_help_except_against_a_bot(api, opponent):
    seat = api.friends()[0] if opponent == "friend" else api.start(opponent)
    assert [seat.post("/hint").json()["code"], take_back(seat).json()["code"]] == ["no-help"] * 2


def test_after_a_take_back_the_same_moves_draw_the_same_cards(api):
    seat = api.start(first=0)
    start = seat.get(since=-1).json()
    assert take_back(seat).json()["code"] == "nothing-to-take-back"
    seat.act(["skip", "end"])
    before = seat.on_turn()
    back = take_back(seat).json()
    assert back["version"] == back["reset"] == before["version"] + 1
    assert (back["view"], back["events"]) == (start["view"], start["events"])
    assert seat.post("/take-back", version=before["version"]).json() == back
    seat.act(["skip", "end"])
    assert seat.on_turn()["view"] == before["view"]
    assert is_helped(api)
    seat.post("/resign")
    assert (
        len(Game.from_record(seat.get("/record").json()).record()["actions"]) == before["version"]
    )
    assert take_back(seat).json()["code"] == "game-over"


def test_take_backs_go_choice_by_choice_and_a_card_returns_with_its_payment(api):
    hand = ["swordsman", "archer", "war-cry", "champion"]
    seat = api.at(table({"hand": hand, "reserve": ["ashigaru"]}, step="place"))
    seat.act(["place swordsman", "pay archer", "pay champion", "reveal ashigaru"])
    assert take_back(seat).json()["view"]["legal"] == ["reveal ashigaru", "end"]
    assert len(take_back(seat).json()["view"]["sides"][0]["hand"]) == 4


def test_the_lesson_is_a_legal_game_that_the_learner_wins():
    assert play(lesson.lesson_setup().new_game(), *lesson.ACTIONS).result == Result(0, "points")


def test_the_teacher_plays_on_if_the_lesson_is_left(api):
    seat = api.start("teacher")
    seat.act(["skip", "end"])
    assert seat.on_turn()["view"]["turn"] == 3
