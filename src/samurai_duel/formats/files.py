"""Text files as people really save them, and writing that never leaves half a file."""

import codecs
import json
import os
import secrets
from pathlib import Path

from samurai_duel.engine.messages import InputError, Message

FilePath = str | os.PathLike[str]

_MARKS = (  # UTF-32 first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: FilePath, megabytes: int) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1256, with any line ends. Errors don't name the file."""
    most = megabytes * 2**20
    try:
        with Path(path).open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(_cause(error)) from None
    if len(content) > most:
        raise InputError(Message("The file is over the limit of {size} MB.", size=megabytes))
    return text_of(content)


def text_of(content: bytes) -> str:
    text = _decode(content)
    if not text.strip():
        raise InputError(Message("The file is empty."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(content: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS if content.startswith(mark)]
    if not marked and b"\0" in content[:2]:
        marked = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in marked[:1] or ["utf-8", "cp1256"]:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise InputError(Message("This is not a text file. Save it as UTF-8."))


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            Message(
                "This is not valid JSON: see line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (RecursionError, ValueError):
        raise too_intricate() from None


def too_intricate() -> InputError:
    return InputError(Message("The file is nested too deeply, or has a number that is too long."))


def write_json(path: FilePath, data: object) -> None:
    """Replace a file whole, or leave it as it was."""
    text = json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    try:
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe
            Path(path).write_text(text, encoding="utf-8")
        else:
            _replace(Path(path).resolve(), text)
    except OSError as error:
        raise InputError(_cause(error)).within(str(path)) from None


def _replace(target: Path, text: str) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: FilePath) -> None:
    """Fail now, rather than after the work that the file is to keep."""
    target = Path(path)
    try:
        if target.is_dir():
            raise IsADirectoryError
        if not target.exists() or target.is_file():
            trial = target.resolve().with_name(f".{secrets.token_hex(8)}.tmp")
            trial.touch()
            trial.unlink()
    except OSError as error:
        raise InputError(_cause(error)).within(str(path)) from None


def _cause(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError):
        return Message("No such file or folder.")
    if isinstance(error, IsADirectoryError):
        return Message("This is a folder, not a file.")
    if isinstance(error, PermissionError):
        return Message("Permission denied.")
    return Message("The file can't be used: {cause}", cause=error.strerror or str(error))
