"""A short story for each word of the card language beyond the basic nine."""

from pathlib import Path

import pytest

from samurai_duel import Game, IllegalAction, count_cards, events
from samurai_duel.cards.vocabulary import BASIC, WORDS
from tests.stories import card_set, legal, play, samurai, side, special, table, tactic

PLAIN = samurai("big", 4, cost=2), samurai("mid", 2, cost=1)


def story(*cards, mine=None, theirs=None, **moment):
    """With plain samurai of power 4, 2 and 1 besides: big, mid and filler."""
    return table(mine, theirs, cards=card_set(*cards, *PLAIN), **moment)


def attacks(game):
    return [name.removeprefix("attack ") for name in legal(game) if name.startswith("attack")]


def strength(game, card, seat=0):
    return next(each[1:3] for each in game.view(0).strengths(seat) if each.card == card)


def refusal(game, action):
    with pytest.raises(IllegalAction) as refused:
        play(game, action)
    return str(refused.value)


def triggered(game):
    history = game.view(None).history
    return [(each.seat, each.card) for each in history if isinstance(each, events.Triggered)]


def test_defence_may_differ_from_power():
    theirs = {"field": ["wall", "glass"]}
    cards = samurai("wall", 0, defence=3), samurai("glass", 9, defence=1)
    assert attacks(story(*cards, mine={"field": ["mid"]}, theirs=theirs)) == ["mid glass"]


def test_stealth_passes_all_but_a_bodyguard():
    cards, mine = (
        (samurai("ninja", 1, "stealth"), samurai("guard", 2, "bodyguard")),
        {"field": ["ninja", "big"]},
    )
    game = story(*cards, mine=mine, theirs={"field": ["mid"]})
    assert attacks(game) == ["ninja shogun", "big mid"]
    game = story(*cards, mine=mine, theirs={"field": ["filler", "guard"]})
    assert attacks(game) == ["big guard"]
    for action in ("attack ninja shogun", "attack big filler"):
        assert refusal(game, action) == "guard is a bodyguard, and must be defeated first."
    assert attacks(play(game, "attack big guard")) == ["ninja filler", "ninja shogun"]


def test_a_sentry_is_ready_and_cannot_attack():
    game = play(story(samurai("tower", 5, "sentry"), mine={"reserve": ["tower"]}), "reveal tower")
    assert (side(game)["ready"], attacks(game)) == (["tower"], [])
    assert refusal(game, "attack tower shogun") == "tower is a sentry, and can't attack."


def test_a_steadfast_samurai_is_passed_over_by_abilities_but_not_by_attacks():
    rock, theirs = samurai("rock", 1, "steadfast"), {"field": ["rock", "mid"]}
    game = revealing("repel, sweep 9, destroy", {"field": ["big"]}, theirs, rock)
    assert legal(game) == ["target mid", "decline"]
    assert refusal(game, "target rock") == "rock is steadfast, so x can't touch it."
    assert legal(play(game, "decline")) == ["attack big rock", "end"]
    trap, mine = tactic("x", "ambush: destroy"), {"field": ["rock"]}
    game = story(rock, trap, mine=mine, theirs={"placed": "x"})
    assert side(play(game, "attack rock shogun"))["points"] == 1


def test_riposte_fells_the_attacker_which_has_still_won():
    cards = (
        samurai("hero", 3, "relentless; on victory: score 1"),
        samurai("thorn", 1, "riposte; on victory: score 5"),
    )
    game = story(*cards, mine={"field": ["hero", "hero"]}, theirs={"field": ["thorn"]})
    mine = side(play(game, "attack hero thorn"))
    assert (mine["field"], mine["ready"], mine["points"]) == (["hero"], ["hero"], 1)
    assert side(game, 1)["points"] == 0


def test_relentless_is_ready_again_after_a_fight_but_not_after_a_strike():
    game = story(
        samurai("oni", 2, "relentless"),
        mine={"field": ["oni"]},
        theirs={"field": ["mid", "filler"]},
    )
    play(game, "attack oni mid", "attack oni filler", "attack oni shogun")
    assert (side(game)["points"], attacks(game)) == (2, [])


