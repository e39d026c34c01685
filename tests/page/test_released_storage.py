"""What the first release's page left in a browser, with the database of its hosted server."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browsers import DESKTOP
from tests.servers import Server

SAMPLE = Path(__file__).parents[1] / "samples" / "browser-1.json"


def test_settings_seats_sets_and_a_half_made_move_are_all_still_there(visit, tmp_path):
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    about = sample["about"]
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as db:
        db.executescript("\n".join(sample["database"]))
    with Server(tmp_path, hosted=True) as server:
        items = [{"name": name, "value": value} for name, value in sample["storage"].items()]
        stored = {"origins": [{"origin": server.url.rstrip("/"), "localStorage": items}]}
        player = visit(url=server.url, screen=DESKTOP, storage_state=stored)
        page = player.page
        expect(page.locator("html")).to_have_attribute("lang", "fa")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        page.click(".language")
        page.click("[data-does=options]")
        for chosen in ("Saved siege", "Defender", "You"):
            expect(page.get_by_label(chosen, exact=True)).to_be_checked()

        page.goto(f"{server.url}#/games")
        expect(page.locator(".games > li")).to_have_count(3)
        page.goto(f"{server.url}#/game/{about['bot']}")
        hand = player.settle().card("hand").evaluate_all("(all) => all.map((c) => c.dataset.card)")
        assert hand == about["hand"]
        expect(page.locator("[data-does=confirm]")).to_be_visible()
        page.goto(f"{server.url}#/game/{about['joined']}")
        expect(page.locator(".table")).to_contain_text("Omid")
        page.goto(f"{server.url}#/game/{about['invited']}")
        invite = json.loads(sample["storage"][f"samurai:invite:{about['invited']}"])
        assert invite in page.locator("input[readonly]").first.input_value()

        page.goto(f"{server.url}#/workshop/{about['draft']}")
        expect(page.locator("h1")).to_have_text("پیش‌نویس")
        page.goto(f"{server.url}#/workshop/{about['saved']}")
        expect(page.locator(".card-list .name").first).to_have_text("Levy")
        page.click("[data-does=balance]")
        expect(page.locator(".report article")).to_contain_text("games")
