import pytest

from samurai_duel import IllegalAction, Result, make_bot
from tests.stories import all_but, card_set, legal, play, samurai, side, special, table, tactic


def test_an_archer_destroys_whatever_the_defence():
    game = table({"reserve": ["archer"]}, {"field": ["champion"], "specials": ["zen-calm"]})
    play(game, "reveal archer")
    assert legal(game) == ["target champion", "decline"]
    assert (side(game)["field"], game.position()["aiming"]) == (["archer"], "archer")
    play(game, "target champion")
    assert side(game, 1)["discards"] == ["champion"]
    assert legal(game) == ["attack archer shogun", "end"]


def test_an_archer_may_decline():
    game = play(table({"reserve": ["archer"]}, {"field": ["champion"]}), "reveal archer", "decline")
    assert (side(game, 1)["field"], legal(game)) == (["champion"], ["end"])


def test_an_archer_with_no_enemy_asks_nothing():
    assert play(table({"reserve": ["archer"]}), "reveal archer").position()["step"] == "activate"


def test_an_archer_revealed_after_an_attack_loses_its_shot():
    game = table(
        {"field": ["swordsman"], "reserve": ["archer"]}, {"field": ["ashigaru", "champion"]}
    )
    play(game, "attack swordsman ashigaru", "reveal archer")
    assert legal(game) == ["end"]


def test_tactics_and_specials_work_after_an_attack():
    game = table({"field": ["ashigaru"], "reserve": ["assassination", "zen-calm"]})
    play(game, "attack ashigaru shogun", "reveal assassination", "reveal zen-calm")
    assert (side(game)["points"], game.view(0).sides[0].defence_bonus) == (4, 1)


def test_assassination_scores_two_past_any_defender():
    game = table({"points": 10, "reserve": ["assassination"]}, {"field": ["champion"]})
    assert play(game, "reveal assassination").result == Result(0, "points")
    assert side(game)["discards"] == ["assassination"]


def test_a_tactic_cannot_draw_itself_and_a_failed_draw_does_not_lose():
    game = table({"reserve": all_but("zen-calm")})
    play(game, "reveal surprise-attack")
    assert (side(game)["hand"], side(game)["discards"]) == (["zen-calm"], ["surprise-attack"])
    assert game.result is None


def test_draw_takes_as_many_as_there_are_through_a_reshuffle():
    cards = card_set(tactic("scout", "draw 5", copies=1))
    mine = {"hand": [], "reserve": ["scout"], "field": ["filler"] * 7, "discards": ["filler"] * 2}
    game = play(table(mine, cards=cards), "reveal scout")
    assert (side(game)["hand"], side(game)["discards"]) == (["filler"] * 3, ["scout"])


def test_guard_covers_later_samurai_until_its_owners_next_turn():
    game = table({"reserve": ["warrior-monk", "ashigaru"]}, {"field": ["ashigaru"]})
    play(game, "reveal warrior-monk", "reveal ashigaru", "end", "skip")
    assert legal(game) == ["end"]
    play(game, "end", "skip", "end", "skip")
    assert "attack ashigaru ashigaru" in legal(game)


def test_rally_helps_later_samurai_until_the_turn_ends():
    game = table({"reserve": ["war-cry", "ashigaru"]})
    play(game, "reveal war-cry", "reveal ashigaru", "attack ashigaru shogun")
    assert side(game)["points"] == 4
    assert side(play(game, "end"))["rally"] == 0


def test_fortify_lasts_and_adds_up_with_guard():
    theirs = {"hand": [], "field": ["archer"], "specials": ["zen-calm"] * 2, "guard": 1}
    game = table({"field": ["swordsman", "champion"]}, theirs)
    assert legal(game) == ["attack champion archer", "end"]


def test_inspire_lasts_and_adds_up_with_rally():
    cards = card_set(special("banner", "inspire 2"))
    game = table({"field": ["filler"], "reserve": ["banner"], "rally": 1}, cards=cards)
    play(game, "reveal banner", "attack filler shogun", "end", "skip", "end", "skip")
    assert side(play(game, "attack filler shogun"))["points"] == 4 + 3