def test_an_undying_samurai_falls_into_the_hand_where_all_know_of_it():
    ghost = samurai("ghost", 1, "undying; on fall: score 1", cost=1)
    game = play(
        story(ghost, mine={"field": ["mid"]}, theirs={"field": ["ghost"]}), "attack mid ghost"
    )
    assert (side(game, 1)["discards"], side(game, 1)["points"]) == ([], 1)
    assert game.view(0).sides[1].known == ("ghost",)
    play(game, "end", "place ghost")  # or it may have been another card of that cost
    assert game.view(0).sides[1].known == ()


def test_fury_and_armour_are_each_copys_own_and_fortify_adds_up():
    game = story(samurai("x", 1, "fury 2; armour 3; fortify 1"), mine={"field": ["x", "x", "mid"]})
    assert (strength(game, "x"), strength(game, "mid")) == ((3, 6), (2, 4))
    game = story(
        samurai("x", 1, "armour 2"), mine={"field": ["mid", "big"]}, theirs={"field": ["x"]}
    )
    assert attacks(game) == ["big x"]


def test_a_lasting_bonus_follows_its_condition_at_once():
    game = story(samurai("x", 1, "if alone: fury 2"), mine={"field": ["x"], "reserve": ["mid"]})
    assert strength(game, "x") == (3, 1)
    assert strength(play(game, "reveal mid"), "x") == (1, 1)


def test_an_enemys_condition_may_rest_on_a_hand_that_is_not_seen():
    x = samurai("x", 1, "if empty-handed: armour 5")
    for hand, possible in ((["mid"], ["mid x"]), ([], [])):
        game = story(x, mine={"field": ["mid"]}, theirs={"field": ["x"], "hand": hand})
        assert (attacks(game), game.view(0).legal) == (possible, legal(game))


@pytest.mark.parametrize(
    ("condition", "mine", "theirs", "holds"),
    [
        ("behind", {}, {"points": 1}, True),
        ("behind", {}, {}, False),
        ("alone", {"field": ["mid"]}, {}, True),
        ("alone", {}, {}, False),
        ("alone", {"field": ["mid", "mid"]}, {}, False),
        ("outnumbered", {}, {"field": ["mid"]}, True),
        ("outnumbered", {"field": ["mid"]}, {"field": ["big"]}, False),
        ("empty-handed", {"hand": []}, {}, True),
        ("empty-handed", {}, {}, False),
        ("prepared", {"placed": "mid"}, {}, True),
        ("prepared", {}, {}, False),  # the card itself has left the reserve
    ],
)
def test_conditions(condition, mine, theirs, holds):
    for test, scores in (("if", holds), ("if not", not holds)):
        card = tactic("x", f"{test} {condition}: score 2")
        game = play(story(card, mine=mine | {"reserve": ["x"]}, theirs=theirs), "reveal x")
        assert (side(game)["points"], side(game)["discards"]) == (2 * scores, ["x"])


def revealing(effect, mine=None, theirs=None, *others, **moment):
    mine = {**(mine or {}), "reserve": ["x"]}
    return play(story(tactic("x", effect), *others, mine=mine, theirs=theirs, **moment), "reveal x")


def test_sweep_goes_by_printed_power():
    game = revealing("sweep 2", {"field": ["filler"]}, {"field": ["big", "mid", "mid"], "guard": 5})
    assert (side(game)["field"], side(game, 1)["field"]) == (["filler"], ["big"])


def test_weaken_lasts_until_your_next_turn_and_stops_at_no_attack():
    game = play(revealing("weaken 3", None, {"field": ["big", "mid"]}), "end", "skip")
    assert (strength(game, "big", 1), strength(game, "mid", 1)) == ((1, 4), (0, 2))
    assert strength(play(game, "end"), "big", 1) == (4, 4)


def test_boosts_stop_at_their_limit():
    assert side(revealing("guard 20", {"guard": 9990}))["guard"] == 9999


def test_shame_takes_no_more_than_there_is():
    for points, left in ((5, 1), (3, 0)):
        game = revealing("shame 2 per samurai", {"field": ["mid", "big"]}, {"points": points})
        assert side(game, 1)["points"] == left


