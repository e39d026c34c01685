import csv
import io
import json
import random
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from samurai_duel import CardSet, CardSetError, Rules
from samurai_duel.cards.card_set import BUNDLED
from samurai_duel.cards.vocabulary import EFFECTS
from samurai_duel.formats.cards import FORMATS, card_file_bytes, open_cards, parse_card_file
from samurai_duel.text.cards import effect_text
from samurai_duel.text.language import Language
from tests.random_games import language_cards
from tests.stories import samurai

CLEAN = """\
id,name,name_fa,type,copies,copies_2,cost,power,effect,icon
ronin,Ronin,رونین,samurai,12,9,2,3,,katana
war-drum,War Drum,طبل جنگ,special,2,,1,,inspire 1,
fire,Fire,آتش‌باران,tactic,1,,0,,dispel,
"""
ROWS = list(csv.reader(io.StringIO(CLEAN)))
HEAD, BODY = CLEAN.split("\n", 1)
NAMES = [("Ronin", "رونین"), ("War Drum", "طبل جنگ"), ("Fire", "آتش‌باران")]
RONIN, DRUM, FIRE = ({"name": {"en": en, "fa": fa}} for en, fa in NAMES)
EXPECTED = CardSet.from_dict(
    {
        "cards": [
            RONIN | {"type": "samurai", "copies": [12, 9], "cost": 2, "power": 3, "icon": "katana"},
            DRUM | {"type": "special", "copies": 2, "cost": 1, "effect": "inspire 1"},
            FIRE | {"type": "tactic", "copies": 1, "cost": 0, "effect": "dispel"},
        ]
    }
)


