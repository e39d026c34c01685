import re

import pytest
from playwright.sync_api import expect

from tests.browsers import DESKTOP, OVERFLOWING, PHONE, setting_after

pytestmark = pytest.mark.both_backends


@pytest.mark.parametrize(
    ("lang", "screen", "opponent", "motion"),
    [
        ("en", PHONE, "novice", "reduce"),
        ("fa", PHONE, "greedy", "no-preference"),
        ("en", DESKTOP, "search", "no-preference"),
        ("fa", DESKTOP, "local", "reduce"),
    ],
    ids=["en-phone", "fa-phone", "en-desktop", "fa-desktop"],
)
def test_a_whole_game_by_clicking_and_then_a_rematch(visit, server, lang, screen, opponent, motion):
    player = visit(lang=lang, screen=screen, reduced_motion=motion)
    page = player.page
    assert page.get_attribute("html", "dir") == {"en": "ltr", "fa": "rtl"}[lang]
    first = setting_after(page, f'[data-opponent="{opponent}"]', server)["first"]

    def look():
        assert page.evaluate(OVERFLOWING) == []
        if lang == "fa":
            assert not re.search("[A-Za-z0-9]", page.inner_text("body").replace("English", ""))

    player.play_on(each_move=look)
    expect(page.locator(".ending h2")).to_have_text(re.compile("win|برنده"))
    look()
    assert setting_after(page, '[data-does="rematch"]', server)["first"] == 1 - first


@pytest.mark.served
def test_the_first_load_is_under_350_kb(visit):
    page = visit().page
    page.wait_for_function("() => document.fonts.status === 'loaded' && document.fonts.size")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 100_000 < sum(sizes) < 350_000


def test_house_rules_reach_the_game_and_take_persian_digits(visit, server):
    player = visit(lang="fa")
    page = player.page
    page.click('[data-does="options"]')
    page.get_by_label("به سود مدافع").check()
    for typed in ("۱۰۰", "٢٠"):
        page.fill('[name="points_to_win"]', typed)
        page.keyboard.press("Enter")
        expect(page.locator("small.problem")).to_have_count(int(typed == "۱۰۰"))
    page.keyboard.press("Escape")
    rules = setting_after(page, '[data-opponent="greedy"]', server)["rules"]
    assert rules.items() >= {"ties": "defender", "points_to_win": 20}.items()


def test_the_language_can_be_switched_and_is_remembered(visit):
    page = visit().page
    page.get_by_text("فارسی").click()
    page.reload()
    expect(page.locator("h1")).to_have_text("دوئل سامورایی")
