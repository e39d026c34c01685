"""`samurai replay`"""

from contextlib import suppress
from typing import Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.options import described
from samurai_duel.text.language import Language


def replay(
    file: options.RecordArgument = None,
    whole: Annotated[
        bool, typer.Option("--all", help=described("Print every turn without waiting."))
    ] = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.formats.saves import read_game
    from samurai_duel.terminal import saved_games
    from samurai_duel.terminal.replay import show_replay
    from samurai_duel.terminal.screen import Screen

    screen = Screen(Language(options.language_code(lang)))
    game, _ = read_game(file or saved_games.last_finished("replay"))
    with suppress(EOFError):
        show_replay(screen, game, stepping=screen.is_interactive and not whole)
