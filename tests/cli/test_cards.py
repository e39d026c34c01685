import json
import sys
from pathlib import Path

import pytest

from samurai_duel import CardSet, Rules, load_cards
from samurai_duel.cards.card_set import OFFERED
from samurai_duel.cards.pool import Pool, code_of
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.cards import FORMATS
from samurai_duel.formats.pools import load_pool
from tests.stories import card_set, special, tactic
from tests.stories import samurai as fighter
from tests.workshop.small_pool import pool_data, small_pool, soldier, write_pool


@pytest.mark.parametrize("ending", FORMATS)
def test_a_new_file_holds_the_standard_deck_and_is_never_overwritten(samurai, ending):
    assert samurai("cards", "new", f"my.{ending}").status == 0
    checked = samurai("cards", "check", f"my.{ending}", "--json")
    assert (json.loads(checked.out), checked.err) == (CardSet.standard().to_dict(), "")
    again = samurai("cards", "new", f"my.{ending}", "--from", "clans")
    assert (again.status, "exists already" in again.err) == (2, True)
    assert load_cards(f"my.{ending}") == CardSet.standard()


def test_a_persian_table_can_be_started_from_another_set_and_played(samurai):
    samurai("--lang", "fa", "cards", "new", "my.csv", "--from", "clans")
    assert "هزینه" in Path("my.csv").read_text(encoding="utf-8")
    match = (
        "match",
        "greedy",
        "greedy",
        "--games",
        50,
        "--jobs",
        1,
        "--seed",
        1,
        "--json",
        "--cards",
    )
    from_file, bundled, standard = (
        json.loads(samurai(*match, cards).out)["actions"]
        for cards in ("my.csv", "clans", "standard")
    )
    assert from_file == bundled != standard


def test_an_unknown_ending_writes_nothing(samurai):
    assert "Did you mean 'xlsx'" in samurai("cards", "new", "my.xls").err
    assert not Path("my.xls").exists()


FAULTY = {
    "csv": (
        "name,type,copies,cost,effect\nA,tactic,9,1,drow 1\n\nB,tactic,1,,topple\n"
        "A,tactic,1,1,topple",
        ["Row 2 ('A'): effect", "Row 4 ('B'): cost is", "Row 5 ('A'): Duplicate id: Row 2"],
    ),
    "toml": (
        '# [[cards]]\n[[cards]]\nname = "A"\ntype = "tactic"\ncopies = 9\ncost = 1\n'
        'effect = "drow 1"\n[[cards]]\nname = { en = "B" }\ntype = "tactic"\ncopies = [\n1, 1]\n'
        'cots = 1\neffect = "topple"',
        ["Line 7 ('A'): effect", "Line 13 ('B'): A key can't be 'cots'", "Line 8 ('B'): cost is"],
    ),
    "json": (
        '{"name": {"en": "{"}, "cards": [\n'
        '{"name": "A", "type": "tactic", "copies": 9, "cost": 1,\n'
        '"effect": "drow 1"},\n{"name": "B", "type": "tactic", "copies": 1, "effect":"topple"}]}',
        ["Line 3 ('A'): effect", "Line 4 ('B'): cost is"],
    ),
}


@pytest.mark.parametrize("ending", FAULTY)
def test_every_problem_is_told_at_once_with_its_place(samurai, ending):
    text, starts = FAULTY[ending]
    Path(f"my.{ending}").write_text(text)
    ran = samurai("cards", "check", f"my.{ending}", "--json")
    problems = [line.removeprefix(f"my.{ending}: ") for line in ran.err.splitlines()]
    assert (ran.status, ran.out) == (2, "")
    assert [line[: len(start)] for line, start in zip(problems, starts, strict=True)] == starts
    assert problems[0].endswith("Did you mean 'draw'?")


def test_warnings_have_their_row_and_names_stay_text(samurai):
    Path("my.csv").write_text("name,type,copies,cost,power,set\n[red]x,samurai,12,9,2,one\n")
    ran = samurai("cards", "check", "my.csv")
    assert (ran.status, "[red]x" in ran.out) == (0, True)
    assert ran.err.splitlines() == [
        "Warning: The column 'set' is not read.",
        "Warning: Row 2 ('[red]x'): It can never be paid for: it costs 9, and a hand holds 7 "
        "others at most.",
        "Warning: Each deck: It can't score: no card that it can play gives a point.",
    ]
    assert "'set' is not read" in samurai("cards", "new", "to.json", "--from", "my.csv").err
    assert "never" not in samurai("cards", "check", "my.csv", "--rule", "hand_limit=12").err


def test_a_bundled_set_is_checked_by_its_name(samurai):
    ran = samurai("cards", "check", "siege", "--json")
    assert (json.loads(ran.out), ran.err) == (CardSet.bundled("siege").to_dict(), "")
    assert "Did you mean 'siege'" in samurai("cards", "check", "seige").err


def test_an_icon_may_be_an_emblems_label(samurai):
    icons = {"ghost": "spectre", "War horn": "hunting-horn", "طبل": "djembe", "oni": "oni"}
    rows = (f"{icon},samurai,3,1,2,{icon}\n" for icon in icons)
    Path("my.csv").write_text("name,type,copies,cost,power,icon\n" + "".join(rows), "utf-8")
    assert [card.icon for card in load_cards("my.csv")] == [*icons.values()]


