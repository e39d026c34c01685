import io
import signal
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from samurai_duel.bots import network_choice
from samurai_duel.cli.main import run
from tests.programs import Postgres, require

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the processes that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path, monkeypatch):
    monkeypatch.setenv("SAMURAI_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "SAMURAI_PROGRAM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture(autouse=True)
def _no_check_of_the_network(request, monkeypatch):
    """It plays games for each new set, which would double the time of the tests of random sets."""
    if "real_check" not in request.fixturenames:
        monkeypatch.setattr(network_choice, "_lead_over_search", lambda *_: 0)


@pytest.fixture
def real_check():
    """In this process too, the general network is checked against search."""


@pytest.fixture
def untrained(monkeypatch):
    """In this process, the general network is found not to help."""
    monkeypatch.setattr(network_choice, "_lead_over_search", lambda *_: -1)


@pytest.fixture(scope="session")
def _postgres():
    require(Postgres.programs(), "PostgreSQL")
    with Postgres() as instance:
        yield instance


@pytest.fixture
def postgres(_postgres):
    yield _postgres
    _postgres.drop_databases()


@pytest.fixture(params=["sqlite", "postgres"])
def database_address(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite")
    return request.getfixturevalue("postgres").new_database()


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def samurai(capfd, monkeypatch, tmp_path):
    """Runs the command in an empty folder, with these lines typed."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            run([str(argument) for argument in arguments])
        return Ran(stop.value.code, *capfd.readouterr())

    return command
