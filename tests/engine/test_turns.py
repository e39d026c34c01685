"""The deal, drawing, placing, the hand limit and the end of the game."""

import pytest

from samurai_duel import CardSet, Game, Result, Rules, Script
from tests.stories import all_but, legal, play, samurai, side, table


@pytest.mark.parametrize("first", [0, 1])
def test_both_draw_five_and_the_first_player_draws_on_turn_one(first):
    game = Game(seed=1, first=first)
    assert (game.player, game.position()["turn"]) == (first, 1)
    assert [len(side(game, seat)["hand"]) for seat in (first, 1 - first)] == [6, 5]


def test_seat_0_is_dealt_first_whoever_begins():
    drawers = [event.seat for event in Game(seed=1, first=1).view(None).history[:10]]
    assert drawers == [0] * 5 + [1] * 5


def test_a_short_deck_deals_what_it_has_and_its_owner_loses_at_once():
    cards = CardSet.from_dict({"cards": [samurai("ronin", copies=[3, 9])]})
    game = Game(seed=1, cards=cards, first=0)
    assert side(game)["hand"] == ["ronin"] * 3
    assert game.result == Result(1, "no-cards")


def test_a_card_needs_as_many_other_cards_as_it_costs():
    game = table({"hand": ["champion", "swordsman", "war-cry"]}, step="place")
    assert legal(game) == ["place swordsman", "place war-cry", "skip"]


def test_paying_discards_one_card_for_each_point_of_cost():
    game = table({"hand": ["swordsman", "archer", "archer", "champion"]}, step="place")
    play(game, "place swordsman")
    assert legal(game) == ["pay archer", "pay champion"]
    play(game, "pay archer")
    assert game.position()["owed"] == 1
    play(game, "pay champion")
    mine = side(game)
    assert (mine["placed"], mine["hand"]) == ("swordsman", ["archer"])
    assert mine["discards"] == ["archer", "champion"]


def test_a_card_can_be_revealed_from_the_turn_after_it_was_placed():
    game = table({"hand": ["war-cry", "archer"]}, step="place")
    play(game, "place war-cry")
    assert legal(game) == ["end"]
    play(game, "end", "skip", "end", "skip")
    assert legal(game) == ["reveal war-cry", "end"]


def test_of_two_copies_the_one_placed_first_is_revealed():
    game = table({"reserve": ["swordsman", "archer", "swordsman"]})
    assert side(play(game, "reveal swordsman"))["reserve"] == ["archer", "swordsman"]


def test_an_empty_hand_costs_the_whole_reserve_and_brings_six_cards():
    game = table(theirs={"hand": [], "placed": "champion", "reserve": ["archer"]})
    theirs = side(play(game, "end"), 1)
    assert (theirs["placed"], theirs["reserve"]) == (None, [])
    assert (theirs["discards"], len(theirs["hand"])) == (["archer", "champion"], 6)


def test_discards_become_the_deck_only_at_the_moment_of_a_draw():
    game = table(theirs={"deck": ["champion"], "discards": all_but("champion", "zen-calm")})
    play(game, "end")
    assert (side(game, 1)["deck"], len(side(game, 1)["discards"])) == ([], 13)
    play(game, "skip", "end", "skip", "end")
    assert (len(side(game, 1)["deck"]), side(game, 1)["discards"]) == (12, [])


def test_a_lost_reserve_can_be_drawn_again_at_once():
    cards = CardSet.from_dict({"cards": [samurai("ronin", copies=3)]})
    game = table(theirs={"hand": [], "reserve": ["ronin"], "field": ["ronin"] * 2}, cards=cards)
    assert side(play(game, "end"), 1)["hand"] == ["ronin"]
    assert game.result is None


def test_a_player_who_gets_no_card_at_the_start_of_a_turn_loses():
    game = table(theirs={"reserve": all_but("zen-calm")})
    assert play(game, "end").result == Result(0, "no-cards")
    assert game.legal_actions() == []


def test_the_hand_limit_counts_only_at_the_end_of_the_turn():
    game = table({"hand": all_but()[:9]})
    assert legal(game) == ["end"]
    play(game, "end", "discard swordsman")
    assert (game.player, game.position()["step"]) == (0, "discard")
    play(game, "discard archer")
    assert (game.player, len(side(game)["hand"])) == (1, 7)


def test_twelve_points_win_at_once_and_points_are_not_capped():
    game = table({"points": 11, "field": ["champion", "ashigaru"]})
    play(game, "attack champion shogun")
    assert (game.result, side(game)["points"]) == (Result(0, "points"), 15)
    assert side(game)["ready"] == ["ashigaru"]


def test_the_game_is_drawn_when_turn_200_ends_hand_limit_included():
    game = table({"hand": all_but()[:8]}, turn=200)
    assert play(game, "end").result is None
    assert play(game, "discard ashigaru").result == Result(None, "turn-limit")
    assert game.position()["turn"] == 200


@pytest.mark.parametrize("reason", ["resigned", "timeout"])
def test_either_seat_can_forfeit_at_any_time(reason):
    game = Game(seed=1, first=0)
    game.forfeit(1, reason)
    assert game.result == Result(0, reason)
    assert Game.from_record(game.record()).result == game.result
    with pytest.raises(ValueError, match="over"):
        game.forfeit(0, reason)


def test_a_script_dictates_draws_and_the_seed_takes_over_after_it():
    game = Game(seed=1, first=0, dealer=Script(["champion", "war-cry"], ["archer"]))
    draws = game.record()["draws"]
    assert (draws[0][:2], draws[1][0], len(draws[0])) == (["champion", "war-cry"], "archer", 6)


def test_an_impossible_dictated_draw_changes_nothing():
    game = table(theirs={"field": ["champion"]}, draws=[[], ["champion"]])
    before = game.position(), game.record(), game.legal_actions()
    with pytest.raises(ValueError, match="can't draw Champion"):
        play(game, "end")
    assert (game.position(), game.record(), game.legal_actions()) == before


def test_a_seats_draws_do_not_depend_on_the_other_seats():
    def draws_of_seat_1(rules, cards):
        return Game(seed=5, first=0, rules=rules, cards=cards).record()["draws"][1]

    smaller = CardSet.standard().to_dict()
    smaller["cards"][1]["copies"] = [0, 3]
    assert draws_of_seat_1(None, None) == draws_of_seat_1(Rules(), CardSet.from_dict(smaller))
