import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from samurai_duel import COMPILED, Rules, play_match
from samurai_duel.terminal.screen import Screen

SAMPLES = Path(__file__).parents[1] / "samples"


def test_version_says_which_engine_runs(samurai):
    assert ("(compiled engine)" in samurai("--version").out) == COMPILED


@pytest.mark.parametrize("command", ["play", "match", "replay"])
def test_help_comes_in_both_languages(samurai, command):
    assert "The language." in samurai(command, "--help").out
    assert "زبان" in samurai(command, "--lang", "fa", "--help").out


def test_a_match_reports_as_json_and_nothing_else(samurai):
    Path("mine.py").write_text(
        "class Bot:\n  def choose(self, view):\n    print(1)\n    return view.legal_actions()[0]\n"
    )
    ran = samurai("match", "mine:Bot", "random", "--games", "۴", "--seed", 1, "--json")
    report = json.loads(ran.out)
    assert report["games"] == 4
    assert report["interval"][0] <= report["score"] <= report["interval"][1]
    assert report["actions"] > 0 < report["seconds"]


def test_a_match_reports_its_score_with_an_interval(samurai):
    tally = play_match("greedy", "random", 100, seed=1)
    out = samurai("match", "greedy", "random", "--games", 100, "--seed", 1).out
    assert f"greedy scores {tally.score:.1%} against random" in out
    assert f"95% interval: {tally.interval[0]:.1%} to {tally.interval[1]:.1%}" in out


def test_a_match_takes_cards_and_rules(samurai):
    options = "--cards", SAMPLES / "cards-1.toml", "--rule", "turn_limit=2", "--jobs", 1
    assert "1000 drawn" in samurai("match", "random", "random", *options).out


def test_the_shipped_network_plays_the_even_preset(samurai):
    options = "--games", 40, "--seed", 1, "--jobs", 1, "--json"
    ran = samurai("match", "net", "greedy", "--preset", "even", *options)
    tally = play_match("net", "greedy", 40, seed=1, rules=Rules(head_start=2))
    assert json.loads(ran.out)["actions"] == tally.actions
    assert samurai("match", "master:1", "greedy", "--preset", "even", *options).err == ""


def test_a_small_game_is_the_same_by_itself_or_after_cards(samurai):
    options = "--rule", "turn_limit=2", "--iterations", 1, "--json"
    alone, after, whole = (
        json.loads(samurai("solve", *named).out)["histories"]
        for named in (("bluff", *options), ("--cards=bluff", *options), ("bluff", *options[2:]))
    )
    assert alone == after < whole


WRITERS = (
    "match random random --games 2 --jobs 1",
    "play --bot random",
    "balance --games 4 --bot search:1 --jobs 1 --skip-worth",
)


@pytest.mark.parametrize("command", WRITERS)
def test_an_earlier_result_is_replaced_with_a_warning(samurai, command):
    arguments = *command.split(), "--out", "result.json"
    assert "replaced" not in samurai(*arguments).err
    Path("result.json").write_text("old")
    ran = samurai(*arguments)
    assert ran.err.startswith("Warning: result.json: This file exists, and will be replaced.")
    assert Path("result.json").read_bytes().startswith(b"{")


@pytest.mark.parametrize("command", [*WRITERS, "print"])
@pytest.mark.parametrize(("start", "decks"), [("standard", ""), ("four-clans", ":fox,wolf")])
def test_no_result_replaces_the_cards_that_it_came_from(samurai, command, start, decks):
    samurai("cards", "new", "my.json", "--from", start)
    before = Path("my.json").read_bytes()
    ran = samurai(*command.split(), "--cards", f"my.json{decks}", "--out", "my.json")
    assert (ran.status, "uses that file already" in ran.err) == (2, True)
    assert Path("my.json").read_bytes() == before


