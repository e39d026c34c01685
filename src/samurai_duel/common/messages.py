"""Sentences kept as a template and its values, so that `text/` can say them in any language."""

import difflib
import reprlib
from collections.abc import Iterable


class Message:
    """An English template, which is also its key in the catalogue. A tuple value is a list."""

    def __init__(self, template: str, /, **params: object) -> None:
        self.template = template
        self.params = params

    def english_template(self) -> str:
        return self.template

    def __str__(self) -> str:
        words = {
            name: ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
            for name, value in self.params.items()
        }
        return self.english_template().format_map(words)


class Counted(Message):
    """A message whose wording depends on its `count`."""

    def __init__(self, singular: str, plural: str, /, count: int, **params: object) -> None:
        super().__init__(singular, count=count, **params)
        self.plural = plural
        self.count = count

    def english_template(self) -> str:
        return self.template if self.count == 1 else self.plural


class Bilingual(Message):
    """A message that brings its own Persian, so the catalogue has no entry for it."""

    def __init__(self, templates: tuple[str, str], /, **params: object) -> None:
        super().__init__(templates[0], **params)
        self.persian = templates[1]


class InputError(ValueError):
    """A mistake in what a user or a program gave us, with one message for each problem."""

    def __init__(self, *problems: Message) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def within(self, where: Message | str) -> "InputError":
        """The same error, with each problem saying where it lies."""
        return type(self)(*(located(where, problem) for problem in self.problems))


def located(where: object, problem: object) -> Message:
    return Message("{where}: {problem}", where=where, problem=problem)


_brief = reprlib.Repr()
_brief.maxlevel = 2
_brief.maxstring = _brief.maxother = 70


def shown(value: object) -> str:
    """Quote untrusted input: short, and with no control character left in it."""
    try:
        return _brief.repr(value).replace("\\u200c", "\u200c")
    except ValueError:  # an integer with more digits than Python will print
        return "..."


def not_one_of(what: Message | str, value: object, choices: Iterable[str]) -> Message:
    """Say that `value` is no valid word, and name the nearest one, or else all of them."""
    words = tuple(choices)
    typed = value.strip().casefold() if isinstance(value, str) and len(value) < 100 else ""
    if nearest := difflib.get_close_matches(typed, words, n=1):
        return Message(
            "{what} can't be {value}. Did you mean {nearest}?",
            what=what,
            value=shown(value),
            nearest=shown(nearest[0]),
        )
    return Message(
        "{what} can't be {value}. Choose from: {choices}.",
        what=what,
        value=shown(value),
        choices=words,
    )
