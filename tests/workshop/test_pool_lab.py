import json
import math
import random
import re
from pathlib import Path

import pytest

from samurai_duel import CardSet, Rules
from samurai_duel.cards.pool import Pool, problems_of, read_deck
from samurai_duel.workshop.lab import deck_search, pool_wording
from samurai_duel.workshop.lab.checkpoints import Checkpointed
from samurai_duel.workshop.lab.deck_games import DeckTrial, merged
from samurai_duel.workshop.lab.deck_space import DeckSpace
from samurai_duel.workshop.lab.pool_study import PoolPlan, PoolStudy
from samurai_duel.workshop.lab.pool_targets import Target
from samurai_duel.workshop.lab.ratios import Measured, ratio_of
from samurai_duel.workshop.lab.runners import ThisProcess
from tests.stories import card_set, tactic
from tests.workshop.small_pool import pool_data, small_pool, soldier, write_pool

BOTS = "net", "search:5"


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """These pools have few decks to try."""
    monkeypatch.setattr(deck_search, "_GENERATIONS", 1)
    monkeypatch.setattr(deck_search, "_CARD_RACES", 1)
    monkeypatch.setattr(deck_search, "_SAMPLE_GAMES", 32)
    monkeypatch.setattr(deck_search, "_RACES", ((4, 800),))


def study(pool, runner=None, **plan):
    asked = PoolPlan(pool, Rules(head_start=pool.head_start), **plan)
    return PoolStudy(asked, runner or ThisProcess(), lambda *_: None).run()


def played(cards, decks, bot, games=40, **rules):
    trial = DeckTrial(tuple(cards), Rules(**rules), (decks,), games, bot, 1)
    tally = merged(trial.play(range(trial.rounds_a_pairing)))
    assert tally["wins"].whole == games
    return {name: ratio.part / ratio.whole for name, ratio in tally.items() if ratio.whole}


def test_the_search_finds_a_planted_combination():
    giant = soldier("giant", "blue", cost=9, power=9, copies=3)
    bell = {"name": "bell", "type": "tactic", "copies": 3, "cost": 1, "effect": "summon 9"}
    decoys = [soldier(f"decoy-{cost}", "blue", cost=cost, power=1) for cost in (2, 3)]
    pool = small_pool(giant, bell | {"clan": "blue"}, *decoys)
    report = study(pool, games=200, with_cards=False)
    assert report.best.cards.keys() >= {"giant", "bell"}
    assert report.best_check.verdict == "missed"
    assert read_deck(pool, report.best.code) == report.best.cards
    without_the_bell = study(small_pool(giant), games=200, with_cards=False).best
    assert without_the_bell.wins.interval[1] < report.best.wins.interval[0]


def test_a_card_that_nobody_can_play_is_marked():
    report = study(small_pool(soldier("statue", "red", cost=9, power=1, copies=6)), games=200)
    by_card = {each.card.id: each for each in report.cards}
    assert by_card["statue"].deck.cards["statue"] == 6
    assert (by_card["statue"].gap.verdict, by_card["statue"].revealed.figure.value) == ("missed", 0)
    assert not by_card["axe"].revealed.is_missed
    said = " ".join(str(sentence) for _, sentence in pool_wording.findings(report))
    assert re.search("Too weak: [^.]*statue.*over 5 games in 100.*Seldom played: [^.]*statue", said)


def test_no_figure_comes_from_the_games_that_chose_its_deck():
    class Watching(ThisProcess):
        def play(self, work, numbers):
            trials.append(work)
            return super().play(work, numbers)

    trials = []
    report = study(small_pool(), Watching(), games=20, with_cards=False)
    assert len({trial.key for trial in trials}) == len(trials)
    last = [trial for trial in trials if trial.pairings][-1]
    again = merged(last.play(range(len(last.pairings))))
    assert again["wins"].measured() == report.best.wins


def test_a_study_carries_on_from_its_checkpoints(tmp_path):
    first = study(small_pool(), Checkpointed(ThisProcess(), tmp_path), games=8)

    class Idle:
        def play(self, work, numbers):
            assert not numbers
            yield from ()

    again = study(small_pool(), Checkpointed(Idle(), tmp_path), games=8)
    assert (again.best, again.cards, again.game) == (first.best, first.cards, first.game)


@pytest.mark.parametrize("bot", BOTS)
def test_the_head_start_is_not_earned(bot):
    cards = [*card_set(tactic("gold", "score 4", copies=15), tactic("dust", "spy", copies=15))][:2]
    found = played(cards, ((15, 0), (0, 15)), bot, head_start=5)
    assert (found["wins"], found["first_player"], found["one_sided"]) == (1, 0.5, 1)
    assert "revealed dust" not in found
    assert played(cards, ((15, 0), (15, 0)), bot, head_start=5)["one_sided"] < 0.5


