"""Keywords, ambushes, triggers and choices at the table, and building them in the workshop."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.hostile import hostile_game
from samurai_duel import CardSet
from tests.browsers import DESKTOP, OVERFLOWING, PHONE
from tests.sites import Site
from tests.stories import card_set, samurai, table, tactic

SHADOWS = CardSet.bundled("shadows")
LONGEST = (
    "on strike if not outnumbered: score 20 per samurai, weaken 20, hasten; "
    "if not outnumbered: summon 20, sacrifice, summon 20; "
    "on fall if not outnumbered: shame 20 per samurai, weaken 20, hasten"
)


def log_of(player):
    return player.page.locator(".log li").all_inner_texts()


@pytest.mark.both_backends
def test_shadows_is_played_through(visit, server):
    lang = "fa" if isinstance(server, Site) else "en"
    player = visit(lang=lang)
    player.page.click('[data-does="options"]')
    player.page.get_by_label(getattr(SHADOWS.name, lang)).check()
    player.page.keyboard.press("Escape")
    player.page.click('[data-opponent="greedy"]')

    def look():
        assert player.page.evaluate(OVERFLOWING) == []

    player.play_on(each_move=look)


def test_an_ambush_and_its_chain_are_foreseen_and_told_in_order(visit):
    mine, theirs = {"field": ["old-retainer"]}, {"placed": "pit-trap"}
    player = visit(table(mine, theirs, cards=SHADOWS), screen=DESKTOP)
    player.tap("mine field")
    assert "may be an ambush" in player.prompt
    expect(player.card("shogun").locator(".badge")).to_have_text("+1?")
    player.tap("shogun")
    assert log_of(player)[:5] == [
        "Your Old Retainer goes for the Shogun.",
        "Ambush! Warrior's Pit Trap springs.",
        "Warrior's Pit Trap destroys Old Retainer.",
        "Your Old Retainer triggers now that a samurai has fallen.",
        "You score 1 point.",
    ]


def test_stealth_strikes_and_a_bodyguard_is_named(visit):
    player = visit(table({"field": ["shinobi"]}, {"field": ["ronin"]}, cards=SHADOWS))
    player.tap("mine field")
    expect(player.card("shogun")).to_have_class(re.compile("target"))
    player = visit(table({"field": ["ronin"]}, {"field": ["informer", "yojimbo"]}, cards=SHADOWS))
    player.tap("mine field").tap("theirs field", "informer")
    assert "Yojimbo is a bodyguard" in player.prompt


def test_a_tap_on_a_keyword_explains_it(visit):
    player = visit(table({"hand": ["shinobi"], "field": ["ronin"]}, cards=SHADOWS))
    player.card("hand").click(button="right")
    player.page.click("dialog .term")
    expect(player.page.locator("dialog .meaning")).to_contain_text("past enemy samurai")


def test_targets_in_the_discards_and_on_ones_own_field_survive_a_reload(visit):
    cards = card_set(tactic("rite", "summon 1, sacrifice, score 2"), samurai("ghost", 2))
    player = visit(table({"reserve": ["rite"], "discards": ["ghost", "rite"]}, cards=cards))
    player.tap("mine reserve").press("confirm")
    player.page.reload()
    assert player.settle().page.locator(".card.target").count() == 1
    player.tap("discards", "ghost")
    assert "If you do: Score 2" in player.prompt
    player.tap("mine field", "ghost")
    expect(player.page.locator(".race .mine")).to_contain_text("2")


def test_a_card_sent_back_is_known_in_the_hand(visit):
    cards = card_set(tactic("wind", "repel"), samurai("ghost", 2))
    player = visit(
        table({"reserve": ["wind"], "field": ["ghost"]}, {"field": ["ghost"]}, cards=cards)
    )
    player.tap("mine reserve").press("confirm").tap("theirs field")
    expect(player.page.locator(".hidden-hand")).to_contain_text("with ghost")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_longest_text_fits_its_card(visit, lang):
    cards = card_set(samurai("Lord of the Long Words", 1, LONGEST, id="lord", defence=2))
    player = visit(table({"hand": ["lord"]}, cards=cards, step="place"), lang=lang, screen=PHONE)
    player.tap("hand")
    assert player.page.evaluate(OVERFLOWING) == []
    player.card("hand").click(button="right")
    face, name, text = (
        player.page.locator(f"dialog .{each}").bounding_box() for each in ("face", "name", "text")
    )
    assert face["y"] < name["y"] < text["y"] + text["height"] <= face["y"] + face["height"]


def test_the_table_stays_usable_after_thousands_of_events(visit):
    player = visit(hostile_game(), "local", screen=DESKTOP).press("lift")
    player.tap("mine reserve").press("confirm")
    assert player.card("theirs field").count() == 0
    assert any(re.fullmatch(r"\d+ more things happen.", line) for line in log_of(player))


def test_an_effect_is_built_from_menus_and_typed(visit):
    page = visit(screen=DESKTOP).page
    page.click('a[href="#/workshop"]')
    page.get_by_role("button", name="Standard").click()
    page.click(".card-list .card >> nth=0")
    typed, text = page.locator("[name=effect-text]"), page.locator(".preview .text")
    page.select_option("[name=effect]", "stealth")
    page.click('[data-does="add-part"]')
    page.select_option("[name=effect-2-1]", "score")
    page.check("[name=per-samurai-2-1]")
    page.select_option("[name=trigger-2]", "on strike")
    page.select_option("[name=condition-2]", "if behind")
    page.click('[data-does="add-step"]')
    assert '"destroy"' not in page.inner_html("[name=effect-2-2]")  # a trigger takes no choice
    page.select_option("[name=effect-2-2]", "spy")
    expect(typed).to_have_value("stealth; on strike if behind: score 1 per samurai, spy")
    expect(text).to_contain_text("if you are behind on points: Score 1 point for each")
    typed.fill("کمین: نابودی ۳؛ محافز")
    expect(page.locator("dialog .problem")).to_contain_text("محافظ")
    typed.fill("کمین: نابودی ۳؛ محافظ")
    expect(page.locator("[name=trigger-1]")).to_have_value("ambush")
    expect(page.locator("[name=effect-2-1]")).to_have_value("bodyguard")
