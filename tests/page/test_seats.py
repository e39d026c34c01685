"""Nobody loses a seat, a game or time in a game with a friend without a chance to act."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browsers import OVERFLOWING, invite, join
from tests.stories import table

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""


@pytest.fixture
def friends(hosted, visit):
    def seat_two(clock=None, names=("Mina", "Sina"), **options):
        host = visit(url=hosted.url, offline_ok=True, **options)
        guest = visit(url=invite(host, names[0], clock), offline_ok=True, **options)
        return host, join(guest, names[1])

    return seat_two


def links(player):
    """For spectators, and for the player's own seat."""
    player.page.get_by_label("Menu").click()
    player.page.click('[data-does="links"]')
    expect(player.page.locator("input[readonly]")).to_have_count(2)
    found = [field.input_value() for field in player.page.locator("input[readonly]").all()]
    player.page.keyboard.press("Escape")
    return found


def resign(player):
    player.page.get_by_label("Menu").click()
    player.page.get_by_text("Resign").click()
    player.page.locator("dialog .primary").click()


def test_the_clock_waits_for_a_host_whose_tab_is_hidden(hosted, visit):
    host = visit(url=hosted.url)
    link = invite(host, "Mina", "Quick")
    host.page.evaluate(SET_HIDDEN, True)
    guest = join(visit(url=link))
    host.page.wait_for_selector(".table")
    host.page.wait_for_timeout(1500)
    expect(guest.page.locator(".clock")).to_have_text(["3:00", "3:00"])
    expect(guest.page.locator(".clock.runs")).to_have_count(0)
    host.page.evaluate(SET_HIDDEN, False)
    expect(guest.page.locator(".clock.runs")).to_have_count(1, timeout=15_000)


def test_a_rematch_can_be_withdrawn_and_reaches_a_player_who_left_and_a_spectator(friends, visit):
    host, guest = friends("Quick")
    watcher = visit(url=links(guest)[0]).page
    watcher.wait_for_selector(".table")
    resign(host)
    host.page.click('[data-does="rematch"]')
    expect(watcher.locator(".ending")).to_contain_text("Mina wants a rematch.")
    host.page.click('[data-does="withdraw"]')
    expect(guest.page.locator(".ending")).not_to_contain_text("wants a rematch")
    host.page.click('[data-does="rematch"]')
    expect(host.page.locator(".ending")).to_contain_text("Waiting for Sina")
    host.page.get_by_label("Menu").click()
    host.page.get_by_text("Home").click()
    guest.page.click('[data-does="rematch"]')
    for page in (guest.page, watcher):
        expect(page.locator(".ending")).to_have_count(0)
        expect(page.locator(".clock")).to_have_text(["3:00", "3:00"])
    host.page.get_by_text("My games").click()
    expect(host.page.locator(".games li")).to_have_count(2)
    host.page.locator(".games a").first.click()
    expect(watcher.locator(".clock.runs")).to_have_count(1, timeout=15_000)


def test_the_opponents_seat_link_asks_before_it_replaces_ones_own(friends):
    host, guest = friends()
    (_, own), (_, other) = links(host), links(guest)
    for choice, opponent in (("keep-seat", "Sina"), ("change-seat", "Mina")):
        host.page.goto(other)
        assert host.page.input_value("input[readonly]") == own
        host.page.click(f'[data-does="{choice}"]')
        expect(host.page.locator(".opponent h1")).to_have_text(opponent)


def test_with_site_data_blocked_a_guest_is_warned_and_a_reload_keeps_the_seat(hosted, visit):
    link, guest = (
        invite(visit(url=hosted.url), "Mina"),
        visit(url=f"{hosted.url}healthz", offline_ok=True),
    )
    guest.page.add_init_script(BLOCK_STORAGE)
    guest.page.goto(link)
    expect(guest.page.locator(".caution")).to_contain_text("only as long as this tab")
    join(guest).page.reload()
    expect(guest.page.locator(".opponent h1")).to_have_text("Mina")