def test_a_bad_type_hides_no_bad_power(samurai):
    Path("my.csv").write_text("name,type,copies,cost,power\nA,samuria,9,1,99\n")
    problems = samurai("cards", "check", "my.csv").err
    assert ("type can't be" in problems, "power must be" in problems) == (True, True)


def test_a_pool_that_is_read_as_a_set_is_called_a_pool(samurai):
    with pytest.raises(ValueError, match=r"^\S+ This is a pool, not a card set.*print, play\.$"):
        load_cards(write_pool())


def only(*cards):
    return CardSet.from_dict({"cards": cards})


SUSPECT = {
    "lost before": card_set(fighter("a", cost=7)),
    "neither deck": card_set(fighter("a", copies=0)),
    "nothing for it to aim at": card_set(tactic("a", "dispel")),
    "no samurai to take": only(tactic("a", "topple", copies=9), special("b", "inspire 1")),
    "same name": card_set(fighter("filler", id="a")),
    "seem lost": card_set(fighter("????", id="a")),
    "The nearest is 'katana'": card_set(fighter("a", icon="katanna")),
    "is drawn without it.": card_set(fighter("a", icon="spaceship")),
    "Deck 2: The opening hand": only(fighter("a", copies=[6, 5])),
    "Deck 1: It can't score": only(fighter("a", 0, copies=9), fighter("b", copies=[0, 1])),
}


@pytest.mark.parametrize("warning", SUSPECT)
def test_what_is_legal_but_suspect_gets_one_warning(warning):
    (fault,) = card_warnings_of(SUSPECT[warning], Rules())
    assert warning in str(fault.problem)


@pytest.mark.parametrize("name", OFFERED)
def test_no_bundled_set_is_suspect(name):
    assert card_warnings_of(CardSet.bundled(name), Rules()) == []


@pytest.mark.parametrize(
    ("command", "library", "extra"),
    [
        ("cards new my.xlsx", "openpyxl", "workshop"),
        ("balance", "scipy", "workshop"),
        ("print", "typst", "workshop"),
        ("balance --scheduler tcp://127.0.0.1:1", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_is_named(samurai, monkeypatch, command, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    ran = samurai(*command.split())
    assert (ran.status, f'pip install ".[{extra}]"' in ran.err) == (2, True)


@pytest.mark.parametrize("ending", ["toml", "json"])
def test_a_new_pool_is_the_bundled_one_under_its_own_id(samurai, ending):
    assert samurai("cards", "new", f"My Pool.{ending}", "--from", "four-clans").status == 0
    checked = samurai("cards", "check", f"My Pool.{ending}", "--json")
    expected = Pool.bundled("four-clans").to_dict() | {"id": "my-pool", "name": "My Pool"}
    assert (json.loads(checked.out), checked.err) == (expected, "")


def test_a_pool_with_persian_ids_comes_back_from_toml(samurai):
    deck = {"id": "سرخ", "cards": {"spear": 4, "نگهبان": 4}}
    file = write_pool(soldier("نگهبان", "red"), decks=[deck])
    samurai("cards", "new", "copy.toml", "--from", file)
    assert load_pool("copy.toml").decks == load_pool(file).decks


def test_a_pool_is_no_spreadsheet(samurai):
    ran = samurai("cards", "new", "my.xlsx", "--from", "four-clans")
    assert (ran.status, "toml" in ran.err, Path("my.xlsx").exists()) == (2, True, False)


def test_a_pool_is_listed_by_clan_with_its_decks_codes(samurai):
    ran = samurai("cards", "check", write_pool())
    assert ran.out.index("Red") < ran.out.index("axe:") < ran.out.index("Neutral")
    assert code_of(small_pool(), {"pike": 4, "mace": 4}) in ran.out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("pool = 1\nid = oops", "not valid TOML"),
        ('id = "mine"\n[[decks]]\nid = "a"', "begins with pool = 1"),
        (json.dumps(pool_data(soldier("monk", "rde"))), "Did you mean 'red'"),
        (json.dumps(pool_data(limits={"size": 9})), "The deck needs 1 more card."),
    ],
)
def test_a_faulty_pool_gets_a_pools_errors(samurai, text, said):
    Path("my.txt").write_text(text)
    ran = samurai("cards", "check", "my.txt")
    assert (ran.status, said in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (soldier("hero", "red", power=3, effect="stealth"), "hero is only a better copy of axe."),
        (soldier("chef", None, power=1, effect="draw 2"), "chef is only a better copy of cook."),
        (soldier("ox", "red", cost=9, power=9), "ox: It can never be paid for"),
        (soldier("hermit", "green", power=4, cost=3), "hermit: No legal deck can hold it."),
        (soldier("post", "red", power=3, effect="sentry"), None),
        (soldier("chef", None, power=1, effect="if behind: draw 2"), None),
    ],
)
def test_a_pools_doubtful_cards_get_warnings(samurai, card, said):
    clans = [*pool_data()["clans"], {"id": "green"}]
    ran = samurai("cards", "check", write_pool(card, clans=clans))
    assert ran.status == 0
    assert said in ran.err if said else f"{card['name']} is only" not in ran.err
