"""Choosing where rounds are played."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from samurai_duel.formats import optional_libraries
from samurai_duel.workshop.lab.runners import Processes, Runner, ThisProcess


@contextmanager
def open_runner(jobs: int, scheduler: str | None = None) -> Iterator[Runner]:
    if scheduler is not None:
        optional_libraries.require("cluster", "distributed")
        from samurai_duel.workshop.lab.cluster import Cluster  # noqa: PLC0415

        with closing(Cluster(scheduler)) as cluster:
            yield cluster
    elif jobs > 1:
        with closing(Processes(jobs)) as processes:
            yield processes
    else:
        yield ThisProcess()
