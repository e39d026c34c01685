import json
import re

import pytest

from samurai_duel.session.scenarios import pool
from tests.clans import small_pool

CARD = next(iter(pool().decks["wolf"]))


def test_a_deck_is_built_tried_and_played_by_its_name_or_its_code(samurai, tmp_path):
    assert "needs 14 more cards" in samurai("decks", "save", "My pack", CARD).out
    assert "needs 14 more" in samurai("play", "--cards", "four-clans:my pack,fox").err
    code = re.search(r"code: (\w+)", samurai("decks", "save", "my pack", "--fill").out)[1]
    assert f"my pack: {code}" in samurai("decks").out
    assert samurai("decks", "try", code).out.count("in 200 games") == 4
    for deck in ("My pack", code.upper()):
        played = samurai(
            "play", "--cards", f"four-clans:{deck},fox", "--out", "a.json", typed=["quit"]
        )
        record = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))
        assert (played.status, record["cards"]) == (0, pool().card_set(code, "fox").to_dict())
        assert record["rules"].get("head_start", 0) == pool().head_start
    assert [samurai("decks", "delete", "my pack").status for _ in range(2)] == [0, 2]


def test_a_backup_holds_the_decks(samurai):
    samurai("decks", "save", "pack", "--from", "wolf")
    samurai("backup", "copy.sqlite")
    samurai("decks", "delete", "pack")
    samurai("restore", "copy.sqlite")
    assert pool()[CARD].name.fa in samurai("decks", "--lang", "fa", "show", "pack").out


def test_two_decks_of_a_pool_file_are_matched(samurai, tmp_path):
    (tmp_path / "pool.json").write_text(json.dumps(small_pool()))
    match = samurai("match", "greedy", "random", "--games", 4, "--cards", "pool.json:east,west")
    assert "4 games" in match.out


@pytest.mark.parametrize("named", ["pool.json", "pool.json:east"])
def test_a_pool_file_without_two_decks_asks_for_them(samurai, tmp_path, named):
    (tmp_path / "pool.json").write_text(json.dumps(small_pool()))
    ran = samurai("match", "greedy", "random", "--cards", named)
    assert ran.err == "This is a pool. Name two of its decks: pool.json:east,west\n"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("play --cards four-clans", "Name two of its decks: four-clans:fox,turtle"),
        ("play --cards four-clans:fox,wolve", "Did you mean 'wolf'?"),
        ("decks save fox", "a name of its own"),
        (f"decks save a {CARD}x", f"Did you mean '{CARD}'?"),
        (f"decks save a {CARD}=many", "whole number"),
        ("decks cards bear", "Choose from: fox"),
    ],
)
def test_a_slip_is_named(samurai, arguments, said):
    ran = samurai(*arguments.split())
    assert (ran.status, said in ran.err) == (2, True), ran.err
