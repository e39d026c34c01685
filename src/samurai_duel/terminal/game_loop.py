"""A game in the terminal, from where it stands until it ends or the people leave."""

from samurai_duel.bots.builtin import Bot
from samurai_duel.bots.errors import play_bot_move
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine import events
from samurai_duel.engine.consequences import forced_actions
from samurai_duel.engine.view import View
from samurai_duel.session import coaching, service
from samurai_duel.session.seat_state import Role
from samurai_duel.session.store import Store
from samurai_duel.table.table import Table
from samurai_duel.terminal.board import show_board
from samurai_duel.terminal.event_log import show_events
from samurai_duel.terminal.prompt import Prompt
from samurai_duel.terminal.rules_page import show_house_rules
from samurai_duel.terminal.screen import Screen
from samurai_duel.text import choices
from samurai_duel.text.narration import Narrator

PLAYER_NAMES = Message("Player 1"), Message("Player 2")


class GameLoop:
    """A person has seat 0. Seat 1 is the named bot, or without one a second person."""

    def __init__(
        self, screen: Screen, store: Store, game_id: str, bot: tuple[str, Bot] | None
    ) -> None:
        self._screen = screen
        self._store = store
        self._id = game_id
        self._bot = bot
        self._role: Role = "0" if bot else "local"
        self._names = (Message("You"), Message("Opponent")) if bot else PLAYER_NAMES
        self._told = [_since_last_turn(self._table.view(seat)) for seat in (0, 1)]
        self._at_keyboard = 0 if bot else None
        self._shown: object = None

    @property
    def _table(self) -> Table:
        return service.find(self._store, self._id).table

    def play(self) -> None:
        """Return when the game is over. Leaving raises `EOFError` or `KeyboardInterrupt`."""
        self._greet()
        while not self._table.is_over:
            if self._bot and self._table.waits_for_bot:
                self._let_bot_move(*self._bot)
            else:
                self._let_person_move(self._table.player)
        self._show_ending()

    def _let_bot_move(self, name: str, bot: Bot) -> None:
        if self._table.view(0).step == "place":
            self._tell(0)
        service.play_bot_turn(self._store, self._id, lambda game: play_bot_move(game, bot, name))

    def _act(self, action: str) -> None:
        service.act(self._store, self._id, self._role, self._table.version, [action])

    def _greet(self) -> None:
        self._screen.say(Message("Samurai Duel"), "bold")
        self._screen.say(
            Message(
                "The first to {goal} points wins. Choose by number, or type help or rules.",
                goal=self._table.setup.rules.points_to_win,
            )
        )
        if self._bot:
            self._screen.say(Message("Your opponent is the bot {name}.", name=self._bot[0]))
        show_house_rules(self._screen, self._table.setup.rules)
        self._screen.say()

    def _let_person_move(self, seat: int) -> None:
        view, seated = self._table.view(seat), (self._store, self._id, self._role)
        prompt = Prompt(self._screen, view, self._names, lambda: coaching.hint(*seated))
        if self._at_keyboard != seat:
            self._hand_over(seat, prompt)
        if forced := forced_actions(view):
            if not self._bot and view.step in ("place", "pay"):
                # A turn that passed with no key pressed would tell the other what this hand holds.
                self._catch_up(view)
                step = choices.label(view, view.parse(forced[0]))
                prompt.pause(Message("{step}: press Enter.", step=step))
            self._act(forced[0])
            return
        self._catch_up(view)
        answer = prompt.choose()
        if answer == "resign":
            service.resign(*seated)
        elif answer == "back":
            self._take_back(seat)
        else:
            self._act(view.name(answer))

    def _take_back(self, seat: int) -> None:
        try:
            earlier = service.cancel_payment(self._store, self._id, self._role).table
        except InputError as error:
            self._screen.say(error.problems[0], "yellow")
            return
        self._told[seat] = len(earlier.view(seat).history)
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
            show_board(self._screen, view, view.sides, self._names)
            self._shown = view.sides

    def _tell(self, seat: int, until_next_turn: bool = False) -> None:
        history = self._table.view(seat).history
        end = _turn_starts(history)[-1] if until_next_turn else len(history)
        narrator = Narrator(self._table.setup.cards, self._names, seat)
        show_events(self._screen, narrator, history[self._told[seat] : end])
        self._told[seat] = end

    def _show_ending(self) -> None:
        seat = 0 if self._bot else None
        view = self._table.view(seat)
        narrator = Narrator(view.cards, self._names, seat)
        show_events(self._screen, narrator, view.history[self._told[self._at_keyboard or 0] :])
        show_board(self._screen, view, view.sides, self._names)
        if result := view.result:
            self._screen.say(narrator.outcome(result.winner, result.reason), "bold")


def _turn_starts(history: tuple[events.Event, ...]) -> list[int]:
    return [index for index, event in enumerate(history) if isinstance(event, events.TurnBegan)]


def _since_last_turn(view: View) -> int:
    """The first event to show. A resumed game shows the previous turn again."""
    starts = _turn_starts(view.history)
    return starts[-2] if len(starts) > 1 else 0
