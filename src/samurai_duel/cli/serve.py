"""`samurai serve`, and the commands that look after its database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.options import described, number_option
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import Counted, InputError, Message
from samurai_duel.text.language import Language

if TYPE_CHECKING:
    from sqlalchemy import URL

    from samurai_duel.server.storage.backup import Copied

DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help=described("A SQLite file, or postgresql://USER@HOST/NAME.")),
]


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help=described("Where to listen. By default, 127.0.0.1.")),
    ] = None,
    port: Annotated[
        int | None, number_option("--port", described("The port. By default, 8612."))
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[
        int | None,
        number_option(
            "--workers", described("How many processes. More than one needs PostgreSQL.")
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help=described("The address that players see."))
    ] = None,
    trusted_proxy: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES", help=described("The proxies whose forwarded headers count.")
        ),
    ] = None,
    more: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help=described("Any other setting, such as connections=64."),
        ),
    ] = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.server import hosted
    from samurai_duel.server.settings import Settings, read_settings

    flags: dict[str, object] = {}
    for setting in more or ():
        name, _, value = setting.partition("=")
        known = checks.word(Message("A key"), name.replace("-", "_"), Settings.model_fields)
        flags[known] = spelling.latin_digits(value)
    named = {"host": host, "port": port, "database": database, "workers": workers}
    named |= {"public_url": public_url, "trusted_proxy": trusted_proxy}
    flags |= {name: value for name, value in named.items() if value is not None}
    hosted.serve(read_settings(**flags), Language(options.language_code(lang)))


def backup(
    target: Annotated[
        str,
        typer.Argument(
            metavar="TARGET", help=described("A new file, or the URL of an empty database.")
        ),
    ],
    database: DatabaseOption = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.server.storage.backup import back_up
    from samurai_duel.server.storage.database import database_url

    copied = back_up(servers_database(database), database_url(target))
    _report(Counted("{count} game copied.", "{count} games copied.", copied.games), copied, lang)


def restore(
    source: Annotated[str, typer.Argument(metavar="BACKUP", help=described("A backup file."))],
    database: DatabaseOption = None,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.server.storage import backup
    from samurai_duel.server.storage.database import database_url

    copied = backup.restore(database_url(source), servers_database(database))
    done = Counted("{count} game restored.", "{count} games restored.", copied.games)
    _report(done, copied, lang)


def repair(database: DatabaseOption = None, lang: options.LangOption = None) -> None:
    from samurai_duel.server.storage.database import only_for_sqlite
    from samurai_duel.server.storage.repair import repair as repair_file

    url = servers_database(database)
    if url.drivername != "sqlite":
        raise InputError(only_for_sqlite())
    copied = repair_file(Path(url.database or ""))
    done = Counted("{count} game could be read.", "{count} games could be read.", copied.games)
    _report(done, copied, lang)


def servers_database(flag: str | None) -> "URL":
    from samurai_duel.server.settings import read_settings
    from samurai_duel.server.storage.database import database_url

    return database_url(read_settings(database=flag).database)


def _report(done: Message, copied: "Copied", lang: str | None) -> None:
    said = [done]
    if count := sum(name.endswith(".json") for name in copied.sets):
        said.append(Counted("So was {count} card set.", "So were {count} card sets.", count))
    if copied.kept:
        said.append(Message("The database as it was is kept in {file}", file=str(copied.kept)))
    print(*map(Language(options.language_code(lang)).say, said), sep="\n")
