import json
import re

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

    page.click(".card-list .card >> nth=1")
    page.fill("[name=effect-text]", "Draw 3 cards.")
    expect(page.locator(".preview .text")).to_have_text("Draw 3 cards.")
    expect(page.locator("[name=effect-text]")).to_have_value("Draw 3 cards.")
    page.click('[data-does="done"]')
    save(page)
    upload(page, "bad.csv", b"name,type,copies,cost,effect\nA,tactic,9,1,topple\n")
    expect(page.locator("h1")).to_have_text(re.compile(r"bad \d+"))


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
    expect(cards).to_have_count(8)
    page.keyboard.press("Escape")
    expect(cards).to_have_count(7)
    page.click('[data-does="add"]')
    page.click('[data-does="done"]')
    expect(cards).to_have_count(8)
    page.dblclick('[data-does="discard"]')
    expect(cards).to_have_count(7)


def test_a_second_tab_follows_what_the_first_saves(visit):
    page = visit(offline_ok=True).page
    page.click('a[href="#/workshop"]')
    page.click('[data-set="siege"]')
    page.click('[data-does="save"]')
    other = page.context.new_page()
    other.goto(page.url)
    page.fill("[name=set-name]", "Renamed")
    page.click('[data-does="save"]')
    expect(other.locator(".saving")).to_have_text("Saved.")
    expect(other.locator("h1")).to_have_text("Renamed")

    other.close()
    add_card(page, "Oni")
    page.route("**/mine/sets/set-*", lambda route: (route.fetch(), route.fulfill(status=400)))
    page.click('[data-does="save"]')  # it is stored, and the page never learns of that
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute("**/mine/sets/set-*")
    page.reload()
    expect(page.locator(".saving")).to_have_text("Saved.")
    add_card(page, "Kappa")
    save(page)


def new_saved_set(page):
    page.click('a[href="#/workshop"]')
    page.click('[data-set="siege"]')
    save(page)


def save(page):
    page.click('[data-does="save"]')
    expect(page.locator(".saving")).to_have_text("Saved.")


def add_card(page, name):
    page.click('[data-does="add"]')
    page.fill("[name=name]", name)
    page.click('[data-does="done"]')
    page.wait_for_selector('.card-list[aria-busy="false"]')


def keep_both(page):
    """The other window has saved Oni, and this one has added Kappa."""
    original = page.url
    page.click('[data-does="save"]')
    expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
    page.click('[data-does="save-copy"]')
    expect(page.locator("h1")).to_contain_text("(copy)")
    page.reload()
    expect(page.locator(".saving")).to_have_text("Saved.")
    expect(page.locator(".card-list .name").last).to_have_text("Kappa")
    page.goto(original)
    expect(page.locator(".card-list .name").last).to_have_text("Oni")


def test_two_browsers_that_save_one_set_both_keep_their_cards(visit):
    first, second = visit().page, visit(offline_ok=True).page
    new_saved_set(first)
    second.goto(first.url)
    add_card(second, "Kappa")
    add_card(first, "Oni")
    save(first)
    second.reload()  # the draft still knows what it began from
    keep_both(second)


def test_on_a_hosted_server_a_tab_that_missed_a_save_does_not_erase_it(visit, tmp_path):
    with Server(tmp_path, hosted=True) as hosted:
        first = visit(url=hosted.url).page
        new_saved_set(first)
        frozen = first.context.new_page()
        frozen.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
        frozen.goto(first.url)
        frozen.wait_for_selector(".card-list")
        add_card(first, "Oni")
        save(first)
        add_card(frozen, "Kappa")
        keep_both(frozen)
        first.context.close()


def test_faulty_files_of_saved_sets_are_listed_with_their_faults(visit, tmp_path):
    with Server(tmp_path) as mine:
        (folder := tmp_path / "sets").mkdir(parents=True)
        (folder / "set-a.json").write_text(json.dumps({"cards": [samurai("a", cost=12, copies=9)]}))
        (folder / "set-b.json").write_text("{")
        page = visit(url=mine.url).page
        page.click('a[href="#/workshop"]')
        expect(page.locator(".unreadable")).to_contain_text("not valid JSON")
        page.click('a[href="#/workshop/set-a"]')
        expect(page.locator(".card-list")).to_contain_text("cost must be")
        page.click(".card-list .card")
        page.fill("[name=cost]", "1")
        page.click('[data-does="done"]')
        save(page)
        assert load_cards(folder / "set-a.json")["a"].cost == 1
        page.close()


def test_saving_outdates_no_report_and_leaves_no_id_in_the_way(visit):
    page = visit().page
    page.click('a[href="#/workshop"]')
    page.click('[data-set="siege"]')
    add_card(page, "Oni")
    page.click('[data-does="balance"]')
    page.click('[data-does="study"]')
    expect(page.locator("dialog")).to_contain_text("The report is ready.", timeout=60_000)
    page.keyboard.press("Escape")
    save(page)
    page.reload()
    page.click('[data-does="balance"]')
    expect(page.locator("dialog")).to_contain_text("The report is ready.")
    page.keyboard.press("Escape")

    page.locator(".card-list .face").last.click()
    page.fill("[name=name]", "Ogre")
    page.click('[data-does="done"]')
    add_card(page, "Oni")
    expect(page.locator(".card-list .problem")).to_have_count(0)
    page.click('[data-does="balance"]')
    expect(page.locator("dialog")).to_contain_text("have changed since")


def test_what_a_spreadsheet_got_wrong_is_fixed_with_the_controls(visit, tmp_path):
    page = visit().page
    table = "name,type,copies,cost,power,effect\nA,tactic,9,1,3,topple\nB,samurai,9,#REF!,2,\n"
    upload(page, "ninja deck (2).csv", table.encode())
    page.reload()
    expect(page.locator(".notes")).to_contain_text("Row 3: The formula of cost has failed")
    page.click(".card-list .card >> nth=0")
    page.click('[data-does="no-power"]')
    page.fill("[name=copies]", "60")
    page.click('[data-does="done"]')
    page.click(".card-list .card >> nth=1")
    page.fill("[name=cost]", "1")
    expect(page.locator("dialog").get_by_text("Deck 1 has 69 cards")).to_be_in_viewport(ratio=1)
    page.fill("[name=copies]", "4")
    page.click('[data-does="done"]')
    page.click('[data-does="export"]')
    assert downloaded(page, "text=CSV", tmp_path).name == "ninja deck (2).csv"


def test_a_failure_is_shown_where_the_designer_is_looking(visit):
    page = visit(offline_ok=True).page
    new_saved_set(page)
    studies = []

    def hold(route):
        studies.append(route)

    page.route("**/workshop/balance", hold)
    page.click('[data-does="balance"]')
    with page.expect_request("**/workshop/balance"):
        page.click('[data-does="study"]')
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    studies[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("The report could not be made")

    page.route("**/api/**", lambda route: route.abort())
    page.click('[data-does="add"]')
    expect(page.locator("dialog").get_by_role("alert")).to_be_in_viewport()
    page.unroute("**/api/**")
    page.click('[data-does="done"]')
    page.click('a[href="#/workshop"]')
    page.route("**/mine/sets/set-*", lambda route: route.abort())
    page.get_by_role("button", name="Delete").first.click()
    page.click('[data-does="delete"]')
    expect(page.locator("dialog").get_by_role("alert")).to_be_in_viewport()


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
