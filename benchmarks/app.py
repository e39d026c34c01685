"""The phone app in Chromium: size, start, speed and memory. Exits with 1 if a target is missed.

Name any of the parts to run only those: size, start, speed, taps, slowed, reviews, memory.
"""

import gzip
import multiprocessing
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.report import report
from build_support.site import build_site
from samurai_duel import Game, Tally, make_bot
from samurai_duel.bots import registry
from samurai_duel.table.bot_turn import TURN_SECONDS, level_player
from samurai_duel.table.setup import Setup
from tests.browsers import PHONE, Player, chromium_program
from tests.sites import Site, game_worker, run_python

Figures = list[tuple[str, float, float]]
SLOWDOWN = 4
MATCH_GAMES = 400
_FIRST_SCREEN = ("index.html", "page-", "font-", "catalogue-", "worker-", "icon.svg", "app.")
_WORK = """
import time
from samurai_duel import Game, make_bot

def seconds(name, games):
    spent = 0
    for seed in range(games):
        game, bot = Game(seed), make_bot(name, seed)
        while game.result is None:
            view, began = game.view(game.player), time.perf_counter()
            action = bot.choose(view)
            spent += time.perf_counter() - began
            game.apply(action)
    return spent
"""
_WORKLOADS = {"search": "seconds('search:1000', 2)", "the network": "seconds('master:30', 1)"}
# `lags` run from a tap to the frame after the page first changes. For a tap that sends a move,
# that is its first change after the worker's answer. `turns` are how long the bot took.
_STOPWATCH = """
window.lags = { move: [], other: [], thinking: [] };
window.turns = [];
let tap = null, asked = new Map(), thinking = 0;
addEventListener("click", ({ timeStamp }) => {
    tap = { at: timeStamp, kind: thinking ? "thinking" : "other", waits: false };
}, true);
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            const [name, at] = asked.get(data.number) ?? [];
            if (name === "act" && tap) tap.waits = false;
            if (name === "bot_turn") thinking = !turns.push(performance.now() - at);
        });
    }
    postMessage(call) {
        asked.set(call.number, [call.name, performance.now()]);
        if (call.name === "act" && tap) Object.assign(tap, { kind: "move", waits: true });
        thinking ||= call.name === "bot_turn";
        super.postMessage(call);
    }
};
new MutationObserver(() => {
    if (!tap || tap.waits) return;
    const { at, kind } = tap;
    tap = null;
    requestAnimationFrame(() => lags[kind].push(performance.now() - at));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


class InstalledApp:
    def __init__(self, playwright: Playwright, folder: Path) -> None:
        self._playwright, self._profile = playwright, folder / "profile"
        build_site(folder / "site")
        self.site = Site(folder / "site")
        with self.page() as page:
            page.wait_for_function("navigator.serviceWorker.controller")
        self.site.kill()

    @contextmanager
    def page(self, route: str | None = "") -> Iterator[Page]:
        """In a new browser process, which has the app installed."""
        options: dict[str, Any] = {"executable_path": chromium_program(), **PHONE}
        with self._playwright.chromium.launch_persistent_context(
            self._profile, reduced_motion="reduce", args=["--disable-quic"], **options
        ) as context:
            context.add_init_script(_STOPWATCH)
            context.set_default_timeout(120_000)
            if route is not None:
                context.pages[0].goto(f"{self.site.url}#/{route}")
            yield context.pages[0]


def _renderer() -> psutil.Process:
    """The tab's process, which holds its worker too."""
    ours = psutil.Process().children(recursive=True)
    renderers = (each for each in ours if "--type=renderer" in " ".join(each.cmdline()))
    return max(renderers, key=lambda each: each.memory_info().rss)


def size(app: InstalledApp) -> Figures:
    files = [file for file in app.site.folder.rglob("*") if file.is_file()]
    sizes = {file.name: len(gzip.compress(file.read_bytes())) for file in files}
    first = sum(found for name, found in sizes.items() if name.startswith(_FIRST_SCREEN))
    return [("the first screen, KB", first / 1e3, 350), ("all, MB", sum(sizes.values()) / 1e6, 7)]


def start(app: InstalledApp) -> Figures:
    with app.page() as page:
        page.click('[data-opponent="master"]')
        Player(page).settle().press("skip")
        address = page.url
    times = []
    for _ in range(7):
        with app.page(None) as page:
            page.wait_for_timeout(1000)  # for the browser's own start
            page.goto(address)
            Player(page).settle()
            times.append(page.evaluate("performance.now()") / 1000)
    return [("offline, to a playable table, s", statistics.median(times), 2.5)]


def _times_slower(page: Page, work: str, rounds: int) -> float:
    native: dict[str, Any] = {}
    exec(_WORK, native)
    run_python(page, f"{_WORK}\n{work}")
    return float(
        statistics.median(run_python(page, work) / eval(work, native) for _ in range(rounds))
    )


def speed(app: InstalledApp) -> Figures:
    with app.page() as page:
        return [
            (f"{name}: time / native time", _times_slower(page, work, 9), 2)
            for name, work in _WORKLOADS.items()
        ]


