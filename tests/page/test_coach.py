"""Hints, reviews, the card counter and puzzles."""

import pytest
from playwright.sync_api import expect

from samurai_duel.coach.puzzles import puzzles
from tests.browsers import OVERFLOWING
from tests.stories import blundered, table

pytestmark = pytest.mark.both_backends

both_languages = pytest.mark.parametrize("lang", ["en", "fa"])
ARCHER = {"en": "Archer", "fa": "کماندار"}


def ask_for_hints(player):
    player.page.click(".bar .icon-button:has(.icon-hint)")
    return player.page.locator(".verdict")


@both_languages
def test_hints_show_chances_and_reasons_and_pick_the_move_up(visit, lang):
    mine = {"points": 10, "reserve": ["assassination"]}
    player = visit(table(mine, {"points": 11, "field": ["champion"]}), lang=lang)
    hints = ask_for_hints(player)
    expect(hints).to_have_count(2)
    expect(hints.first).to_contain_text({"en": "100%", "fa": "۱۰۰٪"}[lang])
    expect(hints.first).to_contain_text({"en": "wins the game", "fa": "بازی را می‌برید"}[lang])
    hints.first.click()
    assert player.page.evaluate(OVERFLOWING) == []
    assert player.press("confirm").step == "over"


@pytest.mark.served
def test_a_hinted_move_is_not_then_warned_against(visit):
    player = visit(table({"field": ["champion"], "reserve": ["warrior-monk"]}))
    ask_for_hints(player).filter(has_text="Strike the Shogun").click()
    expect(player.tap("shogun").page.locator(".track.mine b")).to_have_text("4")


@both_languages
def test_a_review_finds_the_blunder_and_lets_it_be_tried_again(visit, server, lang):
    server.forget_games()
    player = visit(lang=lang)
    page = player.page
    page.goto(f"{server.url}#/review/{player.import_game(blundered().record())}")
    expect(page.locator(".graph .numeral")).to_have_count(1)
    expect(page.locator(".mistakes .verdict").last).to_contain_text(ARCHER[lang])
    page.click(".mistakes a")
    expect(player.card("mine reserve", "archer")).to_be_visible()
    page.go_back()
    player.press("retry").tap("mine reserve").press("confirm").play_on()
    expect(page.locator(".ending.won")).to_be_visible()
    page.click('[data-does="review"]')
    expect(page.locator(".review-summary")).to_be_visible()
    expect(page.locator(".mistakes li")).to_have_count(0)


@both_languages
def test_the_counter_shows_odds_only_when_it_is_on(visit, server, lang):
    game = table({"field": ["champion"]}, {"placed": "archer"})
    player = visit(game, lang=lang)
    expect(player.page.locator(".likeliest")).to_have_count(0)
    player.page.goto(f"{server.url}#/game/{server.set_table(game, 'greedy', counter=True)[0]}")
    expect(player.page.locator(".likeliest")).to_contain_text({"en": "60%", "fa": "۶۰٪"}[lang])
    player.page.click(".theirs .in-placed")
    expect(player.page.locator("dialog")).to_contain_text(ARCHER[lang])
    player.page.keyboard.press("Escape")
    player.page.click("#deck-1")
    expect(player.page.locator("dialog")).to_contain_text({"en": "% in hand", "fa": "در دست"}[lang])


@both_languages
def test_a_puzzle_is_failed_then_solved_and_the_progress_is_kept(visit, server, lang):
    server.forget_games()
    player = visit(lang=lang)
    page = player.page
    page.click('a[href="#/puzzles"]')
    expect(page.locator(".puzzles button")).to_have_count(len(puzzles()))
    page.click(".puzzles .primary")
    player.settle().press("end")
    expect(page.locator(".ending:not(.won)")).to_be_visible()
    page.click('[data-does="next-puzzle"]')
    expect(page.locator(".ending")).to_have_count(0)
    player.settle().tap("mine reserve", "assassination").press("confirm")
    expect(page.locator(".ending.won")).to_be_visible()
    page.click(".ending a")
    page.reload()
    expect(page.locator(".puzzles .solved")).to_have_count(1)
    page.locator(".puzzles button").last.click()
    expect(page.locator('dialog [data-does="begin"]')).to_be_visible()


@pytest.mark.served
def test_help_in_a_failed_try_still_marks_the_puzzle(visit, server):
    server.forget_games()
    player = visit(url=f"{server.url}#/puzzles")
    page = player.page
    page.click(".puzzles .primary")
    expect(ask_for_hints(player.settle()).first).to_be_visible()
    page.keyboard.press("Escape")
    ask_for_hints(player.press("end"))
    expect(page.locator("dialog")).to_contain_text("can no longer be won")
    page.keyboard.press("Escape")
    page.click('[data-does="next-puzzle"]')
    expect(page.locator(".ending")).to_have_count(0)
    player.settle().tap("mine reserve", "assassination").press("confirm")
    page.click(".ending a")
    expect(page.locator(".puzzles .solved")).to_contain_text("Solved with help")
