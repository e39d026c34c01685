"""From a fresh clone with empty caches to the first game, beside the last release.

python -m benchmarks.first_start [ROUNDS]. Exits with status 1 if this version is slower.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2

from benchmarks.release import COMMIT, ROOT
from benchmarks.report import report
from tests.servers import Server


def seconds_to_a_game(commit: str) -> float:
    with tempfile.TemporaryDirectory() as name:
        clone = Path(name, "clone")
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
        caches = "PIP_NO_CACHE_DIR=1", f"npm_config_cache={name}/npm"
        play = "env", "-u", "PYTHONPATH", *caches, clone / "scripts" / "play"
        began = time.perf_counter()
        with Server(Path(name, "data"), program=play) as server:
            httpx2.post(f"{server.url}api/games", json={"opponent": "novice"}).raise_for_status()
            return time.perf_counter() - began


if __name__ == "__main__":
    ratios = []
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 3):
        old, new = seconds_to_a_game(COMMIT), seconds_to_a_game("HEAD")
        print(f"{COMMIT}: {old:.0f} s; now: {new:.0f} s", flush=True)
        ratios.append(new / old)
    sys.exit(report([("Our time over the release's", statistics.median(ratios), 1)]))