@pytest.mark.parametrize("bot", BOTS)
def test_copies_are_one_target_and_the_shogun_is_another(bot):
    def choices(effect):
        card = soldier("thief", None, cost=0, copies=15, effect=effect)
        return played(CardSet.from_dict({"cards": [card]}), ((15,), (15,)), bot)["choice_attacks"]

    assert choices("") == 0
    assert choices("stealth") > 0.3


def test_the_standard_deck_has_its_known_figures():
    deck = tuple(card.copies[0] for card in CardSet.standard())
    found = played(CardSet.standard(), (deck, deck), "net", games=1200)
    assert found["first_player"] == pytest.approx(0.68, abs=0.04)
    assert found["choice_attacks"] == pytest.approx(0.075, abs=0.02)
    assert found["one_sided"] == pytest.approx(0.32, abs=0.05)


@pytest.mark.parametrize("clans", [1, 2])
def test_only_legal_decks_are_tried(clans):
    data = Pool.bundled("four-clans").to_dict()
    pool, chance = (
        Pool.from_dict(data | {"limits": data["limits"] | {"clans": clans}}),
        random.Random(1),
    )
    space, used = DeckSpace(pool), set()
    for allowed in space.clan_sets(chance):
        deck = space.random_deck(chance, allowed, full=len(pool) - 1)
        for near in (deck, *space.neighbours(deck, kept=len(pool) - 1).tolist()):
            assert not problems_of(pool, space.deck(near))
            assert near[-1] == list(pool)[-1].copies[0]
            used.add(len({space.clans[card] for card, n in enumerate(near) if n} - {None}))
    assert max(used) == clans


def test_intervals_cover_the_truth_when_a_games_counts_go_together():
    chance, covered = random.Random(1), 0
    for _ in range(300):
        wholes = [chance.randint(1, 20) for _ in range(200)]
        low, high = (
            ratio_of([n * (chance.random() < 0.3) for n in wholes], wholes).measured().interval
        )
        covered += low < 0.3 < high
    assert 270 <= covered <= 295


@pytest.mark.parametrize(
    ("value", "verdict"),
    [(0.5, "met"), (0.54, "probably-met"), (0.44, "probably-missed"), (0.6, "missed")],
)
def test_a_verdict_is_sure_only_beyond_the_interval(value, verdict):
    assert Target(0.45, 0.55).verdict(Measured(value, 0.02)) == verdict


def test_the_command_gives_every_measure_alike_on_any_number_of_cores(samurai):
    command = "balance", write_pool(), "--games", 8, "--json"
    data = json.loads(samurai(*command, "--jobs", 1).out)
    assert json.loads(samurai(*command, "--jobs", 2).out) == data
    assert data["rules"]["head_start"] == 2
    assert [pair["decks"] for pair in data["pairs"]] == [["red", "blue"]]
    for name in ("first_player", "choice_attacks", "one_sided", "turns"):
        low, high = data[f"{name}_interval"]
        assert low <= data[name] <= high < math.inf
        is_listed = {"measure": name, "ids": []} in data["misses"]
        assert is_listed == data[f"{name}_verdict"].endswith("missed")
    assert [card["id"] for card in data["cards"]] == [card.id for card in small_pool()]
    assert not list(Path().glob("*.html"))


@pytest.mark.parametrize(("language", "code"), [("en", "Deck code"), ("fa", "کد دسته")])
def test_the_report_marks_misses_and_escapes_names(samurai, language, code):
    lonely = soldier("<b>hermit", "green", id="hermit", copies=1)
    clans = [*pool_data()["clans"], {"id": "green"}]
    file = write_pool(lonely, clans=clans, decks=pool_data()["decks"][:1])
    ran = samurai("balance", file, "--games", 8, "--jobs", 1, "--lang", language)
    page = Path("balance.html").read_text(encoding="utf-8")
    assert (ran.status, code in ran.out, code in page) == (0, True, True)
    assert re.search('<li class="missed">[^<]*&lt;b&gt;hermit', page)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--suggest"], "--suggest is for a card set"),
        (["--bot", "master:1s"], "such as master:24"),
        (["--games", 0], "--games"),
        (["--out", "pool.json"], "pool.json"),
    ],
)
def test_what_a_pool_cannot_take_is_refused(samurai, options, said):
    ran = samurai("balance", write_pool(), *options)
    assert (ran.status, said in ran.err) == (2, True)


def test_two_decks_of_a_pool_are_a_set_with_its_head_start(samurai):
    options = "--games", 4, "--skip-worth", "--skip-follow-ups", "--jobs", 1, "--json"
    data = json.loads(samurai("balance", f"{write_pool()}:red,blue", *options).out)
    assert data["rules"]["head_start"] == 2
