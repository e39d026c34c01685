"""Packs what the worker imports, as bytecode. It runs inside Pyodide, whose bytecode that is."""

import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from modulefinder import ModuleFinder
from pathlib import Path

_ENTRY = "samurai_duel.browser.worker"
_DATA = (".so", ".toml", ".tsv", ".json", ".mo", ".safetensors", ".bin")
# They are named only on paths that the game never takes, and would bring many more with them.
_NEVER = (
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "concurrent.futures.interpreter"),
    *("concurrent.futures.process", "ctypes", "doctest", "email", "ftplib", "http"),
    *(
        "importlib.metadata",
        "multiprocessing",
        "pdb",
        "pickle",
        "pprint",
        "pydoc",
        "ssl",
        "tarfile",
        "tracemalloc",
    ),
    *("unittest", "urllib", "webbrowser", "xml"),
    *("samurai_duel.formats.workbooks", "samurai_duel.series.workers"),
)


def pack(packages: Path, at_start: Iterable[str], out: Path) -> None:
    """`at_start` are the modules that Pyodide itself imports."""
    library = out / "library"
    with zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as stock:
        stock.extractall(library)
    compiled = {file: file.read_bytes() for file in packages.rglob("*.so")}
    for file in compiled:  # or the finder would take them for their sources
        file.unlink()
    finder = ModuleFinder([str(packages), str(library)], excludes=list(_NEVER))
    for name in (_ENTRY, "samurai_duel._pickle_aliases", *at_start):
        try:
            finder.import_hook(name)
        except ImportError:  # it is built in
            continue
    found = {Path(file) for each in finder.modules.values() if (file := vars(each)["__file__"])}
    found |= set(library.glob("encodings/*.py"))  # chardet looks them all up
    sources = {file for file in found if file.with_suffix(".so") not in compiled}
    data = {file: file.read_bytes() for file in packages.rglob("*") if file.suffix in _DATA}
    files = {file.with_suffix(".pyc"): _bytecode(file) for file in sources} | data | compiled
    for name, root in (("library", library), ("packages", packages)):
        with zipfile.ZipFile(out / f"{name}.zip", "w") as archive:
            for file in sorted(each for each in files if each.is_relative_to(root)):
                archive.writestr(zipfile.ZipInfo(str(file.relative_to(root))), files[file])


def _bytecode(source: Path) -> bytes:
    code = compile(source.read_bytes(), source.name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
