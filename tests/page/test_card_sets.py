import pytest
from playwright.sync_api import expect

from samurai_duel import CardSet
from tests.stories import table

pytestmark = pytest.mark.both_backends


def test_a_bundled_set_is_offered_with_either_deck_and_played_through(visit, server):
    player = visit()
    page = player.page
    page.click('[data-does="options"]')
    page.get_by_label("Tiger and Turtle").check()
    page.get_by_label("Deck 2").check()
    page.get_by_role("button", name="See the cards").click()
    expect(page.locator(".card-list")).to_contain_text("Stone Wall")
    page.keyboard.press("Escape")
    page.click('[data-opponent="greedy"]')
    player.play_on()
    page.goto(f"{server.url}#/games")
    record = player.download('[aria-label="Export the record"]')["record"]
    turtle = {card.id for card in CardSet.bundled("clans") if card.copies[1]}
    assert set(record["draws"][0]) <= turtle


def test_dispel_is_aimed_by_tapping_a_special(visit):
    theirs = {"specials": ["palisade"], "field": ["levy"]}
    player = visit(table({"reserve": ["sapper"]}, theirs, cards=CardSet.bundled("siege")))
    player.tap("mine reserve", "sapper").press("confirm")
    assert "enemy special" in player.prompt
    player.tap("theirs specials", "palisade")
    assert player.card("theirs specials").count() == 0
    assert player.card("theirs field").locator(".raised").count() == 0
