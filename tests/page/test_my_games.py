import json
import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.random_games import finished_game
from tests.servers import Server
from tests.stories import table


def choose_file(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
    page.set_input_files("input[type=file]", file)


def test_results_survive_a_restart_on_another_port_and_can_be_exported_and_deleted(visit, server):
    server.forget_games()
    visit(table({"points": 11, "field": ["archer"]})).tap("mine field").tap("shogun").page.close()
    server.kill()
    server.start("--port", "0")
    page = visit().page
    page.get_by_text("My games").click()
    expect(page.get_by_role("row", name="Warrior").get_by_role("cell")).to_have_text(list("1000"))
    with page.expect_download() as download:
        page.get_by_label("Export the record").click()
    exported = download.value.path().read_text()
    assert json.loads(exported)["record"]["actions"] == ["attack archer shogun"]
    page.get_by_label("Delete").click()
    page.locator("dialog .primary").click()
    expect(page.locator(".games li")).to_have_count(0)
    choose_file(page, exported)
    expect(page.get_by_role("row", name="Warrior").get_by_role("cell")).to_have_text(list("1000"))


def test_on_a_hosted_server_a_game_is_a_duplicate_only_for_whoever_has_it(hosted, visit):
    one, other = (visit(url=f"{hosted.url}#/games").page for _ in range(2))
    for page, news in ((one, "imported"), (one, "already"), (other, "imported")):
        choose_file(page, json.dumps(finished_game(0).record()))
        expect(page.get_by_role("status")).to_contain_text(news)
        expect(page.locator(".games li")).to_have_count(1)


def test_a_failure_far_down_the_list_is_in_view(visit, server):
    for seed in range(15):
        httpx2.post(f"{server.url}api/records", json=finished_game(seed).record())
    page = visit(url=f"{server.url}#/games", offline_ok=True).page
    page.route("**/api/games/**", lambda route: route.fulfill(status=504))
    page.get_by_label("Export the record").last.click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Delete").last.click()
    page.locator("dialog .primary").click()
    expect(page.locator("dialog").get_by_role("alert")).to_be_in_viewport()


def test_a_damaged_database_offers_to_keep_what_can_be_read(visit, tmp_path):
    with Server(tmp_path / "damaged") as server:
        # Enough to fill several pages: eight can fit in the root, which nothing restores.
        server.damage([server.set_table(table())[0] for _ in range(16)][12])
        page = visit(url=f"{server.url}#/games", offline_ok=True).page
        page.click('[data-does="repair"]')
        kept = int(page.locator("dialog").get_by_role("status").inner_text().split()[0])
        page.locator("dialog .primary").click()
        expect(page.locator(".games li")).to_have_count(kept)
        assert 8 <= kept < 16


@pytest.mark.parametrize(("lang", "onward"), [("en", "ArrowRight"), ("fa", "ArrowLeft")])
def test_an_imported_game_is_stepped_through_with_both_hands(visit, server, lang, onward):
    server.forget_games()
    game = finished_game(0)
    player = visit(lang=lang)
    page = player.page
    page.click('[href="#/games"]')
    choose_file(page, json.dumps(game.record()))
    expect(page.locator(".games small")).to_have_text(
        re.compile(r"20\d\d" if lang == "en" else "۱۴")
    )
    page.click(".games a")
    expect(page.locator(".in-hand .face")).to_have_count(11)
    page.keyboard.press(onward)
    expect(page.locator("[type=range]")).to_have_value("1")
    page.reload()
    expect(page.locator("[type=range]")).to_have_value("1")
    page.locator("[type=range]").press("End")
    expect(page.locator(".table")).to_have_attribute(
        "data-version", str(len(game.record()["actions"]))
    )
    expect(page.locator(".row .back")).to_have_count(0)


def test_a_newer_record_names_its_cause(visit):
    page = visit(offline_ok=True).page
    page.get_by_text("My games").click()
    choose_file(page, '{"format": 7}')
    expect(page.get_by_role("status")).to_contain_text(
        "game.json can't be imported. Format 7 is newer"
    )


def test_settings_are_remembered_and_the_manifests_icons_exist(visit, server):
    page = visit().page
    page.get_by_label("Settings").click()
    for choice in ("Dark", "Off", "Fast"):
        page.get_by_label(choice).check()
    page.reload()
    page.get_by_label("Settings").click()
    expect(page.locator("label:has(:checked)")).to_have_text(["Dark", "Off", "Fast"])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for icon in page.request.get(f"{server.url}static/app.webmanifest").json()["icons"]:
        png = page.request.get(f"{server.url}static/{icon['src']}").body()
        assert icon["sizes"] == "x".join(str(int.from_bytes(png[at : at + 4])) for at in (16, 20))


@pytest.mark.parametrize("kind", ["server", "hosted"])
def test_a_long_list_comes_in_pages_and_keeps_its_length_after_a_deletion(request, visit, kind):
    server = request.getfixturevalue(kind)
    if kind == "server":
        server.forget_games()
    page = visit(url=server.url).page
    with httpx2.Client(base_url=server.url) as client:
        games = [client.post("api/games", json={"opponent": "local"}).json() for _ in range(65)]
    seats = {f"samurai:seat:{game['id']}": json.dumps(game["token"]) for game in games}
    page.evaluate("seats => Object.assign(localStorage, seats)", seats)
    page.get_by_text("My games").click()
    for count in (30, 60):
        expect(page.locator(".games li")).to_have_count(count)
        page.get_by_text("Show more").click()
    expect(page.locator(".games li")).to_have_count(65)
    page.get_by_label("Delete").first.click()
    page.locator("dialog .primary").click()
    expect(page.locator(".games li")).to_have_count(64)
    listed = page.locator(".games a").evaluate_all("all => all.map((a) => a.hash.slice(7))")
    assert len(set(listed) & {game["id"] for game in games}) == 64
    expect(page.get_by_text("Show more")).to_have_count(0)
