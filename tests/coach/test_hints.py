from itertools import chain

import pytest

from samurai_duel import CardSet, Game
from samurai_duel.coach import hints, scales
from samurai_duel.coach.moves import likely_moves
from samurai_duel.coach.reasons import drawback, reason
from samurai_duel.coach.report import verdict_data
from samurai_duel.text.language import Language
from tests.random_games import moments
from tests.stories import play, table
from tests.twins import retold_twins, twins_with_history

say = Language("en").say


@pytest.fixture(autouse=True)
def _small_and_untimed(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 120)
    monkeypatch.setattr(scales, "SECONDS_A_ROLLOUT", 1e6)


def told(game):
    return [(say(each.words), say(each.reason)) for each in hints.hint(game.view(game.player))]


def test_a_card_is_suggested_once_with_its_whole_payment():
    game = Game(3, first=0)
    found = hints.hint(game.view(0))
    assert len({each.actions[0] for each in found}) == len(found) == 3
    assert sorted(found, key=lambda each: -each.chance) == found
    assert any(len(each.actions) > 1 for each in found)
    assert {play(game.copy(), *each.actions).view(0).step for each in found} == {"activate"}


def test_only_a_sure_win_is_certain_and_a_bad_move_gets_its_drawback():
    mine = {"points": 8, "field": ["champion"], "reserve": ["archer"]}
    game = table(mine, {"points": 9, "field": ["champion"]})
    best, *others = hints.hint(game.view(0))
    assert (best.chance, max(each.chance for each in others) < 1) == (1, True)
    assert told(game)[0] == (
        "Reveal Archer",
        "From here you can win this turn, whatever they hold.",
    )
    assert dict(told(game))["End the turn"] == "It leaves the attack of Champion unused."


@pytest.mark.parametrize(
    ("mine", "theirs", "action", "fact"),
    [
        ({"field": ["swordsman"]}, {}, "attack swordsman shogun", "takes you to 3 of 12"),
        ({"reserve": ["archer"]}, {"field": ["champion"]}, "reveal archer", "destroy their Champ"),
        ({"reserve": ["ashigaru"]}, {"field": ["champion"]}, "end", "Champion can't defeat it"),
        ({"reserve": ["archer"]}, {}, "end", "until it has something to destroy"),
        (
            {"field": ["ashigaru"], "reserve": ["war-cry"]},
            {"field": ["champion"]},
            "reveal war-cry",
            "your Ashigaru can defeat their Champion",
        ),
    ],
)
def test_a_reason_is_a_fact_of_the_position(mine, theirs, action, fact):
    game = table(mine, theirs)
    assert fact in say(reason(game.view(0), (game.parse(action),), wins=False))


@pytest.mark.parametrize("seed", range(10))
def test_every_move_with_any_cards_is_legal_and_can_be_explained_in_persian(seed):
    for game in list(moments(seed))[::7]:
        view = game.view(game.player)
        for move in likely_moves(view, None) if view.legal else ():
            play(game.copy(), *map(game.name, move))
            for message in filter(None, (reason(view, move, False), drawback(view, move))):
                assert Language("fa").say(message) != say(message)


def test_hints_work_without_a_network():
    game = Game(1, cards=CardSet.bundled("clans"), first=0)
    assert all(0 < each.chance < 1 for each in hints.hint(game.view(0)))


def test_twins_get_the_same_hints():
    pairs = 0
    for game, twin in chain([twins_with_history()], retold_twins(4)):
        pairs += game.position() != twin.position()
        one, other = ([verdict_data(v, say) for v in hints.hint(g.view(0))] for g in (game, twin))
        assert one == other
    assert pairs > 1
