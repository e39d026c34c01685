"""Card files."""

import re
import tomllib

from samurai_duel.engine import spelling
from samurai_duel.engine.cardset import CardSet, CardSetError
from samurai_duel.engine.messages import InputError, Message, located
from samurai_duel.formats.files import FilePath, read_text, too_intricate

MAX_MEGABYTES = 5
_STRING_OR_COMMENT = re.compile(
    r"""("{3}(?:[^\\]|\\.)*?"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+)""",
    re.DOTALL,
)


def load_cards(path: FilePath) -> CardSet:
    """Read a TOML card file, or raise `CardSetError` with every problem in it."""
    try:
        return CardSet.from_dict(_parse_toml(read_text(path, MAX_MEGABYTES)))
    except InputError as error:
        raise CardSetError(*(located(str(path), problem) for problem in error.problems)) from None


def _parse_toml(text: str) -> object:
    # A Persian keyboard leaves digits and direction marks that TOML allows only inside strings.
    pieces = _STRING_OR_COMMENT.split(text)
    pieces[::2] = map(spelling.plain_syntax, pieces[::2])
    try:
        return tomllib.loads("".join(pieces))
    except tomllib.TOMLDecodeError as error:
        raise InputError(Message("This is not valid TOML: {cause}", cause=str(error))) from None
    except (RecursionError, ValueError):
        raise too_intricate() from None
