"""Runs Typst, in a folder of its own. All text reaches it as JSON, so none is taken for markup."""

import json
import tempfile
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from typing import Any, Literal

import typst

_WORKSHOP = resources.files("samurai_duel.workshop")
_FONTS = ("Vazirmatn-Regular.ttf", "Vazirmatn-Bold.ttf")


def bundled_fonts() -> list[bytes]:
    return [_WORKSHOP.joinpath("assets", name).read_bytes() for name in _FONTS]


class Typesetter:
    def __init__(self, folder: Path, common: Mapping[str, object]) -> None:
        self._folder = folder
        self._common = common
        # Only our fonts, so that a file prints alike from any machine.
        self._fonts = typst.Fonts(False, False, [folder])

    def pdf(self, template: str, **data: object) -> bytes:
        return self._compile(template, "pdf", None, data)[0]

    def pngs(self, template: str, dots_an_inch: float, **data: object) -> list[bytes]:
        return self._compile(template, "png", dots_an_inch, data)

    def _compile(
        self, template: str, form: Literal["pdf", "png"], ppi: float | None, data: dict[str, Any]
    ) -> list[bytes]:
        inputs = {"data": json.dumps({**self._common, **data})}
        compiler = typst.Compiler(
            self._folder / template, self._folder, self._fonts, sys_inputs=inputs
        )
        made, complaints = compiler.compile_with_warnings(format=form, ppi=ppi)
        for complaint in complaints:
            warnings.warn(complaint, stacklevel=1)
        return [made] if isinstance(made, bytes) else made or []


@contextmanager
def open_typesetter(
    common: Mapping[str, object], fonts: Sequence[bytes], pictures: Mapping[str, bytes]
) -> Iterator[Typesetter]:
    with tempfile.TemporaryDirectory(prefix="samurai-print-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        templates = (
            each for each in _WORKSHOP.joinpath("templates").iterdir() if each.name.endswith(".typ")
        )
        for source in templates:
            (folder / source.name).write_bytes(source.read_bytes())
        for number, font in enumerate(fonts):
            (folder / f"{number}.ttf").write_bytes(font)
        for file, picture in pictures.items():
            (folder / file).write_bytes(picture)
        yield Typesetter(folder, common)
