"""The journey and the dailies."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from samurai_duel.session import journey, progress_backup
from samurai_duel.session.memory_store import MemoryStore
from tests.browsers import middle
from tests.clans import fight


def restore(page, url, progress):
    backup = json.dumps({"format": 3, "backup": "2030-01-31", "games": [], "progress": progress})
    page.goto(f"{url}#/games")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": backup.encode()}
    page.set_input_files("input[type=file]", file)
    expect(page.locator("main [role=status]")).to_contain_text("are restored")


def begin_duel(player):
    player.page.locator(".stop.open").first.click()
    player.page.dblclick("[data-does=fight]")
    player.settle()


def resign(player):
    if player.page.locator("[data-does=learnt]").count():
        player.page.click("[data-does=learnt]")
    player.page.click('[data-hotkey="KeyM"]')
    player.page.get_by_role("button", name="Resign").click()
    player.page.locator("dialog .button.primary").click()
    player.page.click("[data-does=continue]")


@pytest.mark.both_backends
def test_a_journey_goes_from_a_reward_to_its_end_and_reloading_changes_nothing(visit, server):
    journey.begin(store := MemoryStore(), "me", "fox", 1, "teaching")
    offer = fight(store, 0)["run"]["offer"]
    player = visit(offline_ok=True)  # it leaves the table before the socket is open
    page = player.page
    server.forget_journey()
    restore(page, server.url, progress_backup.back_up(store, "me"))
    page.goto(f"{server.url}#/journey")
    page.click(f'.rewards [data-card="{offer[2]}"]')
    expect(page.locator("[data-does=swap]")).to_be_disabled()
    page.locator(".droppable").first.click()
    page.dblclick("[data-does=swap]")
    expect(page.locator(".stop.beaten")).to_have_count(1)
    page.reload()
    expect(page.locator(".stop.open").first).to_be_in_viewport()
    expect(page.get_by_role("link", name="Home")).to_be_in_viewport()
    begin_duel(player)
    duel = page.url
    faces = server.setting_of(duel.rpartition("/")[2])["faces"]
    assert offer[2] in [face["id"] for face in faces if face["copies"][0]]
    expect(page.locator("dialog")).to_contain_text("A new keyword")
    page.click("[data-does=learnt]")
    page.reload()
    player.settle()
    expect(page.locator("dialog, .icon-hint, .icon-undo")).to_have_count(0)
    page.go_back()
    page.goto(f"{server.url}#/journey")
    begin_duel(player)
    assert page.url == duel
    resign(player)
    page.get_by_role("link", name="Home").click()
    page.get_by_text("Back to the journey").click()
    expect(page.locator(".lives .left")).to_have_count(1)
    begin_duel(player)
    page.goto(f"{server.url}#/games")
    expect(page.locator(".games li:has-text('Carry on')").first).to_contain_text("Journey")
    page.locator(".games li:has-text('Carry on') button").first.click()
    expect(page.locator("dialog")).to_contain_text("counts as a defeat")
    page.click("dialog .button.primary")
    expect(page.locator("main [role=status]")).to_contain_text("deleted")
    page.goto(f"{server.url}#/journey")
    expect(page.locator(".journey-end input")).to_have_value("teaching")


def test_a_second_tap_on_swap_does_not_open_the_rival_that_the_map_scrolls_under_it(visit, server):
    journey.begin(store := MemoryStore(), "me", "fox", 1, "t100")
    fight(store, 0)
    page = visit().page
    server.forget_journey()
    restore(page, server.url, progress_backup.back_up(store, "me"))
    page.clock.install()
    page.goto(f"{server.url}#/journey")
    page.reload()
    page.locator(".rewards [data-card]").first.click()
    page.locator(".droppable").first.click()
    place = middle(page.locator("[data-does=swap]"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    page.touchscreen.tap(*place)
    page.wait_for_selector(".stop")
    page.clock.run_for(200)
    page.touchscreen.tap(*place)
    assert page.locator(".stop[data-held]").count() > 0
    assert page.locator("dialog[open]").count() == 0


def test_a_backup_of_format_3_restores_on_a_hosted_server(visit, hosted):
    page = visit(url=f"{hosted.url}#/games").page
    page.set_input_files(
        "input[type=file]", Path(__file__).parents[1] / "samples/app-backup-3.json"
    )
    expect(page.locator(".games li")).to_have_count(1)
    page.goto(f"{hosted.url}#/decks")
    expect(page.locator(".deck-list").first).to_contain_text("گله")


def test_the_daily_duel_gives_a_result_to_share_on_a_hosted_server(visit, hosted):
    player = visit(url=hosted.url)
    player.page.click('a[href="#/daily"]')
    player.press("daily-duel")
    player.page.click('[data-hotkey="KeyH"]')
    player.page.get_by_role("button", name="Play on my own").click()
    resign(player)
    expect(player.page.locator("[data-does=daily-duel]")).to_contain_text("for practice")
    assert "Duel: lost" in (shared := player.page.input_value(".daily textarea"))
    assert "with no help" in shared
    player.page.click("button.language")
    expect(player.page.locator(".daily textarea")).to_have_value(re.compile("^[^0-9]+$"))
    player.press("daily-duel").page.click('[data-hotkey="KeyH"]')
    player.page.click("dialog .button.primary")
    expect(player.page.locator(".verdict").first).to_be_visible(timeout=30_000)


@pytest.mark.parametrize("server", ["app"], indirect=True)
def test_the_apps_backup_carries_a_duel_under_way_to_a_computer(visit, server, served):
    player = visit()
    page = player.page
    page.click('a[href="#/journey"]')
    page.click("[data-does=begin]")
    begin_duel(player)
    hand = player.card("hand").all_text_contents()
    page.goto(f"{server.url}#/games")
    backup = player.download("[data-does=back-up]")
    assert (backup["format"], backup["games"]) == (3, [])
    served.forget_journey()
    other = visit(url=served.url)
    restore(other.page, served.url, backup["progress"])
    other.page.goto(f"{served.url}#/journey")
    begin_duel(other)
    assert other.card("hand").all_text_contents() == hand
