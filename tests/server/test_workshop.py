import base64
import json
import shlex
import shutil
import sys
import time
from pathlib import Path

import httpx2
import psutil
import pytest

from samurai_duel import CardSet, load_cards
from samurai_duel.network.files import read_network
from samurai_duel.workshop.lab import page_study
from tests.servers import Server
from tests.stories import samurai, tactic

STANDARD = CardSet.standard().to_dict()


@pytest.fixture
def database_address(tmp_path):
    """The workshop stores nothing in it, so one kind is enough."""
    return str(tmp_path / "games.sqlite")


def check(api, *cards):
    return api.client.post("/api/workshop/check", json={"cards": {"cards": cards}}).json()


def test_problems_say_which_card_and_field_in_both_languages(api):
    checked = check(api, samurai("a", copies=9), tactic("b", "drow 1", cost=None))
    assert [face and face["id"] for face in checked["faces"]] == ["a", None]
    assert [(each["card"], each["key"], each["is_warning"]) for each in checked["remarks"]] == [
        (1, "cost", False),
        (1, "effect", False),
    ]
    assert checked["remarks"][0]["text"] == {
        "en": "cost is missing.",
        "fa": "مقدار هزینه نیامده است.",
    }
    (warning,) = check(api, samurai("a", copies=9), samurai("b", cost=9))["remarks"]
    assert (warning["card"], warning["key"], warning["is_warning"]) == (1, "cost", True)


def test_a_set_goes_out_and_comes_back(api):
    made = api.client.post(
        "/api/workshop/export", json={"cards": STANDARD, "format": "xlsx"}
    ).json()
    back = api.client.post("/api/workshop/import", content=base64.b64decode(made["content"])).json()
    assert back == {"cards": {"cards": STANDARD["cards"]}, "notes": []}


def test_a_faulty_file_is_imported_with_its_faults_left_to_mend(api):
    typed = {
        "name": "a",
        "type": "تاکتیک",
        "copies": "۲",
        "cost": [1],
        "effect": "Draw1",
    }
    imported = api.client.post("/api/workshop/import", content=json.dumps([typed])).json()
    assert imported["cards"]["cards"] == [
        {"name": "a", "type": "tactic", "copies": 2, "cost": "[1]", "effect": "draw 1"}
    ]
    lossy = api.client.post(
        "/api/workshop/import", content=json.dumps([typed | {"efect": "topple"}])
    )
    assert "Did you mean 'effect'" in lossy.json()["detail"]
    refused = api.client.post(
        "/api/workshop/import", content=b" ", headers={"Accept-Language": "fa"}
    )
    assert (refused.status_code, "خالی" in refused.json()["detail"]) == (422, True)


def test_only_a_personal_server_keeps_sets_and_any_port_finds_them(serving, tmp_path):
    path, mine = "/api/mine/sets/set-a", serving(personal=True).client
    assert mine.put(path, json={"cards": STANDARD}).status_code == 204
    assert mine.put(path, json={"cards": {"cards": []}}).status_code == 422
    assert mine.put("/api/mine/sets/..", json={"cards": STANDARD}).is_client_error
    (tmp_path / "data/sets/set-b.json").write_text("damaged")
    assert serving(personal=True).client.get("/api/mine/sets").json() == {"set-a": STANDARD}
    assert serving().client.get("/api/mine/sets").status_code == 404
    mine.delete(path)
    assert mine.get("/api/mine/sets").json() == {}


def test_a_save_never_erases_one_that_its_sender_has_not_seen(serving):
    path, mine = "/api/mine/sets/set-a", serving(personal=True).client
    first, second, third = ({"cards": [samurai(name)]} for name in "abc")

    def save(cards, replaces):
        return mine.put(path, json={"cards": cards, "replaces": replaces})

    assert save(first, {"cards": []}).status_code == 204
    assert save(second, first).status_code == 204
    assert save(second, first).status_code == 204  # sent again, after a lost answer
    assert save(third, first).json()["code"] == "set-changed"
    assert mine.get("/api/mine/sets").json() == {"set-a": CardSet.from_dict(second).to_dict()}
    assert mine.put(path, json={"cards": third}).status_code == 204


def test_a_saved_set_with_a_wrong_value_is_listed_and_can_be_saved_over(serving, tmp_path):
    mine, folder = serving(personal=True).client, tmp_path / "data/sets"
    folder.mkdir(parents=True)
    faulty = {"name": "x" * 61, "cards": [samurai("a", cost=12)]}
    (folder / "set-a.json").write_text(json.dumps(faulty))
    (folder / "set-b.json").write_text('{"cards": [')
    listed = mine.get("/api/mine/sets/files").json()
    opened = listed["set-a"]["cards"]
    assert (opened["name"], opened["cards"][0]["cost"]) == ("x" * 61, "12")
    assert mine.get("/api/mine/sets").json() == {"set-a": opened}
    assert listed["set-b"]["cards"] is None
    assert "set-b.json: This is not valid JSON" in listed["set-b"]["notes"][0]["en"]
    assert mine.put("/api/mine/sets/set-a", json={"cards": STANDARD, "replaces": opened}).is_success


def test_an_import_names_what_it_skipped_and_what_no_field_can_hold(api):
    card = samurai("a") | {"name": {"en": "A", "de": "B"}, "rarity": "rare"}
    notes = api.client.post("/api/workshop/import", content=json.dumps([card])).json()["notes"]
    language, key = (note["en"] for note in notes)
    assert ("can't be 'de'" in language, key) == (True, "The key 'rarity' is not read.")


