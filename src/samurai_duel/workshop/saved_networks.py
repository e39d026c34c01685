"""The networks that a designer has trained for their saved sets. They lie in the same folder."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from samurai_duel.common.command_line import command_line
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.layout import Layout
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.network.files import read_network
from samurai_duel.network.model import Network
from samurai_duel.workshop import saved_sets


class Training(NamedTuple):
    """`notes` say why any file in the folder can't be used."""

    is_done: bool
    command: str
    notes: list[Message]


def networks() -> list[Network]:
    """The newest first."""
    return [found for found in _readings() if isinstance(found, Network)]


def training(set_id: str, layout: Layout) -> Training:
    """Each version of a set gets a file of its own, as training never replaces one."""
    cards = saved_sets.path_of(set_id)
    version = hashlib.sha256(repr((tuple(layout.cards), layout.rules)).encode()).hexdigest()[:6]
    out = cards.with_name(f"{set_id}.{version}.safetensors")
    rules = (f"--rule={each}" for each in layout.rules.changes_from(DEFAULT_RULES))
    found = _readings()
    return Training(
        any(each.design.knows(layout) for each in found if isinstance(each, Network)),
        command_line("train", str(cards), "--from=general", f"--out={out}", *rules),
        [note for each in found if isinstance(each, InputError) for note in each.problems],
    )


def _readings() -> list[object]:
    stamped = []
    for path in saved_sets.folder().glob("*.safetensors"):
        try:
            stamped.append((path.stat().st_mtime_ns, path))
        except OSError:  # it has just been deleted
            continue
    return [_read(path, changed) for changed, path in sorted(stamped, reverse=True)]


@lru_cache(maxsize=128)
def _read(path: Path, changed: int) -> object:
    try:
        return read_network(path)
    except InputError as error:
        return error
