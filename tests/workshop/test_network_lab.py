"""The lab under its default bot, the general network."""

import json
from collections import Counter
from pathlib import Path

import pytest

from samurai_duel import CardSet, Game, Rules, events
from samurai_duel.bots.trained import fitted
from samurai_duel.engine import codes, native
from samurai_duel.engine.notation import notation_of
from samurai_duel.network.files import general_network
from samurai_duel.network.inference import Inference
from samurai_duel.workshop.lab import games, second_opinion
from samurai_duel.workshop.lab.network_games import NetworkGames
from samurai_duel.workshop.lab.trial import NET, Arm, Trial, Version
from tests.random_games import language_game
from tests.stories import samurai as fighter
from tests.stories import tactic

STANDARD = CardSet.standard()
USUAL = [STANDARD[kind].to_dict() | {"copies": 4} for kind in range(3)]


@pytest.fixture
def balance(samurai):
    def run(cards, *options):
        Path("my.json").write_text(json.dumps({"cards": cards}))
        ran = samurai("balance", "my.json", "--jobs", 1, "--json", *options)
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return run


def about(report, card):
    return [each for each in report["findings"] if each["card"] == card]


@pytest.mark.parametrize("seed", range(112, 124))
def test_a_compiled_game_is_the_game_that_the_engine_plays(seed):
    cards, rules = language_game(seed).cards, language_game(seed).rules
    game = Game(seed, cards=cards, rules=rules, first=1)
    layout = game._state.layout
    inference, decisions = Inference(fitted(layout, general_network()), layout), Counter()
    while game.result is None:
        turn = game._state.turn
        decisions[turn] += 1
        game.apply(
            inference.choose(game._state, native.random_share(7, 1024 * turn + decisions[turn]))
        )
    orders = [list(range(deck.bit_count())) for deck in layout.whole_deck]
    compiled = NetworkGames(inference, orders, codes.NOBODY, games.halfway(rules.points_to_win))
    compiled.play(1, seed, 7)
    assert compiled.state.digest() == game._state.digest()
    assert tuple(compiled.uses) == games._uses(game)
    last_turn = []
    for event in game.view(None).history:
        if isinstance(event, events.TurnBegan):
            last_turn = []
        elif isinstance(event, events.Revealed):
            last_turn.append(cards.index(event.card))
    assert compiled.line == last_turn


def test_a_blank_is_drawn_just_when_the_card_that_it_replaces_would_be():
    cards = CardSet.from_dict({"cards": [fighter(f"c{n}", cost=9, copies=1) for n in range(12)]})
    trial = Trial((Version(cards, Rules(turn_limit=2)),), (), NET, 0)

    def drawn(arm, deal):
        own = trial.cards_of(arm)
        layout = Game(cards=own, rules=trial.versions[0].rules)._state.layout
        orders = [games._draw_order(trial, arm, own, seat) for seat in (0, 1)]
        played = NetworkGames(Inference(fitted(layout), layout), orders, codes.NOBODY, 6)
        played.play(0, deal, 0)
        return set(layout.ids(0, played.state.hand[0]))

    for deal in range(12):
        whole = drawn(Arm(0, "plain"), deal)
        assert drawn(Arm(0, "blank", 0, 3), deal) == {
            "_blank" if id == "c3" else id for id in whole
        }


def test_planted_cards_are_flagged_and_the_second_bot_does_not_object(balance):
    planted = [fighter("ogre", 6, cost=1, copies=1), fighter("dud", 1, cost=4, copies=1)]
    report = balance(USUAL + planted, "--games", 1000)
    assert (report["bot"], report["weaker_bot"], report["network_helps"]) == ("net", "greedy", True)
    gravest = [each for each in report["findings"] if each["kind"].startswith("too")]
    assert {(each["kind"], each["card"]) for each in gravest} == {
        ("too-strong", "ogre"),
        ("too-weak", "dud"),
    }
    assert {each["second_opinion"]["verdict"] for each in gravest} <= {"agrees", "unsure"}


