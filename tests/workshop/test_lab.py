import csv
import json
import random
import re
from pathlib import Path

import pytest

from samurai_duel import CardSet, Game, Rules, events, make_bot
from samurai_duel.workshop.lab.estimates import Sums, significant
from samurai_duel.workshop.lab.figures import Results, figures_of
from samurai_duel.workshop.lab.findings import find
from samurai_duel.workshop.lab.games import Outcome
from samurai_duel.workshop.lab.plan import Plan
from samurai_duel.workshop.lab.runners import ThisProcess
from samurai_duel.workshop.lab.study import Study
from samurai_duel.workshop.lab.trial import Arm, Trial, Version, plain_arms, skill_arms
from tests.stories import samurai as fighter
from tests.stories import tactic

STANDARD = CardSet.standard()
PLAIN = [fighter(name, 2, cost=1, copies=4) for name in ("red", "green", "blue")]


@pytest.fixture
def balance(samurai):
    def run(*options, cards=None, bot="search:5"):
        if cards:
            Path("my.json").write_text(json.dumps({"cards": cards}))
        ran = samurai(
            "balance", *["my.json"] * bool(cards), "--bot", bot, "--jobs", 1, "--json", *options
        )
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return run


def kinds(report):
    return {(finding["kind"], finding["card"]) for finding in report["findings"]}


def test_a_set_against_itself_shows_no_difference(balance):
    report = balance("--games", 20, "--against", "standard")
    assert report["against"]["cards"] == report["cards"]
    assert {card["worth"] for card in report["difference"]["cards"]} == {0}
    assert "difference" not in dict(kinds(report))


def test_a_card_that_is_worth_having_face_down_is_not_called_weak(balance):
    report = balance("shadows", "--games", 600, "--skip-follow-ups", bot="net")
    (said,) = (each["text"] for each in report["findings"] if each["kind"] == "rarely-revealed")
    assert said.startswith("Informer is seldom played.")


def test_a_rule_that_shortens_the_game_is_found_to(balance):
    report = balance("--games", 100, "--against-rule", "points_to_win=4", "--skip-worth")
    assert report["difference"]["turns_interval"][0] > 5
    (text,) = (each["text"] for each in report["findings"] if each["figure"] == "turns")
    assert re.fullmatch("Turns.* with points_to_win=12, but .* with points_to_win=4.", text)


def test_a_stronger_deck_is_found_and_its_card_is_worth_much(balance):
    report = balance("--games", 100, cards=[*PLAIN, fighter("ogre", 9, copies=[0, 1])])
    assert ("deck", None) in kinds(report)
    assert report["deck_1_interval"][1] < 0.4
    assert report["cards"][-1]["worth_interval"][0] > 0.1


def test_where_one_deck_always_wins_no_card_is_called_weak(balance):
    unlike = [fighter("ogre", 9, copies=[9, 0]), fighter("page", 1, cost=2, copies=[0, 9])]
    assert kinds(balance("--games", 200, cards=unlike)) - {("rarely-revealed", "page")} == {
        ("deck", None)
    }


def test_games_that_nobody_can_win_are_told_as_stalled(balance):
    report = balance(
        "--games", 20, "--rule", "turn_limit=9", cards=[tactic("a", "guard 1", copies=9)]
    )
    assert ("stalled", None) in kinds(report)
    assert (report["first_player"], report["turns"], report["comebacks"]) == (0.5, 9, None)


def test_a_change_that_evens_the_deck_is_suggested(balance):
    cards = [*PLAIN[:2], fighter("ogre", 3, cost=1, copies=1)]
    report = balance("--games", 120, "--suggest", cards=cards)
    assert report["changes_tried"] >= 2
    assert {each["id"] for each in report["suggestions"]} == {"ogre"}
    assert ("power", 2) in [(each["field"], each["to"]) for each in report["suggestions"]]


def test_a_change_that_evens_two_decks_is_suggested(balance):
    unlike = [fighter("ogre", 3, cost=1, copies=[3, 0]), fighter("page", 2, cost=1, copies=[0, 3])]
    report = balance("--games", 300, "--suggest", "--skip-worth", cards=PLAIN + unlike)
    assert report["suggestions"]
    for each in report["suggestions"]:
        assert abs(each["after"] - 0.5) < each["before"] - 0.5


def test_precision_plays_until_the_intervals_are_that_narrow(balance):
    report = balance("--precision", "۷", cards=PLAIN)
    widest = max(high - low for low, high in (card["worth_interval"] for card in report["cards"]))
    assert 0.06 < widest / 2 <= 0.07


def test_without_a_count_slower_games_are_fewer():
    def games(points):
        version = Version(STANDARD, Rules(points_to_win=points))
        plan = Plan((version,), ("",), iterations=5, effort=0.003, with_worth=False)
        return Study(plan, ThisProcess(), lambda *_: None).run().games

    assert games(3) > 2 * games(30) > 0