@pytest.mark.parametrize("command", ["match random", "play --bot"])
def test_no_result_replaces_a_bots_network(samurai, command):
    Path("mine").write_bytes((SAMPLES / "general-network-2.safetensors").read_bytes())
    ran = samurai(*command.split(), "net@mine", "--out", "mine")
    assert (ran.status, "uses that file already" in ran.err) == (2, True)


def test_a_replay_tells_the_whole_game_with_both_hands(samurai):
    out = samurai("replay", SAMPLES / "record-1.json").out
    assert "Player 2 draws a card" not in out
    assert out.rstrip().endswith("wins.")


def test_a_replay_steps_on_and_back(samurai, monkeypatch):
    monkeypatch.setattr(Screen, "is_interactive", True)
    out = samurai("replay", SAMPLES / "record-1.json", typed=["", "۵", "b", "?", "q"]).out
    assert [line[5] for line in out.splitlines() if line.startswith("Turn ")] == list("1254")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --bot gredy", "Did you mean 'greedy'"),
        ("play --rule ties", "KEY=VALUE"),
        ("play --rule points_to_win=0", "from 1 to 99"),
        ("play --preset fair", "standard, even, as-written"),
        ("match random random --preset fair", "standard, even, as-written"),
        ("balance --preset fair", "standard, even, as-written"),
        ("train --preset fair", "standard, even, as-written"),
        ("play --cards none.toml", "none.toml: No such file"),
        ("play --cards seige", "Did you mean 'siege'"),
        ("play --out none/game.json", "No such file or folder"),
        ("play --two-players --bot greedy", "not both"),
        ("play --lang de", "en, fa"),
        ("play --seed x", "--seed"),
        ("play --lang fa --resume", "بازی ذخیره‌شده‌ای"),
        ("match random random --games 0", "games must be"),
        ("match random random --games 1,5", "whole number, not '1,5'"),
        ("match random random --jobs 0", "jobs must be"),
        ("match random none:Bot", "No module named 'none'"),
        ("replay", "finished no game"),
        ("replay .", "folder, not a file"),
        ("replay broken.json", "line 1, column 2"),
        ("dance", "No such command"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(samurai, arguments, cause):
    Path("broken.json").write_text("{")
    ran = samurai(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


@pytest.mark.parametrize("command", [*WRITERS, "print", f"{WRITERS[2]} --csv"])
def test_no_result_replaces_another_kind_of_file(samurai, command):
    for ending in ("xlsx", "csv", "tsv", "toml", "json"):
        samurai("cards", "new", f"cards.{ending}")
    samurai("cards", "new", "pool.json", "--from", "four-clans")
    Path("broken.json").write_text('{"cards": [{"name": "A",}')
    Path("net").write_bytes((SAMPLES / "general-network-2.safetensors").read_bytes())
    with closing(sqlite3.connect("games")) as database:
        database.execute("CREATE TABLE games (id)")
    asked = command.split() + ["--out"] * ("--csv" not in command)
    for file in filter(Path.is_file, Path().iterdir()):
        before = file.read_bytes()
        ran = samurai(*asked, file)
        assert (ran.status, "would be lost" in ran.err, file.read_bytes()) == (2, True, before)
    assert "not that kind of file" in samurai(*asked, "new.xlsx").err


def test_a_misleading_ending_gets_a_warning(samurai):
    ran = samurai("match", "random", "random", "--games", 2, "--out", "games.csv")
    assert (ran.status, "not that kind of file" in ran.err) == (0, True)
    assert len(Path("games.csv").read_text().splitlines()) == 2


@pytest.mark.parametrize(
    "command",
    [
        *(f"{each} --out a.json" for each in WRITERS),
        f"{WRITERS[2]} --out a.html --csv a.csv",
        "print --no-backs --out a.pdf",
    ],
)
def test_a_result_replaces_one_of_its_own_kind(samurai, command):
    first, second = (samurai(*command.split()) for _ in range(2))
    assert (second.status, "will be replaced" in second.err) == (first.status, True)
