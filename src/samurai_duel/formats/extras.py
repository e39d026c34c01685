"""What to tell someone whose install lacks an optional library."""

from importlib.util import find_spec

from samurai_duel.engine.messages import InputError, Message


def lacking(*libraries: str) -> list[str]:
    return [library for library in libraries if find_spec(library) is None]


def require(extra: str, *libraries: str) -> None:
    if missing := lacking(*libraries):
        raise InputError(
            Message(
                "This needs {libraries}. To add it, run this in the project's folder: {command}",
                libraries=tuple(missing),
                command=f'pip install ".[{extra}]"',
            )
        )
