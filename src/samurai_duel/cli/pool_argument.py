"""A whole pool, where a command otherwise takes a card set."""

from pathlib import Path

from samurai_duel.cards.pool import BUNDLED_POOLS, Pool
from samurai_duel.cli import options
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.pools import is_pool_file


def named_pool(path: Path | None) -> Pool | None:
    """A file comes before a bundled pool of the same name."""
    if path is None:
        return None
    is_bundled = str(path) in BUNDLED_POOLS and not path.is_file()
    return options.read_pool(str(path)) if is_bundled or is_pool_file(path) else None


def pool_rules(pool: Pool, settings: list[str] | None, preset: str | None) -> Rules:
    """The pool's head start gives way to a preset's, and to a rule."""
    head_start = options.rule_fields(None, preset).get("head_start") or pool.head_start
    fields = options.rule_fields([f"head_start={head_start}", *(settings or ())], preset)
    return Rules.from_dict(fields)
