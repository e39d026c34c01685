"""One seed gives one report: on any number of cores, on a cluster, and through any mishap."""

import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest

from tests.servers import SAMURAI

STUDY = ("balance", "siege", "--games", "800", "--bot", "net", "--seed", "7", "--json")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def study(folder, *options):
    files = "--out", folder / "report.html", "--csv", folder / "games.csv"
    return running(
        *SAMURAI, *STUDY, *files, *options, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def outputs(process, folder):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return out, (folder / "report.html").read_bytes(), (folder / "games.csv").read_bytes()


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def checkpoints(folder):
    return list(folder.glob("data/studies/*.jsonl"))


@pytest.fixture(scope="module")
def on_one_core(tmp_path_factory):
    folder = tmp_path_factory.mktemp("one-core")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SAMURAI_DATA", str(folder / "data"))
        patch.setenv("LANGUAGE", "en")
        with study(folder, "--jobs", "1") as process:
            return outputs(process, folder)


def test_two_cores_of_which_one_is_killed(tmp_path, on_one_core):
    with study(tmp_path, "--jobs", "2") as process:
        wait_for(lambda: checkpoints(tmp_path))
        children = psutil.Process(process.pid).children()
        next(child for child in children if "spawn_main" in str(child.cmdline())).kill()
        assert outputs(process, tmp_path) == on_one_core
    assert checkpoints(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_stopped_and_run_again(tmp_path, on_one_core, stop):
    with study(tmp_path, "--jobs", "2") as process:
        wait_for(lambda: any(file.read_text().count("\n") > 2 for file in checkpoints(tmp_path)))
        process.send_signal(stop)
        _, err = process.communicate(timeout=60)
    assert "Traceback" not in err
    assert not (tmp_path / "games.csv").exists()
    checkpoint = min(checkpoints(tmp_path), key=lambda file: file.stat().st_mtime)
    checkpoint.write_bytes(checkpoint.read_bytes()[:-9])  # as a power cut leaves it
    with study(tmp_path, "--jobs", "1") as process:
        assert "Carrying on from an earlier run.\n" in process.stderr
        assert outputs(process, tmp_path) == on_one_core


def test_a_cluster_that_loses_a_worker(tmp_path, on_one_core):
    dask = Path(sys.executable).with_name("dask")
    private = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    card = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(*command):
            return stack.enter_context(running(dask, *command, *private, stderr=subprocess.DEVNULL))

        start("scheduler", "--port", "0", "--scheduler-file", card)
        address = json.loads(wait_for(lambda: card.exists() and card.read_text()))["address"]
        worker = "worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path
        doomed = start(*worker)
        process = stack.enter_context(study(tmp_path, "--scheduler", address))
        wait_for(lambda: checkpoints(tmp_path))
        doomed.kill()
        assert process.poll() is None
        start(*worker)
        assert outputs(process, tmp_path) == on_one_core
