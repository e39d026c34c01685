from types import SimpleNamespace

import pytest

from samurai_duel import play_match
from samurai_duel.series import processes, workers
from samurai_duel.workshop.lab import runners
from samurai_duel.workshop.lab.open_runner import open_runner


class StartedError(Exception):
    pass


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))


def test_the_labs_runner_keeps_to_what_windows_allows(monkeypatch):
    def executor(jobs, *_):
        raise StartedError(jobs)

    monkeypatch.setattr(runners, "ProcessPoolExecutor", executor)
    with open_runner(128) as runner, pytest.raises(StartedError, match=r"^61$"):
        next(runner.play(None, range(500)))


def test_a_match_keeps_to_what_windows_allows(monkeypatch):
    stopped = []
    idle = SimpleNamespace(give=lambda _: False, stop=lambda: stopped.append(True))
    monkeypatch.setattr(workers, "_Worker", lambda _: idle)
    play_match("greedy", "greedy", 500, jobs=128)
    assert len(stopped) == 61
