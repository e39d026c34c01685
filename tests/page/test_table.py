import re

import pytest
from playwright.sync_api import expect

from tests.browsers import DESKTOP, OVERFLOWING, PHONE
from tests.stories import all_but, card_set, play, samurai, table
from tests.twins import twins

pytestmark = pytest.mark.both_backends

HAND = {"hand": ["swordsman", "archer", "war-cry", "zen-calm"]}
PROMPTS = {
    "place": table(HAND, step="place"),
    "pay": play(table(HAND, step="place"), "place archer", "pay war-cry"),
    "activate": table({"reserve": ["archer"]}),
    "target": play(table({"reserve": ["archer"]}, {"field": ["champion"]}), "reveal archer"),
    "discard": table({"hand": all_but()[:9]}, step="discard"),
}


@pytest.mark.parametrize("step", PROMPTS)
def test_a_reload_brings_the_same_prompt_back(visit, step):
    player = visit(PROMPTS[step])
    before = player.prompt
    player.page.reload()
    assert (player.settle().step, player.prompt) == (step, before)
    while player.step == step:
        player.page.locator(player.options()[0]).first.click()
        player.settle()
    assert int(player.page.get_attribute(".table", "data-version")) > 0


@pytest.mark.served
def test_a_card_and_its_payment_can_be_changed_and_are_one_request(visit):
    player = visit(table(HAND | {"reserve": ["ashigaru"]}, step="place"))
    sent = []
    player.page.on(
        "request", lambda request: request.post_data and sent.append(request.post_data_json)
    )
    player.tap("hand", "archer").tap("hand", "war-cry").press("cancel")
    player.tap("hand", "swordsman").tap("hand", "archer").tap("hand", "war-cry").tap(
        "hand", "zen-calm"
    )
    player.page.dblclick('[data-does="confirm"]')
    player.settle()
    assert sent == [{"version": 0, "action": ["place swordsman", "pay war-cry", "pay zen-calm"]}]
    assert "can be revealed from your next" in player.tap("mine placed").prompt


@pytest.mark.served
def test_tapping_what_is_not_legal_says_why(visit):
    player = visit(table({"hand": ["champion", "war-cry"]}, step="place"))
    expect(player.page.locator(".card.legal")).to_have_attribute("data-card", "war-cry")
    assert "Champion costs 3, and you have 1 other card." in player.tap("hand", "champion").prompt
    player = visit(table({"field": ["swordsman"]}, {"field": ["ashigaru", "champion"]}))
    player.tap("mine field")
    expect(player.page.locator(".card.target")).to_have_attribute("data-card", "ashigaru")
    assert "needs 4 to defeat Champion" in player.tap("theirs field", "champion").prompt
    assert "can't attack the Shogun" in player.tap("shogun").prompt


@pytest.mark.served
def test_an_attack_shows_its_outcome_and_a_bonus_its_source(visit):
    player = visit(table({"field": ["swordsman"], "reserve": ["war-cry"]}))
    player.tap("mine reserve").press("confirm").tap("mine field")
    assert "score 5 points" in player.prompt
    player.card("mine field").click(button="right")
    expect(player.page.locator("dialog")).to_contain_text("War Cry gives +2 attack.")


def test_a_face_down_card_shows_its_cost_and_what_it_could_be(visit):
    theirs = {"reserve": ["archer"], "field": ["champion"], "points": 3}
    player = visit(table({"reserve": ["war-cry"]}, theirs))
    expect(player.page.locator(".track.theirs")).to_contain_text("Threatens 4 points")
    player.tap("theirs reserve")
    expect(player.page.locator("dialog")).to_contain_text("It is Swordsman or Archer.")


@pytest.mark.served
def test_a_fresh_hand_shows_what_it_dooms_on_either_side(visit):
    mine = {"hand": ["ashigaru", "war-cry"], "reserve": ["archer"]}
    player = visit(table(mine, {"hand": [], "placed": "champion"}, step="place"))
    expect(player.page.locator(".flame")).to_have_count(1)
    assert "empties your hand" in player.tap("hand", "ashigaru").prompt
    expect(player.page.locator(".flame")).to_have_count(2)
    assert "you will lose Archer" in player.press("confirm").press("end").prompt
    player.press("anyway")
    player.page.get_by_label("The game so far").click()
    expect(player.page.locator(".log")).to_contain_text("Warrior loses the reserve: Champion.")
    expect(player.page.locator(".log")).to_contain_text(
        "You lose your reserve: Ashigaru and Archer."
    )


@pytest.mark.served
def test_attacking_before_an_ability_asks_first(visit):
    player = visit(table({"field": ["champion"], "reserve": ["archer"]}, {"field": ["ashigaru"]}))
    assert "Use Archer first?" in player.tap("mine field").tap("theirs field").prompt
    player.press("cancel")
    expect(player.card("theirs field")).to_have_count(1)


