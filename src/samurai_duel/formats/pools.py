"""Pool files, in TOML or JSON."""

from samurai_duel.cards.card_set import CardSetError
from samurai_duel.cards.pool import Pool
from samurai_duel.common.messages import InputError, located
from samurai_duel.formats import card_text
from samurai_duel.formats.cards import MAX_MEGABYTES
from samurai_duel.formats.files import FilePath, read_text


def load_pool(path: FilePath) -> Pool:
    """Read TOML or JSON, or raise `CardSetError` with every problem in it."""
    try:
        text = read_text(path, MAX_MEGABYTES)
        is_json = card_text.LOOKS_LIKE_JSON.match(text)
        return Pool(card_text.json_data(text) if is_json else card_text.toml_data(text))
    except InputError as error:
        raise CardSetError(*(located(str(path), problem) for problem in error.problems)) from None