@pytest.fixture
def load(tmp_path):
    def from_content(content, name="cards.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_cards(tmp_path / name)[1]

    return from_content


def joined(rows, delimiter=","):
    return "".join(delimiter.join(row) + "\n" for row in rows)


PERSIAN = "شناسه,نام انگلیسی,نام,نوع,تعداد,تعداد ۲,هزینه,قدرت,اثر,نشان\n" + (
    BODY.replace("samurai", "سامورايي")
    .replace("special", "کارت ویژه")
    .replace("tactic", "تاكتيك")
    .replace("inspire 1", "دلگرمی ۱")
    .replace("dispel", "ابطال")
    .replace("12", "١٢")
)
TEXTS = {
    "clean": CLEAN,
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1256": CLEAN.replace("ی", "\u064a").encode("cp1256"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    **{f"parted by {mark!r}": joined(ROWS, mark) for mark in (";", "\t", "؛", "،", ", ", " ; ")},
    "sep line": "sep=;\n" + joined(ROWS, ";"),
    "title": "My cards; draft 2, name and cost\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "away from the corner": ",,\n" + joined(["", "", *row] for row in ROWS),
    "another case": HEAD.title().replace("_", " ") + "\n" + BODY.replace("samurai", "Samurai"),
    "another order": joined(row[::-1] for row in ROWS),
    "remarks in headings": CLEAN.replace("cost", "Cost (0-9):").replace("copies,", "Qty,"),
    "persian": PERSIAN,
    "spaces and marks": joined([f" \u200f{cell}\u00a0" for cell in row] for row in ROWS),
    "notes": joined([*row, "draw 2?" if at else "Notes"] for at, row in enumerate(ROWS)),
    "decimals": re.sub(r"\b(\d+)\b(?=,)", r"\1.0", CLEAN),
    "decimal commas": re.sub(r"\b(\d+)\b(?=;)", r"\1,00", joined(ROWS, ";")),
    "kept as text": CLEAN.replace(",12,", ',="12",').replace(",9,", ",'9,"),
    "scientific and wide": CLEAN.replace(",12,", ",1.2E+01,").replace("9,2", "9E+00,２"),
    "times": CLEAN.replace(",12,", ",x12,").replace(",9,", ",9×,"),
    "dashes for nothing": CLEAN.replace("3,,", "3,-,").replace("1,,insp", "1,N/A,insp"),
    "zero for no power": CLEAN.replace("0,,dispel", "0,0,dispel"),
    **{
        f"effect as {how}": CLEAN.replace("inspire 1", how)
        for how in ("Inspire1", "inspire: +1", "inspire (1)", "1 inspire", "inspire 1.0")
    },
    "a total and a footnote": CLEAN + ",Total,,,15,,,,,\n\nMade on a rainy day\n",
    "two tables": "name,name_fa,type,copies,copies_2,cost,power,icon\n"
    f"Ronin,رونین,samurai,12,9,2,3,katana\n\n{HEAD}\n{BODY.partition(chr(10))[2]}",
    "headings in two languages": f"{HEAD}\n{PERSIAN}",
    "summaries": CLEAN
    + ",Deck size:,,,15\n,,,جمع کارت‌ها,15\n,Average,,,5,,1\n\nNote:,test it more\n",
    "a row commented out": CLEAN + "# oni,Oni,,samurai,1,,1,6,,\n",
    "a note that starts with #": joined(
        ["# why?" if at else "notes", *row] for at, row in enumerate(ROWS)
    ),
    "decks in the headings": CLEAN.replace("copies,copies_2", "copies (deck 1),Copies (Deck 2)"),
    "a sum": CLEAN + ",,,,15,,,,,\n",
    "sections": CLEAN.replace("ronin,", "Samurai\nronin,").replace(
        "fire,", f"# new\n{HEAD}\nfire,"
    ),
    "markdown": joined((["", *row, ""] for row in [ROWS[0], ["---"] * 10, *ROWS[1:]]), " | "),
    "each line quoted": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "other games' headings": CLEAN.replace("power", "ATK").replace("effect", "Abilities"),
    "attack beside power": joined([*row, "7" if at else "ATK"] for at, row in enumerate(ROWS)),
    "effects under another heading": CLEAN.replace("effect", "description"),
    "averages": CLEAN + ",Average cost,,,,,2\nTotal,all cards,,,15,12,3\n",
    "on its side": joined(zip(*ROWS, strict=True)),
}


@pytest.mark.parametrize("name", ["cards.csv", "CARDS.TXT"])
@pytest.mark.parametrize("how", TEXTS)
def test_a_table_as_people_save_it_reads_like_the_clean_one(load, how, name):
    assert load(TEXTS[how], name) == EXPECTED


@pytest.mark.parametrize(
    "typed", ["Draw 2 cards.", "کشیدن ۲ کارت", "draw two cards", "دو کارت بکشید"]
)
def test_an_effect_may_be_worded_loosely(load, typed):
    assert load(CLEAN.replace("dispel", typed))["fire"].to_dict()["effect"] == "draw 2"


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(abilities="every-turn", assassination="opponent")]
)
@pytest.mark.parametrize("amount", [1, 12])
def test_every_sentence_on_a_card_is_read_as_its_effect(load, language, rules, amount):
    alone = [
        {"name": f"{kind} {word}", "type": kind, "copies": 1, "cost": 1}
        | {"effect": word if effect.number == "none" else f"{word} {amount}"}
        | ({"power": 1} if kind == "samurai" else {})
        for word, effect in EFFECTS.items()
        for kind in ("special", "samurai")
        if kind in effect.on
    ]
    mixed = language_cards(random.Random(amount), 64, 1).to_dict()["cards"]
    for listed in (alone, [card | {"defence": None, "copies": 1} for card in mixed]):
        cards, say = CardSet.from_dict({"cards": listed}), Language(language).say
        worded = [card.to_dict() | {"effect": say(effect_text(card, rules))} for card in cards]
        rows = [[str(card.get(key, "")) for key in ROWS[0]] for card in worded]
        assert load(joined([ROWS[0], *rows], "\t")) == cards
        assert load(json.dumps(worded), "cards.json") == cards


@pytest.mark.parametrize("in_persian", [False, True])
@pytest.mark.parametrize("ending", FORMATS)
def test_the_whole_language_comes_back_from_every_kind_of_file(load, ending, in_persian):
    generated = language_cards(random.Random(1), 50, 1).to_dict()["cards"]
    flavours = ["=1+1, “quoted”; and\u200cmore", {"en": "Only so."}, {"en": "a", "fa": "ب"}]
    listed = [card | {"flavour": flavours[at % 3]} for at, card in enumerate(generated)]
    for cards in (CardSet.from_dict({"cards": listed}), CardSet.bundled("shadows")):
        assert list(load(card_file_bytes(cards, ending, in_persian), f"a.{ending}")) == list(cards)


def test_western_windows_letters_are_not_taken_for_persian(load):
    text = "name,type,copies,cost,power\nSeñor Ö,samurai,9,1,1\n"
    assert load(text.encode("cp1252"))[0].name.en == "Señor Ö"


