"""Chromium, and a person at the page who knows only what it shows."""

import json
import os
import random
import shutil

from scripts.launch import BROWSERS

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
LOCALES = {"en": "en-GB", "fa": "fa-IR"}
PLAIN_NAME = "samurai.test"  # mapped to loopback, but no secure context as localhost is
SETTLED = '.table:not([data-step="waiting"]), .curtain'
IMPORTED = "[role=status]:text-matches('is imported|وارد شد')"
# The page itself must not scroll, nor the prompt hide part of its text.
OVERFLOWING = """() => [...document.querySelectorAll("html, .words")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth)
    .map((box) => box.innerText)"""


def chromium_program():
    return os.environ.get("SAMURAI_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )


def launch(playwright, *flags):
    """Without a channel, Playwright takes its headless shell, which has no notifications."""
    program = chromium_program()
    which = {"executable_path": program} if program else {"channel": "chromium"}
    return playwright.chromium.launch(**which, args=["--disable-quic", *flags])


def middle(locator):
    box = locator.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page):
        self.page = page

    def settle(self):
        """Waits for the player's move, hurrying the show as an impatient one does."""
        self.page.wait_for_function(
            """(settled) => {
                if (document.querySelector(settled)) return true;
                const tap = new PointerEvent("pointerdown", { bubbles: true });
                document.querySelector(".table")?.dispatchEvent(tap);
            }""",
            arg=SETTLED,
        )
        return self

    @property
    def step(self):
        return self.page.evaluate("document.querySelector('.table')?.dataset.step ?? 'curtain'")

    @property
    def prompt(self):
        return self.page.inner_text(".prompt .words")

    def card(self, where, card=None):
        """`where` is "hand", "shogun", or a side and a zone: "mine field"."""
        if where == "shogun":
            return self.page.locator(".race .shogun")
        side, _, zone = where.rpartition(" ")
        named = f'[data-card="{card}"]' if card else ""
        return self.page.locator(f"{'.' + side if side else ''} .in-{zone}{named}")

    def tap(self, where, card=None):
        self.card(where, card).first.click()
        return self.settle()

    def drag(self, card, onto, lets_go=True):
        """Both are locators."""
        card.first.hover()
        self.page.mouse.down()
        self.page.mouse.move(*middle(onto), steps=8)
        if lets_go:
            self.page.mouse.up()
        return self

    def press(self, what):
        self.page.click(f'[data-does="{what}"]')
        return self.settle()

    def import_game(self, record):
        """Through My games. Gives its id."""
        self.page.evaluate("location.hash = '#/games'")
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}
        self.page.set_input_files("input[type=file]", file)
        self.page.wait_for_selector(IMPORTED)
        return self.page.locator(".games a").first.get_attribute("href").split("/")[-1]

    def download(self, selector):
        with self.page.expect_download() as download:
            self.page.locator(selector).first.click()
        return json.loads(download.value.path().read_text(encoding="utf-8"))

    def options(self):
        """The most eager things to tap, as selectors."""
        return self.page.evaluate(
            """() => [
                "[data-does=lift]", "[data-does=anyway]", ".card.target",
                "[data-does=confirm][aria-disabled=false]", ".in-reserve.legal", ".card.legal",
                "[data-does=use]", "[data-does=skip]", "[data-does=end]",
            ].map((each) => [each, document.querySelectorAll(each).length]).find(([, n]) => n)"""
        )

    def play_on(self, seed=1, each_move=lambda: None):
        rng = random.Random(seed)
        while self.settle().step != "over":
            each_move()
            selector, count = self.options()
            self.page.locator(selector).nth(rng.randrange(count)).click()


def setting_after(page, selector, server):
    """Of the game that this button starts."""
    before = page.url
    page.click(selector)
    page.wait_for_url(lambda url: url != before and "#/game/" in url)
    return server.setting_of(page.url.rpartition("/")[2])


def invite(host, name="", clock=None):
    page = host.page
    page.click('[data-opponent="friend"]')
    page.fill('[name="nickname"]', name)
    if clock:
        page.get_by_label(clock).check()
    page.click('[data-does="invite"]')
    return page.input_value("input[readonly]")


def join(guest, name=""):
    guest.page.fill('[name="nickname"]', name)
    guest.page.click('[data-does="join"]')
    guest.page.wait_for_selector(".table")
    return guest
