"""Make the project's environment if it is missing or stale, then play or test in it."""

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
BUILD_INPUTS = (
    "pyproject.toml",
    "setup.py",
    "requirements.txt",
    "docs/rules*.md",
    "src/**/*.pxd",
    "src/**/*.h",
    "src/**/*.po",
)
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports", "--no-logo"),
)


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(os.fsencode(file) + file.read_bytes())
    return digest.hexdigest()


def build_inputs() -> set[Path]:
    files = {file for pattern in BUILD_INPUTS for file in ROOT.glob(pattern)}
    files -= {ROOT / "src/samurai_duel/engine/codes.pxd"}  # the build writes it from codes.py
    compiled = {file.with_suffix(".py") for file in files if file.suffix == ".pxd"}
    return files | compiled | {ROOT / "src/samurai_duel/engine/codes.py"}


def build_state() -> str:
    """Changes when a source does, and when something that the build made is deleted."""
    made = [file for kind in ("so", "pyd", "mo") for file in ROOT.glob(f"src/**/*.{kind}")]
    return f"{fingerprint(build_inputs())} {len(made)}"


def is_stamped(step: str, state: str) -> bool:
    stamp = ENVIRONMENT / f"{step}.stamp"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == state


def stamp(step: str, state: str) -> None:
    (ENVIRONMENT / f"{step}.stamp").write_text(state, encoding="utf-8")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def install(*arguments: str) -> None:
    command = (*PIP_INSTALL, *arguments)
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The set-up failed: see pip's message above. The first run needs the network.")


def make_environment() -> None:
    # An environment holds absolute paths, so a folder that has moved needs a new one.
    state = f"{str(ROOT)!a} {sys.version_info[:2]}"
    if is_stamped("python", state) and any(file.exists() for file in PROGRAMS.glob("python*")):
        return
    say("Making a Python environment in .venv ...")
    try:
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Can't make {ENVIRONMENT}: {error}\nOn Debian or Ubuntu, install python3-venv.")
    stamp("python", state)


def prepare(requirements: Sequence[str]) -> None:
    make_environment()
    for name in requirements:
        state = fingerprint([ROOT / name])
        if not is_stamped(name, state):
            say(f"Installing {name} ...")
            install("--requirement", name)
            stamp(name, state)
    if not is_stamped("build", build_state()):
        say("Building the engine. This takes a minute, and only when its sources change ...")
        install("--no-build-isolation", "--no-deps", "--editable", ".")
        stamp("build", build_state())


def play(arguments: Sequence[str]) -> int:
    prepare(["requirements.txt"])
    command = [PYTHON, "-P", "-m", "samurai_duel", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def test(arguments: Sequence[str]) -> int:
    """With arguments, which go to pytest, the static checks are left out."""
    prepare(["requirements.txt", "requirements-dev.txt"])
    commands = [*(() if arguments else CHECKS), ("pytest", *(arguments or ["-n", "auto"]))]
    failed = []
    for program, *options in commands:
        say(f"$ {' '.join([program, *options])}")
        if subprocess.call([PROGRAMS / program, *options], cwd=ROOT):
            failed.append(program)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


if __name__ == "__main__":
    commands = {"play": play, "test": test}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit("Usage: python scripts/launch.py play|test [ARGUMENTS]")
    try:
        sys.exit(commands[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
