"""A designer's own pictures: beside a saved set, in a backup and in print."""

import base64
import io
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from samurai_duel import CardSet
from samurai_duel.common.messages import InputError
from samurai_duel.formats import files, pictures
from samurai_duel.formats.pictures import Picture
from samurai_duel.server.storage import backup
from samurai_duel.server.storage.database import Database, sqlite_url
from samurai_duel.workshop import saved_sets

SAMPLE = Path(__file__).parents[1] / "samples" / "pictures-1.pictures"
STANDARD = CardSet.standard()
MAGENTA = 255, 0, 255


def jpeg(side=64):
    content = io.BytesIO()
    Image.new("RGB", (side, side), MAGENTA).save(content, "JPEG")
    return content.getvalue()


def test_format_1_opens_whole():
    found = pictures.read_beside(SAMPLE.with_suffix(".json"))
    assert found["archer"] == Picture(7)
    assert Image.open(io.BytesIO(found["ashigaru"].jpeg)).size == (64, 64)


def test_pictures_are_saved_beside_their_set_and_deleted_with_it():
    saved_sets.save(
        "set-a", STANDARD, None, {"archer": Picture(3), "ashigaru": Picture(jpeg=jpeg())}
    )
    saved_sets.save("set-a", STANDARD, None)  # as a program does that knows of no pictures
    cards, notes, listed = saved_sets.all_sets()["set-a"]
    assert (cards, notes) == (STANDARD.to_dict(), [])
    assert listed[:3] == [{"jpeg": base64.b64encode(jpeg()).decode()}, None, {"seed": 3}]
    saved_sets.delete("set-a")
    assert list(saved_sets.folder().iterdir()) == []


def test_pictures_that_cannot_be_read_are_named_and_never_replaced():
    saved_sets.save("set-a", STANDARD, None)
    path = pictures.path_beside(saved_sets.path_of("set-a"))
    path.write_text('{"format": 2}')
    assert "set-a.pictures" in str(saved_sets.all_sets()["set-a"].notes[0])
    saved_sets.save("set-a", STANDARD, None, {})
    with pytest.raises(InputError, match="newer"):
        saved_sets.save("set-a", STANDARD, None, {"archer": Picture(1)})
    assert path.read_text() == '{"format": 2}'


@pytest.mark.parametrize(
    "bad",
    [
        {"jpeg": base64.b64encode(b"<svg/>").decode()},
        {"jpeg": base64.b64encode(b"\xff\xd8\xff" * 60_000).decode()},
        {"jpeg": "سلام"},
        {"seed": -1},
        {},
        [],
    ],
    ids=["svg", "large", "text", "seed", "empty", "list"],
)
def test_anything_but_a_seed_or_a_small_jpeg_is_refused(bad):
    with pytest.raises(InputError, match=r"JPEG|seed|A picture"):
        pictures.read_picture(bad)


def test_a_restore_keeps_a_set_and_its_pictures_together(tmp_path):
    saved_sets.save("set-a", STANDARD, None, {"archer": Picture(3)})
    database, copy = (
        sqlite_url(saved_sets.folder().with_name("games.db")),
        sqlite_url(tmp_path / "b.db"),
    )
    Database(database).close()
    backup.back_up(database, copy)
    saved_sets.save("set-a", STANDARD, None, {"archer": Picture(4)})
    backup.restore(copy, database)
    seeds = {name == "set-a": each.pictures[2] for name, each in saved_sets.all_sets().items()}
    assert seeds == {True: {"seed": 4}, False: {"seed": 3}}


def first_card(samurai):
    Path("samurai.pdf").unlink(missing_ok=True)
    assert samurai("print", "my.json").status == 0
    with pypdfium2.PdfDocument("samurai.pdf") as document:
        return document[0].render().to_pil().convert("RGB").crop((80, 70, 160, 150))


def test_print_takes_the_pictures_beside_a_card_file(samurai):
    files.write_json("my.json", STANDARD.to_dict())
    usual = first_card(samurai)
    pictures.write_beside(Path("my.json"), {"ashigaru": Picture(5)})
    assert first_card(samurai).tobytes() != usual.tobytes()
    shutil.copy(SAMPLE, "my.pictures")
    assert first_card(samurai).getpixel((40, 40)) == pytest.approx(MAGENTA, abs=6)
    pictures.write_beside(Path("my.json"), {"ashigaru": Picture(jpeg=jpeg()[:40])})
    assert "Ashigaru: The picture is damaged" in samurai("print", "my.json").err
