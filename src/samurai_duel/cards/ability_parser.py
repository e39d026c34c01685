"""From an `effect` as a designer types it, in either language, to its parts."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping

from samurai_duel.cards import limits
from samurai_duel.cards.ability import Ability, Step, happens_on_reveal, head_of, named, written
from samurai_duel.cards.vocabulary import (
    BONUSES,
    CONDITIONS,
    EFFECTS,
    JOINERS,
    KEYWORDS,
    STEPS,
    TRIGGERS,
    WORDS,
)
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import Bilingual, InputError, Message, not_one_of, shown

_PUNCTUATION = str.maketrans("،؛：", ",;:")
_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_BY_LETTERS = {
    spelling.letters(spelt): word
    for word, entry in WORDS.items()
    for spelt in (word, entry.persian)
} | {"armor": "armour"}
_IF_NOT = ("if not", JOINERS["if not"], f"{JOINERS['if']} نه")
_IF = re.compile(rf"\b({'|'.join(_IF_NOT)}|if|{JOINERS['if']})\b")
_ON_REVEAL = ("whenrevealed", "onreveal", "هنگامروشدن")
_PER_SAMURAI = re.compile(r"\s*(per[ -]?samurai|برای ?هر ?سامورا[یئ]ی)\.?$")


def parse_effect(value: object, card_type: str | None) -> tuple[Ability, ...]:
    """With no type, it heeds no limit that depends on one."""
    if not isinstance(value, str):
        raise InputError(not_one_of(Message("effect"), value, EFFECTS))
    if len(value) > limits.MAX_EFFECT_TEXT:
        raise InputError(
            Message("An effect has at most {most} characters.", most=limits.MAX_EFFECT_TEXT)
        )
    texts = _pieces(";", spelling.fold(value).translate(_PUNCTUATION))
    if len(texts) > limits.MAX_PARTS:
        raise InputError(Message("An effect has at most {most} parts.", most=limits.MAX_PARTS))
    parts: list[Ability] = []
    for text in texts or [value]:
        try:
            parts.append(_part(text))
            _check_part(parts[-1], card_type)
            _check_it_is_new(parts[-1], parts[:-1])
        except InputError as error:
            raise error.within(shown(text)) if len(texts) > 1 else error from None
    return tuple(parts)


def _pieces(separator: str, text: str) -> list[str]:
    return [piece for piece in map(str.strip, re.split(separator, text)) if piece]


def _part(text: str) -> Ability:
    heading, _, body = text.partition(":")
    if _known(text) == "ambush":
        return Ability((), "ambush")
    first_word = re.split(r"[\d,=(+_]", heading.lstrip("+0123456789 "))[0]
    if _known(first_word) in EFFECTS or not (re.search(r"[^\W\d]", body) or _is_heading(heading)):
        return Ability(_steps(text))  # any colon is that of "draw: 2"
    trigger, *test = map(str.strip, _IF.split(heading, maxsplit=1))
    if not body.strip():
        begun = _trigger_beginning(heading)
        step = Step("destroy") if begun == "ambush" else Step("draw", 1)
        example = _as_typed(Ability((step,), begun)) if begun else Message("if behind: score 2")
        problem = Message(
            "{value} needs a colon and steps after it, as in {example}.",
            value=shown(heading),
            example=example,
        )
        raise InputError(problem)
    if spelling.letters(trigger) in _ON_REVEAL:
        problem = Message(
            "Leave out {value}: an ability with no trigger happens when its card is revealed.",
            value=shown(trigger),
        )
        raise InputError(problem)
    return Ability(
        _steps(body),
        _word(Message("A trigger"), trigger, TRIGGERS) if trigger or not test else None,
        _word(Message("A condition"), test[1], CONDITIONS) if test else None,
        negated=bool(test) and test[0] in _IF_NOT,
    )


def _as_typed(*parts: Ability) -> Message:
    return Bilingual((written(parts), written(parts, in_persian=True).translate(_PERSIAN_DIGITS)))


def _is_heading(text: str) -> bool:
    return bool(_IF.match(text) or _trigger_beginning(text))


def _trigger_beginning(text: str) -> str | None:
    typed = spelling.letters(text)
    begun = (word for spelt, word in _BY_LETTERS.items() if typed.startswith(spelt))
    return next((word for word in begun if word in TRIGGERS), None)


def _steps(text: str) -> tuple[Step, ...]:
    texts = _pieces(r",(?!0+\b)", text)  # a spreadsheet may write 1 as "1,0"
    if len(texts) > limits.MAX_STEPS:
        raise InputError(Message("An ability has at most {most} steps.", most=limits.MAX_STEPS))
    return tuple(map(_step, texts or [text]))


def _step(text: str) -> Step:
    heading, _, body = text.partition(":")
    if re.search(r"[^\W\d]", body) and _known(heading) not in EFFECTS and not _is_heading(heading):
        _word(Message("A trigger"), heading.strip(), TRIGGERS)  # it can only be a mistaken one
    text, per_samurai = _PER_SAMURAI.subn("", text)
    typed, amount = _word_and_amount(text)
    if _is_heading(typed):
        raise InputError(Message("{word} must begin a part, after a semicolon.", word=shown(typed)))
    word = _word(Message("effect"), typed, EFFECTS | {"ambush": TRIGGERS["ambush"]})
    entry = EFFECTS[word]
    if per_samurai and "per samurai" not in entry.variants:
        allowed = tuple(named(each) for each in STEPS if "per samurai" in STEPS[each].variants)
        raise InputError(Message("per samurai can follow only: {words}.", words=allowed))
    if amount and not re.search(r"\d", amount):
        problem = Message(
            "{word} can't be followed by {value}. Write it like this: {example}",
            word=named(word),
            value=shown(amount),
            example=_as_typed(Ability((Step(word, int(entry.number == "required")),))),
        )
        raise InputError(problem)
    if amount and entry.number == "none":
        raise InputError(Message("The effect {effect} takes no number.", effect=named(word)))
    if not amount and entry.number == "required":
        problem = Message(
            "The effect {effect} needs a number, as in {example}.",
            effect=named(word),
            example=named(word, " 1"),
        )
        raise InputError(problem)
    if not amount:
        return Step(word)
    number = checks.whole_number(named(word), checks.as_written(amount), 1, limits.MAX_AMOUNT)
    return Step(word, number, bool(per_samurai))


def _word_and_amount(text: str) -> tuple[str, str]:
    """Of "draw 1", and of "draw1", "draw: +1", "draw (1)", "draw 1 card" or "1 draw"."""
    text = re.sub(r"(?<=[0-9]) ?(cards?|points?|کارت)\.?$", "", text)
    words = re.findall(r"[^\W\d_]+", text)
    if not _known(text) and sum(_known(word) in EFFECTS for word in words) > 1:
        problem = Message(
            "Put a comma between steps, and a semicolon between parts: {value}.", value=shown(text)
        )
        raise InputError(problem)
    if found := re.fullmatch(r"\+?([0-9]+) ?(\D+)", text):
        return found[2], found[1]
    found = re.fullmatch(r"((?:[^\W\d_]|\u200c)+)[ :=(+_]*(.*?)[).]*", text)
    if found and _known(found[1]) in EFFECTS:
        return found[1], found[2]
    word = re.sub(r"[ :=(+_]*[0-9]+[).]*$", "", text) or text
    return word, text[len(word) :].strip(" :=(+_).")


def _known(text: str) -> str | None:
    return _BY_LETTERS.get(spelling.letters(text))


def _word(what: Message, typed: str, among: Mapping[str, object]) -> str:
    """An error guesses in the language that was typed, and lists words in its reader's."""
    if (word := _known(typed)) and word in among:
        return word
    in_persian = spelling.has_persian(typed)
    offered = (WORDS[each].persian if in_persian else each for each in among)
    likeness = 0.75 if among is TRIGGERS else 0.6  # triggers all begin alike
    if near := difflib.get_close_matches(typed, [*offered], 1, likeness):
        raise InputError(not_one_of(what, typed, near))
    problem = Message(
        "{what} can't be {value}. Choose from: {choices}.",
        what=what,
        value=shown(typed),
        choices=tuple(map(named, among)),
    )
    raise InputError(problem)


