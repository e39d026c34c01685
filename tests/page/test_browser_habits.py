"""What people expect of any page: Back, a translator, their own language and their own theme."""

import io

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from samurai_duel import CardSet
from tests.browsers import DESKTOP
from tests.stories import table

PLACING = table({"hand": ["archer", "war-cry", "champion"], "reserve": ["archer"]}, step="place")
# As Chrome's does it: each text gives way to an element.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || text.parentNode.closest("font")) continue;
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.parentNode.insertBefore(font, text);
        text.remove();
    }
}"""


def test_back_closes_a_dialog_and_only_then_leaves(visit):
    player = visit()
    page = player.page
    page.click('[data-opponent="greedy"]')
    player.settle().page.get_by_label("Menu").click()
    page.locator("dialog").get_by_text("Rules").first.click()
    expect(page.locator("dialog .prose")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".table")).to_be_visible()
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_dialog_that_was_closed_takes_no_press_of_back(visit, reloaded):
    player = visit()
    page = player.page
    page.click('[data-opponent="greedy"]')
    for _ in range(2):
        player.settle().page.get_by_label("Menu").click()
        page.reload() if reloaded else page.get_by_label("Close").click()
    player.settle().page.evaluate("history.back()")
    expect(page.locator(".home")).to_be_visible()


def test_back_closes_the_card_editor(visit, server):
    page = visit(url=f"{server.url}#/workshop").page
    page.click('[data-set="clans"]')
    page.click(".card-list li:first-child .card")
    expect(page.locator("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".card-list")).to_be_visible()


def test_a_translated_page_goes_on_changing_and_keeps_what_has_not_changed(visit):
    plain, translated = visit(PLACING), visit(PLACING)
    for player in (plain, translated):
        player.texts = []
        for step in (
            lambda each: each.tap("hand", "archer"),
            lambda each: each.tap("hand", "war-cry"),
            lambda each: each.press("cancel"),
            lambda each: each.press("skip"),
            lambda each: each.tap("mine reserve").press("confirm"),
        ):
            if player is translated:
                player.page.evaluate(TRANSLATE)
            player.texts.append(step(player).page.text_content(".table").upper())
    assert translated.texts == plain.texts
    assert translated.page.text_content(".shogun .name") == "SHOGUN"


@pytest.mark.parametrize("preferred", ["dark", "light"], ids=["may opt out", "may not"])
def test_a_cost_stays_legible_where_a_browser_forces_dark_pages(visit, preferred):
    player = visit(PLACING, color_scheme=preferred, device_scale_factor=4)
    page = player.page
    page.evaluate("localStorage['samurai:theme'] = '\"light\"'")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.reload()
    coin = Image.open(io.BytesIO(player.settle().card("hand").locator(".cost").first.screenshot()))
    darkest, lightest = ImageOps.crop(coin.convert("L"), coin.width // 4).getextrema()
    assert lightest - darkest > 120


@pytest.mark.parametrize(
    ("has_been_here", "ending", "shown"),
    [(True, "#/rules", "en"), (False, "#/rules", "fa"), (True, "", "fa")],
    ids=["a friend's link", "a newcomer", "the command's address"],
)
def test_a_links_language_yields_to_the_players_own(visit, server, has_been_here, ending, shown):
    page = visit().page
    if has_been_here:
        page.get_by_text("فارسی").click()
        page.get_by_text("English").click()
    page.goto(f"{server.url}?lang=fa{ending}")
    expect(page.locator("html")).to_have_attribute("lang", shown)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", shown)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_rules_show_the_games_own_cards_and_no_code(visit, lang):
    cards = CardSet.bundled("siege")
    page = visit(table({"hand": [cards[0].id] * 2}, cards=cards, step="place"), lang=lang).page
    page.keyboard.press("r")
    expect(page.locator(".prose .card")).to_have_count(len(cards))
    expect(page.locator(".prose .card").first).to_contain_text(getattr(cards[0].name, lang))
    text = page.inner_text(".prose")
    assert [sign for sign in ("_", "=", "--", "search") if sign in text] == []


def test_shortcuts_work_with_the_focus_in_the_log(visit):
    player = visit(PLACING, screen=DESKTOP)
    player.page.focus(".side-panel .scrolls")
    player.page.keyboard.press("e")
    expect(player.page.locator(".table")).to_have_attribute("data-step", "activate")
