"""Lists what programs may rely on. Run it to add what is new to the stored list."""

import dataclasses
import inspect
from pathlib import Path

import typer

import samurai_duel
from samurai_duel import events, rl
from samurai_duel.bots.registry import LEVELS
from samurai_duel.cli.main import app
from samurai_duel.server.app import description
from samurai_duel.server.settings import Settings

STORED = Path(__file__).parent / "samples" / "promises.txt"
INTERNAL = {"within", "changes_from"}  # for other modules of ours, and not in the docs


def parameters(name, function):
    try:
        listed = inspect.signature(function).parameters.values()
    except ValueError:  # a built-in's
        return
    for place, each in enumerate(each for each in listed if each.name != "self"):
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name}({place}: {each.name})"
        elif each.kind is each.KEYWORD_ONLY:
            yield f"{name}({each.name})"
        if each.default is not each.empty:
            yield f"{name}({each.name}) is optional"


def members(kind):
    """Those that we wrote, and not those of a library's base class."""
    for base in kind.__mro__:
        if base.__module__.startswith("samurai_duel"):
            yield from (name for name in vars(base) if name[0] != "_" and name not in INTERNAL)
    if dataclasses.is_dataclass(kind):
        yield from (each.name for each in dataclasses.fields(kind) if each.name[0] != "_")


def python_names():
    made_by_us = {"View", "Side", "FaceDown", "Card", "Batch", "Odds", "IllegalAction", "Bot"}
    for prefix, module in (("", samurai_duel), ("events.", events), ("rl.", rl)):
        for short in module.__all__:
            name, value = prefix + short, getattr(module, short)
            yield name
            if callable(value) and module is not events and short not in made_by_us:
                yield from parameters(name, value)
            for member in members(value) if inspect.isclass(value) else ():
                yield f"{name}.{member}"
                if inspect.isroutine(method := getattr(value, member, None)):
                    yield from parameters(f"{name}.{member}", method)


def commands(name="samurai", command=None):
    command = command or typer.main.get_command(app)
    yield name
    yield from (f"{name} {flag}" for each in command.params for flag in each.opts)
    for short, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {short}", inner)


def settings():
    return (f"SAMURAI_{setting.upper()}" for setting in Settings.model_fields)


def routes():
    for path, methods in description()["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            asked = (each for each in route.get("parameters", ()) if each["in"] == "query")
            yield from (f"{method.upper()} {path}?{each['name']}" for each in asked)
    yield from (f"level {level}" for level in LEVELS)


def offered():
    return {*python_names(), *commands(), *settings(), *routes()}


def promised():
    return set(STORED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    STORED.write_text("\n".join(sorted(promised() | offered())) + "\n", encoding="utf-8")
