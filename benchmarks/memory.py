"""A long match's or study's peak memory against a short one's. Exits with status 1 if it has grown.

Needs Linux or macOS.
"""

import os
import subprocess
import sys

WORKS = (
    ("match random random", 10_000, 5_000_000),
    ("match search:20 random", 100, 10_000),
    (f"balance --bot search:2 --csv {os.devnull}", 200, 2_000),
)
MOST_GROWTH = 1.05


def peak_memory(work: str, games: int, jobs: int) -> int:
    """Of the command's largest process, in the system's own unit."""
    arguments = [*work.split(), "--games", str(games), "--jobs", str(jobs), "--json"]
    command = [sys.executable, "-m", "samurai_duel", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"samurai {' '.join(arguments)} failed.")
    return usage.ru_maxrss


def main() -> int:
    worst = 0.0
    for work, few, many in WORKS:
        for jobs in (1, 2):
            growth = peak_memory(work, many, jobs) / peak_memory(work, few, jobs)
            worst = max(worst, growth)
            print(f"{work}, {jobs} job(s), {many:,} games against {few:,}: {growth:.3f}")
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
