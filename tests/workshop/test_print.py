import io
import json
import re
import struct
import zipfile
import zlib
from pathlib import Path

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageStat

from samurai_duel.engine.rules import RANGES, READINGS
from samurai_duel.text.house_rules import in_words
from tests.stories import samurai as fighter

POINTS_A_MM = 72 / 25.4
DOTS_A_MM = 4


@pytest.fixture
def printed(samurai):
    """The PDF's pages. A warning of Typst's is an error here, as every warning is."""
    documents = []

    def run(*options, cards=None):
        if cards:
            Path("my.json").write_text(json.dumps({"cards": cards}))
        ran = samurai("print", *["my.json"] * bool(cards), *options)
        assert ran.status == 0, ran.err
        run.warnings = ran.err
        documents.append(pypdfium2.PdfDocument(Path("samurai.pdf").read_bytes()))
        return list(documents[-1])

    yield run
    for document in documents:
        document.close()


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def bounds(page):
    """Of each shape, in millimetres from the top left corner."""
    for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = (side / POINTS_A_MM for side in shape.get_bounds())
        yield left, page.get_height() / POINTS_A_MM - top, right - left, top - bottom


def cards_on(page):
    of_a_cards_size = (
        box[:2] for box in bounds(page) if box[2:] == pytest.approx((63, 88), abs=0.01)
    )
    return sorted((round(x, 2), round(y, 2)) for x, y in of_a_cards_size)


def picture_of(page):
    return page.render(DOTS_A_MM / POINTS_A_MM).to_pil().convert("RGB")


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_the_standard_box_has_everything_at_its_size(printed, paper, size):
    pages = printed("--paper", paper)
    for page in pages:
        assert [side / POINTS_A_MM for side in page.get_size()] == pytest.approx(size, abs=0.01)
    assert [len(cards_on(page)) for page in pages[:9]] == [9] * 8 + [0]
    faces = " ".join(map(text_of, pages[:8]))
    assert [
        faces.count(name) for name in ("Swordsman", "Champion", "Shogun Strike", "Your turn")
    ] == [6, 2, 1, 2]
    assert "long edge" in text_of(pages[0])
    assert re.search("0 1 2 .* 12 .*Placed this turn", text_of(pages[8]))
    assert (text_of(pages[9]), "The rules of Samurai" in text_of(pages[10])) == ("", True)


def test_cut_marks_lie_on_the_edges_of_the_cards(printed):
    page = printed()[0]
    top = min(y for _, y in cards_on(page))
    marks = [x + width / 2 for x, y, width, height in bounds(page) if y + height < top - 1]
    lefts = sorted({x for x, _ in cards_on(page)})
    assert marks == pytest.approx([*lefts, lefts[-1] + 63], abs=0.02)


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
@pytest.mark.parametrize(("typed", "right", "down"), [("0,0", 0, 0), ("۱٫۵، -2", 1.5, -2)])
def test_backs_meet_their_fronts_on_a_part_filled_sheet_too(
    printed, paper, width, typed, right, down
):
    pages = printed("--paper", paper, "--back-offset", typed, cards=[fighter("a", copies=[4, 3])])
    assert len(cards_on(pages[2])) == 4
    for front, back in (pages[0:2], pages[2:4]):
        turned = [
            (round(width - x - 63 + right, 2), round(y + down, 2)) for x, y in cards_on(front)
        ]
        assert cards_on(back) == sorted(turned)


def test_one_side_has_no_backs_and_the_saving_form_far_less_ink(printed):
    def ink(page):
        return 255 - ImageStat.Stat(picture_of(page).convert("L")).mean[0]

    full, saving = printed(), printed("--ink-saving")
    assert sum(map(ink, saving[:2])) < sum(map(ink, full[:2])) / 5
    assert len(printed("--no-backs")) == len(full) - 5


def test_house_rules_reach_the_cards_the_track_and_the_booklet(printed):
    pages = printed("--no-backs", "--rule", "points_to_win=99", "--rule", "assassination=opponent")
    assert "your opponent scores 2" in text_of(pages[1])
    assert re.search("98 99 .*Placed this turn", text_of(pages[4]))
    assert "An Assassination gives the other player 2. Points to win: 99." in text_of(pages[5])
    assert not re.search(
        r"[a-z][_=:][a-z0-9]|--|carry-on|terminal", " ".join(map(text_of, pages[5:]))
    )


def test_a_preset_reaches_the_turn_card_and_the_booklet(printed):
    text = " ".join(map(text_of, printed("--no-backs", "--preset", "as-written")))
    assert "or reveal another kind of card" in text
    assert re.search("come before the text.*Abilities come first", text)


