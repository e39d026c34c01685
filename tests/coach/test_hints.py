import random
from collections import Counter
from functools import partial
from itertools import chain, islice

import pytest

from samurai_duel import CardSet, Game
from samurai_duel.coach import evaluator, hints
from samurai_duel.coach.moves import likely_moves
from samurai_duel.coach.reasons import drawback, reason
from samurai_duel.coach.report import rated_move_data
from samurai_duel.search.forced_win import ForcedWin
from samurai_duel.text.language import Language
from tests import weak_play
from tests.random_games import moments
from tests.stories import all_but, can_win_this_turn, play, table
from tests.twins import sampled_twins, twins_with_history

say = Language("en").say


@pytest.fixture(autouse=True)
def _small_and_untimed(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 120)
    monkeypatch.setattr(evaluator, "SECONDS_A_ROLLOUT", 1e6)


def told(game):
    return [(say(each.words), say(each.reason)) for each in hints.hint(game.view(game.player))]


def test_a_card_is_suggested_once_with_its_whole_payment():
    game = Game(3, first=0)
    found = hints.hint(game.view(0))
    assert len({each.actions[0] for each in found}) == len(found) == 3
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


def test_a_samurai_with_no_power_is_not_said_to_score():
    wall = {"name": "Wall", "type": "samurai", "copies": 9, "cost": 0, "power": 0, "defence": 3}
    game = Game(1, cards=CardSet.from_dict({"cards": [wall]}), first=0)
    assert "stand between" in say(reason(game.view(0), (game.parse("place wall"),), wins=False))


@pytest.mark.parametrize("seed", range(10))
def test_every_move_with_any_cards_is_legal_and_can_be_explained_in_persian(seed):
    for game in islice(moments(seed), 0, None, 7):
        view = game.view(game.player)
        for move in likely_moves(view, None) if view.legal else ():
            play(game.copy(), *map(game.name, move))
            for message in filter(None, (reason(view, move, False), drawback(view, move))):
                assert Language("fa").say(message) != say(message)


@pytest.mark.parametrize("seed", range(3))
def test_a_poor_move_gets_no_reason_in_its_favour(seed):
    poor = 0
    for game in weak_play.weak_game("random", seed)[1][:8]:
        view = game.view(0)
        best, *others = hints.hint(view)
        for each in others:
            if each.chance < best.chance - 0.1:
                poor += 1
                move = tuple(map(view.parse, each.actions))
                assert say(each.reason) != say(reason(view, move, wins=False))
    assert poor


def race(seed, rules):
    """Seat 0 has placed its winning card. It only has to live through the next turn."""
    pick = random.Random(seed)
    cards = pick.sample(all_but("assassination", "assassination", "surprise-attack"), 3)
    mine = {"points": 10, "placed": "assassination", "hand": ["assassination"], "reserve": cards}
    fighters = ["ashigaru", "ashigaru", "swordsman", "swordsman", "swordsman", "champion"]
    return table(mine, {"points": 10, "field": pick.sample(fighters, 5)}, rules=rules)


def wins_the_race(game, known):
    """By trying every line of both turns, through the public interface."""
    if game.result:
        return game.result.winner == 0
    if (position := repr(game.position())) not in known:
        if game.player == 1:
            known[position] = not can_win_this_turn(play(game.copy(), "skip"))
        else:
            afters = (play(game.copy(), name) for name in game.view(0).legal)
            known[position] = any(wins_the_race(after, known) for after in afters)
    return known[position]


@pytest.mark.parametrize("rules", [{}, {"hand_limit": 6}], ids=["network", "no network"])
def test_a_chance_is_that_of_the_best_way_to_finish_the_turn(rules, untrained):
    truths = Counter()
    for seed in range(60):
        game, known = race(seed, rules), {}
        found = hints.hint(game.view(0))
        assert (found[0].chance > 0.5) == wins_the_race(game, known)
        for each in found:
            wins = wins_the_race(play(game.copy(), *each.actions), known)
            assert (each.chance > 0.5) == wins, (seed, each.actions)
            truths[wins] += 1
    assert min(truths[True], truths[False]) > 10


@pytest.mark.parametrize("seed", [6, 12, 20])
def test_a_suggestion_keeps_its_chance_in_the_next_hint(seed, monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 600)
    _, choices = weak_play.weak_game("idle", seed)
    hoards = [game for game in choices if len(game.view(0).sides[0].reserve) > 1]
    gaps = [gap for game in hoards[:6] for gap in weak_play.hint_gaps(game)]
    assert max(map(abs, gaps)) < 0.1


def test_a_win_is_still_certain_when_the_search_for_one_gives_up(monkeypatch):
    monkeypatch.setattr(evaluator, "ForcedWin", partial(ForcedWin, budget=1))
    game = table({"points": 11, "reserve": ["archer"]}, {"field": ["champion"]})
    best = hints.hint(game.view(0))[0]
    assert (best.actions, best.chance) == (("reveal archer",), 1)


def test_twins_get_the_same_hints():
    pairs = 0
    for game, twin in chain([twins_with_history()], sampled_twins(4)):
        pairs += game.position() != twin.position()
        one, other = (
            [rated_move_data(v, say) for v in hints.hint(g.view(0))] for g in (game, twin)
        )
        assert one == other
    assert pairs > 1