def test_a_card_that_the_network_misplays_is_not_called_weak(balance, monkeypatch):
    fold = games.folded

    def never_placing_the_ogre(network, cards, rules):
        folded = fold(network, cards, rules)
        weights, shapes = folded.weights[:], folded.design.shapes()
        start = sum(rows * width for name, (rows, width) in shapes.items() if "trunk" in name)
        action = notation_of(cards).parse("place ogre")
        weights[start + (action + 1) * shapes["policy"][1] - 1] = -200
        return type(folded)(folded.design, weights)

    monkeypatch.setattr(games, "folded", never_placing_the_ogre)
    monkeypatch.setattr(second_opinion, "ITERATIONS", 20)
    report = balance([*USUAL, fighter("ogre", 8, cost=0, copies=1)], "--games", 1200)
    assert {each["kind"] for each in about(report, "ogre")} == {"misplayed"}
    assert "A second bot disagrees" in about(report, "ogre")[0]["text"]


def test_a_poor_card_that_the_second_bot_only_reveals_more_often_is_still_weak(balance):
    dud = tactic("dud", "guard 1", cost=1, copies=2)
    report = balance([*(card.to_dict() for card in STANDARD), dud], "--games", 1500)
    assert {each["kind"] for each in about(report, "dud")} == {"too-weak"}
    weak = [each for each in report["findings"] if each["kind"] in ("too-weak", "weak")]
    unsure = [each for each in weak if each["second_opinion"]["verdict"] == "unsure"]
    assert {"or the bot misplays it" in each["text"] for each in unsure} == {True}


def test_two_cards_that_only_win_together_are_found_with_their_line(balance):
    plain = fighter("wall", 2, cost=1, copies=9, effect="sentry")
    pair = [fighter("thief", 0, copies=3, effect="stealth"), tactic("gong", "rally 12", copies=3)]
    others = [tactic("tax", "score 2", cost=1, copies=3)]
    report = balance([plain, *pair, *others], "--games", 600)
    assert [each["ids"] for each in report["pairs"]][:1] == [["thief", "gong"]]
    assert report["pairs_tried"] == 6
    assert set(report["winning_line"]["ids"]) == {"thief", "gong"}


def test_the_head_start_that_evens_the_game_is_found(balance):
    quick = "--games", 1600, "--skip-worth", "--skip-follow-ups"
    report = balance(USUAL, *quick)
    even = report["even_head_start"]
    less, found, more = (
        balance(USUAL, *quick, "--rule", f"head_start={each}")["first_player"]
        for each in (even - 1, even, even + 1)
    )
    assert less > 0.5 > more
    assert abs(found - 0.5) < min(less - 0.5, 0.5 - more) + 0.025  # with the noise of one share
    assert (report["pairs"], report["findings"][0]["second_opinion"]) == (None, None)


def test_where_the_network_does_not_help_search_plays_and_the_report_says_so(samurai, untrained):
    options = "balance", "tiny", "--games", 4, "--jobs", 1
    assert "a slower bot takes its place" in samurai(*options).err
    report = json.loads(samurai(*options, "--json").out)
    assert (report["bot"], report["network_helps"]) == ("search:100", False)
    assert "take its figures with care" in samurai(*options, "--bot", "net").out


@pytest.mark.parametrize("kinds", [9, 64])
def test_a_set_against_itself_shows_no_difference(balance, kinds):
    cards = [fighter(f"c{n}", 1 + n % 4, copies=[1, n < 4]) for n in range(4)]
    cards = [card | {"copies": 3} for card in cards]
    cards += [tactic(f"t{n}", "score 1", copies=[int(n == 0), 0]) for n in range(kinds - 4)]
    cards[0]["copies"] = 54  # so that deck 1 is as large as can be
    report = balance(cards, "--games", 8, "--against", "my.json")
    assert report["against"]["cards"] == report["cards"]
    assert {card["worth"] for card in report["difference"]["cards"]} == {0, None}


def test_the_first_report_comes_before_the_checks_and_calls_no_card_weak(samurai):
    Path("my.json").write_text(json.dumps({"cards": [*USUAL, fighter("dud", 1, cost=9, copies=1)]}))
    first, rest = samurai("balance", "my.json", "--games", 300, "--jobs", 1).out.split(
        "looks further"
    )
    assert "dud is weak, or the bot misplays it" in first
    assert ("A second opinion" in rest, "Cards that win together" in rest) == (True, True)
    assert "dud is too weak" in Path("balance.html").read_text(encoding="utf-8")
