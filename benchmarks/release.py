"""The last release, installed from git beside this version, to measure both in one run."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMIT = "faedccb"
_ITS_OWN_DEPENDENCIES = ("limits==5.8.0", "Deprecated==1.3.1", "wrapt==2.5.2")


def released_python() -> tuple[str, ...]:
    """A command like `python`, in which `samurai_duel` is the release. Installs it if need be."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    if not folder.exists():
        install = ("pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--target")
        wanted = (f"git+{ROOT.as_uri()}@{COMMIT}", *_ITS_OWN_DEPENDENCIES)
        subprocess.run([sys.executable, "-m", *install, folder, *wanted], check=True)
    return "env", f"PYTHONPATH={folder}", sys.executable
