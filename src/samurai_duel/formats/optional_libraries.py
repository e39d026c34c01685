"""What to tell someone whose install lacks an optional library."""

import os
import sys
from importlib.util import find_spec

from samurai_duel.common.messages import InputError, Message


def advice(extra: str, *libraries: str) -> Message | None:
    missing = tuple(library for library in libraries if find_spec(library) is None)
    if not missing:
        return None
    command = f'pip install ".[{extra}]"'
    if "SAMURAI_PROGRAM" in os.environ:  # scripts/play, whose environment is not the user's
        command = f'"{sys.executable}" -m pip install --editable ".[{extra}]"'
    return Message(
        "This needs {libraries}. To add it, run this in the project's folder: {command}",
        libraries=missing,
        command=command,
    )


def require(extra: str, *libraries: str) -> None:
    if problem := advice(extra, *libraries):
        raise InputError(problem)
