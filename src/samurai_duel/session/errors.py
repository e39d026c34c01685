"""Why a use case is refused. An illegal action is the engine's `IllegalAction`."""

from samurai_duel.common.messages import InputError, Message


class SessionError(InputError):
    """`code` names the reason for programs."""

    def __init__(self, code: str, problem: Message) -> None:
        super().__init__(problem)
        self.code = code


def no_such_game() -> SessionError:
    return SessionError("no-such-game", Message("There is no such game."))


def no_seat() -> SessionError:
    return SessionError("wrong-token", Message("You have no seat at this game."))


def stale() -> SessionError:
    return SessionError("stale", Message("The game has moved on."))
