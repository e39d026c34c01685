"""What only the phone app does: work offline, keep its own games, and update itself."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from samurai_duel import CardSet
from samurai_duel.formats.cards import card_file_bytes
from tests.browsers import Player
from tests.programs import eventually
from tests.random_games import finished_game
from tests.sites import FRIENDS, as_another_version, game_worker, run_python
from tests.stories import table
from tests.twins import twins

pytestmark = pytest.mark.parametrize("server", ["app"], indirect=True)

SAMPLES = Path(__file__).parents[1] / "samples"
ABOUT_TO_WIN = table({"points": 11, "field": ["archer"]})
PLACING = table({"hand": ["war-cry", "champion"], "reserve": ["archer"]}, step="place")
SEEDED_GAMES = """
import json
from datetime import date
from samurai_duel import COMPILED, CardSet, Game, Rules, make_bot
from samurai_duel.session import daily
from samurai_duel.table.bot_turn import level_player

def daily_duel(day):
    setup = daily.duel_of(date(2030, 1, day))
    game, play = setup.new_game(), level_player(setup, 0)
    while game.result is None:
        play(game)
    return game.record(), daily.puzzle_of(date(2030, 1, day)).id

def record(seed, cards, preset, *names):
    game = Game(seed, cards=CardSet.bundled(cards), rules=Rules.preset(preset))
    bots = [make_bot(name, seed) for name in names]
    while game.result is None:
        game.apply(bots[game.player].choose(game.view(game.player)))
    return game.record()