def test_a_host_can_turn_the_heavy_jobs_off(serving):
    client = serving(workshop_jobs=0).client
    assert set(client.get("/api/workshop").json()["closed"]) == {"balance", "print"}
    answers = [
        client.post(f"/api/workshop/{job}", json={"cards": STANDARD})
        for job in ("balance", "print")
    ]
    answers.append(client.get("/api/workshop/standard.pdf"))
    assert {(answer.status_code, answer.json()["code"]) for answer in answers} == {(409, "closed")}


def test_a_lacking_library_is_told_with_its_cure(serving, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    client = serving().client
    assert (
        'pip install ".[workshop]"' in client.get("/api/workshop").json()["closed"]["print"]["fa"]
    )
    assert "pip install" in client.get("/api/workshop/standard.pdf").json()["detail"]


def test_jobs_are_counted_but_the_standard_pdf_is_made_once(serving):
    client = serving(workshop_jobs_a_minute=1).client
    assert [client.get("/api/workshop/standard.pdf").content[:4] for _ in range(2)] == [b"%PDF"] * 2
    assert client.post("/api/workshop/print", json={"cards": STANDARD}).status_code == 429


def test_a_study_that_takes_too_long_is_stopped(serving):
    told = serving(workshop_seconds=0.2).client.post(
        "/api/workshop/balance", json={"cards": STANDARD}
    )
    assert json.loads(told.text.split("data: ")[-1])["refused"]["code"] == "too-long"


def errands_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def gone(processes):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        try:
            if all(
                not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in processes
            ):
                return True
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.02)
    return False


@pytest.mark.parametrize("hosted", [True, False])
def test_a_study_gives_way_to_games_and_ends_with_its_connection_or_server(tmp_path, hosted):
    with Server(tmp_path, hosted=hosted, workshop_effort=100) as server:
        api = httpx2.Client(base_url=f"{server.url}api", timeout=60)

        def study():
            return api.stream("POST", "/workshop/balance", json={"cards": STANDARD})

        with study() as first:
            lines = first.iter_lines()
            assert "progress" in next(lines)
            working = errands_of(server)
            assert {process.nice() for process in working} == {
                min(psutil.Process().nice() + 10, 19)
            }
            with study() as second:
                assert second.status_code == 429
            assert api.post("/games", json={"opponent": "greedy"}).is_success
            assert api.post(
                "/workshop/export", json={"cards": STANDARD, "format": "csv"}
            ).is_success
        assert gone(working)
        with study() as third:
            lines = third.iter_lines()
            assert "progress" in next(lines)
            working = errands_of(server)
            server.process.kill()
            assert gone(working)
        api.close()
        assert "Traceback" not in server.log


def updates_of(client, **asked):
    told = client.post("/api/workshop/balance", json=asked).text
    return [json.loads(line[6:]) for line in told.splitlines() if line.startswith("data: ")]


def test_a_live_study_gives_readings_that_sharpen(monkeypatch):
    monkeypatch.setattr(page_study, "_READING_SECONDS", -1)
    asked = {"cards": STANDARD, "rules": {}, "against": None, "depth": "live", "effort": 0.02}
    going = []
    last = page_study.run_study(
        asked | {"jobs": 1, "checkpoints": None}, lambda **update: going.append(update)
    )
    first, final = (
        next(each["reading"] for each in going if "reading" in each),
        last["reading"],
    )
    assert (first["is_checked"], final["is_checked"]) == (False, True)
    assert first["games"] < final["games"]
    assert len(final["cards"]) == 9
    assert first["cards"][4]["worth"][1] > final["cards"][4]["worth"][1]


def test_a_study_compares_two_versions_and_tells_its_first_report_early(serving):
    client = serving(workshop_effort=0.02).client
    other = STANDARD | {"cards": [each | {"cost": 0} for each in STANDARD["cards"]]}
    *going, last = updates_of(client, cards=STANDARD, against=other)
    (first,) = (each["report"] for each in going if "report" in each)
    assert "Turns in a game" in first["en"]
    assert ["A second opinion" in each["en"] for each in (first, last["done"])] == [False, True]
    assert "with the other version" in last["done"]["en"]
    wrong = client.post("/api/workshop/balance", json={"cards": STANDARD, "against": {"cards": 1}})
    assert wrong.status_code == 422


def test_a_network_beside_a_saved_set_plays_it(api, untrained, tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "network-2.safetensors"
    shadows = read_network(sample).design.cards.to_dict()
    api.client.put("/api/mine/sets/set-a", json={"cards": shadows})

    def asked(**more):
        return api.client.post(
            "/api/mine/sets/set-a/network", json={"cards": shadows, **more}
        ).json()

    def is_untrained():
        game = api.client.post("/api/games", json={"opponent": "master", "cards": shadows}).json()
        path, token = (
            f"/api/games/{game['id']}/setting",
            {"Authorization": f"Bearer {game['token']}"},
        )
        return api.client.get(path, headers=token).json()["untrained"]

    assert (asked()["is_trained"], is_untrained()) == (False, True)
    _, _, cards, start, out = shlex.split(asked()["command"])
    assert (load_cards(cards), start) == (CardSet.from_dict(shadows), "--from=general")
    out = Path(out.removeprefix("--out="))
    out.write_bytes(b"cut short")
    assert "not a network file" in asked()["notes"][0]["en"]
    shutil.copy(sample, out)
    assert (asked()["is_trained"], asked()["notes"], is_untrained()) == (True, [], False)
    changed = asked(rules={"ties": "defender"})
    assert (changed["is_trained"], "--rule=ties=defender" in changed["command"]) == (False, True)
    api.client.delete("/api/mine/sets/set-a")
    assert list(out.parent.iterdir()) == []
