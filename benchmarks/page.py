"""How quickly the game starts and answers, in a real browser. Exits with 1 if a target is missed.

Run from the project's folder, after scripts/test: python -m benchmarks.page
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import report
from samurai_duel import CardSet, Game, Rules
from samurai_duel.table.bot_turn import level_player
from samurai_duel.table.setup import Setup
from tests.browsers import PHONE, Player, launch
from tests.servers import Server

# From a tap that sends a move, to the frame after the answer first changes the table.
_STOPWATCH = """() => {
    window.lags = [];
    let tapped = 0, sent = 0;
    addEventListener("click", (event) => { tapped = event.timeStamp; }, true);
    const send = window.fetch;
    window.fetch = async (address, options) => {
        const [began, answer] = [tapped, await send(address, options)];
        if (began && address.endsWith("actions")) [sent, tapped] = [began, 0];
        return answer;
    };
    new MutationObserver(() => {
        const began = sent;
        sent = 0;
        if (began) requestAnimationFrame(() => window.lags.push(performance.now() - began));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def seconds_to_start(folder: Path) -> float:
    began = time.perf_counter()
    server = Server(folder, program=["scripts/play"])
    try:
        return time.perf_counter() - began
    finally:
        server.kill()


def first_load_and_lags(browser: Browser, server: Server) -> tuple[float, list[float]]:
    page = browser.new_context(**PHONE).new_page()
    page.goto(server.url, wait_until="networkidle")
    size = page.evaluate("performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)")
    page.evaluate(_STOPWATCH)
    for game in range(3):
        page.click('[data-opponent="greedy"]')
        Player(page).play_on(game)
        page.click('.ending a[href="#/"]')
    return size / 1000, page.evaluate("window.lags")


def slowest_bot_turn(cards: CardSet, rules: Rules) -> float:
    slowest, rng = 0.0, random.Random(1)
    game = Game(1, cards=cards, rules=rules)
    while game.result is None and game.view(None).turn < 30:
        if game.player == 0:
            game.apply(rng.choice(game.legal_actions()))
            continue
        began = time.perf_counter()
        play = level_player(Setup("master"))
        while game.player == 1 and game.result is None:
            play(game)
        slowest = max(slowest, time.perf_counter() - began)
    return slowest


def main() -> int:
    idle = {"type": "samurai", "copies": 1, "cost": 1, "power": 0, "effect": "draw 20"}
    endless = CardSet.from_dict({"cards": [{"name": f"c{n}", **idle} for n in range(64)]})
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        first, *later = (seconds_to_start(Path(name)) for _ in range(8))
        server = Server(Path(name))
        try:
            size, lags = first_load_and_lags(launch(playwright), server)
        finally:
            server.kill()
    figures = [
        ("first load, KB", size, 350),
        ("ready with a new database, s", first, 1.5),
        ("ready, median of 7, s", statistics.median(later), 1.5),
        (f"move on screen, median of {len(lags)}, ms", statistics.median(lags), 100),
        ("move on screen, 95th percentile, ms", statistics.quantiles(lags, n=20)[-1], 100),
        ("master's slowest turn, s", slowest_bot_turn(CardSet.standard(), Rules()), 2),
        ("the same with 64 kinds, s", slowest_bot_turn(endless, Rules(turn_limit=1000)), 2),
    ]
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
