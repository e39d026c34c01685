import json
from pathlib import Path

import pytest

from samurai_duel import CardSetError, Game, Result, load_cards
from samurai_duel.formats.saves import read_game

SAMPLES = Path(__file__).parents[1] / "samples"
CLEAN = (SAMPLES / "cards-1.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("ending", ["toml", "json", "csv", "xlsx"])
def test_a_card_file_of_format_1_opens(ending):
    ronin, drum = load_cards(SAMPLES / f"cards-1.{ending}")
    assert (ronin.id, ronin.name.fa, ronin.copies, ronin.power) == ("ronin", "رونین", (12, 9), 3)
    assert (drum.id, drum.effect, drum.amount) == ("war-drum", "inspire", 1)


def test_a_record_of_format_1_replays_exactly():
    record = json.loads((SAMPLES / "record-1.json").read_text(encoding="utf-8"))
    game = Game.from_record(record)
    assert game.result == Result(**record["result"])
    assert game.record() == record


def test_a_saved_game_of_format_1_opens():
    game, setting = read_game(SAMPLES / "save-1.json")
    assert (game.position()["step"], setting.bot, setting.seed) == ("pay", "greedy", 3)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("ی", "\u064a").encode("cp1256"),
        CLEAN.replace("cost = 2", "cost = ۲\u200f").encode(),
        CLEAN.replace("cost = 2", "cost = 2.0").replace("format = 1", 'format = "1"').encode(),
    ],
    ids=["mark", "utf-16", "crlf", "windows-1256", "persian-digits", "decimal"],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(content, tmp_path):
    (tmp_path / "cards.toml").write_bytes(content)
    assert load_cards(tmp_path / "cards.toml") == load_cards(SAMPLES / "cards-1.toml")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"cost = = 2", "line 1"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
        (b"#" * (5 * 2**20 + 1), "limit of 5 MB"),
        (b"format = 2", "newer"),
    ],
    ids=range(6),
)
def test_a_bad_card_file_is_named_with_its_cause(content, cause, tmp_path):
    (tmp_path / "cards.toml").write_bytes(content)
    with pytest.raises(CardSetError, match=f"cards.toml: .*{cause}"):
        load_cards(tmp_path / "cards.toml")