def taps(app: InstalledApp) -> Figures:
    with app.page() as page:
        game_worker(page)

        for game in range(4):
            page.click('[data-opponent="master"]')
            player = Player(page)
            while player.settle().step != "over":
                if player.step == "place" and game % 2:  # which ends the turn by itself
                    page.click('[data-does="skip"]')
                    page.wait_for_function(
                        "document.querySelector('.prompt.theirs, [data-step=discard], .ending')"
                    )
                    page.click(".pile.discards")
                    page.keyboard.press("Escape")
                else:
                    page.locator(player.options()[0]).first.click()
            page.click('.ending a[href="#/"]')
        lags = page.evaluate("lags")
    for kind, found in lags.items():
        print(f"{kind}: {len(found)} taps, median {statistics.median(found):.0f} ms")
    return [
        (f"tap, {kind}: 95th percentile, ms", statistics.quantiles(found, n=20)[-1], 100)
        for kind, found in lags.items()
    ]


def _throttle(pid: int) -> None:
    process = psutil.Process(pid)
    while True:
        process.suspend()
        time.sleep(0.003 * (SLOWDOWN - 1))
        process.resume()
        time.sleep(0.003)


@contextmanager
def _slowed() -> Iterator[None]:
    """Chromium's own throttling leaves workers out, so the whole process is stopped by turns."""
    renderer = _renderer()
    throttle = multiprocessing.get_context("spawn").Process(target=_throttle, args=[renderer.pid])
    throttle.start()
    time.sleep(3)
    try:
        yield
    finally:
        throttle.kill()
        throttle.join()
        with suppress(psutil.NoSuchProcess):
            renderer.resume()


def _game_against_net(number: int, times_slower: float) -> Tally:
    """Natively, with as much less time as the slowed worker is slower."""
    vars(registry)["USUAL_BUDGET"] = 100_000, 0.45 / times_slower
    game, net = Game(number, first=number % 2), make_bot("net", number)
    while game.result is None:
        play = level_player(Setup("master", bot_seed=number), TURN_SECONDS / times_slower)
        while game.player == 1 and game.result is None:
            play(game)
        while game.player == 0 and game.result is None:
            game.apply(net.choose(game.view(0)))
    return Tally(game.result.winner == 1, game.result.winner == 0, game.result.winner is None)


def slowed(app: InstalledApp) -> Figures:
    with app.page() as page:
        game_worker(page)
        with _slowed():
            slower = _times_slower(page, _WORKLOADS["the network"], 3)
            for game in range(3):
                page.click('[data-opponent="master"]')
                Player(page).play_on(game)
                page.click('.ending a[href="#/"]')
        turns = page.evaluate("turns")
    with multiprocessing.get_context("spawn").Pool() as pool:
        games = [(number, slower) for number in range(MATCH_GAMES)]
        tally = sum(pool.starmap(_game_against_net, games), Tally())
    low, high = tally.interval
    print(f"The slowed worker takes {slower:.1f} times native time.")
    print(f"The master then scores {tally.score:.1%} against net ({low:.0%} to {high:.0%}).")
    return [
        (f"the master's slowest of {len(turns)} turns, s", max(turns) / 1000, 2),
        ("net's score against it, %", 100 * (1 - tally.score), 45),
    ]


def reviews(app: InstalledApp) -> Figures:
    """Slowed, of games between good players, which have many choices."""
    firsts, wholes = [], []
    with app.page() as page:
        game_worker(page)
        with _slowed():
            for seed in range(5):
                game, bot = Game(seed), make_bot("net", seed)
                while game.result is None:
                    game.apply(bot.choose(game.view(game.player)))
                imported = Player(page).import_game(game.record())
                began = time.perf_counter()
                page.evaluate(f"location.hash = '#/review/{imported}'")
                page.wait_for_selector(".graph")
                firsts.append(time.perf_counter() - began)
                page.wait_for_selector(".review-summary")
                wholes.append(time.perf_counter() - began)
    print("Seconds for each review:", *(f"{each:.0f}" for each in wholes))
    return [("a review's first results, s", max(firsts), 5), ("all of it, s", max(wholes), 30)]


def memory(app: InstalledApp) -> Figures:
    megabytes = []
    with app.page() as page:
        for game in range(20):
            page.click(f'[data-opponent="{"master" if game % 10 == 0 else "expert"}"]')
            Player(page).play_on(game)
            page.click('.ending a[href="#/"]')
            megabytes.append(_renderer().memory_full_info().uss / 1e6)
    print("MB after each game:", *(f"{each:.0f}" for each in megabytes))
    growth = statistics.median(megabytes[15:]) / statistics.median(megabytes[5:10])
    return [("the tab after 20 games, MB", megabytes[-1], 250), ("games 16-20 / 6-10", growth, 1.1)]


PARTS: dict[str, Callable[[InstalledApp], Figures]] = {
    part.__name__: part for part in (size, start, speed, taps, slowed, reviews, memory)
}


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        app = InstalledApp(playwright, Path(folder))
        return max(report(PARTS[name](app)) for name in sys.argv[1:] or PARTS)


if __name__ == "__main__":
    sys.exit(main())
