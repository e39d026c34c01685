"""What the build makes: the compiled modules here, and the rest in build_support/."""

import os
import platform
import re
import runpy
import sys
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

from build_support.assets import build_assets

SOURCES = Path("src")
ENGINE = SOURCES / "samurai_duel" / "engine"
HEADERS = sorted(SOURCES.rglob("*.h"))
NEVER_COMPILED = ("codes", "fields", "native", "layers")
# Cython's own support code. A copy in each module would more than double the time of a build.
SHARED = "samurai_duel.engine._cython"
C_TYPES = {"Word": "u64", "Words": "u64[2]", "Numbers": "int[2]", "int": "int", "bool": "bint"}
C_TYPES["Queue"] = "short[codes.QUEUE_LENGTH]"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}


def declare_codes() -> None:
    """Give C the integers of codes.py, so that they are written once."""
    # It imports the cards' limits, which must not run the package's own __init__.
    package = sys.modules["samurai_duel"] = ModuleType("samurai_duel")
    package.__path__ = [str(ENGINE.parent)]
    constants = runpy.run_path(str(ENGINE / "codes.py")).items()
    lines = [f"    {name} = {value}\n" for name, value in constants if type(value) is int]
    del sys.modules["samurai_duel"]
    write_if_changed(ENGINE / "codes.pxd", "".join(["cdef enum:\n", *lines]))


def declare_state() -> None:
    """Give C the fields that state.py lists."""
    fields = re.findall(r"(?m)^    (\w+): (\w+)", (ENGINE / "state.py").read_text("utf-8"))
    lines = [f"    cdef public {C_TYPES[kind]} {name}\n" for name, kind in fields]
    template = (ENGINE / "state.pxd.in").read_text("utf-8")
    write_if_changed(ENGINE / "state.pxd", template.format(fields="".join(lines)))


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:
        file.write_text(text)


def extensions() -> list[Extension]:
    """Every module that has a .pxd beside it."""
    declare_codes()
    declare_state()
    modules = [
        Extension(
            ".".join(declarations.relative_to(SOURCES).with_suffix("").parts),
            [str(declarations.with_suffix(".py"))],
            include_dirs=[str(header.parent) for header in HEADERS],
            depends=["setup.py", *(header.as_posix() for header in HEADERS)],
        )
        for declarations in sorted(SOURCES.rglob("*.pxd"))
        if declarations.stem not in NEVER_COMPILED
    ]
    translated: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        [*modules, Extension(SHARED, [])],
        build_dir="build/cython",
        compiler_directives=DIRECTIVES,
        include_path=[str(SOURCES)],
        nthreads=min(os.cpu_count() or 1, 8),
        quiet=True,
        shared_utility_qualified_name=SHARED,
    )
    return translated


class CompileAllOrNothing(build_ext):
    """Compiled modules call each other in C, so one that fails must take the rest with it."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        if self.inplace:
            # In place of pip's temporary folder, so that an unchanged module isn't compiled again.
            self.build_lib = "build/compiled"
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if os.environ.get("SAMURAI_REQUIRE_COMPILED"):
                raise
            for module in self.extensions:
                built = self.get_ext_filename(module.name)  # type: ignore[no-untyped-call]
                for folder in (self.build_lib, SOURCES):
                    Path(folder, built).unlink(missing_ok=True)
            self.extensions = []
            print(f"No working C compiler, so the engine runs uncompiled: {error}", file=sys.stderr)

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            # Fused arithmetic would round differently from Python, and change what search chooses.
            ext.extra_compile_args = ["-g0", "-ffp-contract=off", "-fno-wrapv"]
            if "-O" not in os.environ.get("CFLAGS", ""):
                ext.extra_compile_args.append("-O3")
            # A Mac may build for ARM in the same pass, and its x86 always has the instruction.
            if platform.machine() == "x86_64" and sys.platform != "darwin":
                ext.extra_compile_args.append("-mpopcnt")
        super().build_extension(ext)


class BuildWithAssets(build_py):
    def run(self) -> None:
        super().run()
        build_assets((SOURCES if self.editable_mode else Path(self.build_lib)) / "samurai_duel")


if __name__ == "__main__":  # Cython's worker processes may import this file again
    setup(
        ext_modules=extensions(),
        cmdclass={"build_ext": CompileAllOrNothing, "build_py": BuildWithAssets},
    )
