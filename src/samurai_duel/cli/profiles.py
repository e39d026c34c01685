"""`samurai profiles`, for a host."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.options import described
from samurai_duel.cli.serve import DatabaseOption, servers_database
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.text.language import Language

if TYPE_CHECKING:
    from samurai_duel.server.storage.sql_store import SqlStore

app = typer.Typer(rich_markup_mode=None, no_args_is_help=True)

IdArgument = Annotated[str, typer.Argument(metavar="ID", help=described("The profile's id."))]


@contextmanager
def _opened(database: str | None) -> Iterator["SqlStore"]:
    from samurai_duel.server.storage.command_store import opened

    url = servers_database(database)
    if url.drivername == "sqlite" and not Path(url.database or "").is_file():
        raise InputError(located(url.database or "", Message("No such file or folder.")))
    with opened(url) as store:
        yield store


def _say(message: Message, lang: str | None) -> None:
    print(Language(options.language_code(lang)).say(message))


@app.command("list", help=described("List each profile's id, rating, rated games and nickname."))
def list_profiles(
    name: Annotated[
        str, typer.Argument(metavar="[NAME]", help=described("Only nicknames that contain this."))
    ] = "",
    database: DatabaseOption = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.server.storage import profiles

    mark = Language(options.language_code(lang)).say(Message("suspended"))
    with _opened(database) as store:
        found = profiles.every(store.db)
    for each in found:
        if spelling.fold(name) in spelling.fold(each.name or ""):
            columns = each.id, round(each.rating), each.rated_games, each.name or "-"
            print(*columns, *[mark] * each.suspended, sep="\t")


@app.command(help=described("Change a profile's nickname, in its games too."))
def rename(
    profile_id: IdArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help=described("The new nickname."))],
    database: DatabaseOption = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.server.online import accounts

    with _opened(database) as store:
        accounts.rename(store, profile_id, name)
    _say(Message("The profile is renamed."), lang)


@app.command(help=described("Keep a profile out of matches, challenges and the leaderboard."))
def suspend(
    profile_id: IdArgument, database: DatabaseOption = None, lang: options.LangOption = None
) -> None:
    from samurai_duel.server.online import accounts

    with _opened(database) as store:
        accounts.suspend(store, profile_id, True)
    _say(Message("The profile is suspended."), lang)


@app.command(help=described("End a profile's suspension."))
def reinstate(
    profile_id: IdArgument, database: DatabaseOption = None, lang: options.LangOption = None
) -> None:
    from samurai_duel.server.online import accounts

    with _opened(database) as store:
        accounts.suspend(store, profile_id, False)
    _say(Message("The profile is no longer suspended."), lang)
