"""Dragging, striking with all, the moments and the picture of a game."""

import io
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from samurai_duel import CardSet
from tests.browsers import DESKTOP, PHONE, SIDEWAYS, middle
from tests.stories import all_but, table

HAND = {"hand": ["swordsman", "archer", "war-cry", "zen-calm"]}
SHADOWS = CardSet.bundled("shadows")
WATCH = """() => {
    [window.moments, window.buzzes] = [[], []];
    navigator.vibrate = (pattern) => buzzes.push(pattern);
    new MutationObserver((changes) => moments.push(
        ...changes.flatMap((each) => [...each.addedNodes]).map((node) => node.classList[1])
    )).observe(document.querySelector(".moments"), { childList: true });
}"""


def moves_of(player):
    sent = []
    player.page.on("request", lambda it: it.post_data and sent.append(it.post_data_json["action"]))
    return sent


def played(player):
    player.page.wait_for_selector('.table:not([data-version="0"])')
    return player.settle()


@pytest.mark.parametrize(("lang", "screen"), [("en", PHONE), ("fa", SIDEWAYS)])
def test_a_dropped_card_is_placed_once_it_is_paid_for_and_no_sooner(visit, lang, screen):
    player = visit(table(HAND | {"reserve": ["ashigaru"]}, step="place"), lang=lang, screen=screen)
    sent = moves_of(player)
    player.drag(player.card("hand", "archer"), player.card("shogun")).tap("hand", "war-cry")
    player.page.wait_for_timeout(1600)
    assert sent == []
    played(player.tap("hand", "zen-calm"))
    assert sent == [["place archer", "pay war-cry", "pay zen-calm"]]


@pytest.mark.parametrize("change", [".marked", "[data-does=cancel]", "[data-hotkey=KeyM]"])
def test_a_complete_payment_can_still_be_taken_back(visit, change):
    player = visit(table(HAND, step="place"))
    sent = moves_of(player)
    player.drag(player.card("hand", "zen-calm"), player.card("shogun"))
    player.page.evaluate(
        """async (change) => {
            document.querySelector(".in-hand.legal").click();
            await new Promise(requestAnimationFrame);
            document.querySelector(".counting").getBoundingClientRect();
            document.querySelector(change).click();
        }""",
        change,
    )
    player.page.wait_for_timeout(1600)
    assert sent == []


def test_a_card_that_is_let_go_elsewhere_or_spends_the_hand_plays_nothing(visit):
    player = visit(table({"hand": ["ashigaru", "war-cry"]}, step="place"))
    sent = moves_of(player)
    for elsewhere in (".prompt", ".mine .discards"):
        player.drag(player.card("hand", "war-cry"), player.page.locator(elsewhere))
        expect(player.page.locator(".chosen")).to_have_count(0)
    player.drag(player.card("hand", "ashigaru"), player.card("shogun"))
    player.page.wait_for_timeout(1600)
    assert ("empties your hand" in player.prompt, sent) == (True, [])


def test_a_finger_reveals_a_card_by_dragging_it_forward(visit):
    player = visit(table({"reserve": ["swordsman"]}))
    touch = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, to_y) = middle(player.card("mine reserve")), middle(player.card("shogun"))
    for share in (0, 0.3, 0.6, 1):
        point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
        kind = "touchMove" if share else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    player.page.wait_for_timeout(700)  # longer than a press that enlarges a card
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.card("mine field", "swordsman")).to_be_visible()
    expect(player.page.locator("dialog")).to_have_count(0)


def test_a_tap_soon_after_a_flick_is_not_lost(visit):
    player = visit(table(HAND, step="place"))
    touch = player.page.context.new_cdp_session(player.page)
    (x, y), now = middle(player.card("hand", "archer")), time.time()
    for step in range(8):
        kind = {0: "touchStart", 7: "touchEnd"}.get(step, "touchMove")
        points = [{"x": x, "y": y - 40 * step}] * (step < 7)
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": points, "timestamp": now + step / 100},
        )
    player.page.wait_for_timeout(250)
    player.page.touchscreen.tap(*middle(player.card("hand", "war-cry")))
    expect(player.page.locator(".marked")).to_have_attribute("data-card", "war-cry")


