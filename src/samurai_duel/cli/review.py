"""`samurai review`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from samurai_duel.cli import options
from samurai_duel.cli.options import described
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.text.language import Language


def review(
    file: options.RecordArgument = None,
    player: Annotated[
        int | None, options.number_option("--player", described("Only player 1, or only player 2."))
    ] = None,
    network: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=described("A network that you trained for these cards.")),
    ] = None,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.bots.registry import load_network
    from samurai_duel.bots.trained import fitted
    from samurai_duel.coach.report import review_data
    from samurai_duel.coach.review import Review
    from samurai_duel.formats.saves import read_game
    from samurai_duel.terminal import saved_games
    from samurai_duel.terminal.progress import counter
    from samurai_duel.terminal.review import show_review
    from samurai_duel.terminal.screen import Screen

    language = Language(options.language_code(lang))
    game, saved = read_game(file or saved_games.last_finished("review"))
    seats = [0, 1] if game.result else [0]
    if player is not None:
        seats = [checks.whole_number("--player", player, 1, 2) - 1]
    is_between_people = saved is not None and saved.bot is None
    if game.result is None and (seats != [0] or is_between_people):
        raise InputError(Message("This game isn't over, so its hidden cards stay hidden."))
    own = network and fitted(game._state.layout, load_network(str(network)))
    reviewed = Review(game, seats, own or None)
    if network and not own:
        problem = Message("This network was trained for other cards or rules than the game's.")
        raise InputError(problem).within(str(network))
    with counter(1) as progress:
        for share in reviewed.work():
            progress(share)
    if as_json:
        print(json.dumps(review_data(reviewed, language.say)))
    else:
        show_review(Screen(language), reviewed)