def test_the_booklet_is_about_the_set_in_the_box(printed):
    own = " ".join(map(text_of, printed("--no-backs", cards=[fighter("a", copies=7)])))
    assert "The rules of Samurai my Decks of 7 and 7 cards" in own
    assert not re.search("standard|Assassination|head start", own)
    assert re.search("gives the other player 2.*head start", text_of(printed("--no-backs")[-1]))


def test_every_house_rule_has_words_for_the_booklet():
    settings = [f"{rule}={value}" for rule, values in READINGS.items() for value in values[1:]]
    settings += [f"{rule}=3" for rule in RANGES]
    assert len({str(in_words(setting)) for setting in settings}) == len(settings)


@pytest.mark.parametrize("name", ['#read("x")', "<b>x</b>", "=SUM(A1)", "$x$ *y* @z \\n"])
def test_a_name_stays_text(printed, name):
    pages = printed("--no-backs", cards=[fighter(name, id="a", copies=1)])
    assert name in text_of(pages[0])
    assert name in text_of(pages[2])


def pictures(samurai, *options, cards=None):
    if cards:
        Path("my.json").write_text(json.dumps({"cards": cards}))
    ran = samurai("print", *["my.json"] * bool(cards), "--out", "cards.zip", *options)
    assert ran.status == 0, ran.err
    with zipfile.ZipFile("cards.zip") as archive:
        names = (name for name in archive.namelist() if name.endswith(".png"))
        return {name: Image.open(io.BytesIO(archive.read(name))) for name in names}, ran.out


def differ(one, other, box_in_mm):
    box = [round((side + 3) * 300 / 25.4) for side in box_in_mm]
    return ImageChops.difference(one.crop(box), other.crop(box)).getbbox() is not None


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_long_text_stays_in_its_place_and_half_spaces_are_kept(samurai, lang):
    names = ["W" * 60, "نامی بسیار بلند " * 3, "آتش‌باران", "آتشباران"]
    cards = [fighter(name, id=f"c{n}", copies=1, effect="guard 20") for n, name in enumerate(names)]
    cards.append(fighter("a", copies=1, effect="draw 1"))
    Path("art").mkdir()
    for name in ("c0", "c1", "c2", "c3", "a"):
        Image.new("RGB", (700, 550), "grey").save(f"art/{name}.png")
    options = "--format", "png", "--lang", lang, "--rule", "abilities=every-turn", "--art", "art"
    made, _ = pictures(samurai, *options, cards=cards)
    *long, parted, joined, short = (made[name] for name in made if name.startswith("deck-1"))
    margins = [(0, 0, 63, 48), (0, 0, 5, 88), (58, 0, 63, 88), (0, 59, 63, 64), (0, 80, 63, 88)]
    assert not any(differ(card, short, margin) for card in long for margin in margins)
    assert differ(parted, joined, (0, 48, 63, 59))


def test_print_shops_get_every_card_with_bleed_and_the_decks_differ_only_in_their_mark(samurai):
    made, _ = pictures(samurai, "--format", "png")
    assert len(made) == 30 + 6 + 1
    assert {(card.size, card.mode, round(card.info["dpi"][0])) for card in made.values()} == {
        ((816, 1110), "RGB", 300)
    }
    one, other = made["deck-1-01-ashigaru.png"], made["deck-2-01-ashigaru.png"]
    assert (differ(one, other, (0, 0, 63, 79)), differ(one, other, (0, 79, 63, 88))) == (
        False,
        True,
    )
    assert one.getpixel((0, 0)) == one.getpixel((45, 500)) == (0xA5, 0x2D, 0x19)


def test_tabletop_simulator_sheets_keep_to_its_limits(samurai):
    made, told = pictures(samurai, "--format", "tts", cards=[fighter("a", copies=[64, 1])])
    settings = re.findall(r"(\S+): Width (\d+), Height (\d+), Number (\d+)", told)
    assert [number for *_, number in settings] == ["64", "1", "3"]
    for name, *numbers in settings:
        sheet, (columns, rows, number) = made[name], map(int, numbers)
        assert (2 <= columns <= 10, 2 <= rows <= 7, number < columns * rows) == (True,) * 3
        assert (max(sheet.size) <= 4096, sheet.width % columns, sheet.height % rows) == (True, 0, 0)
        assert sheet.width / columns / (sheet.height / rows) == pytest.approx(63 / 88, abs=0.005)
        assert sheet.getpixel((sheet.width - 5, sheet.height - 5)) == made["back.png"].getpixel(
            (5, 5)
        )


