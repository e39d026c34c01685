"""A long match's peak memory against a short one's. Exits with status 1 if it has grown.

Needs Linux or macOS.
"""

import os
import subprocess
import sys

MATCHES = (("random", 10_000, 5_000_000), ("search:20", 100, 10_000))
MOST_GROWTH = 1.05


def peak_memory(bot: str, games: int, jobs: int) -> int:
    """Of the command's largest process, in the system's own unit."""
    match = ["match", bot, "random", "--games", str(games), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-m", "samurai_duel", *match]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"samurai {' '.join(match)} failed.")
    return usage.ru_maxrss


def main() -> int:
    worst = 0.0
    for bot, few, many in MATCHES:
        for jobs in (1, 2):
            growth = peak_memory(bot, many, jobs) / peak_memory(bot, few, jobs)
            worst = max(worst, growth)
            print(f"{bot}, {jobs} job(s), {many:,} games against {few:,}: {growth:.3f}")
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
