import pypdfium2
import pytest
from playwright.sync_api import expect

from samurai_duel import CardSet, load_cards
from samurai_duel.formats.cards import card_file_bytes
from tests.browsers import DESKTOP, PHONE
from tests.servers import Server
from tests.stories import samurai

NAME = "<b>Oni</b>"


def upload(page, name, content):
    page.click('a[href="#/workshop"]')
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": content})
    page.wait_for_selector('.card-list[aria-busy="false"]', timeout=60_000)


def downloaded(page, selector, folder):
    with page.expect_download(timeout=60_000) as download:
        page.click(selector)
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


@pytest.mark.parametrize(("lang", "screen"), [("en", DESKTOP), ("fa", PHONE)])
def test_from_a_spreadsheet_through_an_edit_a_report_and_a_game_to_the_pdf(
    visit, tmp_path, lang, screen
):
    player = visit(lang=lang, screen=screen)
    page = player.page
    cards = CardSet.from_dict(
        {"cards": [samurai("Ronin", 3, copies=9), samurai("Ox", 2, copies=3)]}
    )
    upload(page, "my cards.xlsx", card_file_bytes(cards, "xlsx", lang == "fa"))

    page.click(".card-list .card >> nth=1")
    page.fill("[name=name]", NAME)
    page.fill("[name=power]", "۵")
    page.select_option("[name=effect]", "score")
    page.fill("[name=emblem-search]", "tiger")
    page.check("[name=emblem][value=tiger]")
    expect(page.locator(".preview .text")).to_contain_text(
        {"en": "Score 1", "fa": "۱ امتیاز"}[lang]
    )
    page.reload()
    expect(page.locator(".card-list .name").nth(1)).to_have_text(NAME)
    page.click('[data-does="save"]')
    expect(page.locator('[data-does="save"]')).to_have_count(0)

    page.click('[data-does="balance"]')
    page.click('[data-does="study"]')
    expect(page.locator(".report table")).to_contain_text(NAME, timeout=60_000)
    assert "&lt;b&gt;Oni" in downloaded(page, '[data-does="download"]', tmp_path).read_text("utf-8")
    page.keyboard.press("Escape")

    editor = page.url
    page.click('[data-does="play"]')
    page.click('[data-opponent="greedy"]')
    expect(player.settle().card("hand", "ronin").first).to_be_visible()
    player.play_on()

    page.goto(editor)
    page.click('[data-does="print"]')
    assert text_of(downloaded(page, '[data-does="download"]', tmp_path)).count("Oni") == 6 + 1
    page.keyboard.press("Escape")
    page.click('[data-does="export"]')
    oni = load_cards(downloaded(page, "text=TOML", tmp_path))["ox"]
    assert (oni.name.en, oni.power, oni.effect, oni.icon) == (NAME, 5, "score", "tiger")


def test_problems_are_shown_in_place_until_they_are_mended(visit):
    page = visit().page
    upload(
        page, "bad.csv", b"name,type,copies,cost,effect\nA,tactic,9,1,topple\nB,tactic,2,1,drow 2\n"
    )
    expect(page.locator(".card-list li").nth(1)).to_contain_text("Did you mean 'draw'?")
    expect(page.locator('[data-does="play"]')).to_be_disabled()
    page.click(".card-list .card >> nth=1")
    expect(page.locator("[name=effect]")).to_have_attribute("aria-invalid", "true")
    page.select_option("[name=effect]", "draw")
    page.click('[data-does="done"]')
    expect(page.locator(".card-list li").nth(1)).to_contain_text("Draw 2 cards.")
    expect(page.locator('[data-does="play"]')).to_be_enabled()


def test_a_deleted_card_can_be_put_back_and_changes_discarded(visit):
    page = visit().page
    page.click('a[href="#/workshop"]')
    page.click('[data-set="siege"]')
    page.click('[data-does="save"]')
    expect(page.locator(".saving")).to_have_text("Saved.")
    cards = page.locator(".card-list .face")
    cards.first.click()
    page.click('[data-does="remove"]')
    page.get_by_role("button", name="Put Levy back").click()
    page.click('[data-does="add"]')
    page.click('[data-does="done"]')
    expect(cards).to_have_count(8)
    page.dblclick('[data-does="discard"]')
    expect(cards).to_have_count(7)


def test_a_second_tab_follows_what_the_first_saves(visit):
    page = visit().page
    page.click('a[href="#/workshop"]')
    page.click('[data-set="siege"]')
    page.click('[data-does="save"]')
    other = page.context.new_page()
    other.goto(page.url)
    page.fill("[name=set-name]", "Renamed")
    page.click('[data-does="save"]')
    expect(other.locator(".saving")).to_have_text("Saved.")
    expect(other.locator("h1")).to_have_text("Renamed")


def test_the_standard_pdf_is_one_tap_from_the_first_screen(visit, tmp_path):
    page = visit().page
    expect(page.locator('[data-does="print"]')).to_be_in_viewport(ratio=1)
    assert "Zen Calm" in text_of(downloaded(page, '[data-does="print"]', tmp_path))


def test_on_a_hosted_server_a_study_is_cancelled_and_a_friend_plays_the_set(visit, tmp_path):
    with Server(tmp_path, hosted=True, workshop_effort=100) as hosted:
        host = visit(url=hosted.url)
        page = host.page
        page.click('a[href="#/workshop"]')
        page.click('[data-set="siege"]')
        page.click('[data-does="save"]')
        page.click('[data-does="balance"]')
        for _ in range(2):  # the second shows that the first gave up its place
            page.click('[data-does="study"]')
            expect(page.locator("dialog")).to_contain_text(" games", timeout=60_000)
            page.wait_for_function("() => document.querySelector('progress')?.value > 0")
            page.click('[data-does="cancel"]')
            page.wait_for_timeout(300)
        page.goto(hosted.url)
        page.reload()
        page.click('[data-does="options"]')
        page.get_by_label("My set 1").check()
        page.keyboard.press("Escape")
        page.click('[data-opponent="friend"]')
        page.click('[data-does="invite"]')
        guest = visit(url=page.input_value("input[readonly]"))
        guest.page.click('[data-does="join"]')
        expect(guest.card("hand").first).to_be_visible()
        assert guest.card("hand").first.get_attribute("data-card") in [
            card.id for card in CardSet.bundled("siege")
        ]
        for player in (host, guest):
            player.page.close()


def test_the_page_says_what_a_host_has_turned_off(visit, tmp_path):
    with Server(tmp_path, hosted=True, workshop_jobs=0) as hosted:
        page = visit(url=hosted.url, offline_ok=True).page
        page.click('[data-does="print"]')
        expect(page.get_by_text("turned this off")).to_be_visible()
        page.click('a[href="#/workshop"]')
        page.click('[data-set="standard"]')
        page.click('[data-does="balance"]')
        expect(page.locator("dialog")).to_contain_text("turned this off")
