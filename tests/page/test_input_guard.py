"""Input that was meant for one screen doesn't act on the next."""

import pytest
from playwright.sync_api import expect

from tests.stories import table

READY_TO_END = table({"hand": ["champion"], "reserve": ["archer"]}, {"hand": ["war-cry"]})


@pytest.fixture
def paced(visit):
    """A player whose page's timers run only when told, so a busy machine can't stretch a pause."""

    def open_page(*arguments, **options):
        player = visit(*arguments, **options)
        player.page.clock.install()
        player.page.reload()
        return player.settle()

    return open_page


def pause(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))


def wait(page, milliseconds):
    for _ in range(milliseconds // 50):
        page.clock.run_for(50)


def wait_for(page, selector):
    """As little of the page's time passes as can."""
    while not page.query_selector(selector):
        page.dispatch_event(".table", "pointerdown")
        page.clock.run_for(5)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("way", ["touch", "mouse"])
def test_a_second_tap_on_end_turn_leaves_the_curtain_down(paced, way):
    page = paced(READY_TO_END, "local").press("lift").page
    tap = page.touchscreen.tap if way == "touch" else page.mouse.click
    pause(page)
    tap(*centre(page.locator('[data-does="end"]')))
    wait_for(page, ".curtain")
    lift = centre(page.locator('[data-does="lift"]'))
    for _ in range(3):
        wait(page, 500)
        tap(*lift)
    expect(page.locator(".curtain")).to_be_visible()
    wait(page, 800)
    tap(*lift)
    expect(page.locator(".table")).to_be_visible()


@pytest.mark.parametrize("held", [False, True], ids=["twice", "held"])
def test_enter_on_end_turn_leaves_the_curtain_down(visit, held):
    page = visit(READY_TO_END, "local").press("lift").page
    keys = page.context.new_cdp_session(page)

    def enter(at, **more):
        press = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": at}
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **press, **more})

    page.focus('[data-does="end"]')
    enter(start := page.evaluate("Date.now() / 1000"))
    expect(page.locator('[data-does="lift"]')).to_be_focused()
    enter(start + (2 if held else 0.5), autoRepeat=held)
    expect(page.locator(".curtain")).to_be_visible()
    enter(start + 5)
    expect(page.locator(".table")).to_be_visible()


def test_the_menu_drops_the_curtain_again(visit):
    player = visit(READY_TO_END, "local").press("lift")
    player.page.get_by_label("Menu").click()
    player.page.click('[data-does="hide"]')
    expect(player.page.locator("[data-card]")).to_have_count(0)
    assert player.press("lift").press("end").step == "curtain"


def test_hurrying_a_lost_game_does_not_start_the_rematch(paced):
    player = paced(table({"reserve": ["archer"]}, {"points": 11, "field": ["champion"]}))
    page, lost = player.page, player.page.url
    pause(page)
    page.touchscreen.tap(*centre(page.locator('[data-does="end"]')))
    while not page.query_selector(".ending"):
        wait(page, 450)
        page.touchscreen.tap(10, 620)
    for button in page.locator(".ending .button").all():
        wait(page, 500)
        page.touchscreen.tap(*centre(button))
    page.clock.resume()
    page.wait_for_timeout(300)
    assert page.url == lost


def test_hurrying_taps_never_make_a_move(paced):
    player = paced(table({"hand": ["war-cry", "archer"], "reserve": ["archer"]}))
    page, taps_in_my_turn = player.page, 0
    pause(page)
    end = centre(page.locator('[data-does="end"]'))
    while taps_in_my_turn < 3:
        page.touchscreen.tap(*end)
        wait(page, 450)
        taps_in_my_turn += player.step in ("place", "activate") and bool(
            page.query_selector('[title="Turn 5"]')
        )
    assert player.step == "place"


def test_a_double_tap_in_a_dialog_does_not_reach_what_lies_under_it(paced):
    page = paced(READY_TO_END).page
    page.get_by_label("Menu").click()
    page.get_by_text("Resign").click()
    pause(page)
    play_on = centre(page.get_by_text("Play on"))
    page.evaluate(
        "window.hits = 0; addEventListener('click', (e) => hits += !!e.target.closest('button'))"
    )
    for _ in range(2):
        page.touchscreen.tap(*play_on)
        wait(page, 300)
    assert page.evaluate("hits") == 1
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("where", ["hand", "mine reserve", "shogun"])
def test_lifting_the_finger_leaves_an_enlarged_card_open(visit, where):
    player = visit(READY_TO_END)
    page, (x, y) = player.page, centre(player.card(where))
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    page.wait_for_selector("dialog[open]")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(300)
    expect(page.locator("dialog[open]")).to_be_visible()
    page.wait_for_selector("dialog:not([data-held])")
    page.touchscreen.tap(5, 5)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_curtains_button_is_clear_of_the_tables_own(visit):
    player = visit(READY_TO_END, "local")
    prompt = player.press("lift").page.locator(".prompt").bounding_box()
    lift = player.press("end").page.locator('[data-does="lift"]').bounding_box()
    assert lift["y"] + lift["height"] < prompt["y"]
