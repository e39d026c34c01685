import pytest

from samurai_duel import CardSet
from samurai_duel.coach.hints import hint
from samurai_duel.coach.merits import Merits
from samurai_duel.coach.moves import likely_moves
from samurai_duel.coach.reasons import in_words, objection, reason
from samurai_duel.text.language import in_each_language
from tests.random_games import language_game
from tests.stories import card_set, samurai, table, tactic
from tests.twins import twins

SHADOWS = CardSet.bundled("shadows")


@pytest.mark.parametrize(
    ("mine", "theirs", "action", "why"),
    [
        ({"reserve": ["shinobi"]}, {"field": ["ronin"]}, "reveal shinobi", "slip past"),
        (
            {"field": ["ronin"]},
            {"placed": "shinobi"},
            "attack ronin shogun",
            "4 of 12 points. An ambush could",
        ),
        ({"field": ["ronin"]}, {"placed": "informer"}, "attack ronin shogun", "It takes you to 4"),
        ({"field": ["ronin"]}, {"placed": "shinobi"}, "end", "out of a possible ambush"),
        ({"reserve": ["pit-trap"]}, {"field": ["ronin"]}, "end", "to ambush their attack"),
    ],
)
def test_a_reason_knows_the_words(mine, theirs, action, why):
    game = table(mine, theirs, cards=SHADOWS)
    said = str(reason(game.view(0), (game.parse(action),), False))
    assert why in said
    assert ("could" in said) == ("could" in why)


@pytest.mark.parametrize(
    ("mine", "theirs", "action", "why"),
    [
        ({"reserve": ["pit-trap"]}, {}, "reveal pit-trap", "works only face down"),
        ({"reserve": ["straw-army"]}, {}, "reveal straw-army", "would do nothing now"),
        (
            {"field": ["ronin"]},
            {"field": ["old-retainer"]},
            "attack ronin old-retainer",
            "takes them to 1",
        ),
        (
            {"field": ["ronin"]},
            {"placed": "pit-trap", "shown": 1},
            "attack ronin shogun",
            "You lose Ronin",
        ),
    ],
)
def test_an_objection_knows_the_words(mine, theirs, action, why):
    game = table(mine, theirs, cards=SHADOWS)
    assert why in str(objection(game.view(0), (game.parse(action),), (), False))


def test_the_coach_reads_the_revealed_ability_wherever_it_is_written():
    cards = card_set(
        tactic("drum", "on paid: draw 1; rally 3"), samurai("bow", 1, "fury 1; destroy")
    )
    game = table({"hand": ["drum", "filler"]}, cards=cards, step="place")
    merits = Merits(game.view(0), (game.parse("place drum"),)).in_favour()
    assert "It waits in reserve until 3 more attack decides a fight." in map(str, merits)
    game = table({"reserve": ["bow"]}, cards=cards)
    said = objection(game.view(0), (game.parse("reveal bow"),), (), False)
    assert str(said).startswith("They have no samurai on the field")


def test_a_hint_is_not_sure_of_a_win_that_an_ambush_could_stop():
    mine = {"points": 11, "field": ["ronin"]}
    risky, safe = (
        hint(table(mine, {"placed": card}, cards=SHADOWS).view(0))[0]
        for card in ("shinobi", "informer")
    )
    assert (risky.chance < 1, safe.chance, str(safe.reason)) == (True, 1, "This wins the game.")


def words_on_each_move(view):
    return [
        in_each_language(
            (in_words(view, move), reason(view, move, False), objection(view, move, (), False))
        )
        for move in likely_moves(view, None)
    ]


@pytest.mark.parametrize("seed", range(25))
def test_every_move_has_words_and_twins_get_the_same(seed):
    for seat, game, twin in twins(seed, 6, language_game):
        if game.view(seat).legal:
            assert words_on_each_move(game.view(seat)) == words_on_each_move(twin.view(seat))
