"""Make the project's environment if it is missing or stale, then play, test or build in it."""

import hashlib
import os
import platform
import re
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import tomllib
import venv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
GAME = "requirements.txt"
BUILD_TOOLS = ("cython", "setuptools")
WORKSHOP = "requirements-workshop.txt"
SITE = "requirements-site.txt"
TRAINING = "requirements-train.txt"
PURE_SOURCE = "http-ece"  # it has no wheel, and nothing to compile
ENGINE_INPUTS = ("pyproject.toml", "setup.py", GAME, "src/**/*.pxd*", "src/**/*.h")
ENGINE_OUTPUTS = ("src/**/*.so", "src/**/*.pyd")
ASSET_INPUTS = (
    "build_support/*.py",
    "docs/rules*.md",
    "src/**/templates/*.css",
    "src/**/*.po",
    "src/**/*.tsv",
    "web/package-lock.json",
    "web/build/*",
    "web/src/**/*.*",
)
ASSET_OUTPUTS = ("src/**/*.mo", "src/samurai_duel/server/page/*", "src/**/assets/*")
GENERATED = ("codes.pxd", "state.pxd", "schema.d.ts")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports", "--no-logo"),
    ("python", "-m", "scripts.check_page"),
)


class SetUpError(Exception):
    """Its text is the cause."""


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(os.fsencode(file) + file.read_bytes())
    return digest.hexdigest()


def matching(patterns: Iterable[str]) -> set[Path]:
    found = {file for pattern in patterns for file in ROOT.glob(pattern)}
    return {file for file in found if file.name not in GENERATED}


def engine_state() -> str:
    """Changes when a source does, and when something that the build made is deleted."""
    files = matching([*ENGINE_INPUTS, "src/**/codes.py", "src/**/limits.py", "src/**/state.py"])
    files |= {file.with_suffix(".py") for file in files if file.suffix == ".pxd"}
    return f"{fingerprint(files)} {len(matching(ENGINE_OUTPUTS))}"


def asset_state() -> str:
    return f"{fingerprint(matching(ASSET_INPUTS))} {len(matching(ASSET_OUTPUTS))}"


def is_stamped(step: str, state: str) -> bool:
    stamp = ENVIRONMENT / f"{step}.stamp"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == state


def stamp(step: str, state: str) -> None:
    (ENVIRONMENT / f"{step}.stamp").write_text(state, encoding="utf-8")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def build(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise SetUpError("the build stopped at the error above.")


def package_name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")


def lacking_a_wheel(requirements: Iterable[str]) -> str | None:
    """Install them all and compile nothing, or else install none and name one with no wheel."""
    log = ENVIRONMENT / "pip.log"
    log.write_bytes(b"")
    command = [
        *PIP_INSTALL,
        # Most modules are never imported, and Python caches those that are, unless told not to.
        "--compile" if sys.dont_write_bytecode else "--no-compile",
        "--only-binary=:all:",
        f"--no-binary={PURE_SOURCE}",
        f"--log={log}",
        *requirements,
    ]
    ran = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False
    )
    if not ran.returncode:
        return None
    unmatched = re.search(r"No matching distribution found for (\S+)", ran.stderr)
    if not unmatched:
        error = re.sub(r"(?m)^WARNING: .*\n", "", ran.stderr).strip()
        raise SetUpError(f"pip stopped with this error.\n{error}")
    # pip says the same of an index that it couldn't read, and only its log tells the two apart.
    logged = log.read_text(encoding="utf-8", errors="replace")
    if unread := re.search(r"Could not fetch URL (\S+): (?!404)(.*) - skipping", logged):
        raise SetUpError(f"pip can't reach {unread[1]} over the network.\n{unread[2]}")
    return package_name(unmatched[1])