def _check_part(part: Ability, card_type: str | None) -> None:
    words = [step.word for step in part.steps]
    for word in filter(None, (part.trigger, *words)):
        if card_type and card_type not in WORDS[word].on:
            raise InputError(_wrong_type(word, card_type))
    for word in words:
        if word not in STEPS and (len(words) > 1 or part.trigger):
            problem = Message(
                "{word} is not a step, so it is a part by itself: {example}",
                word=named(word),
                example=_as_typed(*_taken_apart(part)),
            )
            raise InputError(problem)
        if part.trigger and EFFECTS[word].choice and part.trigger not in EFFECTS[word].variants:
            problem = Message(
                "{word} takes a choice, so it can't follow {trigger}.",
                word=named(word),
                trigger=named(part.trigger),
            )
            raise InputError(problem)
    head = head_of(part)
    if part.condition and (head in KEYWORDS or head == "ambush"):
        raise InputError(Message("{word} takes no condition.", word=named(head)))


def _taken_apart(part: Ability) -> Iterator[Ability]:
    for step in part.steps:
        if step.word in KEYWORDS:
            yield Ability((step,))
        elif step.word in BONUSES:
            yield part._replace(steps=(step,), trigger=None)
    if steps := tuple(step for step in part.steps if step.word in STEPS):
        yield part._replace(steps=steps)


def _wrong_type(word: str, card_type: str) -> Message:
    return {
        "samurai": Message("A samurai can't have {word}.", word=named(word)),
        "tactic": Message("A tactic can't have {word}.", word=named(word)),
        "special": Message("A special can't have {word}.", word=named(word)),
    }[card_type]


def _check_it_is_new(part: Ability, earlier: Iterable[Ability]) -> None:
    if happens_on_reveal(part) and any(map(happens_on_reveal, earlier)):
        raise InputError(
            Message("A card has one ability for being revealed. Join its steps with commas.")
        )
    head = head_of(part)
    if head in (*TRIGGERS, *BONUSES, *KEYWORDS) and head in map(head_of, earlier):
        raise InputError(Message("A card can have {word} only once.", word=named(head)))