def test_the_csv_has_the_games_that_the_figures_come_from(balance):
    report = balance("--games", 40, "--csv", "games.csv", cards=PLAIN)
    assert Path("games.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("games.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    plain = [row for row in rows if row["experiment"] == "plain"]
    without_red = [row for row in rows if row["card"] == "red"]
    assert (len(rows), len(plain), len(without_red)) == (report["games_played"], 40, 40)
    assert report["first_player"] == sum(row["winner"] == row["first"] for row in plain) / 40
    assert report["turns"] == sum(int(row["turns"]) for row in plain) / 40
    won = sum(row["winner"] == row["seat"] for row in without_red) / 40
    assert report["cards"][0]["worth"] == pytest.approx(0.5 - won)


@pytest.mark.parametrize("kinds", [9, 64])
def test_a_blank_takes_one_copys_place_and_is_never_placed(kinds):
    whole = CardSet.from_dict({"cards": [fighter(f"c{n}", copies=1) for n in range(kinds)]})
    rules = Rules(hand_limit=20, opening_hand=7, placing="compulsory", points_to_win=99)
    cards = Trial((Version(whole, rules),), (), 1, 0).cards_of(Arm(0, "blank", 1, 3))
    assert cards["c3"].copies == (1, 0)
    assert [sum(card.copies[seat] for card in cards) for seat in (0, 1)] == [kinds, kinds]
    game, bot = Game(1, cards=cards, rules=rules), make_bot("random", 1)
    while game.result is None:
        game.apply(bot.choose(game.view(game.player)))
    with_it = {type(event) for event in game.view(1).history if vars(event).get("card") == "_blank"}
    assert events.Drew in with_it
    assert events.Placed not in with_it


def test_a_set_of_64_kinds_has_a_worth_for_each(balance):
    cards = [fighter(f"c{n}", copies=[1, n % 2], power=9) for n in range(64)]
    report = balance("--games", 4, "--rule", "turn_limit=3", cards=cards, bot="search:1")
    assert [card["worth"] is None for card in report["cards"]] == [False] * 64


def test_intervals_hold_the_truth_95_times_in_100():
    rng, held = random.Random(1), 0
    for _ in range(400):
        sums = Sums()
        for _ in range(60):
            drawn = rng.randint(0, 6)
            luck = rng.random()  # shared by a round's draws, as a seed is
            sums.add({"drawn": drawn, "placed": sum(rng.random() < luck for _ in range(drawn))})
        low, high = sums.mean(["placed"]).share_of(sums.mean(["drawn"])).interval
        held += low <= 0.5 <= high
    assert 0.92 < held / 400 < 0.98


def test_equal_cards_seldom_give_any_finding():
    cards = CardSet.from_dict({"cards": [fighter(f"c{n}", copies=1) for n in range(9)]})
    blanks = [Arm(0, "blank", seat, kind) for kind in range(9) for seat in (0, 1)]
    arms = (*plain_arms(0), *skill_arms(0), *blanks)
    rng, alarms = random.Random(1), 0
    for _ in range(100):
        results = Results(Trial((Version(cards, Rules()),), arms, 1, 0))
        for _ in range(40):
            losing = [{"blank": 0.55, "skill": 0.45}.get(arm.role, 0.5) for arm in arms]
            winners = [arm.seat ^ (rng.random() < p) for arm, p in zip(arms, losing, strict=True)]
            results.add([Outcome(won, "points", 9, [], 1, 0, (2, 1, 1, 1) * 9) for won in winners])
        alarms += bool(find(figures_of(results, 0, range(9)), None).stated)
    assert alarms <= 5


def test_holms_method_asks_more_of_each_test_the_more_there_are():
    assert significant([0.04]) == {0}
    assert significant([0.04, 0.5]) == set()
    assert significant([0.04, 0.02, 0.001]) == {0, 1, 2}


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_report_stands_alone_and_keeps_names_as_text(samurai, lang):
    names = ["<b>x</b>", "[red]x", "{{ 7 * 7 }}"]
    cards = [fighter(name, id=f"c{n}", copies=5) for n, name in enumerate(names)]
    Path("my.json").write_text(json.dumps({"name": "<script>", "cards": cards}))
    ran = samurai(
        "balance",
        "my.json",
        "--games",
        4,
        "--bot",
        "search:2",
        "--jobs",
        1,
        "--lang",
        lang,
        "--rule",
        "after_kill=carry-on",
    )
    page = Path("balance.html").read_text(encoding="utf-8")
    assert all(name in ran.out for name in names)
    assert all(text in page for text in ("&lt;b&gt;x", "{{ 7 * 7 }}", "<svg"))
    assert not re.search("search:|after_kill|carry-on|--seed", page + ran.out)
    assert {"en": "may attack again", "fa": "دوباره"}[lang] in page
    assert not re.search(r"<script|<b>x|src=|href=|url\((?!data:|#)", page)
    assert (f'<html lang="{lang}"' in page, "یافته‌ها" in page) == (True, lang == "fa")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 1", "from 4"),
        ("--games 9 --precision 2", "not both"),
        ("--precision nan", "wins of 100"),
        ("--bot search:1s", "number of iterations"),
        ("--against-rule tie=defender", "Did you mean 'ties'"),
        ("--out no/such.html", "No such file or folder"),
        ("my.csv --csv my.csv", "uses that file already"),
        ("--scheduler :8786", "No Dask scheduler"),
    ],
)
def test_a_mistake_is_refused_before_any_game(samurai, options, cause):
    samurai("cards", "new", "my.csv")
    ran = samurai("balance", *options.split())
    assert (ran.status, cause in ran.err) == (2, True)
