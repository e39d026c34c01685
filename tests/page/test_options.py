"""Presets, and the offer of an even start."""

import pytest
from playwright.sync_api import expect

from samurai_duel import Rules
from tests.browsers import setting_after

pytestmark = pytest.mark.both_backends


def rules_after(page, selector, server):
    return Rules.from_dict(setting_after(page, selector, server)["rules"])


@pytest.mark.parametrize(
    ("name", "preset"),
    [("Standard rules", "standard"), ("Even start", "even"), ("As written", "as-written")],
)
def test_a_preset_replaces_the_single_rules_and_reaches_the_game(visit, server, name, preset):
    page = visit().page
    page.click('[data-does="options"]')
    page.get_by_label("Defender", exact=True).check()
    expect(page.locator(".presets :checked")).to_have_count(0)
    page.get_by_label(name).check()
    page.keyboard.press("Escape")
    assert rules_after(page, '[data-opponent="greedy"]', server) == Rules.preset(preset)


@pytest.mark.served
def test_going_back_to_the_usual_rules_clears_a_typo(visit):
    page = visit().page
    page.click('[data-does="options"]')
    page.fill('[name="hand_limit"]', "7x")
    page.keyboard.press("Enter")
    expect(page.locator("small.problem")).to_have_count(1)
    page.get_by_text("Go back to the usual rules").click()
    expect(page.locator("small.problem")).to_have_count(0)
    expect(page.locator('[name="hand_limit"]')).to_have_value("7")


def test_two_on_one_device_are_offered_the_even_start_until_a_hand_is_seen(visit, server):
    server.forget_games()
    player = visit()
    page = player.page
    assert rules_after(page, '[data-opponent="local"]', server) == Rules()
    expect(page.locator(".curtain")).to_contain_text("70%")
    assert rules_after(page, '[data-does="even-start"]', server) == Rules.preset("even")
    expect(page.locator(".curtain")).to_contain_text("moves second: 2")
    page.get_by_text("Home").click()
    assert rules_after(page, '[data-opponent="local"]', server) == Rules()
    player.press("lift").press("skip")
    expect(page.locator(".curtain")).not_to_contain_text("70%")
    page.goto(f"{server.url}#/games")
    expect(page.locator(".games li")).to_have_count(2)


@pytest.mark.served
def test_an_invitation_offers_the_even_start_and_bots_are_not_affected(visit, server):
    page = visit().page
    page.click('[data-opponent="friend"]')
    expect(page.locator("dialog")).to_contain_text("70%")
    page.get_by_label("On", exact=True).check()
    assert rules_after(page, '[data-does="invite"]', server) == Rules.preset("even")
    page.get_by_text("Home").click()
    assert rules_after(page, '[data-opponent="greedy"]', server) == Rules()