def test_a_folder_of_pictures_is_made_again_but_never_mixed_with_others(samurai):
    assert [samurai("print", "siege", "--format", "tts").status for _ in range(2)] == [0, 0]
    Path("samurai-tts/mine.txt").touch()
    assert "other files" in samurai("print", "--format", "tts").err


def font_with(letter):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 800))
    pen.lineTo((800, 0))
    pen.closePath()
    font, glyph, names = FontBuilder(1000), pen.glyph(), [".notdef", "it"]
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(letter): "it"})
    font.setupGlyf(dict.fromkeys(names, glyph))
    font.setupHorizontalMetrics(dict.fromkeys(names, (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Trial", "styleName": "Regular", "psName": "Trial"})
    font.setupOS2()
    font.setupPost()
    font.save("trial.ttf")


def test_a_letter_that_the_font_lacks_is_named_and_another_font_gives_it(printed):
    cards = [fighter("侍 Rōnin", id="a"), fighter("آتش‌باران", id="b")]
    printed(cards=cards)
    assert re.fullmatch(r"Warning: .*'侍 Rōnin'.*: 侍 \(U\+4F8D\)\.\n", printed.warnings)
    font_with("侍")
    assert "侍" in text_of(printed("--font", "trial.ttf", cards=cards)[0])
    assert printed.warnings == ""


def sideways_photo():
    """Green on top only once it is turned as its camera says."""
    photo, exif = Image.new("RGB", (800, 900), "blue"), Image.Exif()
    photo.paste((0, 255, 0), (0, 0, 400, 900))
    exif[0x0112] = 6
    return photo, {"exif": exif}


ART = {
    "ashigaru.png": (Image.new("RGBA", (900, 900), (0, 255, 0, 255)), {}),
    "Ashigaru.JPG": (Image.new("CMYK", (900, 900), (255, 0, 255, 0)), {}),
    "ashigaru.webp": (Image.new("RGB", (3000, 700), (0, 255, 0)), {}),
    "ashigaru.jpeg": sideways_photo(),
}


@pytest.mark.parametrize("name", ART)
def test_a_picture_as_people_save_it_lands_on_its_card(printed, name):
    Path("art").mkdir()
    ART[name][0].save(f"art/{name}", **ART[name][1])
    Path("art/ashigaru.psd").touch()
    page = printed("--art", "art")[0]
    x, y = cards_on(page)[0]
    for across in (10, 50):
        dot = picture_of(page).getpixel(((x + across) * DOTS_A_MM, (y + 28) * DOTS_A_MM))
        assert dot == pytest.approx((0, 255, 0), abs=8)
    assert printed.warnings == ""


def test_every_bad_picture_is_named_at_once_and_nothing_is_written(samurai):
    art = Path("art")
    art.mkdir()
    Image.new("RGB", (900, 900)).save(art / "archer.png")
    whole = (art / "archer.png").read_bytes()
    (art / "archer.png").write_bytes(whole[:200])
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + whole[24:29]
    (art / "champion.png").write_bytes(
        whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    )
    (art / "swordsman.png").write_bytes(bytes(26 * 2**20))
    for name in ("war-cry.png", "War Cry.jpg", "zen-calm.svg"):
        (art / name).write_bytes(whole if "ar" in name else b"<svg/>")
    ran = samurai("print", "--art", art)
    causes = ["same card", "damaged", "50 megapixels", "25 MB", "PNG or JPEG"]
    assert [cause in line for cause, line in zip(causes, ran.err.splitlines(), strict=True)] == [
        True
    ] * 5
    assert (ran.status, Path("samurai.pdf").exists()) == (2, False)


def test_a_misnamed_or_tiny_picture_gets_a_warning(printed):
    Path("art").mkdir()
    for name in ("archr.png", "shogun.png"):
        Image.new("RGB", (90, 90)).save(f"art/{name}")
    printed("--art", "art")
    assert re.search(
        "archr.png: .*Did you mean 'archer'.\n.*shogun.png: .*blurred", printed.warnings
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--paper a3", "--paper can't be"),
        ("--back-offset 9,0", "up to 5 mm"),
        ("--art nowhere", "No such file or folder"),
        ("--font my.csv", "not a TTF"),
        ("--out cards.png", "A PDF is one file"),
        ("my.csv --out my.csv", "uses that file already"),
    ],
)
def test_a_mistake_is_named(samurai, options, cause):
    samurai("cards", "new", "my.csv")
    ran = samurai("print", *options.split())
    assert (ran.status, cause in ran.err) == (2, True)