def test_piles_open_and_a_game_can_be_resigned(visit):
    player = visit(table({"reserve": ["archer"]}, {"discards": ["champion"]}))
    page = player.page
    for pile, cards in ((".theirs .discards", 1), ("#deck-0", 9)):
        page.click(pile)
        expect(page.locator("dialog .card")).to_have_count(cards)
        page.get_by_label("Close").click()
    page.get_by_label("Menu").click()
    page.get_by_text("Resign").click()
    page.locator("dialog .primary").click()
    expect(page.locator(".ending")).to_contain_text("You resign.")


def test_between_two_people_a_forced_skip_waits_and_a_curtain_hides_the_hands(visit):
    player = visit(table({"hand": ["champion"]}, {"hand": ["war-cry"]}, step="place"), "local")
    assert player.page.locator("[data-card]").count() == 0
    assert "can't pay for any card" in player.press("lift").prompt
    assert player.press("skip").step == "curtain"
    assert player.page.locator("[data-card]").count() == 0
    player.press("lift")
    expect(player.card("hand")).to_have_count(2)
    expect(player.card("hand", "war-cry")).to_have_count(1)
    expect(player.page.locator(".hidden-hand .face")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.served
def test_a_crowded_table_fits_with_every_name_whole(visit, lang, screen):
    field = ["ashigaru", "ashigaru", "swordsman", "swordsman", "swordsman", "champion"]
    mine = {"hand": all_but(*field, "archer"), "field": field, "reserve": ["archer"]}
    theirs = {
        "field": [*field, "archer", "warrior-monk"],
        "reserve": ["assassination"] * 2 + ["war-cry"],
        "placed": "archer",
        "specials": ["zen-calm"] * 2,
        "hand": [],
    }
    page = visit(table(mine, theirs, step="place"), lang=lang, screen=screen).page
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERFLOWING) == []
    cut_off = """() => [...document.querySelectorAll(".row .card, .row .name")].filter((each) => {
        const box = each.getBoundingClientRect();
        const room = (each.closest(".face") ?? document.body).getBoundingClientRect();
        return box.width && (box.left < room.left || box.right > room.right
            || box.bottom > room.bottom
            || (each.matches(".name") && each.scrollWidth > each.clientWidth + 1));
    }).map((each) => each.innerText)"""
    assert page.evaluate(cut_off) == []


@pytest.mark.served
def test_a_cards_name_stays_text(visit):
    cards = card_set(samurai("<b>x</b> {card}"))
    player = visit(table({"hand": [cards[0].id]}, cards=cards, step="place"))
    assert "Place <b>x</b> {card}?" in player.tap("hand").prompt


def test_twins_give_the_same_page(visit):
    pairs = [pair for seat, *pair in twins(0) if seat == 0 and len(pair[0].view(0).legal) > 1]
    game, twin = next(pair for pair in pairs if pair[0].view(0).sides[1].placed)
    assert game.position() != twin.position()
    pages = [visit(each, screen=DESKTOP).page for each in (game, twin)]
    one, other = (re.sub("blob:[^&]*", "", page.inner_html("body")) for page in pages)
    assert one == other


def test_as_the_curtain_lifts_nothing_of_the_last_players_view_is_left(visit):
    game = table({"hand": ["champion"], "reserve": ["archer"]}, {"hand": []})
    player = visit(game, "local").press("lift").press("end")
    player.page.click('[data-does="lift"]')
    player.page.dispatch_event("#deck-0", "click")
    assert player.step == "waiting"
    assert "in the deck" not in player.page.inner_text("dialog")


@pytest.mark.served
def test_a_reload_keeps_a_half_chosen_payment(visit):
    player = visit(table(HAND, step="place")).tap("hand", "archer").tap("hand", "war-cry")
    player.page.reload()
    assert "Choose 1 card to pay for Archer" in player.settle().prompt


@pytest.mark.served
def test_a_reload_keeps_the_cards_marked_for_discarding(visit):
    player = visit(PROMPTS["discard"]).tap("hand", "archer")
    player.page.reload()
    expect(player.settle().page.locator(".marked")).to_have_attribute("data-card", "archer")


@pytest.mark.served
def test_with_abilities_declared_first_revealing_another_card_asks_first(visit):
    mine, theirs = {"reserve": ["archer", "swordsman"]}, {"field": ["champion"]}
    player = visit(table(mine, theirs, rules={"abilities": "declared"}))
    assert "ability of Archer" in player.tap("mine reserve", "swordsman").press("confirm").prompt


@pytest.mark.served
def test_an_armed_samurai_is_marked_and_not_wasted(visit):
    mine = {"field": ["archer"] * 2, "armed": ["archer"]}
    player = visit(table(mine, {"field": ["champion"]}, rules={"abilities": "every-turn"}))
    expect(player.page.locator(".legal:has(.spark)")).to_have_count(1)
    assert "can still use its ability" in player.press("end").prompt
    player.press("cancel").page.click(".legal")
    assert player.press("use").step == "target"
