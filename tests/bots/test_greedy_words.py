import pytest

from samurai_duel import make_bot
from tests.stories import card_set, samurai, special, table, tactic

CARDS = card_set(
    samurai("ninja", 2, "stealth"),
    samurai("thorn", 1, "riposte"),
    samurai("oni", 4, "relentless"),
    samurai("giant", 9, cost=1),
    samurai("tower", 5, "sentry"),
    samurai("lurker", 2, "ambush: weaken 2"),
    tactic("pit", "ambush: destroy"),
    tactic("coin", "on paid: draw 2"),
    tactic("oath", "sacrifice, score 3"),
    tactic("rest", "refresh"),
    tactic("raise", "summon 3"),
    tactic("fire", "raid 1"),
    tactic("plea", "if behind: score 2"),
    special("drum", "on muster: draw 1"),
)


@pytest.mark.parametrize(
    ("mine", "theirs", "turn"),
    [
        ({"field": ["ninja", "tower"]}, {"field": ["filler"]}, ["attack ninja shogun"]),
        ({"field": ["giant"]}, {"field": ["thorn"]}, []),
        (
            {"field": ["giant", "filler"]},
            {"field": ["thorn"]},
            ["attack filler thorn", "attack giant shogun"],
        ),
        (
            {"field": ["ninja", "giant"]},
            {"reserve": ["pit"]},
            ["attack ninja shogun", "attack giant shogun"],
        ),
        (
            {"field": ["oni", "filler"]},
            {"field": ["filler"]},
            ["attack oni filler", "attack filler shogun", "attack oni shogun"],
        ),
        ({"reserve": ["pit", "lurker"]}, {"field": ["giant"]}, []),
        ({"reserve": ["lurker"], "hand": []}, {"field": ["giant"]}, ["reveal lurker"]),
        ({"reserve": ["oath"], "field": ["tower"]}, {}, []),
        ({"reserve": ["oath"], "field": ["tower", "filler"]}, {}, ["reveal oath", "target filler"]),
        (
            {"reserve": ["rest"], "field": ["oni"]},
            {},
            ["attack oni shogun", "reveal rest", "target oni", "attack oni shogun"],
        ),
        (
            {"reserve": ["raise"], "discards": ["filler", "giant"]},
            {},
            ["reveal raise", "target giant", "attack giant shogun"],
        ),
        ({"reserve": ["fire", "plea", "raise"]}, {}, []),
        (
            {"reserve": ["fire", "plea"]},
            {"placed": "giant", "points": 1},
            ["reveal fire", "reveal plea"],
        ),
        ({"reserve": ["tower", "drum"]}, {}, ["reveal drum", "reveal tower"]),
    ],
)
def test_greedy_uses_each_word_sensibly(mine, theirs, turn):
    game, played = table(mine, theirs, cards=CARDS), []
    while (action := make_bot("greedy").choose(game.view(0))) != game.parse("end"):
        played.append(game.name(action))
        game.apply(action)
    assert played == turn


def test_greedy_pays_with_a_card_that_rewards_it():
    game = table(
        {"hand": ["coin", "filler", "fire"], "placed": "giant"}, cards=CARDS, step="pay", owed=1
    )
    assert game.name(make_bot("greedy").choose(game.view(0))) == "pay coin"
