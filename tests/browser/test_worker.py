"""The worker's Python, run natively, with a dictionary in place of IndexedDB."""

import json
from pathlib import Path

import pytest

from samurai_duel.browser import worker
from samurai_duel.browser.saves import write_save
from samurai_duel.coach import hints, review
from samurai_duel.coach.puzzles import puzzles
from samurai_duel.engine.notation import notation_of
from samurai_duel.session import service
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.table.setup import Setup
from tests.stories import blundered
from tests.twins import twins

SAMPLES = Path(__file__).parents[1] / "samples"


class Browser:
    def __init__(self):
        self.saves, self.summaries = {}, {}

    def answer(self, name, **values):
        """Each call has a new worker, as after a crash."""
        worker._latest = None
        read = {}
        while "needs" in (
            answer := json.loads(worker.call(name, json.dumps(values), json.dumps(read)))
        ):
            read[answer["needs"]] = self.saves.get(answer["needs"])
        for key, record in answer.pop("records", {}).items():
            self.saves[key] = record["save"]
            if "summary" in record:
                self.summaries[key] = record["summary"]
        return answer

    def __call__(self, name, **values):
        return self.answer(name, **values)["result"]

    def play(self, game_id, moves):
        for _ in range(moves):
            state = self("bot_turn", id=game_id, since=-1)
            if state["view"]["legal"]:
                self(
                    "act", id=game_id, version=state["version"], actions=state["view"]["legal"][:1]
                )
        return self("bot_turn", id=game_id, since=-1)

    def import_game(self, data, folder):
        (folder / "upload").write_text(json.dumps(data))
        return self("import_game", path=str(folder / "upload"))


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 60)
    monkeypatch.setattr(review, "EFFORT", 60)
    return Browser()


def test_a_save_brings_back_the_same_state_after_take_backs(browser):
    game_id = browser("create", opponent="greedy", first=0)
    for _ in range(3):
        version = browser.play(game_id, 6)["version"]
        answered = browser("take_back", id=game_id, version=version)
        assert browser("state", id=game_id, since=version) == answered
        assert answered["reset"] == version + 1
    last = browser.play(game_id, 400)
    assert last["view"]["result"] == browser("export", id=game_id)["record"]["result"] is not None


def test_a_call_that_changes_nothing_or_is_refused_stores_nothing(browser):
    game_id = browser("create", opponent="local")
    before = dict(browser.saves)
    browser("state", id=game_id, since=-1)
    error = browser.answer("act", id=game_id, version=0, actions=["skip", "skip"])["error"]
    assert error["code"] == "wrong-step"
    assert set(error["lines"][0]) == {"en", "fa"}
    assert (
        browser.answer("act", id=game_id, version=5, actions=["skip"])["error"]["code"] == "stale"
    )
    assert browser.saves == before


def test_a_damaged_or_newer_save_is_refused_and_left(browser):
    game_id = browser("create", opponent="local")
    newer = browser.saves[game_id].replace('"format":1', '"format":2', 1)
    for save, words in ((newer, "format"), (newer[:50], "failed")):
        browser.saves[game_id] = save
        assert words in browser.answer("resign", id=game_id, since=0)["error"]["lines"][0]["en"]
        assert browser.saves[game_id] == save


@pytest.mark.parametrize("opponent", ["greedy", "local", "teacher", "puzzle"])
def test_a_running_game_goes_through_a_backup_as_it_was(browser, opponent, tmp_path):
    puzzle = next(iter(puzzles()))
    game_id = browser("create", opponent=opponent, puzzle=puzzle, counter=True)
    before = browser.play(game_id, 1)
    restored = browser.import_game(browser("back_up", id=game_id), tmp_path)
    assert browser("state", id=restored, since=-1) == before
    assert browser("setting", id=restored) == browser("setting", id=game_id)
    one, other = (browser.summaries[each] for each in (game_id, restored))
    assert other == one | {"id": restored, "updated": pytest.approx(one["updated"], abs=1e-3)}


def test_a_review_comes_in_steps_with_its_results_so_far(browser, tmp_path):
    game_id = browser.import_game(blundered().record(), tmp_path)
    updates = [browser("review_step", id=game_id, seat=0)]
    while "done" not in updates[-1]:
        updates.append(browser("review_step", id=game_id, seat=0))
    *_, last = (each["so_far"] for each in updates if "so_far" in each)
    assert last["mistakes"] == updates[-1]["done"]["mistakes"] != []


def test_twins_get_the_same_answers_and_summaries(browser):
    def all_told(game):
        setup = Setup("greedy", {"position": game.position()}, game.cards, game.rules, counter=True)
        stored = service.start(store := MemoryStore(), setup, id="twin")
        browser.saves["twin"] = write_save(stored, store.log("twin", -1, 0))
        told = [browser.answer(name, id="twin") for name in ("setting", "odds", "hint", "replay")]
        told += [browser.answer("export", id="twin"), browser.answer("retry", id="twin", index=0)]
        told += [browser.answer("review_step", id="twin", seat=1)]
        told += [state := browser("state", id="twin", since=-1)]
        illegal = sorted(set(notation_of(game.cards).names) - set(state["view"]["legal"]))
        told += [browser.answer("act", id="twin", version=0, actions=[each]) for each in illegal]
        return told, browser.summaries["twin"] | {"updated": 0}

    pairs = [pair for seat, *pair in twins(0, every=20) if seat == 0][:4]
    assert pairs
    for one, other in pairs:
        assert all_told(one) == all_told(other)


def test_saves_of_format_1_open_whole(browser):
    sample = json.loads((SAMPLES / "app-database-1.json").read_text(encoding="utf-8"))
    browser.saves = sample["saves"]
    for game_id, summary in sample["summaries"].items():
        view = browser("state", id=game_id, since=-1)["view"]
        assert [side["points"] for side in view["sides"]] == summary["points"]
        assert (view["turn"], view["result"]) == (summary["turn"], summary["result"])


@pytest.mark.parametrize(
    ("name", "more"), [("import_game", {}), ("import_set", {"name": "a.json"})]
)
def test_a_backup_given_to_another_reader_is_told_where_to_go(name, more):
    asked = json.dumps({"path": str(SAMPLES / "app-backup-1.json"), **more})
    (line,) = json.loads(worker.call(name, asked, "{}"))["error"]["lines"]
    assert "under My games" in line["en"]
