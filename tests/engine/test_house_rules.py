import pytest

from samurai_duel import Game, Result, Rules, events
from tests.stories import legal, play, side, table

ONE_A_TURN = {"abilities": "one-a-turn"}
EVERY_TURN = {"abilities": "every-turn"}
DECLARED = {"abilities": "declared"}


def test_ties_to_the_defender():
    theirs = {"field": ["ashigaru", "swordsman"]}
    game = table({"field": ["swordsman"]}, theirs, rules={"ties": "defender"})
    assert legal(game) == ["attack swordsman ashigaru", "end"]


@pytest.mark.parametrize(("card", "choice"), [("war-cry", "place war-cry"), ("archer", "skip")])
def test_compulsory_placing_allows_a_skip_only_with_nothing_affordable(card, choice):
    assert legal(table({"hand": [card]}, step="place", rules={"placing": "compulsory"})) == [choice]


def test_a_refill_can_replace_the_turns_draw():
    game = table(theirs={"hand": []}, rules={"empty_hand": "refill"})
    assert len(side(play(game, "end"), 1)["hand"]) == 5


def test_one_a_turn_loses_the_second_ability():
    game = table({"reserve": ["warrior-monk", "archer"]}, {"field": ["champion"]}, rules=ONE_A_TURN)
    assert legal(play(game, "reveal warrior-monk", "reveal archer")) == ["end"]


@pytest.mark.parametrize(("choice", "guard"), [("decline", 1), ("target champion", 0)])
def test_one_a_turn_counts_an_archer_only_if_it_takes_a_target(choice, guard):
    game = table({"reserve": ["warrior-monk", "archer"]}, {"field": ["champion"]}, rules=ONE_A_TURN)
    assert side(play(game, "reveal archer", choice, "reveal warrior-monk"))["guard"] == guard


def test_one_a_turn_does_not_count_tactics_or_plain_samurai():
    game = table({"reserve": ["war-cry", "ashigaru", "warrior-monk"]}, rules=ONE_A_TURN)
    play(game, "reveal war-cry", "reveal ashigaru", "reveal warrior-monk")
    assert side(game)["guard"] == 1


def test_every_turn_arms_samurai_from_their_next_turn():
    game = table({"reserve": ["warrior-monk"], "field": ["ashigaru"]}, rules=EVERY_TURN)
    assert "use warrior-monk" not in legal(play(game, "reveal warrior-monk"))
    play(game, "end", "skip", "end", "skip")
    assert (side(game)["armed"], side(game)["guard"]) == (["warrior-monk"], 0)
    play(game, "use warrior-monk")
    assert (side(game)["armed"], side(game)["guard"]) == ([], 1)


def test_every_turn_spends_an_archer_that_declines():
    mine = {"field": ["archer"], "armed": ["archer"]}
    game = table(mine, {"field": ["champion"]}, rules=EVERY_TURN)
    assert legal(play(game, "use archer", "decline")) == ["end"]


def test_every_turn_needs_a_target_and_no_attack_before():
    armed = ["archer", "warrior-monk"]
    game = table({"field": armed, "armed": armed}, rules=EVERY_TURN)
    assert [action for action in legal(game) if "use" in action] == ["use warrior-monk"]
    assert "use warrior-monk" not in legal(play(game, "attack archer shogun"))
    assert side(play(game, "end"))["armed"] == []


@pytest.mark.parametrize("first", ["ashigaru", "war-cry", "surprise-attack", "zen-calm"])
def test_declared_loses_an_ability_after_any_other_card(first):
    game = table({"reserve": [first, "archer"]}, {"field": ["champion"]}, rules=DECLARED)
    play(game, f"reveal {first}", "reveal archer")
    assert game.view(0).history[-1] == events.AbilityLost(0, "archer")
    assert (game.view(0).step, side(game, 1)["field"]) == ("activate", ["champion"])


@pytest.mark.parametrize("choice", ["decline", "target champion"])
def test_declared_allows_many_abilities_and_then_any_tactic(choice):
    mine = {"reserve": ["archer", "warrior-monk", "ashigaru", "war-cry"]}
    game = table(mine, {"field": ["champion"]}, rules=DECLARED)
    play(game, "reveal archer", choice, "reveal warrior-monk", "reveal ashigaru", "reveal war-cry")
    assert (side(game)["guard"], side(game)["rally"]) == (1, 2)


def test_declared_counts_an_archer_with_no_target_as_an_ability():
    game = table({"reserve": ["archer", "warrior-monk"]}, rules=DECLARED)
    assert side(play(game, "reveal archer", "reveal warrior-monk"))["guard"] == 1


def test_declared_begins_afresh_each_turn():
    game = table({"reserve": ["ashigaru", "warrior-monk"]}, rules=DECLARED)
    play(game, "reveal ashigaru", "end", "skip", "end", "skip", "reveal warrior-monk")
    assert side(game)["guard"] == 1


def test_carry_on_only_after_the_last_defender():
    theirs = {"field": ["ashigaru", "archer"]}
    game = table({"field": ["swordsman", "champion"]}, theirs, rules={"after_kill": "carry-on"})
    play(game, "attack swordsman ashigaru", "attack champion archer")
    assert legal(game) == ["attack champion shogun", "end"]


def test_an_assassination_can_win_the_game_for_the_opponent():
    game = table(
        {"reserve": ["assassination"]}, {"points": 10}, rules={"assassination": "opponent"}
    )
    assert play(game, "reveal assassination").result == Result(1, "points")


def test_the_head_start_goes_to_the_second_player():
    game = Game(seed=1, first=1, rules=Rules(head_start=2))
    assert [side(game, seat)["points"] for seat in (0, 1)] == [2, 0]


def test_the_opening_hand_is_also_the_size_of_a_fresh_hand():
    assert len(side(Game(seed=1, first=0, rules=Rules(opening_hand=2)), 1)["hand"]) == 2
    game = table(theirs={"hand": []}, rules={"opening_hand": 2})
    assert len(side(play(game, "end"), 1)["hand"]) == 3


def test_other_numbers():
    game = table({"field": ["swordsman"]}, rules={"points_to_win": 3})
    assert play(game, "attack swordsman shogun").result == Result(0, "points")
    game = table({"hand": ["archer"] * 2}, rules={"hand_limit": 1, "turn_limit": 3})
    assert play(game, "end", "discard archer").result == Result(None, "turn-limit")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ties": "defendr"}, "Did you mean 'defender'"),
        ({"placing": None}, "optional, compulsory"),
        ({"points_to_win": 100}, "from 1 to 99"),
        ({"hand_limit": True}, "hand_limit must be a whole number"),
        ({"turn_limit": 2.5}, "turn_limit"),
        ({"points_to_win": 5, "head_start": 5}, "head_start .* from 0 to 4"),
    ],
)
def test_a_bad_rule_names_its_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**fields)


def test_the_presets():
    assert Rules.preset("standard") == Rules()
    assert Rules.preset("even") == Rules(head_start=2)
    literal = Rules(placing="compulsory", abilities="declared", assassination="opponent")
    assert Rules.preset("as-written") == literal


@pytest.mark.parametrize("name", ["evn", "tournament", "", None, ["even"]])
def test_a_bad_preset_names_the_choices(name):
    with pytest.raises(ValueError, match="standard, even, as-written"):
        Rules.preset(name)
