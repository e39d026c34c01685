"""The deck builder, and games with decks."""

import httpx2
import pytest
from playwright.sync_api import expect

from samurai_duel.session.scenarios import pool
from tests.browsers import join, setting_after


def new_deck(page, server):
    page.goto(f"{server.url}#/decks")
    page.click("[data-does=new-deck]")
    page.wait_for_selector(".picker")
    return page.url.rpartition("/")[2]


def add(page, place):
    page.locator(".picker li").nth(place).locator("button:has(.icon-plus)").click()


@pytest.mark.both_backends
def test_a_deck_is_built_kept_tried_shared_and_played(visit, server):
    page = visit().page
    new_deck(page, server)
    page.fill("[name=deck-name]", "<b>Pack</b>")
    add(page, 0)
    page.get_by_label("Wolf", exact=True).click()
    page.get_by_role("button", name="Keep the deck").click()
    expect(page.get_by_label("Fox", exact=True)).to_be_checked()
    page.get_by_label("Wolf", exact=True).click()
    page.get_by_role("button", name="Change the clan").click()
    expect(page.locator("[data-count]")).to_have_attribute("data-count", "0")
    add(page, 0)
    page.click("[data-does=in-deck]")
    expect(page.locator(".picker li")).to_contain_text(["Wolf"])
    page.click("[data-does=fill]")
    expect(page.locator(".deck-summary")).to_contain_text("Saved, and ready")
    page.reload()
    expect(page.locator("[name=deck-name]")).to_have_value("<b>Pack</b>")
    page.click("[data-does=trial]")
    expect(page.locator(".trial b").last).to_contain_text("%", timeout=60_000)
    page.go_back()
    page.click("[data-does=share]")
    code = page.input_value("dialog input[readonly]")
    page.goto(f"{server.url}#/decks")
    expect(page.locator(".deck-list a", has_text="<b>Pack</b>")).to_contain_text("Ready")
    page.fill("[name=deck-code]", f"https://example.org/#/deck/{code}.")
    page.press("[name=deck-code]", "Enter")
    page.click("[data-does=play]")
    page.select_option("dialog select", "turtle")
    setting = setting_after(page, "[data-opponent=novice]", server)
    assert setting["cards"] == pool().card_set(code, "turtle").to_dict()
    assert setting["rules"]["head_start"] == pool().head_start


def test_edits_outlast_an_outage_and_never_overwrite_another_tabs(visit, server):
    page = visit(offline_ok=True).page
    deck = f"{server.url}api/decks/{new_deck(page, server)}"
    page.context.set_offline(True)
    add(page, 0)
    add(page, 1)
    expect(page.locator(".deck-summary")).to_contain_text("Not saved")
    page.context.set_offline(False)
    expect(page.locator(".deck-summary")).to_contain_text("needs 13 more")
    httpx2.put(deck, json={"name": "Other tab", "cards": {}, "version": 2}).raise_for_status()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("[name=deck-name]")).to_have_value("Other tab")
    httpx2.put(deck, json={"name": "Newer", "cards": {}, "version": 3}).raise_for_status()
    add(page, 0)
    page.click("[data-does=reload-deck]")
    expect(page.locator("[name=deck-name]")).to_have_value("Newer")
    other = {"name": "Newer", "cards": {"howl": 2}, "version": 4}
    httpx2.put(deck, json=other).raise_for_status()
    add(page, 2)
    expect(page.locator(".deck-summary")).to_contain_text("changed elsewhere")
    page.click("[data-does=copy-deck]")
    expect(page.locator(".deck-summary")).to_contain_text("needs 14 more")
    page.goto(f"{server.url}#/decks")
    expect(page.locator(".deck-list a", has_text="Newer (2)")).to_contain_text("needs 14 more")
    assert httpx2.put(deck, json=other).json()["version"] == 5


def test_friends_bring_their_own_decks_to_a_hosted_server(visit, hosted):
    host, guest = visit(url=hosted.url), visit(url=hosted.url, lang="fa")
    guest.page.goto(f"{hosted.url}#/deck/wolf")
    guest.page.click("[data-does=copy-deck]")
    guest.page.wait_for_selector(".picker")
    host.page.goto(f"{hosted.url}#/deck/fox")
    for step in ("[data-does=play]", "[data-opponent=friend]", "[data-does=invite]"):
        host.page.click(step)
    guest.page.goto(host.page.input_value("input[readonly]"))
    expect(guest.page.locator("select optgroup").first).to_have_attribute("label", "دسته‌های من")
    join(guest)
    for player, deck in ((host, "fox"), (guest, "wolf")):
        expect(player.card("hand").nth(4)).to_be_attached()
        held = player.card("hand").evaluate_all("cards => cards.map((card) => card.dataset.card)")
        assert {*held} <= {*pool().decks[deck]}
        assert player.page.inner_text(".trouble") == ""


def test_an_empty_deck_is_filled_from_the_clan_that_is_chosen(visit, hosted):
    page = visit(url=f"{hosted.url}#/decks").page
    page.click("[data-does=new-deck]")
    page.get_by_label("Wolf", exact=True).check()
    page.click("[data-does=fill]")
    expect(page.locator("[data-count]")).to_have_attribute("data-count", "15")
    taken = page.locator(".picker .taken").evaluate_all("all => all.map((li) => li.dataset.card)")
    assert {*taken} == {*pool().decks["wolf"]}
