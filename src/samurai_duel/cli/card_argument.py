"""The cards that a command names, and the rules that come with them.

A name is a file, a bundled set, a small game, a pool, or two decks of a pool as POOL:A,B. A file
comes before anything built in of the same name.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from samurai_duel.cards.card_set import BUNDLED, CardSet
from samurai_duel.cards.pool import BUNDLED_POOLS, FOUR_CLANS, Pool
from samurai_duel.cli.options import warn
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, located, not_one_of, shown
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.cards import open_cards
from samurai_duel.formats.files import cause_of
from samurai_duel.formats.pools import is_pool_file, load_pool
from samurai_duel.text.language import Language


def one_card_file(argument: Path | None, option: Path | None) -> Path | None:
    if argument and option:
        raise InputError(Message("Name the card file once: by itself, or after --cards."))
    return argument or option


def source_file(path: Path | None) -> Path | None:
    """The file that the cards would be read from: for POOL:A,B, the pool's."""
    if path is None or path.is_file():
        return path
    return Path(str(path).rpartition(":")[0] or path)


def read_cards(path: Path | None, language: Language) -> CardSet | None:
    if path is None:
        return None
    if str(path) in BUNDLED and not path.is_file():
        return CardSet.bundled(str(path))
    if small := _small_game(path):
        return small[0]
    if pair := _pool_and_decks(path):
        from samurai_duel.cli.saved_decks import resolved

        pool, decks = pair
        return pool.card_set(*(map(resolved, decks) if pool.id == FOUR_CLANS else decks))
    if whole := named_pool(path):
        raise _name_two_decks(str(path), whole)
    if str(path) == path.stem and not path.exists():
        raise _unknown_name(str(path))
    file, cards = open_cards(path)
    warn(language, (located(str(path), remark) for remark in file.remarks))
    return cards


def _unknown_name(name: str) -> InputError:
    from samurai_duel.solver.small_games import SMALL_GAMES

    built_in = not_one_of(Message("A card set"), name, [*BUNDLED, *BUNDLED_POOLS, *SMALL_GAMES])
    return InputError(located(name, cause_of(FileNotFoundError())), built_in)


def _small_game(path: Path | None) -> tuple[CardSet, Rules] | None:
    if path is None or path.is_file():
        return None
    from samurai_duel.solver.small_games import SMALL_GAMES

    return SMALL_GAMES.get(str(path))


def _pool_and_decks(path: Path | None) -> tuple[Pool, list[str]] | None:
    """From POOL:A,B."""
    if path is None or path.is_file():
        return None
    name, _, decks = str(path).rpartition(":")
    names = [each.strip() for each in re.split("[,،]", decks)]
    if name and len(names) == 2:
        return _read_pool(name), names
    if name and (pool := named_pool(Path(name))):
        raise _name_two_decks(name, pool)
    return None


def _read_pool(name: str) -> Pool:
    is_bundled = name in BUNDLED_POOLS and not Path(name).is_file()
    return Pool.bundled(name) if is_bundled else load_pool(name)


def _name_two_decks(name: str, pool: Pool) -> InputError:
    example = f"{name}:{','.join([*pool.decks, *pool.decks][:2])}"
    return InputError(Message("This is a pool. Name two of its decks: {example}", example=example))


def read_rules(
    settings: Sequence[str] | None, preset: str | None = None, cards: Path | None = None
) -> Rules | None:
    fields = rule_fields(settings, preset, cards)
    return Rules.from_dict(fields) if fields else None


def rule_fields(
    settings: Sequence[str] | None, preset: str | None, cards: Path | None = None
) -> dict[str, object]:
    """The rules that were asked for. A preset gives them all, and a single rule overrides it.

    Decks of a pool bring its head start, unless the preset has one. A small game brings its rules.
    """
    fields = {} if preset is None else Rules.preset(spelling.fold(preset)).to_dict()
    if small := _small_game(cards):
        fields = fields or small[1].to_dict()
    if pair := _pool_and_decks(cards):
        fields["head_start"] = fields.get("head_start") or pair[0].head_start
    for setting in settings or ():
        name, equals, value = (part.strip() for part in spelling.fold(setting).partition("="))
        if not equals:
            raise InputError(
                Message(
                    "A rule is written KEY=VALUE, such as ties=defender, not {value}.",
                    value=shown(setting),
                )
            )
        number = spelling.typed_number(value)
        fields[name.replace("-", "_")] = value if number is None else number
    return fields


def named_pool(path: Path | None) -> Pool | None:
    if path is None:
        return None
    is_bundled = str(path) in BUNDLED_POOLS and not path.is_file()
    return _read_pool(str(path)) if is_bundled or is_pool_file(path) else None


def pool_rules(pool: Pool, settings: list[str] | None, preset: str | None) -> Rules:
    """The pool's head start gives way to a preset's, and to a rule."""
    head_start = rule_fields(None, preset).get("head_start") or pool.head_start
    fields = rule_fields([f"head_start={head_start}", *(settings or ())], preset)
    return Rules.from_dict(fields)
