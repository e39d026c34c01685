"""Install the last commit in each documented way, with empty caches, and play it in a browser.

python -m benchmarks.installs [PYTHON] [WAY ...]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.copies import ROOT
from tests.browsers import PHONE, Player, launch
from tests.servers import Server

MOST_SECONDS = 120
EXTRAS = ("numpy", "scipy", "torch", "typst", "openpyxl", "psycopg", "pettingzoo", "cython")
BUILD_SDIST = "import sys; from build_support import backend; backend.build_sdist(sys.argv[1])"
GIT_URL = f"git+{ROOT.as_uri()}"

PipInstall = tuple[list[str | Path], dict[str, str]]  # its arguments and variables


def run(*command: str | Path, cwd: Path, **variables: str) -> str:
    caches = {"PIP_NO_CACHE_DIR": "1", "npm_config_cache": str(cwd / "npm-cache")}
    environment = os.environ | caches | variables
    return subprocess.check_output(command, cwd=cwd, env=environment, text=True)


def source_archive(folder: Path, pip: Path) -> PipInstall:
    run("git", "clone", "--quiet", ROOT, "clone", cwd=folder)
    run(sys.executable, "-c", BUILD_SDIST, folder, cwd=folder / "clone")
    shutil.rmtree(folder / "clone")
    return [*folder.glob("*.tar.gz")], {}


def git_url_with_no_node_or_compiler(folder: Path, pip: Path) -> PipInstall:
    (programs := folder / "programs").mkdir()
    for name in ("git", "sh", "uname"):
        (programs / name).symlink_to(shutil.which(name) or name)
    return [GIT_URL], {"PATH": str(programs)}


def folder_of_wheels(folder: Path, pip: Path) -> PipInstall:
    run(pip, "wheel", "--quiet", "--wheel-dir", "wheels", GIT_URL, cwd=folder)
    return ["--no-index", "--find-links", "wheels", "samurai-duel"], {}


WAYS: dict[str, Callable[[Path, Path], PipInstall]] = {
    "archive": source_archive,
    "bare": git_url_with_no_node_or_compiler,
    "offline": folder_of_wheels,
}


def play_a_game(samurai: Path, folder: Path) -> None:
    server = Server(folder / "data", program=[samurai])
    try:
        with sync_playwright() as playwright:
            page = launch(playwright).new_page(**PHONE, locale="fa-IR", reduced_motion="reduce")
            page.goto(server.url)
            page.click('[data-opponent="master"]')
            Player(page).play_on()
            page.click('[data-does="review"]')
            page.wait_for_selector(".graph", timeout=120_000)
    finally:
        server.kill()


def works(way: str, python: str, folder: Path) -> bool:
    run(python, "-m", "venv", "venv", cwd=folder)
    pip, samurai = folder / "venv/bin/pip", folder / "venv/bin/samurai"
    arguments, variables = WAYS[way](folder, pip)
    began = time.perf_counter()
    run(pip, "install", "--quiet", *arguments, cwd=folder, **variables)
    seconds = time.perf_counter() - began
    installed = {line.split("=")[0] for line in run(pip, "freeze", cwd=folder).lower().split()}
    extras = sorted(installed & set(EXTRAS))
    play_a_game(samurai, folder)
    version = run(samurai, "--version", cwd=folder).strip()
    print(f"{way}: {version} in {seconds:.0f} s, with the extras {extras}", flush=True)
    return seconds < MOST_SECONDS and not extras


if __name__ == "__main__":
    python, *ways = sys.argv[1:] or [sys.executable]
    met = True
    for way in ways or WAYS:
        with tempfile.TemporaryDirectory() as name:
            met &= works(way, python, Path(name))
    sys.exit(not met)
