"""What to tell someone whose install lacks an optional library."""

from importlib.util import find_spec

from samurai_duel.engine.messages import InputError, Message


def advice(extra: str, *libraries: str) -> Message | None:
    missing = tuple(library for library in libraries if find_spec(library) is None)
    if not missing:
        return None
    return Message(
        "This needs {libraries}. To add it, run this in the project's folder: {command}",
        libraries=missing,
        command=f'pip install ".[{extra}]"',
    )


def require(extra: str, *libraries: str) -> None:
    if problem := advice(extra, *libraries):
        raise InputError(problem)