def test_deleting_a_game_that_is_still_on_offers_to_resign(friends, hosted):
    host, guest = friends()
    host.page.goto(f"{hosted.url}#/games")
    host.page.get_by_label("Delete").click()
    host.page.get_by_text("Resign and delete").click()
    expect(host.page.locator(".games li")).to_have_count(0)
    expect(guest.page.locator(".ending")).to_contain_text("Mina resigns.", timeout=20_000)


def test_what_a_messenger_leaves_on_a_link_is_ignored_and_enter_joins(hosted, visit):
    link, page = invite(visit(url=hosted.url), "Mina"), visit(url=hosted.url).page
    for ending in (".", ")", "\u200f", "،", "_", "%20", "\u2069).", "/", "»", "?x=1"):
        page.goto("about:blank")
        page.goto(link + ending)
        expect(page.locator("h1")).to_have_text("Mina challenges you")
    page.press('[name="nickname"]', "Enter")
    expect(page.locator(".table")).to_be_visible()


def test_an_invitation_keeps_its_code_is_listed_as_waiting_and_says_when_it_is_gone(hosted, visit):
    host = visit(url=hosted.url)
    page, link = host.page, invite(host)
    page.click('[data-does="code"]')
    code = page.inner_text(".spoken-code b")
    page.reload()
    expect(page.locator(".spoken-code b")).to_have_text(code)
    page.goto(f"{hosted.url}#/games")
    expect(page.locator(".games b")).to_contain_text("Waiting for a friend")
    page.get_by_label("Delete").click()
    page.locator("dialog .primary").click()
    expect(page.locator(".games li")).to_have_count(0)
    expect(visit(url=link, offline_ok=True).page.locator("h1")).to_contain_text("has expired")


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_long_nickname_leaves_the_scores_and_clocks_on_the_screen(friends, lang):
    _, guest = friends({"en": "Quick", "fa": "سریع"}[lang], ("W" * 20, "ش" * 20), lang=lang)
    assert guest.page.evaluate(OVERFLOWING) == []
    for shown in guest.page.locator(".score b, .score small, .clock").all():
        expect(shown).to_be_in_viewport(ratio=1)
    guest.page.click('[data-hotkey="KeyM"]')
    guest.page.locator("dialog .buttons button").last.click()
    guest.page.click("dialog .primary")
    for shown in (".ending h2", '[data-does="rematch"]'):
        expect(guest.page.locator(shown)).to_be_in_viewport(ratio=1)


def test_a_tab_that_is_ahead_of_a_restored_database_goes_back_and_plays_on(visit, server, tmp_path):
    game = table({"hand": ["war-cry", "archer"], "reserve": ["archer"]}, step="place")
    player, file = visit(game, offline_ok=True), server.folder / "games.sqlite"
    with closing(sqlite3.connect(file)) as db:
        db.execute("VACUUM INTO ?", [str(tmp_path / "backup")])
    assert player.press("skip").step == "activate"
    server.kill()
    for journal in server.folder.glob("games.sqlite-*"):
        journal.unlink()
    shutil.copy(tmp_path / "backup", file)
    server.start("--port", server.port)
    expect(player.page.locator(".trouble")).to_contain_text("earlier copy", timeout=30_000)
    assert player.settle().press("skip").step == "activate"


def test_the_clock_stands_still_while_the_server_is_away(friends, hosted):
    page = friends("Quick")[1].page
    expect(page.locator(".clock.runs")).to_have_count(1, timeout=15_000)
    hosted.kill()
    expect(page.locator(".clock.runs")).to_have_count(0, timeout=15_000)
    shown = page.locator(".clock").all_inner_texts()
    page.wait_for_timeout(1500)
    assert page.locator(".clock").all_inner_texts() == shown
    hosted.restart()
    expect(page.locator(".clock.runs")).to_have_count(1, timeout=30_000)
