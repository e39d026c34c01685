"""The terminal, in one language. All that it shows is plain text, never markup."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from samurai_duel.common.messages import Message, located
from samurai_duel.text.language import Language

MAX_WIDTH = 100
_MAX_LINE = 1000
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Screen:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.console = Console(markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(self.console.width, MAX_WIDTH)

    @property
    def is_interactive(self) -> bool:
        return self.console.is_terminal and sys.stdin is not None and sys.stdin.isatty()

    def text(self, words: object, style: str = "") -> Text:
        return Text(self.language.say(words), style)

    def say(self, words: object = "", style: str = "") -> None:
        self.line(self.text(words, style))

    def line(self, text: Text) -> None:
        self.console.print(text, soft_wrap=True)

    def lines(self, texts: Iterable[Text]) -> None:
        for text in texts:
            self.line(text)

    def show(self, layout: RenderableType) -> None:
        self.console.print(layout, width=self.width)

    def table(self, headings: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
        """In Persian, one item to a line, for terminals with little right-to-left support."""
        self.say()
        if not self.language.right_to_left:
            table = Table(box=None, pad_edge=False)
            for heading in headings:
                table.add_column(self.text(heading), overflow="fold")
            for row in rows:
                table.add_row(*map(self.text, row))
            self.console.print(table)
            return
        for title, *cells in rows:
            if len(cells) == 1:
                self.say(located(title, cells[0]))
                continue
            self.say(title, "bold")
            for heading, cell in zip(headings[1:], cells, strict=True):
                if cell:
                    line = located(heading, cell)
                    self.line(Text.assemble("    ", self.text(line)))

    def ask(self, prompt: Message | str = ">") -> str:
        """A typed line. The end of input raises `EOFError`."""
        self.console.print(self.text(prompt, "bold"), end=" ", soft_wrap=True)
        line = rest = sys.stdin.readline(_MAX_LINE) if sys.stdin else ""
        while len(rest) == _MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MAX_LINE)
        if not line:
            raise EOFError
        if not self.is_interactive:
            self.say()  # no echo has ended the line
        return line.strip()

    def clear(self) -> None:
        if self.console.legacy_windows:
            self.console.clear()
        elif self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.file.write(_CLEAR_WITH_SCROLLBACK)
        else:
            self.console.line(self.console.height)