def test_an_arrow_shows_the_outcome_before_it_is_let_go(visit):
    theirs = {"field": ["informer", "yojimbo"], "placed": "pit-trap"}
    player = visit(table({"field": ["ronin"]}, theirs, cards=SHADOWS), screen=DESKTOP)
    sent, mouse, outcome = moves_of(player), player.page.mouse, player.page.locator(".outcome")
    player.drag(player.card("mine field"), player.card("theirs field", "informer"), lets_go=False)
    expect(outcome).to_have_text("Informer is out of reach")
    mouse.up()
    assert "Yojimbo is a bodyguard" in player.prompt
    player.drag(player.card("mine field"), player.card("theirs field", "yojimbo"), lets_go=False)
    expect(outcome).to_have_text("Falls?unless it is ambushed")
    assert sent == []
    mouse.up()
    played(player)
    assert sent[0] == ["attack ronin yojimbo"]


@pytest.mark.both_backends
@pytest.mark.parametrize(("hidden", "points"), [("pit-trap", "0"), ("shinobi", "4")])
def test_all_strike_until_an_ambush_springs(visit, hidden, points):
    mine = {"field": ["ronin", "informer"], "reserve": ["straw-army"]}
    player = visit(table(mine, {"placed": hidden}, cards=SHADOWS))
    expect(player.page.locator("[data-does=strike]")).to_have_text("All strike +4?")
    played(player.press("strike"))
    expect(player.page.locator(".track.mine .score b")).to_have_text(points)
    assert player.page.locator(".in-field.legal").count() == (hidden == "pit-trap")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_tap_in_the_middle_of_any_card_of_a_full_fan_takes_that_card(visit, lang, screen):
    player = visit(table({"hand": all_but()[:8]}, step="place"), lang=lang, screen=screen)
    assert (
        player.page.evaluate(
            """() => [...document.querySelectorAll(".in-hand")].map((card) => {
            const { x, y, width, height, right, bottom } = card.getBoundingClientRect();
            const touched = document.elementFromPoint(x + width / 2, y + height / 2);
            return card.contains(touched) && x >= 0 && right <= innerWidth && bottom <= innerHeight;
        })"""
        )
        == [True] * 8
    )


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_moment_has_its_motion_and_vibration_unless_less_motion_is_wanted(visit, motion):
    mine = {"points": 11, "field": ["champion"], "reserve": ["swordsman"]}
    player = visit(table(mine, {"field": ["ashigaru"]}), reduced_motion=motion)
    page = player.page
    page.evaluate(WATCH)
    for card, target in (("reserve", "shogun"), ("field", "theirs field"), ("field", "shogun")):
        version = page.get_attribute(".table", "data-version")
        player.drag(page.locator(f".in-{card}.legal"), player.card(target))
        page.wait_for_selector(f'.table:not([data-version="{version}"], [data-step=waiting])')
    wanted = ["reveal", "stroke", "fall", "blow", "points", "victory"] * (motion != "reduce")
    assert page.evaluate("moments") == wanted
    assert len({tuple(each) for each in page.evaluate("buzzes")}) == (5 if wanted else 0)


def test_a_finished_game_has_a_picture_that_can_be_saved(visit):
    player = visit(table({"points": 9, "field": ["champion"]})).press("strike")
    page = player.page
    expect(page.get_by_role("img", name="13 to 0")).to_be_visible()
    painted = "() => document.querySelector('canvas').getContext('2d').getImageData(9, 1070, 1, 1)"
    page.wait_for_function(f"() => ({painted})().data[3]")
    with page.expect_download() as download:
        page.click("[data-does=share]")
    picture = Image.open(io.BytesIO(download.value.path().read_bytes()))
    assert (picture.size, picture.getcolors(2000)) == ((1080, 1080), None)
    page.click("[data-does=story]")
    player.card("mine field").click()
    expect(page.locator("dialog")).to_contain_text("Champion")
