import json
from pathlib import Path

import pytest

from samurai_duel import CardSet, CardSetError, Game, Result, load_cards
from samurai_duel.formats.cards import card_file_bytes
from samurai_duel.formats.files import text_of
from samurai_duel.formats.saves import read_game

SAMPLES = Path(__file__).parents[1] / "samples"
CLEAN = (SAMPLES / "cards-1.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("ending", ["toml", "json", "csv", "xlsx"])
def test_a_card_file_of_format_1_opens(ending):
    ronin, drum = load_cards(SAMPLES / f"cards-1.{ending}")
    assert (ronin.id, ronin.name.fa, ronin.copies, ronin.power) == ("ronin", "رونین", (12, 9), 3)
    assert (drum.id, drum.effect, drum.amount) == ("war-drum", "inspire", 1)


@pytest.mark.parametrize("ending", ["toml", "json", "csv", "xlsx"])
def test_a_card_file_of_format_2_opens(ending):
    ninja, trap = load_cards(SAMPLES / f"cards-2.{ending}")
    assert (ninja.defence, ninja.flavour.fa, len(ninja.abilities)) == (1, "نادیده.", 2)
    assert trap.to_dict()["effect"] == "raid 1, recall, spy; ambush: repel"


@pytest.mark.parametrize("picks", [[[], []], [["ninja"] * 99, ["ninja"] * 99]])
def test_a_record_with_the_wrong_picks_is_refused(picks):
    record = json.loads((SAMPLES / "record-2.json").read_text(encoding="utf-8"))
    with pytest.raises(ValueError, match="picks"):
        Game.from_record(record | {"picks": picks})


@pytest.mark.parametrize("version", [1, 2])
def test_a_record_of_each_format_replays_exactly(version):
    record = json.loads((SAMPLES / f"record-{version}.json").read_text(encoding="utf-8"))
    game = Game.from_record(record)
    assert game.result == Result(**record["result"])
    assert game.record() == record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_a_record_opens_in_any_unicode_encoding(encoding, tmp_path):
    record = json.loads((SAMPLES / "record-1.json").read_text(encoding="utf-8"))
    (tmp_path / "game.json").write_bytes(json.dumps(record, ensure_ascii=False).encode(encoding))
    assert read_game(tmp_path / "game.json")[0].record() == record


@pytest.mark.parametrize("ending", ["toml", "json", "csv"])
def test_a_persian_set_in_windows_1256_is_read_and_its_encoding_named(ending, tmp_path):
    text = card_file_bytes(CardSet.standard(), ending).decode("utf-8-sig")
    (tmp_path / "cards").write_bytes(text.replace("ی", "\u064a").encode("cp1256"))
    with pytest.warns(UserWarning, match="is read as Windows-1256"):
        assert load_cards(tmp_path / "cards") == CardSet.standard()


def test_the_first_letter_past_ascii_may_come_late():
    text = "name,type\n" * 50_000 + "رونین"
    assert text_of(text.encode()) == text


def test_a_saved_game_of_format_1_opens():
    game, setting = read_game(SAMPLES / "save-1.json")
    assert (game.position()["step"], setting.bot, setting.seed) == ("pay", "greedy", 3)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("cost = 2", "cost = ۲\u200f").encode(),
        CLEAN.replace("cost = 2", "cost = 2.0").replace("format = 1", 'format = "1"').encode(),
    ],
    ids=["mark", "utf-16", "crlf", "persian-digits", "decimal"],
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
        (b"format = 3", "newer"),
    ],
    ids=range(6),
)
def test_a_bad_card_file_is_named_with_its_cause(content, cause, tmp_path):
    (tmp_path / "cards.toml").write_bytes(content)
    with pytest.raises(CardSetError, match=f"cards.toml: .*{cause}"):
        load_cards(tmp_path / "cards.toml")