def workbook(
    edit=lambda book: None, typed=lambda cell: int(cell) if cell.isdigit() else cell or None
):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append([typed(cell) for cell in row])
    edit(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def hidden_draft(book):
    draft = book.copy_worksheet(book.active)
    draft["G2"], draft.sheet_state = 7, "hidden"


def explanation(book):
    sheet = book.create_sheet("Help", 0)
    for heading in ROWS[0]:
        sheet.append([heading, "what it means"])


def merged_title(book):
    book.active.insert_rows(1)
    book.active["A1"] = "My cards"
    book.active.merge_cells("A1:J1")


BOOKS = {
    "clean": workbook(),
    "numbers as text": workbook(typed=str),
    "a later sheet": workbook(lambda book: book.create_sheet("About", 0).append(["name", "Me"])),
    "away from A1": workbook(lambda book: book.active.move_range("A1:J4", rows=6, cols=3)),
    "a sheet that explains the columns": workbook(explanation),
    "a hidden draft": workbook(hidden_draft),
    "a merged title": workbook(merged_title),
    "a far empty cell": workbook(lambda book: setattr(book.active["XFD90000"], "style", "Good")),
}


@pytest.mark.parametrize("how", BOOKS)
def test_a_workbook_as_people_save_it_reads_like_the_clean_one(load, how):
    assert load(BOOKS[how], "cards.xlsx") == EXPECTED


def test_a_cell_merged_over_two_cards_speaks_for_both(load):
    cards = load(workbook(lambda book: book.active.merge_cells("G2:G3")), "cards.xlsx")
    assert [card.cost for card in cards] == [2, 2, 0]


def zipped(**parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as package:
        for name, part in parts.items():
            package.writestr(f"xl/{name}.xml", part)
    return content.getvalue()


def setting(cell, value):
    return workbook(lambda book: book.active.__setitem__(cell, value))


def rewritten(content, *changes):
    """The workbook with bytes of its parts replaced, as another program would have written them."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            for before, after in zip(changes[::2], changes[1::2], strict=True):
                part = part.replace(before, after)
            new.writestr(name, part)
    return result.getvalue()


def test_a_formula_that_was_computed_to_zero_is_zero(load):
    book = rewritten(setting("G2", "=1-1"), b"<v></v>", b"<v>0</v>", b'fullCalcOnLoad="1"', b"")
    assert load(book)["ronin"].cost == 0


def test_a_line_break_in_a_name_is_a_space(load):
    assert load(setting("B3", "War_x000D_\nDrum")) == EXPECTED


@pytest.mark.parametrize("name", ["هیچ", "None", "No"])
def test_a_name_that_means_nothing_is_still_a_name(load, name):
    assert load(CLEAN.replace("رونین", name))["ronin"].name.fa == name


def second_draft(book):
    book.copy_worksheet(book.active)["G2"] = 7


def without_types(book):
    sheet = book.create_sheet("Tactics")
    for row in (["name", "copies", "cost", "effect"], ["Zen", 2, 1, "topple"]):
        sheet.append(row)


REFUSED = {
    "Row 1 of the sheet 'Tactics': The column 'type' is missing": workbook(without_types),
    "Row 1: This card is above the headings": ROWS[1][0] + ",Oni,,samurai,1,,1,6\n" + CLEAN,
    "'description' seems to hold effects": CLEAN.replace("effect", "description").replace(
        "3,,", "3,A wanderer,"
    ),
    "column 11 seems to hold effects": CLEAN.replace("dispel,", "dispel,,draw 1"),
    "column 6 seems to be about the decks": CLEAN.replace("copies_2", ""),
    "'Deck' seems to be about the decks": CLEAN.replace("copies_2", "Deck"),
    "Row 2: A quotation mark is never": CLEAN.replace("katana", '"katana').replace(
        "dispel,", 'dispel,"'
    ),
    "Row 1: A heading can't be 'efect'. Did you mean 'effect'": CLEAN.replace("effect", "efect"),
    "Row 1: The column 'cost' is missing": CLEAN.replace("cost", "gold"),
    "Warning: The column 'might' is not read": CLEAN.replace("power", "might"),
    "Row 6 .*'Mean Ronin'.*Did you mean 'samurai'": CLEAN + "\n,Mean Ronin,,samruai,2,,2,3\n",
    "Row 6 .*'Total War'.*type is missing": CLEAN + "\n,Total War,,,2,,2\n",
    "Row 6 .*'Note'.*Did you mean 'tactic'": CLEAN + "\n,Note,,tactik\n",
    "Row 6 .*oni-Oni.* is missing": CLEAN + "\noni;Oni;;samurai;1;;1;6\n",
    "Row 4 .*effect can't be": CLEAN.replace("dispel", "Your samurai have -1 attack this turn."),
    "Row 4 .*draw must be": CLEAN.replace("dispel", "Draw 1.5 cards."),
    "Row 4 .*Duplicate id: Row 2": CLEAN.replace("ronin,", "a_1,").replace("fire,", "a.1,"),
    "'cost' and 'Cost' name the same column": CLEAN.replace("icon", "Cost"),
    "No row of headings": BODY,
    "headings, and no cards": HEAD,
    "Row 3: A quotation mark is never closed": CLEAN.replace("War Drum", '"War Drum'),
    "Row 2 .*cost must be a whole number from 0 to 9, not '2.5'": CLEAN.replace("9,2", "9,2.5"),
    "Row 3 .*copies must be .* not '-'": CLEAN.replace("2,,1", "2,-,1"),
    "Row 3 .*comma between steps": CLEAN.replace("inspire 1", "inspire 1 + draw 1"),
    "Row 4 .*Did you mean 'ابطال'": CLEAN.replace("dispel", "ابتال"),
    "Row 5 .*type is missing": CLEAN + ",Ninja\n",
    "limit is 64": HEAD + "\n" + "".join(f"c{n},c,,samurai,1,,1,1\n" for n in range(65)),
    "limit of 2000 rows": CLEAN + "x,y,,samurai,1,,1,1\n" * 200_000,
    "Several sheets hold cards: 'Sheet', 'Sheet Copy'": workbook(second_draft),
    "Row 2: The formula of name has failed: #REF!": setting("B2", "#REF!"),
    "Row 2: A formula has no value yet": setting("G2", "=1+1"),
    "Row 2: A formula has no value": rewritten(setting("B2", "=A2"), b"<v></v>", b"<v>0</v>"),
    "unpacks to more than the limit of 20 MB": zipped(workbook=b" " * 21 * 2**20),
    "workbook is damaged": workbook()[:900],
    "can't be read. Save it as xlsx": zipped(content=b"<ods/>"),
    "old xls": b"\xd0\xcf\x11\xe0" + bytes(600),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_wrong_or_ambiguous_is_named(load, cause):
    with pytest.raises(CardSetError, match=f"cards.csv: .*{cause}"):
        load(REFUSED[cause])


def test_a_persian_workbook_that_libreoffice_saved():
    _, cards = open_cards(Path(__file__).parents[1] / "samples" / "saved-by-libreoffice.xlsx")
    assert (len(cards), cards[1].name.fa, cards[1].effect) == (12, "هماورد", "rally")


@pytest.mark.parametrize("in_persian", [False, True])
@pytest.mark.parametrize("ending", FORMATS)
def test_every_format_keeps_every_set(load, ending, in_persian):
    names = [
        "=SUM(A1)",
        "'=1",
        "-1",
        "@a",
        '#read("x"), \\',
        "<b>x</b>",
        "007",
        "None",
        "# x",
        "#N/A",
        "a\uffff\ufffe",
        "a_x0041_",
    ]
    odd = CardSet.from_dict({"cards": [samurai(name, id=f"c{n}") for n, name in enumerate(names)]})
    for cards in (*map(CardSet.bundled, BUNDLED), EXPECTED, odd):
        assert load(card_file_bytes(cards, ending, in_persian), f"cards.{ending}") == cards


@pytest.mark.parametrize("ending", ["xlsx", "toml", "json"])
def test_a_set_keeps_its_name_where_the_format_has_a_place_for_it(load, ending):
    name = {"en": 'ninja: a/b "c" \uffff', "fa": "نینجا‌ها"}
    cards = CardSet.from_dict(EXPECTED.to_dict() | {"name": name})
    assert load(card_file_bytes(cards, ending), f"cards.{ending}") == cards


def test_a_spreadsheet_runs_no_name_as_a_formula():
    cards = CardSet.from_dict({"cards": [samurai("=SUM(A1)")]})
    assert card_file_bytes(cards, "csv").startswith(b"\xef\xbb\xbf")
    assert b",'=SUM(A1)," in card_file_bytes(cards, "csv")
    cell = openpyxl.load_workbook(io.BytesIO(card_file_bytes(cards, "xlsx"))).active["B2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")


def test_a_new_workbook_has_drop_down_lists():
    book = openpyxl.load_workbook(io.BytesIO(card_file_bytes(CardSet.standard(), "xlsx")))
    offered = {}
    for validation in book.active.data_validations.dataValidation:
        sheet, cells = validation.formula1.split("!")
        heading = book.active.cell(1, min(validation.sqref.ranges).min_col).value
        offered[heading] = [cell.value for (cell,) in book[sheet][cells]]
    assert offered["type"] == ["samurai", "tactic", "special"]
    assert {"score 2", "dispel"} < set(offered["effect"])
    assert "katana" in offered["icon"]


def test_a_table_whose_flavour_is_too_long_opens_without_it():
    text = f"name,type,copies,cost,power,flavor\nOx,samurai,9,1,1,{'long ' * 30}\n"
    file = parse_card_file(text.encode(), ".csv")
    assert file.card_set()["ox"].flavour is None
    assert re.search("Row 2.*1 to 120 characters.*not read", str(file.remarks[0]))
