"""The words that a prompt takes besides a number, on an English or a Persian keyboard."""

from samurai_duel.common import spelling
from samurai_duel.common.messages import Message

# A lone Persian letter is the one on the same key as the English shortcut.
_SPELLINGS = {
    "help": ("h", "?", "؟", "ا", "راهنما", "کمک"),
    "rules": ("r", "ق", "قوانین"),
    "cards": ("c", "ز", "کارتها"),
    "table": ("t", "ف", "میز"),
    "discards": ("d", "ی", "دورریختهها", "تلافی"),
    "hint": ("پیشنهاد", "راهنمایی"),
    "back": ("b", "ذ", "undo", "برگشت"),
    "resign": ("تسلیم",),
    "quit": ("q", "ض", "exit", "save", "خروج"),
}
_COMMANDS = {word: command for command, words in _SPELLINGS.items() for word in (command, *words)}

HELP = (
    Message("Type the number of a choice, or one of these words, and press Enter."),
    Message("  cards     what each card does"),
    Message("  table     the table again"),
    Message("  discards  the discards, and the cards not yet seen"),
    Message("  rules     the rules of the game"),
    Message("  hint      the best few moves, against a bot"),
    Message("  back      take back a card that you are still paying for"),
    Message("  resign    give up the game"),
    Message("  quit      save the game and leave"),
)


def command_in(typed: str) -> str | None:
    return _COMMANDS.get(spelling.fold(typed).replace("\u200c", "").replace(" ", ""))
