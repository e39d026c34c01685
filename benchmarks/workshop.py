"""Whether a hosted server's heavy jobs hold its games up: a move's time with them and without."""

import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import httpx2

from benchmarks.report import report
from samurai_duel import CardSet
from tests.servers import Server

MOVES = 1500


def move_times(api: httpx2.Client) -> list[float]:
    """In milliseconds."""
    times: list[float] = []
    while len(times) < MOVES:
        seating = api.post("/games", json={"opponent": "local"}).json()
        path, seat = f"/games/{seating['id']}", {"Authorization": f"Bearer {seating['token']}"}
        state = api.get(path, headers=seat).json()
        while legal := state["view"]["legal"]:
            move, began = {"version": state["version"], "action": legal[0]}, time.perf_counter()
            api.post(f"{path}/actions", json=move, headers=seat).raise_for_status()
            times.append(1000 * (time.perf_counter() - began))
            state = api.get(path, headers=seat).json()
    return times


def print_until(stop: threading.Event, url: str, asked: object) -> None:
    while not stop.is_set():
        httpx2.post(f"{url}/workshop/print", json=asked, timeout=120).raise_for_status()


def main() -> int:
    asked, stop = {"cards": CardSet.standard().to_dict()}, threading.Event()
    limits = {"workshop_effort": 100, "workshop_jobs_a_minute": 1000, "requests_a_second": 10**6}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), hosted=True, **limits) as server,
        httpx2.Client(base_url=f"{server.url}api", timeout=120) as api,
    ):
        idle = move_times(api)
        printer = threading.Thread(target=print_until, args=(stop, f"{server.url}api", asked))
        with api.stream("POST", "/workshop/balance", json=asked) as study:
            lines = study.iter_lines()
            next(lines)
            printer.start()
            busy = move_times(api)
            stop.set()
            printer.join()
    for title, times in (("idle", idle), ("with a study and PDFs", busy)):
        print(f"{title}: median {statistics.median(times):.1f} ms")
    slowest = [statistics.quantiles(times, n=100)[-1] for times in (idle, busy)]
    print(f"99th percentile: {slowest[0]:.1f} ms idle, {slowest[1]:.1f} ms busy")
    return report(
        [("Median move, busy over idle", statistics.median(busy) / statistics.median(idle), 2)]
    )


if __name__ == "__main__":
    sys.exit(main())