def test_a_specials_rally_happens_once():
    game = table({"reserve": ["drum"]}, cards=card_set(special("drum", "rally 2")))
    assert side(play(game, "reveal drum"))["rally"] == 2
    play(game, "end", "skip", "end")
    assert (side(game)["rally"], side(game)["specials"]) == (0, ["drum"])


def test_a_destroying_tactic_is_in_the_discards_while_it_aims():
    cards = card_set(tactic("trap", "destroy"))
    game = play(table({"reserve": ["trap"]}, {"field": ["filler"]}, cards=cards), "reveal trap")
    assert (side(game)["discards"], legal(game)) == (["trap"], ["target filler", "decline"])


def test_a_samurai_without_power_may_strike_for_nothing():
    game = table({"field": ["page"]}, cards=card_set(samurai("page", power=0)))
    play(game, "attack page shogun")
    assert (side(game)["points"], game.position()["window"]) == (0, False)


def test_score_gives_its_points_past_any_defender_and_can_win():
    cards = card_set(tactic("tribute", "score 3"))
    mine = {"reserve": ["tribute", "tribute"], "points": 7}
    game = table(mine, {"field": ["filler"]}, cards=cards, rules={"assassination": "opponent"})
    assert side(play(game, "reveal tribute"))["points"] == 10
    play(game, "reveal tribute")
    assert (game.result.winner, side(game)["points"]) == (0, 13)
    assert side(game)["discards"] == ["tribute", "tribute"]


SIEGE = card_set(
    samurai("sapper", effect="dispel"), special("wall", "fortify 2"), special("drum", "inspire 1")
)


def test_dispel_takes_one_special_and_its_bonus():
    theirs = {"field": ["filler"], "specials": ["wall", "wall", "drum"]}
    game = play(table({"reserve": ["sapper"]}, theirs, cards=SIEGE), "reveal sapper")
    assert legal(game) == ["target wall", "target drum", "decline"]
    with pytest.raises(IllegalAction, match="sapper can't be aimed at filler"):
        play(game, "target filler")
    foe = play(game, "target wall").view(0).sides[1]
    assert (foe.specials, foe.discards, foe.defence_bonus) == (("wall", "drum"), ("wall",), 2)


def test_dispel_with_no_enemy_special_does_nothing():
    game = table({"reserve": ["sapper"], "specials": ["wall"]}, {"field": ["filler"]}, cards=SIEGE)
    assert play(game, "reveal sapper").position()["step"] == "activate"


@pytest.mark.parametrize(("answer", "window"), [("target wall", False), ("decline", True)])
def test_dispel_is_the_turns_one_ability_only_if_it_takes_a_target(answer, window):
    rules = {"abilities": "one-a-turn"}
    game = table({"reserve": ["sapper"]}, {"specials": ["wall"]}, cards=SIEGE, rules=rules)
    assert play(game, "reveal sapper", answer).position()["window"] == window


@pytest.mark.parametrize(("theirs", "usable"), [({"specials": ["wall"]}, True), ({}, False)])
def test_an_armed_dispel_needs_an_enemy_special(theirs, usable):
    mine = {"field": ["sapper"], "armed": ["sapper"]}
    game = table(mine, theirs, cards=SIEGE, rules={"abilities": "every-turn"})
    assert ("use sapper" in legal(game)) == usable


def test_greedy_keeps_an_aimed_tactic_until_it_has_a_target():
    cards = card_set(tactic("fire", "dispel"), special("wall", "fortify 1"))
    for theirs, choice in [({}, "end"), ({"specials": ["wall"]}, "reveal fire")]:
        game = table({"reserve": ["fire"]}, theirs, cards=cards)
        assert game.name(make_bot("greedy").choose(game.view(0))) == choice


@pytest.mark.parametrize("bonus", ["guard", "rally"])
def test_bonuses_of_one_kind_add_up(bonus):
    game = table({"reserve": ["boost", "boost"]}, cards=card_set(tactic("boost", f"{bonus} 2")))
    assert side(play(game, "reveal boost", "reveal boost"))[bonus] == 4