def test_hasten_lets_the_placed_card_be_revealed():
    assert "reveal big" in legal(revealing("hasten", {"placed": "big"}))


def test_spied_cards_stay_where_they_are_and_stay_known():
    game = revealing("spy", None, {"reserve": ["big"], "placed": "mid", "hand": ["filler"] * 2})
    play(game, "end", "place filler", "reveal big")
    theirs = game.view(None).sides[1]
    assert (theirs.reserve[0].card, theirs.placed.card, side(game, 1)["shown"]) == ("mid", None, 1)


def test_plunder_takes_what_there_is_and_no_dealer_is_asked():
    def dealer(*_):
        raise AssertionError("A pick is not a draw.")

    game = story(tactic("x", "plunder 3"), mine={"reserve": ["x"]}, theirs={"hand": ["big", "mid"]})
    game = Game.from_position(game.position(), cards=game.cards, dealer=dealer)
    assert side(play(game, "reveal x"), 1)["discards"] == ["big", "mid"]
    assert sorted(game.record()["picks"][1]) == ["big", "mid"]


def test_a_random_card_is_uniform_over_the_copies():
    start = story(
        tactic("x", "plunder 1"), mine={"reserve": ["x"]}, theirs={"hand": ["big", "mid", "mid"]}
    )
    games = (Game.from_position(start.position(), cards=start.cards, seed=n) for n in range(900))
    assert 255 < sum(side(play(game, "reveal x"), 1)["discards"] == ["big"] for game in games) < 345


def test_raid_takes_the_copy_that_was_placed_first():
    theirs = side(revealing("raid 1", None, {"reserve": ["big"], "placed": "big"}), 1)
    assert (theirs["reserve"], theirs["placed"], theirs["discards"]) == ([], "big", ["big"])
    assert side(revealing("raid 2", None, {"placed": "mid"}), 1)["discards"] == ["mid"]


def test_destroy_with_a_number_reaches_only_so_far():
    game = revealing("destroy 2", None, {"field": ["big", "mid"]})
    assert legal(game) == ["target mid", "decline"]
    assert refusal(game, "target big") == "x reaches a power of 2 at most."


def test_being_repelled_is_not_falling():
    game = revealing(
        "repel", None, {"field": ["y"], "hand": []}, samurai("y", 1, "on fall: score 3")
    )
    theirs = side(play(game, "target y"), 1)
    assert (theirs["hand"], theirs["points"]) == (["y"], 0)


def test_a_tactic_can_recall_only_another_copy_of_itself():
    game = revealing("recall", {"discards": ["big"]})
    assert (legal(game), side(game)["discards"]) == (["target big", "decline"], ["x", "big"])
    game = play(revealing("recall", {"discards": ["x"], "hand": []}), "target x")
    assert (side(game)["hand"], side(game)["discards"]) == (["x"], ["x"])


def test_a_tactic_is_in_no_zone_while_an_earlier_step_waits():
    game = revealing("repel, destroy", None, {"field": ["big", "mid"]})
    assert (game.view(0).aiming, side(game)["discards"]) == ("x", [])
    game = Game.from_position(play(game, "decline").position(), cards=game.cards)
    assert (game.view(0).choice.word, side(game)["discards"]) == ("destroy", ["x"])


def test_a_summoned_samurai_is_ready_but_not_revealed():
    y = samurai("y", 1, "score 3", cost=1)
    game = revealing("summon 1", {"discards": ["y", "big"]}, None, y)
    assert legal(game) == ["target y", "decline"]
    assert (attacks(play(game, "target y")), side(game)["points"]) == (["y shogun"], 0)


def test_refresh_readies_a_samurai_that_has_attacked():
    game = revealing("refresh", {"field": ["big", "mid"], "ready": ["mid"]})
    assert legal(game) == ["target big", "decline"]
    assert side(play(game, "target big"))["ready"] == ["big", "mid"]


