"""Run the last release's documented examples, commands and HTTP calls against this version.

The tests keep small samples of these. This takes them all from the release itself.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.release import COMMIT, ROOT, released_python
from tests.released_calls import shapes_at
from tests.servers import SAMURAI, Server


def lost_from_http(folder: Path) -> set[str]:
    shapes: list[set[str]] = []
    for name, program in (("old", (*released_python(), "-m", "samurai_duel")), ("new", SAMURAI)):
        with Server(folder / name, program=program, workshop_effort=0.001) as server:
            shapes.append(shapes_at(server.url))
    print(f"The release's answers have {len(shapes[0]):,} fields and statuses.")
    return shapes[0] - shapes[1]


def manual_still_works(folder: Path) -> bool:
    """The test of the docs reads the pages beside it, so a copy of it reads the release's."""
    archive = ("git", "archive", "--output", folder / "docs.zip", COMMIT, "README*.md", "docs")
    subprocess.run(archive, cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "docs.zip", folder)
    (folder / "old_tests").mkdir()
    test = shutil.copy(ROOT / "tests" / "test_docs.py", folder / "old_tests")
    options = ("-q", "-p", "tests.conftest", "-k", "examples_run or commands_work")
    return not subprocess.call([sys.executable, "-m", "pytest", *options, test], cwd=ROOT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lost = lost_from_http(Path(scratch))
        print(*sorted(lost) or ["None of them is lost."], sep="\n")
        sys.exit(not manual_still_works(Path(scratch)) or bool(lost))
