"""Whatever a card file's reader skips or assumes is named."""

import json

import pytest
from openpyxl.comments import Comment

from samurai_duel import CardSet, CardSetError, load_cards
from tests.formats.test_tables import CLEAN, EXPECTED, ROWS, hidden_draft, joined, setting, workbook
from tests.stories import samurai


@pytest.fixture
def read(tmp_path):
    """The cards, and the warnings without the file's name."""

    def from_content(content):
        path = tmp_path / "cards"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with pytest.warns(UserWarning, match="cards: ") as warned:
            cards = load_cards(path)
        return cards, [str(each.message).removeprefix(f"{path}: ") for each in warned]

    return from_content


def with_sheet(title, *rows):
    def add(book):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)

    return workbook(add)


def with_column(heading, cell):
    return joined([*row, cell if at else heading] for at, row in enumerate(ROWS))


def as_json(change):
    data = EXPECTED.to_dict()
    change(data)
    return json.dumps(data)


def hide_a_row(book):
    book.active.row_dimensions[3].hidden = True


def add_a_comment(book):
    book.active["G2"].comment = Comment("Try 3", "Me")


NAMED = {
    "Row 1: This is not read as a card: 'My cards'": "My cards\n" + CLEAN,
    "Row 5: This is not read as a card: 'Total 15'": CLEAN + ",Total,,,15\n",
    "Row 5: This is not read as a card: 'far out'": CLEAN + "," * 12 + "far out\n",
    "The column 'Notes' is not read": with_column("Notes", "try it"),
    "The column 'Description' is not read": with_column("Description", "Draw 2 cards."),
    "The column 11 is not read": CLEAN.replace("katana", "katana,stray"),
    "The column 'Text' is read as the cards' effects": CLEAN.replace("effect", "Text"),
    "Only the first 200 columns": CLEAN.replace("katana", "katana" + "," * 200 + "x"),
    "Only the first 200": setting("HA2", "x"),
    "Row 4: It has no count, so it gets one copy": CLEAN.replace("tactic,1", "tactic,"),
    "Row 3: The id 'war_drum' is read as 'war-drum'": CLEAN.replace("war-drum", "war_drum"),
    "Row 4: The id '?' is read as 'fire'": CLEAN.replace("fire,", "?,"),
    "Row 4: 'N/A' is read as an empty cell": CLEAN.replace("fire,", "N/A,"),
    "The file is not Unicode, and is read as Windows-1256": CLEAN.replace("ی", "\u064a").encode(
        "cp1256"
    ),
    "The sheet 'Tactics': It is not read": with_sheet(
        "Tactics", ["Name", "Cost", "Qty"], ["Trick", 1, 7]
    ),
    "The sheet 'More': It is not read": with_sheet("More", ["Oni", "samurai", 1, 1, 6]),
    "The sheet 'Sheet Copy': It repeats": workbook(lambda book: book.copy_worksheet(book.active)),
    "The sheet 'Sheet Copy' is hidden": workbook(hidden_draft),
    "Row 3: This card is hidden, and is read": workbook(hide_a_row),
    "The workbook's comments": workbook(add_a_comment),
    "The key 'author' is not read": as_json(lambda data: data.update(author="Me")),
    "The key 'rarity' is not read": as_json(
        lambda data: [card.update(rarity=1) for card in data["cards"]]
    ),
    "Line 1: It has no count": as_json(lambda data: data["cards"][2].pop("copies")),
}


@pytest.mark.parametrize("remark", NAMED)
def test_the_cards_are_read_and_the_rest_is_named_once(read, remark):
    cards, (warning,) = read(NAMED[remark])
    assert (cards, warning[: len(remark)]) == (EXPECTED, remark)


def test_sheets_of_different_cards_are_joined(read):
    book = with_sheet("More", ["Name", "Type", "Qty", "Cost", "ATK"], ["Oni", "samurai", 1, 1, 6])
    cards, (warning,) = read(book)
    assert [card.id for card in cards] == ["ronin", "war-drum", "fire", "oni"]
    assert warning.endswith("joined into one set: 'Sheet', 'More'.")


def test_a_table_without_counts_has_one_of_each(read):
    cards, (warning,) = read("Name,Type,Cost,Power\nElf,samurai,2,3\nOrc,samurai,1,2\n")
    assert ([card.copies for card in cards], "No card has a count" in warning) == (
        [(1, 1)] * 2,
        True,
    )


def test_a_code_page_that_we_dont_know_is_not_misread_in_silence(read):
    _, (warning,) = read("name;type;copies;cost;power\nŠermíř;samurai;9;1;2\n".encode("cp1250"))
    assert "not Unicode" in warning
    assert "CSV UTF-8" in warning


def test_a_sentence_that_holds_only_under_a_house_rule_is_named(read):
    cards, (warning,) = read(CLEAN.replace("dispel", "The Shogun falls: your opponent scores 2."))
    assert (cards["fire"].effect, "only under a house rule" in warning) == ("topple", True)


@pytest.mark.parametrize("key", ["efect", "ability", "Effect", "atk"])
def test_a_key_that_may_be_meant_for_a_known_one_is_refused(tmp_path, key):
    (tmp_path / "cards.json").write_text(json.dumps([samurai("a") | {key: "draw 1"}]))
    with pytest.raises(CardSetError, match=f"A key can't be '{key}'"):
        load_cards(tmp_path / "cards.json")


def test_an_id_made_from_a_name_gives_way_to_any_other():
    def card(name, **more):
        return {"name": name, "type": "samurai", "copies": 1, "cost": 1, "power": 1, **more}

    cards = CardSet.from_dict({"cards": [card("Oni"), card("Ogre", id="oni"), card("Oni 2")]})
    assert [each.id for each in cards] == ["oni-3", "oni", "oni-2"]
    with pytest.raises(CardSetError, match="Card 1 has the same name"):
        CardSet.from_dict({"cards": [card("Oni"), card("oni")]})
