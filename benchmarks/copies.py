"""A copy of the project to break or to build differently."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@contextmanager
def uncompiled_copy() -> Iterator[Path]:
    """With the built page and catalogue. Put its `src` on PYTHONPATH to use it."""
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    with tempfile.TemporaryDirectory() as folder:
        for name in {Path(each).parts[0] for each in tracked} - {"web"}:
            if (ROOT / name).is_dir():
                built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
                shutil.copytree(ROOT / name, Path(folder, name), ignore=built)
            else:
                shutil.copy(ROOT / name, folder)
        yield Path(folder)
