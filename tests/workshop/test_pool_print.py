from pathlib import Path

import pypdfium2

from tests.workshop.small_pool import small_pool, write_pool
from tests.workshop.test_print import text_of


def test_the_box_has_every_copy_with_its_clan_and_the_starter_lists(samurai):
    assert samurai("print", write_pool(), "--no-backs").status == 0
    document = pypdfium2.PdfDocument(Path("samurai.pdf").read_bytes())
    pages = list(map(text_of, document))
    document.close()
    sheets, rules = " ".join(pages[:4]), " ".join(pages[4:])
    assert [sheets.count(card.id) for card in small_pool()] == [4, 4, 4, 4, 4, 2]
    assert [sheets.count(clan) for clan in ("Red", "blue", "Neutral")] == [12, 8, 2]
    assert "red: 4 spear, 4 axe" in rules
    assert "A deck has 8 cards" in rules
    assert "house rules, which come before" in rules  # the pool's head start


def test_a_clan_too_large_for_one_sheet_gets_two(samurai, monkeypatch):
    for name, most in {"_MOST_COLUMNS": 5, "_MOST_ROWS": 2, "_MOST_DOTS": 512}.items():
        monkeypatch.setattr(f"samurai_duel.workshop.printing.pictures.{name}", most)
    ran = samurai("print", write_pool(), "--format", "tts", "--ink-saving", "--out", "sheets")
    assert "clan-1.png: Width 5, Height 2, Number 9" in ran.out
    assert "clan-1-2.png: Width 4, Height 2, Number 3" in ran.out