def test_a_sacrifice_pays_for_the_later_steps_and_takes_a_spent_copy():
    mine = {"field": ["mid", "mid"], "ready": ["mid"]}
    game = play(revealing("sacrifice, score 3", mine), "target mid")
    assert (side(game)["ready"], side(game)["points"]) == (["mid"], 3)
    assert side(play(revealing("sacrifice, score 3", mine), "decline"))["points"] == 0
    assert side(revealing("sacrifice, score 3"))["points"] == 0


def test_a_win_drops_the_later_steps_but_the_tactic_is_discarded():
    mine = side(revealing("score 1, draw 1", {"points": 11, "hand": []}))
    assert (mine["hand"], mine["discards"]) == ([], ["x"])


def test_on_paid_waits_for_the_whole_cost_and_on_place_comes_with_it():
    cards = tactic("coin", "on paid: score 1"), special("drum", "on place: score 3")
    game = story(*cards, mine={"hand": ["big", "coin", "coin"], "specials": ["drum"]}, step="place")
    assert side(play(game, "place big", "pay coin"))["points"] == 0
    game = Game.from_position(game.position(), cards=game.cards)
    assert triggered(play(game, "pay coin")) == [(0, "coin"), (0, "coin"), (0, "drum")]


def test_a_discard_is_no_payment():
    game = story(
        tactic("coin", "on paid: score 1"), mine={"hand": ["coin", "mid"]}, rules={"hand_limit": 1}
    )
    assert side(play(game, "end", "discard coin"))["points"] == 0


def test_on_turn_follows_the_draw():
    x = special("x", "on turn if not empty-handed: score 1")
    game = play(story(x, theirs={"specials": ["x", "x"], "hand": []}), "end")
    assert side(game, 1)["points"] == 2


def test_on_muster_waits_for_the_samurais_own_ability():
    cards = special("drum", "on muster: score 1"), samurai("bow", 1, "destroy")
    game = story(*cards, mine={"specials": ["drum"], "reserve": ["bow"]}, theirs={"field": ["big"]})
    assert side(play(game, "reveal bow"))["points"] == 0
    game = Game.from_position(game.position(), cards=game.cards)
    assert side(play(game, "decline"))["points"] == 1


def test_on_strike_comes_after_scoring_for_the_samurai_and_for_each_special():
    cards = samurai("x", 2, "on strike if behind: score 5"), special("flag", "on strike: shame 1")
    game = story(*cards, mine={"field": ["x"], "specials": ["flag", "flag"]}, theirs={"points": 2})
    play(game, "attack x shogun")
    assert (side(game)["points"], side(game, 1)["points"]) == (2, 0)


def test_the_movers_triggers_come_first_and_then_the_sets_order():
    cards = (
        samurai("a", 1, "riposte; on fall: draw 1"),
        special("b", "on fall: guard 1"),
        samurai("c", 2, "on fall: spy; on victory: rally 1"),
    )
    game = story(*cards, mine={"field": ["c"], "specials": ["b"]}, theirs={"field": ["a"]})
    assert triggered(play(game, "attack c a")) == [(0, "b"), (0, "c"), (0, "c"), (1, "a")]
    order = [each.trigger for each in game.view(0).history if isinstance(each, events.Triggered)]
    assert order[1:3] == ["on fall", "on victory"]


def test_a_full_queue_loses_what_comes():
    mob = samurai("mob", 0, "on fall: score 1", copies=40)
    game = revealing("sweep 1", None, {"field": ["mob"] * 40}, mob, rules={"points_to_win": 99})
    assert side(game, 1)["points"] == 32


def test_a_rally_in_the_opponents_turn_ends_with_that_turn():
    game = story(
        samurai("x", 1, "on fall: rally 3"), mine={"field": ["mid"]}, theirs={"field": ["x"]}
    )
    assert side(play(game, "attack mid x"), 1)["rally"] == 3
    assert side(play(game, "end"), 1)["rally"] == 0


def ambushed(card, action="attack mid shogun", mine=None, theirs=None, **moment):
    sides = {"mine": mine or {"field": ["mid"]}, "theirs": {"placed": "x", **(theirs or {})}}
    return play(story(card, **sides, **moment), action)


