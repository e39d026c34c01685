"""The rules, at the prompt."""

import re
from contextlib import nullcontext

from rich.text import Text

from samurai_duel.cards.card_set import CardSet, is_basic
from samurai_duel.common.messages import Message
from samurai_duel.engine.rules import DEFAULT_RULES, Rules
from samurai_duel.engine.view import View
from samurai_duel.terminal.card_list import show_glossary
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.glossary import PRECEDENCE


def show_rules(screen: Screen, view: View) -> None:
    with screen.console.pager() if screen.is_interactive else nullcontext():
        _show_page(screen)
    show_house_rules(screen, view.rules)
    if view.cards != CardSet.standard():
        screen.say(Message("This game has its own cards: type cards to see them."), "yellow")
    if not is_basic(view.cards):
        screen.say(PRECEDENCE, "yellow")
        show_glossary(screen, view.cards)


def _show_page(screen: Screen) -> None:
    page = re.sub(r"</?div[^>]*>\n*", "", screen.language.rules_page())
    page = re.sub(r"^\[.*\]\(.*\)\n+", "", page, flags=re.MULTILINE)  # the other language's link
    if screen.language.right_to_left:
        for line in page.splitlines():
            if not re.fullmatch(r"[|\- ]+", line):
                plain = re.sub(r"^#+ |\*\*|`", "", line).strip("| ")
                screen.line(Text(plain, "bold" if line.startswith("#") else ""))
    else:
        from rich.markdown import Markdown  # noqa: PLC0415 (slow to load, and seldom needed)

        screen.show(Markdown(page))


def show_house_rules(screen: Screen, rules: Rules) -> None:
    if changed := rules.changes_from(DEFAULT_RULES):
        screen.say(Message("House rules in this game: {rules}", rules=changed), "yellow")
