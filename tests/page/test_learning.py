"""The guided game, the rules and take-backs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import OVERFLOWING, setting_after
from tests.stories import table

pytestmark = pytest.mark.both_backends

POINTED_AT = ".pointed, .prompt .button"


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_guided_game_is_offered_can_be_left_and_ends_in_a_win(visit, server, lang):
    server.forget_games()
    player = visit(lang=lang).press("learn")
    page, taps = player.page, 0
    while player.step != "over":
        assert page.evaluate(OVERFLOWING) == []
        page.click(POINTED_AT, strict=True)
        player.settle()
        if (taps := taps + 1) == 17:
            page.goto(server.url)
            page.click(".carry-on")
            assert int(player.settle().page.get_attribute(".table", "data-version")) > 5
    assert taps < 50
    expect(page.locator(".ending h2")).to_have_text(re.compile("You win|شما برنده"))
    setting = setting_after(page, '[data-does="real-game"]', server)
    assert setting["opponent"] == "novice"


@pytest.mark.served
def test_a_lesson_that_is_given_up_can_be_tried_again(visit, server):
    server.forget_games()
    player = visit().press("learn")
    player.page.get_by_label("Menu").click()
    player.page.get_by_text("Resign").click()
    player.page.locator("dialog .primary").click()
    player.page.get_by_text("Try again").click()
    expect(player.page.locator(".pointed")).to_be_visible()


@pytest.mark.served
def test_a_wrong_tap_in_the_lesson_is_gently_corrected(visit, server):
    server.forget_games()
    player = visit().press("learn").tap("hand", "war-cry")
    assert "Not that one just yet.\n\nTap Swordsman in your hand." in player.prompt
    expect(player.page.locator(".chosen")).to_have_count(0)
    player.page.get_by_text("فارسی").click()
    assert "Not" not in player.prompt
    for copy_not_pointed_at in ("swordsman", "ashigaru"):
        player.card("hand", copy_not_pointed_at).last.click()
    expect(player.page.locator(".chosen, .marked")).to_have_count(2)


@pytest.mark.parametrize(
    ("lang", "heading", "mark"), [("en", "Attacking", "(ours)"), ("fa", "حمله", "(از ما)")]
)
def test_the_rules_open_mid_game_with_cards_examples_and_our_rulings(visit, lang, heading, mark):
    page = visit(table({"reserve": ["archer"]}, rules={"ties": "defender"}), lang=lang).page
    page.keyboard.press("r")
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    expect(page.locator(".prose .card-list .card")).to_have_count(9)
    expect(page.locator(".example")).to_have_count(3)
    expect(page.locator("mark").first).to_have_text(mark)
    expect(page.locator(".changed")).to_be_visible()


def test_a_take_back_restores_the_table_and_the_log_and_draws_the_same_card(visit, server):
    player = visit(table({"reserve": ["surprise-attack", "archer"]}))
    page, hands = player.page, []
    for _ in range(2):
        player.tap("mine reserve", "surprise-attack").press("confirm")
        hands.append(player.card("hand").all_inner_texts())
        page.get_by_label("Take back my move").click()
        expect(player.card("hand")).to_have_count(1)
        player.settle()
    assert hands[0] == hands[1]
    page.get_by_label("The game so far").click()
    expect(page.locator(".log li")).to_have_count(0)
    page.goto(f"{server.url}#/games")
    expect(page.locator(".games li").first).to_contain_text("with help")
