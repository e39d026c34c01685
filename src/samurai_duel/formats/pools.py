"""Pool files, in TOML or JSON."""

import json
from pathlib import Path

from samurai_duel.cards.card import MAX_NAME, id_from
from samurai_duel.cards.card_set import CardSet, CardSetError, unchecked_set
from samurai_duel.cards.pool import Pool
from samurai_duel.cards.pool_reading import PoolReading
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats import card_text
from samurai_duel.formats.cards import MAX_MEGABYTES, ZIP
from samurai_duel.formats.files import FilePath, read_bytes, text_of
from samurai_duel.formats.toml_writer import pool_toml

FORMATS = ("toml", "json")


def load_pool(path: FilePath) -> Pool:
    """Read TOML or JSON, or raise `CardSetError` with every problem in it."""
    try:
        return parse_pool(read_bytes(path, MAX_MEGABYTES))
    except InputError as error:
        raise CardSetError(*(located(str(path), problem) for problem in error.problems)) from None


def parse_pool(content: bytes) -> Pool:
    text = text_of(content)
    is_json = card_text.LOOKS_LIKE_JSON.match(text)
    return Pool(card_text.json_data(text) if is_json else card_text.toml_data(text))


def is_pool_file(path: Path) -> bool:
    """Whether it is meant as one, so that a broken pool gets a pool's errors."""
    try:
        content = read_bytes(path, MAX_MEGABYTES) if path.is_file() else ZIP
        return not content.startswith(ZIP) and card_text.looks_like_a_pool(text_of(content))
    except (InputError, OSError):
        return False


def contents_of(pool: Pool) -> PoolReading:
    """Its limits, clans, listings and the names of its decks."""
    return PoolReading(pool.to_dict())


def as_one_set(pool: Pool) -> CardSet:
    """Every card at its most copies, to be listed or printed. It may be too large to play."""
    return unchecked_set(pool.name, tuple(pool))


def renamed(pool: Pool, name: str) -> Pool:
    """A copy that will be changed needs its own id, or the two would take each other's codes."""
    name = name[:MAX_NAME].strip()
    if not id_from(spelling.fold(name)):
        name = "my-pool"
    return Pool(pool.to_dict() | {"id": name, "name": name})


def pool_file_bytes(pool: Pool, file_format: str) -> bytes:
    checks.word(Message("A pool file's ending"), file_format, FORMATS)
    if file_format == "toml":
        return pool_toml(pool.to_dict()).encode()
    return (json.dumps(pool.to_dict(), ensure_ascii=False, indent=2) + "\n").encode()