def test_an_ambushing_samurai_blocks_a_strike_and_has_no_ability():
    game = ambushed(samurai("x", 1, "ambush; score 3"))
    theirs = side(game, 1)
    assert (theirs["field"], theirs["ready"], theirs["points"]) == (["x"], [], 0)
    assert (side(game)["points"], side(game)["ready"]) == (0, [])
    assert game.view(0).history[-1] == events.AttackFailed(0, "mid", "blocked")


def test_an_ambush_hits_the_attacker_and_not_its_ready_twin():
    game = ambushed(tactic("x", "ambush: destroy, repel"), mine={"field": ["mid", "mid"]})
    assert (side(game)["points"], game.view(0).history[-1].cause) == (0, "gone")
    assert (side(game)["ready"], side(game)["discards"], side(game, 1)["discards"]) == (
        ["mid"],
        ["mid"],
        ["x"],
    )


def test_an_attack_that_is_still_legal_goes_on_and_meets_no_second_ambush():
    game = ambushed(tactic("x", "ambush: weaken 1, destroy 1"), theirs={"reserve": ["x"]})
    assert (side(game)["points"], side(game, 1)["reserve"], side(game, 1)["placed"]) == (1, [], "x")


def test_an_attack_fails_if_the_ambush_makes_its_target_too_strong():
    game = ambushed(special("x", "ambush; fortify 1"), "attack mid mid", theirs={"field": ["mid"]})
    assert (side(game, 1)["field"], game.view(0).history[-1]) == (
        ["mid"],
        events.AttackFailed(0, "mid", "too-weak"),
    )


def test_the_first_kind_in_the_set_springs():
    cards = tactic("a", "ambush: score 1"), tactic("b", "ambush: score 5")
    game = story(*cards, mine={"field": ["mid"]}, theirs={"reserve": ["b", "a"]})
    assert side(play(game, "attack mid shogun"), 1)["points"] == 1


def test_an_attack_that_meets_no_ambush_proves_that_there_was_none():
    game = ambushed(tactic("x", "ambush: destroy"), theirs={"placed": "filler"})
    assert game.view(0).sides[1].cleared == 1
    assert count_cards(game.view(0)).face_down == ({"filler": 1},)


def test_revealing_an_ambush_in_the_usual_way_wastes_it():
    assert side(revealing("ambush: score 3; score 1"))["points"] == 1


def test_the_house_rules_on_abilities_pass_over_keywords_and_triggers():
    cards = (
        samurai("x", 1, "destroy, score 1, score 1"),
        samurai("y", 1, "stealth; on strike: draw 1"),
    )
    mine, theirs = {"reserve": ["x", "y"]}, {"field": ["big"]}
    game = play(
        story(*cards, mine=mine, theirs=theirs, rules={"abilities": "one-a-turn"}), "reveal x"
    )
    assert game.view(0).window
    assert (play(game, "decline").view(0).window, side(game)["points"]) == (False, 2)
    game = story(*cards, mine=mine, rules={"abilities": "declared"})
    assert [play(game, f"reveal {card}").view(0).window for card in "xy"] == [True, False]
    game = story(*cards, theirs={"field": ["x", "y"]}, rules={"abilities": "every-turn"})
    assert side(play(game, "end"), 1)["armed"] == ["x"]


def test_a_trigger_does_not_use_up_the_one_ability_of_a_turn():
    x, rules = samurai("x", 1, "on turn: score 1"), {"abilities": "one-a-turn"}
    game = play(story(x, theirs={"field": ["x"]}, rules=rules), "end")
    assert (side(game, 1)["points"], game.view(1).window) == (1, True)


def test_use_needs_its_condition():
    mine, rules = {"field": ["x"], "armed": ["x"]}, {"abilities": "every-turn"}
    game = story(samurai("x", 1, "if behind: draw 1"), mine=mine, rules=rules)
    assert refusal(game, "use x") == "The condition of x doesn't hold now."


def test_every_word_has_a_story():
    stories = Path(__file__).read_text(encoding="utf-8")
    assert [word for word in WORDS if word not in stories and word not in BASIC] == []
