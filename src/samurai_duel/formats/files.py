"""Text files as people really save them, and writing that never leaves half a file."""

import errno
import json
import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from samurai_duel.common.messages import InputError, Message

FilePath = str | os.PathLike[str]

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
_CODE_PAGES = ("windows-1252", "windows-1256")


def read_text(path: FilePath, megabytes: int) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252 or Windows-1256, with any line ends."""
    return text_of(read_bytes(path, megabytes))


def read_bytes(path: FilePath, megabytes: int) -> bytes:
    """Errors don't name the file."""
    most = megabytes * 2**20
    try:
        with Path(path).open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(cause_of(error)) from None
    if len(content) > most:
        raise InputError(Message("The file is over the limit of {size} MB.", size=megabytes))
    return content


def text_of(content: bytes) -> str:
    return decode(content)[0]


def decode(content: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that is a code page, which is only a guess."""
    import chardet  # noqa: PLC0415 (playing a game needs only the standard library)

    encoding = chardet.detect(
        content,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=len(content) or 1,  # the first letter past ASCII may come late
        prefer_superset=False,
    )["encoding"]
    try:
        text = encoding and content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        text = None
    if encoding is None or text is None or "\0" in text:
        raise InputError(Message("This is not a text file. Save it as UTF-8."))
    if not text.strip():
        raise InputError(Message("The file is empty."))
    code_page = encoding if encoding.lower() in _CODE_PAGES else None
    return text.replace("\r\n", "\n").replace("\r", "\n"), code_page


def parse_json(text: str, pairs: Callable[[list[tuple[str, Any]]], object] = dict) -> object:
    try:
        return json.loads(text, object_pairs_hook=pairs)
    except json.JSONDecodeError as error:
        raise InputError(
            Message(
                "This is not valid JSON: see line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (RecursionError, ValueError):
        raise too_complex() from None


def too_complex() -> InputError:
    return InputError(Message("The file is nested too deeply, or has a number that is too long."))


def write_json(path: FilePath, data: object) -> None:
    write_bytes(path, (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode())


def write_bytes(path: FilePath, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """Replace a file whole, or leave it as it was."""
    target = Path(path)
    with _errors_naming(path):
        if target.exists() and not target.is_file():  # a device or a pipe
            with target.open("wb") as file:
                yield file
            return
        draft = target.resolve().with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the new name on no content
            draft.replace(target.resolve())
        finally:
            draft.unlink(missing_ok=True)


def write_folder(folder: Path, contents: Mapping[str, bytes]) -> None:
    """It may hold only files that are replaced, so that no stale one is taken for ours."""
    allowed = {*contents, ".DS_Store", "Thumbs.db", "desktop.ini"}  # a file manager's own
    if folder.exists() and any(file.name not in allowed for file in list_folder(folder)):
        problem = Message("This folder has other files in it. Choose another name.")
        raise InputError(problem).within(str(folder))
    make_folder(folder)
    for name, content in contents.items():
        write_bytes(folder / name, content)


def remove(path: Path) -> None:
    with _errors_naming(path):
        path.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    with _errors_naming(folder):
        folder.mkdir(parents=True, exist_ok=True)


def list_folder(folder: Path) -> list[Path]:
    with _errors_naming(folder):
        return sorted(folder.iterdir())


def write_new(path: FilePath, content: bytes) -> None:
    """Never overwrites."""
    with _errors_naming(path):
        Path(path).touch(exist_ok=False)
    try:
        write_bytes(path, content)
    except BaseException:
        Path(path).unlink()
        raise


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """No result may take the place of a file that went into it, or of another result."""
    taken = [path.resolve() for path in inputs if path]
    for path in filter(None, outputs):
        check_writable(path)
        if any(path.resolve() == other or _same_file(path, other) for other in taken):
            problem = Message("This command uses that file already. Choose another name.")
            raise InputError(problem).within(str(path))
        taken.append(path.resolve())


def _same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def check_writable(path: FilePath) -> None:
    """Fail now, rather than after the work that the file is to keep."""
    target = Path(path)
    with _errors_naming(path):
        if target.is_dir():
            raise IsADirectoryError
        if not target.exists() or target.is_file():
            trial = target.resolve().with_name(f".{secrets.token_hex(8)}.tmp")
            trial.touch()
            trial.unlink()


@contextmanager
def _errors_naming(path: FilePath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(cause_of(error)).within(str(path)) from None


def exists_already() -> InputError:
    return InputError(cause_of(FileExistsError()))


def cause_of(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError):
        return Message("No such file or folder.")
    if isinstance(error, FileExistsError):
        return Message("This file exists already. Choose another name.")
    if isinstance(error, IsADirectoryError):
        return Message("This is a folder, not a file.")
    if isinstance(error, NotADirectoryError):
        return Message("This is a file, not a folder.")
    if isinstance(error, PermissionError):
        return Message("Permission denied.")
    if error.errno == errno.ENOSPC:
        return Message("The disk is full.")
    return Message("The file can't be used: {cause}", cause=error.strerror or str(error))