def install_wheels(pins: Iterable[str]) -> None:
    """A pin with no wheel gives way to a version that has one. With none, the rest still go in."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ranges = [*project["dependencies"], *project["optional-dependencies"]["workshop"]]
    allowed = {package_name(each): each for each in ranges}
    wanted, missing = {package_name(pin): pin for pin in pins}, []
    while wanted and (name := lacking_a_wheel(wanted.values())):
        if "==" in wanted.get(name, ""):
            wanted[name] = allowed.get(name, name)
            continue
        missing.append(name)
        if not wanted.pop(name, None):  # one of the others needs it
            break
    if missing:
        names = ", ".join(dict.fromkeys(missing))
        here = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        raise SetUpError(f"there is no wheel of {names} for {here}. Another Python may have one.")


def pins_in(name: str) -> list[str]:
    return re.findall(r"(?m)^\w.*", (ROOT / name).read_text(encoding="utf-8"))


def install(name: str, *, optional: bool = False) -> None:
    state = fingerprint([ROOT / name])
    gave_up = f"{state} incomplete"
    if is_stamped(name, state) or (optional and is_stamped(name, gave_up)):
        return
    say(f"Installing {name} ...")
    try:
        install_wheels(pins_in(name))
    except SetUpError as error:
        if not optional:
            raise
        say(f"Not all of {name} was installed: {error}")
        say(f"The game plays without it. To try again, delete {ENVIRONMENT / name}.stamp")
        state = gave_up
    stamp(name, state)


def provide_node() -> None:
    assets = runpy.run_path(str(ROOT / "build_support" / "assets.py"))
    if not assets["has_node"]():
        install_wheels([assets["PACKAGED_NODE"]])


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


@contextmanager
def compiling_meanwhile() -> Iterator[None]:
    """Compile while pip downloads. The build proper reuses the result, and reports any error."""
    if is_stamped(GAME, fingerprint([ROOT / GAME])):
        yield
        return
    install_wheels(pin for pin in pins_in(GAME) if package_name(pin) in BUILD_TOOLS)
    command = [PYTHON, "setup.py", "build_ext", "--inplace"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT):
        yield


def prepare(*, needs_workshop: bool) -> None:
    make_environment()
    with compiling_meanwhile():
        install(GAME)
        install(WORKSHOP, optional=not needs_workshop)
    if not is_stamped("engine", engine_state()):
        say("Building the game. This can take a minute, and only when its sources change ...")
        provide_node()
        build(*PIP_INSTALL, "--no-build-isolation", "--no-deps", "--editable", ".")
        stamp("engine", engine_state())
        stamp("assets", asset_state())
    if not is_stamped("assets", asset_state()):
        say("Building the page ...")
        provide_node()
        build(PYTHON, "-m", "build_support.assets")
        stamp("assets", asset_state())


def provide_browser() -> None:
    """Playwright's own Chromium, if the machine has none. Without one, browser tests say so."""
    if not os.environ.get("SAMURAI_CHROMIUM") and not any(map(shutil.which, BROWSERS)):
        say("Installing Chromium for the browser tests ...")
        subprocess.call([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"])


def play(arguments: Sequence[str]) -> int:
    prepare(needs_workshop=False)
    command = [PYTHON, "-P", "-m", "samurai_duel", *arguments]
    os.environ.setdefault("SAMURAI_PROGRAM", f"py {sys.argv[0]} play")
    if os.name != "nt":
        os.execv(PYTHON, command)
    game = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the game gets Ctrl-C too, and needs time to end
    return game.wait()


def site(arguments: Sequence[str]) -> int:
    prepare(needs_workshop=False)
    install(SITE)
    provide_node()
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.call([PYTHON, "-P", "-m", "build_support.site", *arguments], env=environment)


def test(arguments: Sequence[str]) -> int:
    """With arguments, which go to pytest, the static checks are left out."""
    prepare(needs_workshop=True)
    install("requirements-dev.txt")
    install(SITE)
    if os.environ.get("CI"):
        install(TRAINING)
    provide_browser()
    commands = [
        *(() if arguments else CHECKS),
        ("pytest", *(arguments or ["-n", "auto", "--dist", "worksteal"])),
    ]
    failed = []
    for program, *options in commands:
        say(f"$ {' '.join([program, *options])}")
        if subprocess.call([PROGRAMS / program, *options], cwd=ROOT):
            failed.append(" ".join([program, *options]))
    if subprocess.call([PYTHON, "-c", "import torch"], stderr=subprocess.DEVNULL):
        say("Without PyTorch, training is not tested. On Linux it is several gigabytes.")
        say(f"To add it: {PYTHON} -m pip install -r {ROOT / TRAINING}")
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


if __name__ == "__main__":
    commands = {"play": play, "test": test, "site": site}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit("Usage: python scripts/launch.py play|test|site [ARGUMENTS]")
    try:
        sys.exit(commands[sys.argv[1]](sys.argv[2:]))
    except SetUpError as error:
        sys.exit(f"The set-up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
