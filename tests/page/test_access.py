"""Without a mouse, without sight, and with large text."""

import pytest
from playwright.sync_api import expect

from build_support.assets import WEB, install_packages
from tests.browsers import DESKTOP, PHONE
from tests.stories import table

SMALL_TARGETS = """() => [...(document.querySelector("dialog") ?? document)
    .querySelectorAll("button, a, input:not([hidden]), summary")]
    .filter((each) => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""
TOO_WIDE = """() => [...document.querySelectorAll("h1, h2, p, button, a, label, th, li")]
    .filter((each) => each.offsetParent && !each.closest(".unseen"))
    .filter((each) => each.getBoundingClientRect().right > 361
        || each.getBoundingClientRect().x < -1)
    .map((each) => each.outerHTML.slice(0, 120))"""
HAND = [
    "swordsman",
    "archer",
    "war-cry",
    "assassination",
    "warrior-monk",
    "surprise-attack",
    "zen-calm",
]
MINE = {
    "points": 9,
    "hand": HAND,
    "field": ["champion"],
    "reserve": ["ashigaru"],
    "specials": ["zen-calm"],
}
THEIRS = {"hand": [], "field": ["ashigaru"], "placed": "archer", "discards": ["war-cry"]}


def every_screen(player, server):
    page = player.page

    def go(fragment, sign):
        page.goto(f"{server.url}#/{fragment}")
        page.wait_for_selector(sign)

    def sit(opponent="greedy", **moment):
        game_id, _ = server.set_table(table(MINE, THEIRS, **moment), opponent)
        go(f"game/{game_id}", ".curtain" if opponent == "local" else ".prompt .button")
        player.settle()
        return game_id

    def dialogs(*openers):
        for opener in openers:
            page.click(opener)
            page.wait_for_selector("dialog[open]")
            yield opener
            page.keyboard.press("Escape")
            page.wait_for_selector("dialog", state="detached")

    yield "home"
    yield from dialogs('[data-does="options"]', ".bar .icon-button")
    yield from dialogs('[data-opponent="friend"]')
    page.click('[data-opponent="friend"]')
    page.get_by_role("radio").nth(2).check()
    page.click('[data-does="invite"]')
    page.click('[data-does="code"]')
    link = page.input_value("input[readonly]")
    yield "invitation"
    page.evaluate("localStorage.removeItem('samurai:seat:' + location.hash.split('/')[2])")
    go(link.partition("#/")[2], '[data-does="join"]')
    yield "joining"
    page.click('[data-does="join"]')
    page.wait_for_selector(".clock")
    page.wait_for_function("() => !document.querySelector('.prompt [aria-current]:first-of-type')")
    yield "with a friend"
    yield from dialogs(".bar .icon-button:has(.icon-speech)")
    sit(step="place")
    yield player.tap("hand", "archer").tap("hand", "war-cry") and "paying"
    yield from dialogs("#deck-1", ".theirs .discards", ".in-placed", '[data-hotkey="KeyM"]')
    page.click(".bar .icon-button:has(.icon-hint)")
    page.wait_for_selector(".verdict")
    yield "hints"
    go("rules", ".example")
    yield "rules"
    sit("local")
    yield "curtain"
    game_id = sit(rules={"after_kill": "carry-on"})
    yield player.press("end") and "warning"
    yield player.press("cancel").tap("mine field") and "aiming"
    yield player.tap("theirs field").tap("mine field").tap("shogun") and "ending"
    go(f"replay/{game_id}", ".stepper")
    yield "replay"
    go(f"review/{game_id}", ".graph")
    yield "review"
    go("decks", "[data-does=new-deck]")
    yield "decks"
    go("deck/wolf", "[data-does=copy-deck]")
    page.click("[data-does=copy-deck]")
    page.wait_for_selector(".picker")
    yield "the deck builder"
    yield from dialogs("[data-does=play]", "[data-does=trial]", ".picker li:first-child .card")
    go("daily", ".daily")
    yield "the dailies"
    server.forget_journey()
    go("journey", ".clans")
    yield "before a journey"
    page.click("[data-does=begin]")
    yield from dialogs(".stop.open")
    yield "the map"
    go("puzzles", ".puzzles button")
    yield "puzzles"
    go("games", ".games li")
    yield "my games"
    yield from dialogs(".games li:first-child button:last-child")
    go("workshop", '[data-set="clans"]')
    yield "workshop"
    page.click('[data-set="clans"]')
    page.wait_for_selector('.card-list[aria-busy="false"]')
    yield "a set"
    yield from dialogs(
        ".card-list li:first-child .card",
        *(f'[data-does="{use}"]' for use in ("play", "print", "export")),
    )
    page.click('[data-does="balance"]')
    page.click('[data-does="study"]')
    page.wait_for_selector(".report table", timeout=60_000)
    yield "a report"


def online_screens(page):
    page.wait_for_selector("[data-does=match]")
    yield "home"
    page.click("[data-does=match]")
    page.wait_for_selector(".searching")
    yield "the queue"
    page.click("[data-does=leave-queue]")
    page.wait_for_selector("[data-does=find]")
    yield "the kinds of match"
    page.click("a[href='#/profile']")
    page.wait_for_selector("[data-does=add-device]")
    yield "the profile"
    page.click("a[href='#/leaderboard']")
    page.wait_for_selector("a.button[href='#/profile']")
    yield "the leaderboard"


def faults_of(page, screens):
    install_packages(for_checks=True)
    page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    faults = []
    for name in screens:
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        faults += [(name, each["id"], each["nodes"][0]["html"][:150]) for each in found]
        faults += [(name, "small", target) for target in page.evaluate(SMALL_TARGETS)]
    return faults


@pytest.mark.parametrize(
    ("lang", "theme", "screen"), [("en", "dark", DESKTOP), ("fa", "light", PHONE)]
)
def test_every_screen_passes_axe_with_large_enough_targets(visit, server, lang, theme, screen):
    player = visit(lang=lang, screen=screen, color_scheme=theme)
    assert faults_of(player.page, every_screen(player, server)) == []


def test_so_do_the_screens_of_online_play(visit, hosted):
    page = visit(url=hosted.url, offline_ok=True, color_scheme="dark").page
    assert faults_of(page, online_screens(page)) == []


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_screen_works_with_text_at_200_percent(visit, server, lang):
    player = visit(lang=lang)
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.page.reload()
    assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    screens = every_screen(player, server)
    assert [(name, each) for name in screens for each in player.page.evaluate(TOO_WIDE)] == []


def test_a_whole_game_on_a_persian_keyboard_is_heard_once_and_never_loses_focus(visit):
    player = visit(lang="fa", screen=DESKTOP)
    page = player.page
    keyboard = page.context.new_cdp_session(page)
    page.evaluate(
        """() => {
            window.heard = [];
            new MutationObserver((changes) => heard.push(
                ...changes.flatMap((each) => [...each.addedNodes]).map((node) => node.textContent)
            )).observe(document.querySelector("[role=log]"), { childList: true });
        }"""
    )
    while page.evaluate("document.activeElement.dataset.opponent") != "greedy":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    keys = {"card": ("Digit1", "۱"), "confirm": ("KeyC", "ز"), "pass": ("KeyE", "ث")}
    while player.settle().step != "over":
        assert page.evaluate("document.activeElement.closest('.table') !== null")
        wanted = player.options()[0]
        kind = (
            "pass"
            if "skip" in wanted or "end" in wanted
            else "confirm"
            if "does" in wanted
            else "card"
        )
        code, key = keys[kind]
        for motion in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": motion, "code": code, "key": key})
    expect(page.locator(".ending")).to_be_focused()
    log = page.locator(".log li").all_text_contents()
    assert [text for text in page.evaluate("heard") if text in log] == log


@pytest.mark.parametrize(("lang", "onward"), [("en", "ArrowRight"), ("fa", "ArrowLeft")])
def test_arrow_keys_go_the_way_they_point(visit, lang, onward):
    player = visit(table({"hand": ["swordsman", "archer", "war-cry"]}, step="place"), lang=lang)
    player.card("hand", "swordsman").focus()
    for key in (onward, "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.locator(".chosen")).to_have_attribute("data-card", "archer")
    player.page.keyboard.press("z")
    player.page.wait_for_selector("dialog[open]")
    player.page.keyboard.press("Escape")
    expect(player.card("hand", "archer")).to_be_focused()
