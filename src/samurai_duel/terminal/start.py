"""Starting a terminal game or carrying one on, and keeping it however it stops."""

from dataclasses import dataclass
from pathlib import Path

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.guard import BotError
from samurai_duel.bots.master import FALLBACK
from samurai_duel.bots.names import (
    BotMaker,
    anchored,
    bot_maker,
    falls_back,
    is_built_in,
    is_plain,
    make_bot,
)
from samurai_duel.engine import seeds
from samurai_duel.engine.cardset import CardSet
from samurai_duel.engine.game import Game, checked_layout
from samurai_duel.engine.messages import InputError, Message, located, shown
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import View
from samurai_duel.formats.files import check_writable, write_json
from samurai_duel.formats.saves import Setting, read_game
from samurai_duel.terminal import shelf
from samurai_duel.terminal.command_line import command_line
from samurai_duel.terminal.screen import Screen
from samurai_duel.terminal.sitting import Sitting
from samurai_duel.text.language import Language

DEFAULT_BOT = "search"


@dataclass(frozen=True)
class Wishes:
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

    def setting(self, otherwise: Setting | None, seed: int) -> Setting:
        if self.two_players and self.bot is not None:
            raise InputError(Message("Choose --bot or --two-players, not both."))
        usual = otherwise or Setting(seed, DEFAULT_BOT, self.language, None)
        return Setting(
            seed=usual.seed,
            bot=None if self.two_players else usual.bot if self.bot is None else anchored(self.bot),
            language=self.language if self.language_is_chosen else usual.language,
            out=str(self.out.absolute()) if self.out else usual.out,
        )


def start(wishes: Wishes) -> None:
    seed = seeds.checked_seed(wishes.seed)
    game = Game(seed, cards=wishes.cards, rules=wishes.rules, first=wishes.first)
    setting = wishes.setting(None, seed)
    if wishes.two_players and not wishes.head_start_is_chosen:
        advice = Message(
            "Between strong players, the first wins about 73% of games. --preset even evens that."
        )
        Screen(Language(setting.language)).say(advice, "dim")
    _sit(game, setting, None)


def carry_on(file: Path | None, wishes: Wishes) -> None:
    path = file or shelf.latest(shelf.UNFINISHED)
    if path is None:
        raise InputError(Message("There is no saved game to resume. Start one with: samurai play"))
    game, saved = read_game(path, wishes.seed)
    if game.result is not None:
        raise InputError(located(str(path), Message("This game is over. Try samurai replay.")))
    if wishes.cards not in (None, game.cards) or wishes.rules not in (None, game.rules):
        raise InputError(
            Message(
                "A saved game keeps its cards and rules. Leave out --cards, --preset and --rule."
            )
        )
    seed = seeds.checked_seed(wishes.seed)
    if saved is None:
        game = Game.from_record(game.record(), seed)
    ours = path.absolute().parent == shelf.folder(shelf.UNFINISHED).absolute()
    if saved is not None and not ours:
        saved = _without_trust(saved, wishes)
    _sit(game, wishes.setting(saved, seed), path if ours else None)


def _without_trust(saved: Setting, wishes: Wishes) -> Setting:
    """A file from elsewhere chooses neither code to run, nor how long, nor a file to write."""
    plain = saved.bot is None or is_plain(saved.bot)
    if not (plain or wishes.bot or wishes.two_players):
        raise InputError(
            Message(
                "This game was played against {name}. Name a bot with --bot.", name=shown(saved.bot)
            )
        )
    return Setting(saved.seed, saved.bot, saved.language, None)


def _opponent(name: str, seed: int) -> Bot:
    return _Forgetful(bot_maker(name), seed) if is_built_in(name) else make_bot(name, seed)


@dataclass(frozen=True)
class _Forgetful:
    """A bot made afresh for each choice, so that a game goes the same way if it is resumed."""

    make: BotMaker
    seed: int

    def choose(self, view: View) -> int:
        return self.make(seeds.derive(self.seed, str(len(view.history)))).choose(view)


def _sit(game: Game, setting: Setting, path: Path | None) -> None:
    if setting.out is not None:
        check_writable(setting.out)
    name = setting.bot
    bot = None if name is None else (name, _opponent(name, seeds.derive(setting.seed, "bot")))
    screen, keeper = Screen(Language(setting.language)), shelf.Keeper(setting, path)
    if name is not None and falls_back([name], checked_layout(game.cards, game.rules)):
        screen.say(FALLBACK, "yellow")
    try:
        Sitting(screen, game, bot, keeper.keep).play()
    except (EOFError, KeyboardInterrupt):
        if bot is None and screen.is_interactive:
            screen.clear()
        screen.say()
        _say_where(screen, keeper)
    except BotError:
        _say_where(screen, keeper)
        raise
    else:
        _say_where(screen, keeper)
    finally:
        if setting.out is not None and keeper.record is not None:
            write_json(setting.out, keeper.record)


def _say_where(screen: Screen, keeper: shelf.Keeper) -> None:
    if keeper.record is None:
        return
    where = [] if keeper.is_on_shelf else [str(keeper.path)]
    if keeper.record["result"] is None:
        command = command_line("play", "--resume", *where)
        screen.say(Message("The game is saved. To carry on: {command}", command=command))
    else:
        screen.say(
            Message("To see it again: {command}", command=command_line("replay", *where)), "dim"
        )
        review = command_line("review", *where)
        screen.say(Message("To find your mistakes: {command}", command=review), "dim")
