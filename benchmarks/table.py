"""The table in a real browser: the gestures that games take, and the frames on a slow processor.

Exits with status 1 if a target is missed. Name a part to run only that: gestures, frames.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import report
from samurai_duel import Game, make_bot
from samurai_duel.engine import consequences
from samurai_duel.engine.notation import Move
from tests.browsers import PHONE, Player, launch
from tests.servers import Server

GAMES, SLOWED = 10, 4
Turn = list[tuple[Game, str]]  # each action, with the game before it

# Only frames in which something moves count, since idle ones would flatter the share.
_FRAME_TIMES = """() => {
    window.frameTimes = [];
    let last = performance.now();
    requestAnimationFrame(function frame(now) {
        if (document.querySelector('[data-step="waiting"], .drag-layer, .moment'))
            frameTimes.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def recorded_turns(seed: int) -> Iterator[Turn]:
    """Seat 0's, in a game of `net` against itself."""
    game, bot = Game(seed, first=seed % 2), make_bot("net", seed)
    while game.result is None:
        seat, turn = game.player, []
        while game.result is None and game.player == seat:
            action = bot.choose(game.view(seat))
            turn.append((Game.from_position(game.position()), game.name(action)))
            game.apply(action)
        if seat == 0:
            yield turn


class Hands:
    """Plays recorded turns on the page, and counts the taps and drags."""

    def __init__(self, page: Page, server: Server, drags: bool) -> None:
        self.page, self.server, self.drags, self.gestures = page, server, drags, 0
        self.player = Player(page)
        self.sent: list[str] = []
        page.on("request", lambda it: self.sent.extend((it.post_data_json or {}).get("action", ())))

    def play(self, turn: Turn, hurries: bool = True) -> None:
        self.page.goto(f"{self.server.url}#/rules")
        self.sent.clear()
        self.page.goto(f"{self.server.url}#/game/{self.server.set_table(turn[0][0])[0]}")
        while self._settled(hurries) and len(self.sent) < len(turn):
            before = len(self.sent)
            self._act(turn[before:])
            while len(self.sent) == before:
                if self.page.locator("[data-does=anyway]").count():
                    self._press("anyway")
                self.page.wait_for_timeout(30)
        wanted = [action for _, action in turn if not action.startswith("discard")]
        if sorted(self.sent[: len(wanted)]) != sorted(wanted):
            raise RuntimeError(f"The page sent {self.sent}, and not {wanted}.")

    def _settled(self, hurries: bool) -> bool:
        if hurries:
            self.player.settle()
        self.page.wait_for_selector('.table:not([data-step="waiting"])')
        return bool(self.player.step != "over")

    def _act(self, rest: Turn) -> None:
        game, action = rest[0]
        verb, card, target = [*action.split(), "", ""][:3]
        view = game.view(0)
        strikes = consequences.all_strike(view, consequences.preview(view))
        following = sorted(each for _, each in rest[: len(strikes.actions) if strikes else 0])
        if self.drags and strikes and following == sorted(strikes.actions):
            self._press("strike")
        elif verb == "place":
            self._take(f'.in-hand.legal[data-card="{card}"]', ".mine .rear")
            for _, paying in rest[1 : 1 + game.cards[card].cost]:
                unpaid = f'.in-hand.legal[data-card="{paying.split()[1]}"]'
                if self.page.locator(unpaid).count():  # a whole hand is marked at once
                    self._tap(unpaid)
            spends_all = consequences.empties_the_hand(view, Move(verb, game.cards[card]))
            if spends_all or not self.drags:
                self._press("confirm")
        elif verb == "reveal":
            self._take(f'.in-reserve.legal[data-card="{card}"]', ".race .shogun")
            if not self.drags:
                self._press("confirm")
        elif verb == "attack":
            foe = f'.theirs .in-field[data-card="{target}"]'
            foe = ".race .shogun" if target == "shogun" else foe
            self._take(f'.mine .in-field.legal[data-card="{card}"]', foe)
            if not self.drags:
                self._tap(foe)
        elif verb == "target":
            self._tap(f'.target[data-card="{card}"]')
        elif verb == "discard":
            for _ in rest:
                self._tap(".in-hand.legal")
            self._press("confirm")
        else:
            self._press(verb)

    def _take(self, card: str, onto: str) -> None:
        if self.drags:
            self.gestures += 1
            self.player.drag(self.page.locator(card), self.page.locator(onto))
        else:
            self._tap(card)

    def _tap(self, selector: str) -> None:
        self.gestures += 1
        self.page.locator(selector).first.click()

    def _press(self, what: str) -> None:
        self._tap(f"[data-does={what}]")


def gestures(browser: Browser, server: Server) -> list[tuple[str, float, float]]:
    """Taps alone, with no button for striking, are how the table was played before dragging."""
    counts = []
    for drags in (False, True):
        hands = Hands(
            browser.new_context(**PHONE, reduced_motion="reduce").new_page(), server, drags
        )
        for seed in range(GAMES):
            for turn in recorded_turns(seed):
                hands.play(turn)
        counts.append(hands.gestures)
    print(f"{counts[0]} taps, or {counts[1]} taps and drags")
    return [("gestures, as a share of the taps", counts[1] / counts[0], 2 / 3)]


def frames(browser: Browser, server: Server) -> list[tuple[str, float, float]]:
    page = browser.new_context(**PHONE, device_scale_factor=2).new_page()
    page.goto(server.url)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.evaluate(_FRAME_TIMES)
    hands = Hands(page, server, drags=True)
    for turn in recorded_turns(0):
        hands.play(turn, hurries=False)
    times = page.evaluate("frameTimes")
    print(f"{len(times)} frames, the longest {max(times):.0f} ms")
    return [("frames of 33 ms or more, %", 100 * sum(each >= 33 for each in times) / len(times), 5)]


PARTS = {"gestures": gestures, "frames": frames}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        with Server(Path(name)) as running:
            chromium = launch(playwright)
            figures = [
                row for part in sys.argv[1:] or PARTS for row in PARTS[part](chromium, running)
            ]
        sys.exit(report(figures))
