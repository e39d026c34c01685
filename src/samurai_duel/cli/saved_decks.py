"""The decks in the data folder's database, which the page shows too."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from samurai_duel.cards import deck_code
from samurai_duel.cards.deck_limits import Deck
from samurai_duel.cards.pool import read_deck
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, not_one_of
from samurai_duel.session import decks
from samurai_duel.session import progress_types as types
from samurai_duel.session.scenarios import pool
from samurai_duel.session.store import OWNER, ProgressStore


@contextmanager
def opened() -> Iterator[ProgressStore]:
    import sqlalchemy as sa

    from samurai_duel.server.storage.database import Database, database_url
    from samurai_duel.server.storage.errors import StorageError
    from samurai_duel.server.storage.sql_store import SqlStore

    try:
        with closing(Database(database_url(None))) as database, database.engine.begin() as db:
            yield SqlStore(db)
    except sa.exc.DBAPIError as error:
        raise InputError(StorageError.from_driver(error.orig).for_a_command()) from None


def named(store: ProgressStore, name: str) -> types.Deck | None:
    wanted = spelling.fold(name)
    saved = decks.list_decks(store, OWNER)
    return next(
        (each for each in saved if spelling.fold(each["name"] or each["id"]) == wanted), None
    )


def resolved(name: str) -> str | Deck:
    """A starter's, a code's or a saved deck's cards. A bad code is left for its error."""
    with suppress(InputError):
        return read_deck(pool(), name)
    with opened() as store:
        if found := named(store, name):
            return found["cards"]
        saved = [each["name"] or each["id"] for each in decks.list_decks(store, OWNER)]
    if deck_code.looks_like_one(spelling.fold(name)):
        return name
    raise InputError(not_one_of(Message("A deck"), name, [*saved, *pool().decks]))
