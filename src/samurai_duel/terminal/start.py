"""Starting a terminal game or carrying one on, and keeping it however it stops."""

from dataclasses import dataclass
from pathlib import Path

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import BotError
from samurai_duel.bots.master import FALLBACK
from samurai_duel.bots.registry import (
    BotMaker,
    anchored,
    bot_maker,
    falls_back,
    is_built_in,
    is_plain,
    make_bot,
)
from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.command_line import command_line
from samurai_duel.common.messages import InputError, Message, located, shown
from samurai_duel.engine import seeds
from samurai_duel.engine.game import Game, checked_layout
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import View
from samurai_duel.formats.files import check_writable, write_json
from samurai_duel.formats.saves import SavedOptions, read_game
from samurai_duel.session import library
from samurai_duel.table.setup import CUSTOM, LOCAL
from samurai_duel.terminal import saved_games
from samurai_duel.terminal.game_loop import GameLoop
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Language

DEFAULT_BOT = "search"


@dataclass(frozen=True)
class PlayOptions:
    """What the command line asked for. None leaves a choice to the saved game or the default."""

    bot: str | None
    two_players: bool
    first: int | None
    out: Path | None
    cards: CardSet | None
    rules: Rules | None
    head_start_is_chosen: bool
    seed: int | None
    language: str
    language_is_chosen: bool

    def to_save(self, otherwise: SavedOptions | None, seed: int) -> SavedOptions:
        if self.two_players and self.bot is not None:
            raise InputError(Message("Choose --bot or --two-players, not both."))
        usual = otherwise or SavedOptions(seed, DEFAULT_BOT, self.language, None)
        return SavedOptions(
            seed=usual.seed,
            bot=None if self.two_players else usual.bot if self.bot is None else anchored(self.bot),
            language=self.language if self.language_is_chosen else usual.language,
            out=str(self.out.absolute()) if self.out else usual.out,
        )


def start(asked: PlayOptions) -> None:
    seed = seeds.checked_seed(asked.seed)
    game = Game(seed, cards=asked.cards, rules=asked.rules, first=asked.first)
    options = asked.to_save(None, seed)
    if asked.two_players and not asked.head_start_is_chosen:
        advice = Message(
            "Between strong players, the first wins about 70% of games. --preset even evens that."
        )
        Screen(Language(options.language)).say(advice, "dim")
    _play(game, options, None)


def carry_on(file: Path | None, asked: PlayOptions) -> None:
    path = file or saved_games.latest(saved_games.UNFINISHED)
    if path is None:
        raise InputError(Message("There is no saved game to resume. Start one with: samurai play"))
    game, saved = read_game(path, asked.seed)
    if game.result is not None:
        raise InputError(located(str(path), Message("This game is over. Try samurai replay.")))
    if asked.cards not in (None, game.cards) or asked.rules not in (None, game.rules):
        raise InputError(
            Message(
                "A saved game keeps its cards and rules. Leave out --cards, --preset and --rule."
            )
        )
    seed = seeds.checked_seed(asked.seed)
    ours = path.absolute().parent == saved_games.folder(saved_games.UNFINISHED).absolute()
    if saved is not None and not ours:
        saved = _sanitised(saved, asked)
    _play(game, asked.to_save(saved, seed), path if ours else None)


def _sanitised(saved: SavedOptions, asked: PlayOptions) -> SavedOptions:
    """A file from elsewhere chooses neither code to run, nor how long, nor a file to write."""
    plain = saved.bot is None or is_plain(saved.bot)
    if not (plain or asked.bot or asked.two_players):
        raise InputError(
            Message(
                "This game was played against {name}. Name a bot with --bot.", name=shown(saved.bot)
            )
        )
    return SavedOptions(saved.seed, saved.bot, saved.language, None)


def _opponent(name: str, seed: int) -> Bot:
    return _StatelessBot(bot_maker(name), seed) if is_built_in(name) else make_bot(name, seed)


@dataclass(frozen=True)
class _StatelessBot:
    """A bot made afresh for each choice, so that a game goes the same way if it is resumed."""

    make: BotMaker
    seed: int

    def choose(self, view: View) -> int:
        return self.make(seeds.derive(self.seed, str(len(view.history)))).choose(view)


def _play(game: Game, options: SavedOptions, path: Path | None) -> None:
    if options.out is not None:
        check_writable(options.out)
    name = options.bot
    bot = None if name is None else (name, _opponent(name, seeds.derive(options.seed, "bot")))
    screen, store = Screen(Language(options.language)), saved_games.SavedGame(options, path)
    if name is not None and falls_back([name], checked_layout(game.cards, game.rules)):
        screen.say(FALLBACK, "yellow")
    try:
        stored = library.resume(store, game, CUSTOM if bot else LOCAL, options.seed)
        GameLoop(screen, store, stored.id, bot).play()
    except (EOFError, KeyboardInterrupt):
        if bot is None and screen.is_interactive:
            screen.clear()
        screen.say()
        _say_where(screen, store)
    except BotError:
        _say_where(screen, store)
        raise
    else:
        _say_where(screen, store)
    finally:
        if options.out is not None and store.record is not None:
            write_json(options.out, store.record)


def _say_where(screen: Screen, store: saved_games.SavedGame) -> None:
    if store.record is None:
        return
    where = [] if store.is_in_data_folder else [str(store.path)]
    if store.record["result"] is None:
        command = command_line("play", "--resume", *where)
        screen.say(Message("The game is saved. To carry on: {command}", command=command))
    else:
        screen.say(
            Message("To see it again: {command}", command=command_line("replay", *where)), "dim"
        )
        review = command_line("review", *where)
        screen.say(Message("To find your mistakes: {command}", command=review), "dim")
