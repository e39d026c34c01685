"""Private instances of the programs that a host runs beside the game, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

DEPLOY = Path(__file__).parents[1] / "deploy"
NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}:/usr/sbin")


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {name} installed.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.03)
    return found


class Postgres:
    @staticmethod
    def programs():
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        return found and Path(found).parent

    def __init__(self):
        self._folder = tempfile.mkdtemp(prefix="samurai-postgres-")
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._port, self._numbers = free_port(), itertools.count()
        self._address = f"postgresql://samurai@127.0.0.1:{self._port}"
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=samurai", "--encoding=UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs() / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )

    def start(self):
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''")

    def stop(self):
        """With no warning to its clients, as in a crash."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _execute(self, statement):
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    def new_database(self, encoding="UTF8"):
        name = f"games{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding} LOCALE 'C'")
        return f"{self._address}/{name}"

    def drop_databases(self):
        """After a crash it syncs every file that it has, some 300 for each database."""
        for (name,) in self._execute("SELECT datname FROM pg_database WHERE datname LIKE 'games%'"):
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers on them."""
        first = int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])
        processes = [first, *(pid for (pid,) in self._execute("SELECT pid FROM pg_stat_activity"))]

        def send(number):
            for pid in processes:
                with suppress(ProcessLookupError):  # the one that listed them
                    os.kill(pid, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)


@contextmanager
def nginx(folder, port, upstream_port, locations=None):
    """By default the shipped configuration, beside a location that many sites have."""
    require(NGINX, "nginx")
    shipped = (DEPLOY / "nginx.conf").read_text() + r"location ~* \.(js|css)$ { expires 1d; }"
    ours = (locations or shipped).replace("8612", str(upstream_port))
    paths = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}\n"
        f"http {{ access_log access.log; {paths} server {{ listen 127.0.0.1:{port};\n{ours}\n}} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((folder / "pid").exists)
            yield
        finally:
            process.terminate()