records = json.dumps([
    COMPILED,
    *(record(seed, "standard", "standard", "net", "master:8") for seed in range(3)),
    *(record(seed, "shadows", "even", "net", "master:2") for seed in range(2)),
    *(record(seed, "clans", "even", "search:100", "greedy") for seed in range(3)),
    *(record(seed, "siege", "as-written", "random", "search:50") for seed in range(3)),
    *map(daily_duel, (1, 2)),
])
records
"""
HEAR_THE_WORKER = """
window.heard = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.answer && heard.push(data.answer));
    }
};
"""
COUNT_CACHED = """async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length;
}"""
REFUSE_WRITES = """() => {
    self.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def until_installed(page):
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def choose_file(page, content, name="file.json"):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": content})


def begin_the_worker_with(code, server, copy):
    """In the files, since Playwright's routes don't see what a service worker answers."""
    server.folder = shutil.copytree(server.folder, copy)
    (script,) = copy.glob("static/worker-*.js")
    script.write_text(code + script.read_text("utf-8"), "utf-8")


def game_id(page):
    return page.url.rpartition("/")[2]


def test_with_the_file_server_stopped_it_reopens_and_a_game_is_finished(visit, server):
    player = visit(offline_ok=True)
    page = until_installed(player.page)
    page.click('[data-opponent="scout"]')
    player.settle().press("skip")
    fetched = [name for name in server.sent if name.endswith(".bin")]
    assert len(fetched) == len(set(fetched))
    # Another app of the same host may empty the cache. The next visit fills it again.
    cached = page.evaluate(COUNT_CACHED)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    assert eventually(lambda: page.evaluate(COUNT_CACHED) == cached, 60)
    server.kill()
    page.close()
    page = page.context.new_page()
    page.goto(server.url)
    page.get_by_text("Carry on").click()
    Player(page).play_on()
    page.click('[data-does="review"]')
    expect(page.locator(".review-summary")).to_be_visible(timeout=120_000)
    page.goto(f"{server.url}#/workshop")
    page.click('[data-set="clans"]')
    page.click(".card-list .card >> nth=0")
    expect(page.locator(".emblems path").first).to_have_attribute("d", re.compile("M"))


def test_a_download_shows_its_progress_and_carries_on_after_a_cut_and_a_reload(visit, server):
    def parts():
        return [name for name in server.sent if name.endswith(".bin")]

    server.refuses = lambda name: name.endswith(".bin") and len(parts()) >= 10
    page = visit(offline_ok=True).page
    expect(page.locator(".toast")).to_contain_text("carry on from here")
    assert 0.2 < page.locator(".toast progress").evaluate("bar => bar.value") < 0.6
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.click('[data-opponent="greedy"]')
    expect(page.locator(".toast")).to_contain_text("carry on from here")
    first = set(parts())
    server.sent.clear()
    server.refuses = lambda _: False
    Player(page).settle()
    expect(page.locator(".toast")).to_have_count(0)
    assert first.isdisjoint(parts())


def test_an_update_comes_whole_and_never_during_a_game(visit, server, tmp_path):
    newer, server.folder = server.folder, as_another_version(server.folder, tmp_path / "older")
    player = visit(PLACING, offline_ok=True)
    page = until_installed(player.page)
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise((done) => setTimeout(done, 50));
        return Boolean(registration.waiting);
    }"""
    server.folder, server.refuses = newer, lambda name: "page-" in name
    assert not page.evaluate(update)
    server.refuses = lambda _: False
    server.sent.clear()
    assert page.evaluate(update)
    assert not any(name.endswith(".bin") for name in server.sent)
    player.press("skip")
    page.reload()
    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    expect(other_tab.get_by_text("Carry on")).to_be_visible()
    other_tab.wait_for_timeout(1000)
    assert [tab.evaluate("window.isAnotherVersion") for tab in (page, other_tab)] == [True, True]
    other_tab.close()
    server.kill()
    with page.expect_event("load"):
        page.evaluate("location.hash = '#/'")
    page.get_by_text("Carry on").click()
    assert player.settle().step == "activate"
    assert page.evaluate("window.isAnotherVersion") is None


def test_seeded_games_have_the_same_records_in_webassembly_and_natively(visit, real_check):
    native = {}
    exec(SEEDED_GAMES, native)
    assert json.loads(run_python(visit().page, SEEDED_GAMES)) == json.loads(native["records"])


def test_a_python_part_that_is_gone_reloads_the_page_only_once(visit, server, tmp_path):
    server.folder = shutil.copytree(server.folder, tmp_path / "broken")
    min(server.folder.rglob("*.bin")).unlink()
    page = visit(offline_ok=True).page
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    page.click("[data-opponent=novice]")
    expect(page.get_by_role("alert")).to_contain_text("isn't all downloaded")


def test_the_worker_tells_the_page_the_same_about_twins(visit, server):
    heard = []
    pair = next(
        pair
        for seat, *pair in twins(0, every=20)
        if seat == 0 == pair[0].player and pair[0].view(0).turn > 2
    )
    for game in pair:
        player = visit()
        page = player.page
        page.add_init_script(HEAR_THE_WORKER)
        twin, _ = server.set_table(game, counter=True)
        page.goto("about:blank")
        page.goto(f"{server.url}#/game/{twin}")
        player.settle()
        page.wait_for_function("heard.some(({ result }) => result?.holds)")
        page.evaluate("location.hash = '#/games'")
        page.wait_for_selector(".games li")
        told = page.evaluate("JSON.stringify(heard)").replace(twin, "")
        heard.append(re.sub(r'"updated":[\d.]+', "", told))
    assert heard[0] == heard[1]


def test_two_tabs_follow_each_other_and_cannot_fork_a_game(visit, server):
    one = visit(PLACING, "local").press("lift")
    other = Player(one.page.context.new_page())
    other.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.page.goto(one.page.url)
    other.settle().press("lift")
    one.press("skip")
    other.tap("hand", "war-cry").press("confirm")
    assert other.step == "activate"
    other.tap("mine reserve", "archer").press("confirm")
    expect(one.card("mine field", "archer")).to_be_visible()
    record = server.saved(game_id(one.page)).table.game().record()
    assert record["actions"][:2] == ["skip", "reveal archer"]


@pytest.mark.parametrize(
    "death", ["setTimeout(close)", "setTimeout(() => pyodide._api.fatal_error(new Error('crash')))"]
)
def test_the_game_goes_on_from_its_last_move_when_the_worker_dies(visit, server, death):
    page = visit().page.context.new_page()  # whose console may have errors
    server.page, player = page, Player(page)
    page.goto(f"{server.url}#/game/{server.set_table(PLACING)[0]}")
    player.settle().press("skip")
    game_worker(page).evaluate(death)
    player.tap("mine reserve", "archer").press("confirm")
    expect(player.card("mine field", "archer")).to_be_visible(timeout=60_000)


def test_a_failure_to_start_webassembly_is_reported_and_not_waited_for(browser, server, tmp_path):
    refuse = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('memory'); };"
    begin_the_worker_with(refuse, server, tmp_path / "short of memory")
    with browser.new_context(locale="en") as context:  # whose console has errors
        page = context.new_page()
        page.goto(server.url)
        page.click('[data-opponent="greedy"]')
        # Three silent workers would take three minutes.
        expect(page.get_by_role("alert")).to_contain_text("keeps stopping", timeout=90_000)


def test_the_browser_is_asked_to_keep_storage_once_there_is_something_to_keep(visit, server):
    page = visit().page
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked > 0")
    page.reload()
    page.evaluate("location.hash = '#/workshop'")
    page.click('[data-set="siege"]')
    save = page.locator('[data-does="save"]')
    expect(save).to_be_visible()
    assert page.evaluate("asked") == 0
    save.click()
    expect(page.locator(".saving")).to_contain_text("Saved.")
    assert page.evaluate("asked") == 1


def test_with_storage_full_it_plays_on_says_so_and_stores_all_when_there_is_room(visit, server):
    player = visit(PLACING)
    page = player.page
    game_worker(page).evaluate(REFUSE_WRITES)
    player.press("skip")
    expect(page.locator(".toast")).to_contain_text("won't be kept")
    assert (player.step, server.saved(game_id(page)).table.version) == ("activate", 0)
    game_worker(page).evaluate("void (IDBObjectStore.prototype.put = self.put)")
    player.tap("mine reserve", "archer").press("confirm")
    expect(page.locator(".toast")).to_have_count(0)
    assert server.saved(game_id(page)).table.version >= 2


def test_with_storage_blocked_a_whole_game_is_played_and_listed(visit, server, tmp_path):
    block = "for (const name of ['indexedDB', 'caches', 'localStorage']) Object.defineProperty("
    block += "globalThis, name, { get() { throw new DOMException('', 'SecurityError'); } });"
    begin_the_worker_with(block, server, tmp_path / "blocked")
    page = visit().page.context.new_page()
    page.add_init_script(block + "delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    expect(page.locator(".home .caution")).to_contain_text("won't be kept")
    page.click('[data-opponent="greedy"]')
    page.locator(".toast.not-kept button").click()
    Player(page).play_on()
    page.evaluate("location.hash = '#/games'")
    expect(page.locator(".games li")).to_have_count(1)


def test_a_backup_restores_everything_here_and_its_games_on_a_computer(visit, server, served):
    player = visit(ABOUT_TO_WIN).tap("mine field").tap("shogun")
    page = player.page
    server.set_table(PLACING, "master")
    page.evaluate("location.hash = '#/workshop'")
    page.click('[data-set="siege"]')
    page.click('[data-does="save"]')
    expect(page.locator(".saving")).to_contain_text("Saved.")
    page.evaluate("localStorage['samurai:theme'] = '\"dark\"'; location.hash = '#/games'")
    page.reload()
    backup = json.dumps(player.download('[data-does="back-up"]')).encode()
    listed = page.locator(".games li").all_inner_texts()
    served.forget_games()
    for url, theme in ((server.url, "dark"), (served.url, "light")):
        page = visit(url=f"{url}#/games").page
        choose_file(page, backup)
        expect(page.get_by_role("status").first).to_contain_text("added: 2. Card sets added: 1.")
        assert page.locator(".games li").all_inner_texts() == listed
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        choose_file(page, backup)
        expect(page.get_by_role("status").first).to_contain_text("all of this already")
        page.get_by_text("Carry on from").click()
        expect(Player(page).settle().card("mine reserve", "archer")).to_be_visible()


def test_a_backup_of_format_1_restores_and_a_faulty_game_in_it_is_named(visit, server):
    backup = json.loads((SAMPLES / "app-backup-1.json").read_text(encoding="utf-8"))
    backup["games"].insert(1, {"record": 7})
    page = visit(url=f"{server.url}#/games").page
    choose_file(page, json.dumps(backup).encode("utf-16"))
    expect(page.get_by_role("alert")).to_contain_text("added: 3. Card sets added: 1.")
    expect(page.get_by_role("alert")).to_contain_text("Game 2:")
    choose_file(page, json.dumps(backup | {"format": 4}).encode())
    expect(page.get_by_role("alert")).to_contain_text("newer")


def test_a_database_of_version_1_opens_whole(visit, server):
    page = visit().page
    sample = json.loads((SAMPLES / "app-database-1.json").read_text(encoding="utf-8"))
    server.store(sample)
    page.evaluate("location.hash = '#/games'")
    expect(page.locator(".games li")).to_have_count(len(sample["saves"]))
    page.get_by_text("Warrior: Carry on").click()
    Player(page).play_on()
    page.evaluate("location.hash = '#/workshop'")
    expect(page.locator(".games li")).to_have_count(len(sample["sets"]))


def test_files_are_read_in_any_encoding_and_own_cards_are_edited_and_played(visit, server):
    player = visit(url=f"{server.url}#/games")
    page = player.page
    for encoding, outcome in (("utf-16", "is imported"), ("utf-8-sig", "already")):
        choose_file(page, json.dumps(finished_game(0).record()).encode(encoding))
        expect(page.get_by_role("status").first).to_contain_text(outcome)
    page.evaluate("location.hash = '#/workshop'")
    page.wait_for_selector("[data-set]")
    choose_file(page, card_file_bytes(CardSet.standard(), "xlsx"), "cards.xlsx")
    expect(page.get_by_role("alert")).to_contain_text("on a computer")
    rows = "name,type,copies,cost,power\nسرباز شجاع,samurai,10,1,2\nپهلوان بزرگ,samurai,5,2,4\n"
    choose_file(page, rows.encode("cp1256"), "cards.csv")
    expect(page.locator(".card-list")).to_contain_text("پهلوان")
    for job in ("balance", "print"):
        page.click(f'[data-does="{job}"]')
        expect(page.locator("dialog")).to_contain_text("on a computer")
        page.keyboard.press("Escape")
    page.click('[data-does="export"]')
    expect(page.get_by_role("button", name="Excel")).to_have_count(0)
    assert len(player.download('dialog button:text("JSON")')["cards"]) == 2
    page.keyboard.press("Escape")
    page.click('[data-does="play"]')
    expect(page.locator('[data-opponent="friend"]')).to_have_count(0)
    page.click('[data-opponent="master"]')
    expect(player.settle().card("hand").first).to_contain_text(re.compile("سرباز|پهلوان"))


def test_what_needs_a_server_is_absent_linked_or_explained(visit, server):
    page = visit().page
    expect(page.get_by_role("link", name="Play a friend")).to_have_attribute("href", FRIENDS)
    expect(page.locator('[data-does="print"], [data-opponent="friend"]')).to_have_count(0)
    page.goto(f"{server.url}#/join/game/secret")
    expect(page.locator("h1")).to_contain_text("needs a server")


def test_an_iphone_is_told_how_to_install_after_its_first_game_and_only_once(visit, server):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604.1"
    player = visit(user_agent=iphone)
    page = until_installed(player.page)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    page.reload()
    expect(page.locator('[data-does="learn"]')).to_be_visible()
    expect(page.locator(".toast.install")).to_have_count(0)
    page.goto(f"{server.url}#/game/{server.set_table(ABOUT_TO_WIN)[0]}")
    player.settle().tap("mine field").tap("shogun")
    page.click('.ending a[href="#/"]')
    expect(page.locator(".toast.install")).to_contain_text("Add to Home Screen")
    page.locator(".toast button").click()
    page.reload()
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator(".toast.install")).to_have_count(0)


def test_chromium_finds_nothing_wrong_with_the_manifest(visit):
    page = until_installed(visit().page)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == page.url


def test_a_browser_without_webassembly_is_told_so(visit, server):
    page = visit().page
    page.add_init_script("delete window.WebAssembly")
    page.reload()
    expect(page.get_by_text("This browser can't run")).to_be_visible()
    expect(page.locator(".home")).to_have_count(0)


def test_a_tab_that_is_left_asks_for_nothing_until_it_is_back(visit, server):
    page = visit(PLACING).page
    asked = page.evaluate(
        """() => [true, false].map((value) => {
            const names = [];
            Worker.prototype.postMessage = ({ name }) => names.push(name);
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
            return names;
        })"""
    )
    assert asked == [[], ["state"]]
