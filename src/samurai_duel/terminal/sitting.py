"""A game in the terminal, from where it stands until it ends or the people leave."""

from collections.abc import Callable

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.guard import play_bot_move
from samurai_duel.engine import events
from samurai_duel.engine.game import Game
from samurai_duel.engine.messages import Message
from samurai_duel.engine.view import View
from samurai_duel.match.guide import forced_actions
from samurai_duel.terminal.prompt import Prompt
from samurai_duel.terminal.rules_page import show_house_rules
from samurai_duel.terminal.screen import Screen
from samurai_duel.terminal.story import show_events
from samurai_duel.terminal.table import show_table
from samurai_duel.text import choices
from samurai_duel.text.narration import Narrator

PLAYER_NAMES = Message("Player 1"), Message("Player 2")


class Sitting:
    """A person has seat 0. Seat 1 is the named bot, or without one a second person."""

    def __init__(
        self,
        screen: Screen,
        game: Game,
        bot: tuple[str, Bot] | None,
        keep: Callable[[Game], None],
    ) -> None:
        self._screen = screen
        self._game = game
        self._bot = bot
        self._keep = keep
        self._names = (Message("You"), Message("Opponent")) if bot else PLAYER_NAMES
        self._told = [_since_last_turn(game.view(seat)) for seat in (0, 1)]
        self._at_keyboard = 0 if bot else None
        self._shown: object = None

    def play(self) -> None:
        """Return when the game is over. Leaving raises `EOFError` or `KeyboardInterrupt`."""
        self._greet()
        self._keep(self._game)
        while self._game.result is None:
            if self._bot and self._game.player == 1:
                name, bot = self._bot
                if self._game.view(0).step == "place":
                    self._tell(0)
                play_bot_move(self._game, bot, name)
            else:
                self._let_person_move(self._game.player)
            self._keep(self._game)
        self._show_ending()

    def _greet(self) -> None:
        self._screen.say(Message("Samurai Duel"), "bold")
        self._screen.say(
            Message(
                "The first to {goal} points wins. Choose by number, or type help or rules.",
                goal=self._game.rules.points_to_win,
            )
        )
        if self._bot:
            self._screen.say(Message("Your opponent is the bot {name}.", name=self._bot[0]))
        show_house_rules(self._screen, self._game.rules)
        self._screen.say()

    def _let_person_move(self, seat: int) -> None:
        view = self._game.view(seat)
        prompt = Prompt(self._screen, view, self._names, may_hint=self._bot is not None)
        if self._at_keyboard != seat:
            self._hand_over(seat, prompt)
        if forced := forced_actions(view):
            action = view.parse(forced[0])
            if not self._bot and view.step in ("place", "pay"):
                # A turn that passed with no key pressed would tell the other what this hand holds.
                self._catch_up(view)
                step = choices.label(view, action)
                prompt.pause(Message("{step}: press Enter.", step=step))
            self._game.apply(action)
            return
        self._catch_up(view)
        earlier = _before_placing(self._game) if view.step == "pay" else None
        answer = prompt.choose(can_go_back=earlier is not None)
        if answer == "resign":
            self._game.forfeit(seat, "resigned")
        elif answer != "back":
            self._game.apply(answer)
        elif earlier is not None:
            self._game, self._told[seat] = earlier, len(earlier.view(seat).history)
            self._screen.say(Message("You take the card back."))

    def _hand_over(self, seat: int, prompt: Prompt) -> None:
        if self._at_keyboard is not None:
            self._tell(self._at_keyboard, until_next_turn=True)
            prompt.pause(Message("Your turn is over. Press Enter to hide your cards."))
            self._screen.clear()
        self._at_keyboard = None
        prompt.pause(Message("{name}, press Enter when only you can see.", name=self._names[seat]))
        self._at_keyboard, self._shown = seat, None

    def _catch_up(self, view: View) -> None:
        self._tell(view.player)
        if (view.sides != self._shown and view.step != "pay") or self._shown is None:
            show_table(self._screen, view, view.sides, self._names)
            self._shown = view.sides

    def _tell(self, seat: int, until_next_turn: bool = False) -> None:
        history = self._game.view(seat).history
        end = _turn_starts(history)[-1] if until_next_turn else len(history)
        narrator = Narrator(self._game.cards, self._names, seat)
        show_events(self._screen, narrator, history[self._told[seat] : end])
        self._told[seat] = end

    def _show_ending(self) -> None:
        seat = 0 if self._bot else None
        view = self._game.view(seat)
        narrator = Narrator(view.cards, self._names, seat)
        show_events(self._screen, narrator, view.history[self._told[self._at_keyboard or 0] :])
        show_table(self._screen, view, view.sides, self._names)
        if result := view.result:
            self._screen.say(narrator.outcome(result.winner, result.reason), "bold")


def _before_placing(game: Game) -> Game | None:
    """The game before the card now being paid for. Nothing has been drawn since."""
    record = game.record()
    while record["actions"]:
        if record["actions"].pop().startswith("place "):
            return Game.from_record(record, game._key)
    return None


def _turn_starts(history: tuple[events.Event, ...]) -> list[int]:
    return [index for index, event in enumerate(history) if isinstance(event, events.TurnBegan)]


def _since_last_turn(view: View) -> int:
    """Where to pick up the story: a game that is resumed recalls the turn before."""
    starts = _turn_starts(view.history)
    return starts[-2] if len(starts) > 1 else 0
