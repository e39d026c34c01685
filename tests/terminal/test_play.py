import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from samurai_duel import Game, Rules
from tests.stories import card_set, table
from tests.stories import samurai as samurai_card

FIRST_CHOICES = ["1"] * 2000
GREEDY = ("play", "--bot", "greedy", "--seed", 3, "--first", "me")


def record(name="game.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def from_here(samurai, game, *options, typed=()):
    Path("start.json").write_text(json.dumps(game.record()))
    return samurai("play", "start.json", "--out", "game.json", *options, typed=typed)


def test_a_whole_game_against_the_default_bot(samurai):
    ran = samurai("play", "--seed", 1, typed=FIRST_CHOICES)
    assert (ran.status, ran.err) == (0, "")
    assert re.search(r"You win!|Opponent wins\.", ran.out)
    assert re.search(r"Player \d wins\.", samurai("replay").out)
    assert "no saved game" in samurai("play", "--resume").err


def test_a_whole_game_in_persian_with_persian_digits(samurai, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fa_IR.UTF-8")
    words = ["راهنما", "كارت ها", "میز", "ی"]
    ran = samurai(*GREEDY, "--out", "game.json", typed=[*words, *["۱", "١"] * 500])
    assert record()["result"] is not None
    assert "برنده" in ran.out
    assert not re.search("[A-Za-z0-9]", re.sub("samurai (replay|review)|greedy", "", ran.out))


@pytest.mark.parametrize(("lang", "phrase"), [("en", "fresh hand"), ("fa", "دست تازه")])
def test_the_rules_are_at_the_prompt(samurai, lang, phrase):
    out = samurai("--lang", lang, *GREEDY, "--rule", "head_start=۲", typed=["rules"]).out
    assert phrase in out
    assert "<div" not in out


def test_a_single_rule_overrides_the_preset(samurai):
    samurai(*GREEDY, "--rule", "placing=optional", "--preset", "As-Written", "--out", "game.json")
    assert record()["rules"] == Rules(abilities="declared", assassination="opponent").to_dict()
    assert "--preset" in samurai("play", "--resume", "--preset", "standard").err


@pytest.mark.parametrize(
    ("options", "is_offered"),
    [
        ("--two-players", True),
        ("--two-players --rule ties=defender", True),
        ("--two-players --rule head-start=0", False),
        ("--two-players --preset standard", False),
        ("--bot greedy", False),
    ],
)
def test_two_people_are_told_of_the_even_start(samurai, options, is_offered):
    out = samurai("play", *options.split()).out
    assert ("70%" in out and "--preset even" in out) == is_offered


def test_a_choice_says_which_abilities_it_would_cost(samurai):
    game = table({"reserve": ["swordsman", "warrior-monk"]}, rules={"abilities": "declared"})
    out = from_here(samurai, game, "--bot", "greedy").out
    assert re.findall(r"(Reveal \w+) +After this, .* of Warrior Monk", out) == ["Reveal Swordsman"]


def test_a_typo_asks_again_and_notation_is_explained(samurai):
    typed = ["", "0", "99", "²", "x" * 5000, "end"]
    ran = samurai(*GREEDY, "--out", "game.json", typed=typed)
    assert ran.out.count("Type a number from 1 to") == 5
    assert "First place a card, or skip." in ran.out
    assert record()["actions"] == []


def test_a_game_resumed_after_every_choice_is_the_same_game(samurai):
    seeded = "play", "--bot", "search:20", "--seed", 4, "--out"
    samurai(*seeded, "whole.json", typed=FIRST_CHOICES)
    ran = samurai(*seeded, "game.json")
    while "The game is saved" in ran.out:
        ran = samurai("play", "--resume", typed=["1"])
    assert record() == record("whole.json")


def test_a_new_game_does_not_replace_a_saved_one(samurai):
    samurai(*GREEDY)
    samurai(*GREEDY, typed=FIRST_CHOICES)
    assert "Turn 1" in samurai("play", "--resume").out


def test_ctrl_c_saves_the_game(samurai):
    command = [sys.executable, "-u", "-m", "samurai_duel", *map(str, GREEDY)]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        next(line for line in process.stdout if "Place no card" in line)
        process.send_signal(signal.SIGINT)
        assert "The game is saved" in process.stdout.read()
    assert process.returncode == 0
    assert "Turn 1" in samurai("play", "--resume").out


def test_a_game_is_kept_even_if_the_data_folder_is_unusable(samurai, tmp_path, monkeypatch):
    (tmp_path / "data").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    path = re.search("--resume (.*)", samurai(*GREEDY).out)[1]
    assert "Turn 1" in samurai("play", "--resume", path).out


def test_a_save_from_elsewhere_neither_runs_code_nor_writes_files(samurai):
    save = {"format": 1, "seed": "1", "bot": "this:x", "language": "en", "out": "planted"}
    Path("save.json").write_text(json.dumps(save | {"record": Game(seed=1).record()}))
    assert "Name a bot with --bot" in samurai("play", "save.json").err
    assert samurai("play", "save.json", "--bot", "greedy").status == 0
    assert not Path("planted").exists()


def test_forced_steps_are_played_without_a_question_or_a_warning(samurai):
    game = table({"hand": ["swordsman", "archer", "war-cry"]}, step="place")
    from_here(samurai, game, "--bot", "greedy", typed=["place swordsman"])
    assert record()["actions"][:4] == ["place swordsman", "pay archer", "pay war-cry", "end"]


@pytest.mark.parametrize(("answer", "played"), [("1", ["end"]), ("2", [])])
def test_losing_a_reserve_card_is_asked_about(samurai, answer, played):
    ran = from_here(samurai, table({"hand": [], "reserve": ["archer"]}), typed=["end", answer])
    assert "You can still reveal Archer" in ran.out
    assert record()["actions"][:1] == played


def test_a_card_can_be_taken_back_until_it_is_paid_for(samurai):
    game = table({"hand": ["swordsman", "archer", "war-cry", "champion"]}, step="place")
    from_here(samurai, game, typed=["place swordsman", "pay archer"])
    samurai("play", "--resume", typed=["back"])
    assert record()["actions"] == []


def test_resigning(samurai):
    assert "You resign. Opponent wins." in samurai(*GREEDY, typed=["resign", "1"]).out


def test_two_people_never_share_a_screen(samurai):
    game = table({"hand": ["champion"]}, {"hand": ["war-cry"]}, step="place")
    ran = from_here(samurai, game, "--two-players", "--seed", 1, typed=[""] * 4)
    first, second = re.split("\n{20,}", ran.out)
    assert "Place no card: press Enter." in first
    assert ("Champion" in first, "War Cry" in first) == (True, False)
    assert ("Champion" in second, "War Cry" in second) == (False, True)


def test_two_people_play_a_whole_game(samurai):
    ran = samurai("play", "--two-players", "--seed", 1, typed=FIRST_CHOICES)
    assert re.search(r"Player \d wins", ran.out)


def test_a_name_stays_text(samurai):
    cards = card_set(samurai_card("[red]x :smile: {0}"))
    game = table({"hand": [cards[0].id]}, cards=cards, step="place")
    assert "Place [red]x :smile: {0}" in from_here(samurai, game).out


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_legacy_code_page_does_not_crash(lang, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "samurai_duel", *map(str, GREEDY), "--lang", lang]
    ran = subprocess.run(
        command, input=b"\x81\nrules\n" + b"1\n" * 500, capture_output=True, check=True
    )
    assert b"samurai replay" in ran.stdout


def test_letters_that_the_output_lacks_stop_nothing(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1256")
    command = [sys.executable, "-m", "samurai_duel", *map(str, GREEDY), "--lang", "fa"]
    out = subprocess.run(command, input=b"", capture_output=True, check=True).stdout.decode(
        "cp1256"
    )
    assert "? از ?? امت?از" in out
