"""Card pictures in the page, and a designer's own."""

import base64
import io
import json
import struct
import zlib
from pathlib import Path
from unittest.mock import ANY

import pytest
from PIL import Image
from playwright.sync_api import expect

from samurai_duel import CardSet
from samurai_duel.art.drawing import draw
from samurai_duel.art.recipes import recipe
from tests.sites import Site
from tests.stories import table

ASHIGARU = CardSet.standard()[0]
# The page may not fetch its own blobs, so they are noted as they are made.
NOTE_BLOBS = """{
  const make = URL.createObjectURL;
  window.blobs = {};
  URL.createObjectURL = (blob) => { const url = make(blob); blobs[url] = blob; return url; };
}"""
CONTENT = """async (picture) => {
    const blob = blobs[picture.style.backgroundImage.slice(5, -2)];
    return blob?.type === "image/svg+xml" ? blob.text() : blob?.type;
}"""


def noting_blobs(player):
    player.page.add_init_script(NOTE_BLOBS)
    player.page.reload()
    return player.page


def expect_picture(card, wanted):
    picture = card.first.locator(".picture")
    for _ in range(300):
        if picture.evaluate(CONTENT) == wanted:
            break
        card.page.wait_for_timeout(50)
    assert picture.evaluate(CONTENT) == wanted


def png(size=(900, 300)):
    content, picture = io.BytesIO(), Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, *[size[1]] * 2))
    picture.save(content, "PNG")
    return content.getvalue()


def upload(page, content):
    page.set_input_files("[name=picture]", {"name": "a.png", "mimeType": "", "buffer": content})


def with_own_pictures(player):
    page = noting_blobs(player)
    page.click('a[href="#/workshop"]')
    page.click('[data-set="standard"]')
    page.click(".card-list .card >> nth=0")
    for press in ("reroll", "reroll", "reroll", "earlier-picture", "done"):
        page.click(f"[data-does={press}]")
    page.click(".card-list .card >> nth=1")
    upload(page, png())
    expect(page.locator(".crop-box span")).to_be_visible()
    page.locator("[name=across]").fill("0")
    page.click("[data-does=crop]")
    expect_picture(page.locator(".preview"), "image/jpeg")
    page.click("[data-does=done]")
    return page


def expect_own_pictures(cards):
    expect_picture(cards.nth(0), draw(recipe(ASHIGARU, 2)))
    expect_picture(cards.nth(1), "image/jpeg")


def test_the_page_draws_what_print_draws(visit):
    player = visit(table({"hand": ["ashigaru"]}, step="place"))
    noting_blobs(player)
    expect_picture(player.settle().card("hand"), draw(recipe(ASHIGARU)))


@pytest.mark.both_backends
def test_own_pictures_stay_with_a_draft_a_saved_set_and_its_games_but_out_of_records(visit):
    player = visit()
    page = with_own_pictures(player)
    page.reload()
    expect_own_pictures(page.locator(".card-list .card"))
    page.click("[data-does=save]")
    expect(page.locator("[data-does=save]")).to_have_count(0)
    page.reload()
    expect_own_pictures(page.locator(".card-list .card"))
    page.click("[data-does=export]")
    expect(page.locator("dialog")).to_contain_text("not your pictures")
    page.keyboard.press("Escape")
    page.click("[data-does=play]")
    page.click("[data-opponent=greedy]")
    player.settle().page.click("#deck-0")
    expect_own_pictures(page.locator("dialog .card"))


def test_a_hosted_server_prints_an_upload_and_stores_none(visit, hosted):
    page = with_own_pictures(visit(url=hosted.url))
    sent = []
    page.on("request", lambda it: "/9j/" in (it.post_data or "") and sent.append(it))
    page.click("[data-does=save]")
    page.click("[data-does=print]")
    with page.expect_download(timeout=60_000) as download:
        page.click("[data-does=download]")
    assert b"DCTDecode" in download.value.path().read_bytes()
    assert [each.url.rpartition("/")[2] for each in sent] == ["print"]
    cropped = Image.open(
        io.BytesIO(base64.b64decode(sent[0].post_data_json["pictures"][1]["jpeg"]))
    )
    assert cropped.size == (720, 720)
    assert cropped.getpixel((700, 360)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.both_backends
def test_a_backup_carries_the_pictures_to_another_browser(visit, server, hosted):
    player = visit()
    with_own_pictures(player)
    if isinstance(server, Site):
        player.page.evaluate("location.hash = '#/games'")
    else:
        player.page.click("[data-does=export]")
    backup = player.download("[data-does=back-up]")
    assert (backup["format"], "seed" in json.dumps(backup["drafts"])) == (
        3 if "progress" in backup else 2,
        False,
    )
    page = noting_blobs(visit(url=hosted.url))
    page.evaluate("location.hash = '#/games'")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    page.set_input_files("input[type=file]", file)
    expect(page.get_by_text("Card sets added: 1")).to_be_visible()
    page.evaluate("location.hash = '#/workshop'")
    page.click(".games a[href*=workshop]")
    expect_own_pictures(page.locator(".card-list .card"))


def test_a_backup_of_format_2_restores_into_storage_of_format_1(visit, hosted):
    page = noting_blobs(visit(url=f"{hosted.url}#/games"))
    page.set_input_files(
        "input[type=file]", Path(__file__).parents[1] / "samples/app-backup-2.json"
    )
    expect(page.get_by_text("Card sets added: 1")).to_be_visible()
    stored = json.loads(page.evaluate("localStorage['samurai:pictures:set:set-sample']"))
    assert stored == {"format": 1, "pictures": [{"seed": 2}, {"upload": ANY}, *[None] * 7]}
    page.goto(f"{hosted.url}#/workshop/set-sample")
    page.reload()
    expect_own_pictures(page.locator(".card-list .card"))


def test_what_is_no_raster_picture_or_too_large_is_refused_by_name(visit, tmp_path):
    page = visit().page
    page.click('a[href="#/workshop"]')
    page.click('[data-set="standard"]')
    page.click(".card-list .card >> nth=0")
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    vast = png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]
    for content, cause in (
        (b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "Save it as PNG"),
        (vast, "50 megapixels"),
        (b"", "Save it as PNG"),
        (bytes(26 << 20), "25 MB"),
    ):
        (tmp_path / "a.png").write_bytes(content)  # a large buffer is slow to hand to the browser
        page.set_input_files("[name=picture]", tmp_path / "a.png")
        expect(page.locator(".picture-editor .problem")).to_contain_text(cause)
    expect(page.locator(".cropper")).to_have_count(0)
