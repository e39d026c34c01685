"""The package as users get it: built from git, with and without a compiler."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx2
import pytest

from samurai_duel import COMPILED
from tests.playthroughs import digest_of_many_games
from tests.servers import Server

ROOT = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip", "--quiet")


def output(*command, **options):
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture
def sources(tmp_path):
    """A repository with what git tracks, and nothing that an earlier build left."""
    copy = tmp_path / "sources"
    listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for step in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Sources"]):
        output("git", *step, cwd=copy)
    return copy


def install(what, folder, **environment):
    """Build a wheel, and install it where only the game's libraries are to be had besides."""
    build = (
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "--no-cache-dir",
        "-w",
        folder / "wheels",
    )
    output(*PIP, *build, what, env=os.environ | environment)
    venv.create(folder / "venv", symlinks=True)
    python = folder / "venv" / "bin" / "python"
    output(*PIP, "--python", python, "install", "--no-deps", *(folder / "wheels").iterdir())
    (packages,) = (folder / "venv").glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return python.parent


def assert_plays(programs, engine, folder):
    assert f"({engine} engine)" in output(programs / "samurai", "--version", cwd=folder)
    command = programs / "samurai", "play", "--bot", "net", "--lang", "fa"
    played = output(*command, input="rules\n" + "1\n" * 2000, cwd=folder)
    assert "قوانین خانگی" in played
    assert "برنده شد" in played
    server = Server(folder / "data", program=[programs / "samurai"])
    try:
        script = re.search(r'src="(.*?)"', httpx2.get(server.url).text)[1]
        assert "دوئل سامورایی" in httpx2.get(server.url + script).text
        assert httpx2.post(f"{server.url}api/games", json={"opponent": "expert"}).is_success
    finally:
        server.kill()


def test_ci_runs_the_compiled_engine():
    assert COMPILED or not os.environ.get("SAMURAI_REQUIRE_COMPILED")


def test_a_wheel_from_a_git_url_plays_from_any_folder(sources, tmp_path):
    programs = install(f"git+{sources.as_uri()}", tmp_path, CFLAGS="-O0")  # quicker to build
    shutil.rmtree(sources)
    assert_plays(programs, "compiled" if COMPILED else "uncompiled", tmp_path)
    for command in ("cards new my.xlsx --from clans", "balance my.xlsx --games 4", "print my.xlsx"):
        output(programs / "samurai", *command.split(), cwd=tmp_path)
    assert (tmp_path / "samurai.pdf").read_bytes().startswith(b"%PDF")


def test_with_no_compiler_it_runs_uncompiled_with_the_same_results(sources, tmp_path):
    programs = install(sources, tmp_path, CC="no-such-compiler", SAMURAI_REQUIRE_COMPILED="")
    assert_plays(programs, "uncompiled", tmp_path)
    code = "from tests.playthroughs import *; print(digest_of_many_games())"
    assert output(programs / "python", "-c", code, cwd=sources).strip() == digest_of_many_games()
    stories = [f"tests/engine/test_{name}.py" for name in ("effects", "refusals", "playthroughs")]
    stories += ["tests/network/test_files.py::test_a_named_network_plays_its_own_cards"]
    stories += ["tests/network/test_files.py::test_format_1_opens_whole_and_thinks_as_it_did"]
    stories += ["tests/rl/test_vector.py", "-k", "not twins and not threads and not sampled"]
    assert " passed" in output(programs / "python", "-m", "pytest", "-q", *stories, cwd=sources)


def test_importing_the_package_loads_no_other_library():
    code = (
        "import sys; before = set(sys.modules); import samurai_duel; "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(output(sys.executable, "-c", code).split()) - sys.stdlib_module_names
    assert {name for name in loaded if "cython" not in name} == {"samurai_duel"}
