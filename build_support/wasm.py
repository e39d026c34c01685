"""The compiled modules as WebAssembly for Pyodide. Zig compiles Cython's C, with no Emscripten.

They keep to CPython's limited API, so this Python's headers serve for Pyodide's newer one.
"""

import hashlib
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from build_support.assets import ROOT

_SOURCES, _GENERATED = ROOT / "src", ROOT / "build" / "cython"
_ZIG = (sys.executable, "-m", "ziglang")
# Zig would add extended constants, which older browsers refuse.
_FEATURES = ("mvp", "simd128", "bulk_memory", "sign_ext", "mutable_globals", "nontrapping_fptoint")
_COMPILER_FLAGS = (
    *("-target", "wasm32-wasi", f"-mcpu={'+'.join(_FEATURES)}", "-fPIC", "-O3", "-g0", "-w"),
    "-ffp-contract=off",  # as in the native build, so that both choose the same moves
    *("-DNDEBUG", "-DPy_LIMITED_API=0x030B0000", "-include", "string.h"),
)
_LINKER_FLAGS = ("-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s")
# In place of this machine's pyconfig.h.
_CONFIGURATION = {
    **{f"SIZEOF_{name}": 4 for name in ("INT", "LONG", "VOID_P", "SIZE_T", "WCHAR_T")},
    **{f"HAVE_{name}_H": 1 for name in ("ERRNO", "PTHREAD", "UNISTD", "WCHAR")},
    **{"SIZEOF_SHORT": 2, "SIZEOF_LONG_LONG": 8, "HAVE_SSIZE_T": 1, "_GNU_SOURCE": 1},
}


def compile_modules(package: Path) -> None:
    """Puts them into this copy of the package. They are compiled again only after a change."""
    subprocess.run(  # reading setup.py runs Cython
        [sys.executable, "setup.py", "--version"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL
    )
    sources = _c_files(package)
    headers = sorted(_SOURCES.rglob("*.h"))
    inputs = [*sources.values(), *headers, Path(__file__), ROOT / "requirements-site.txt"]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in inputs)).hexdigest()
    cache = ROOT / "build" / "wasm" / digest[:16]
    if not cache.exists():
        shutil.rmtree(cache.parent, ignore_errors=True)
        cache.parent.mkdir()
        with tempfile.TemporaryDirectory(dir=cache.parent) as scratch:
            _compile_all(sources, {each.parent for each in headers}, Path(scratch)).rename(cache)
    shutil.copytree(cache, package, dirs_exist_ok=True)


def _c_files(package: Path) -> dict[Path, Path]:
    """By module. Cython's folder may still hold the C of modules that have gone."""
    found = {}
    for file in sorted(_GENERATED.rglob("*.c")):
        module = Path(*file.relative_to(_GENERATED).as_posix().split(f"{package.name}/")[1:])
        if file.stem == "_cython" or (package / module).with_suffix(".pxd").exists():
            found[module.with_suffix(".so")] = file
    return found


def _compile_all(sources: dict[Path, Path], header_folders: set[Path], scratch: Path) -> Path:
    python_headers = shutil.copytree(sysconfig.get_path("include"), scratch / "include")
    defines = (f"#define {name} {value}\n" for name, value in _CONFIGURATION.items())
    (python_headers / "pyconfig.h").write_text("".join(defines))
    flags = [*_COMPILER_FLAGS, *(f"-I{each}" for each in (python_headers, *header_folders))]

    def compile_one(module: Path) -> None:
        code, linked = scratch / f"{'.'.join(module.parts)}.o", scratch / "modules" / module
        linked.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([*_ZIG, "cc", *flags, "-c", sources[module], "-o", code], check=True)
        link = [*_ZIG, "wasm-ld", *_LINKER_FLAGS, f"--export=PyInit_{module.stem}"]
        subprocess.run([*link, code, "-o", linked], check=True)

    with ThreadPoolExecutor(cpu_count()) as threads:
        list(threads.map(compile_one, sources))
    return scratch / "modules"
