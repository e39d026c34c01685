"""The parts of an effect as sentences, put together from those in the vocabulary."""

from samurai_duel.cards.ability import Ability, Step, head_of
from samurai_duel.cards.vocabulary import BONUSES, KEYWORDS, WORDS, Text
from samurai_duel.common.messages import Bilingual, Message
from samurai_duel.engine.rules import Rules
from samurai_duel.text.language import Figure

IF_YOU_DO = Message("If you do:"), Message("If you do, both follow:")  # by the steps that are left


def word_name(word: str) -> Message:
    return Bilingual((word.capitalize(), WORDS[word].persian))


def meaning(word: str) -> Message:
    """Of a keyword, or of `ambush`."""
    return Bilingual(WORDS[word].sentence)


def term(part: Ability) -> str | None:
    """The word that a card shows for this part, and that a player may need explained."""
    head = head_of(part)
    return head if head in KEYWORDS or head == "ambush" else None


def heading(part: Ability, card_type: str, rules: Rules, stands_alone: bool) -> Message | None:
    """When it happens. That goes without saying for a tactic's or a special's only part."""
    test = part.condition and Bilingual(_variant(part.condition, "not" * part.negated))
    if part.trigger:
        when: Message = Bilingual(_variant(part.trigger, card_type))
    elif part.steps[0].word in BONUSES:
        return Message("As long as {condition}", condition=test) if test else None
    elif card_type == "samurai" and rules.abilities == "every-turn":
        when = Message("When revealed, then once a turn")
    elif card_type == "samurai" or not stands_alone:
        when = Message("When revealed")
    else:
        return Message("If {condition}", condition=test) if test else None
    return Message("{when}, if {condition}", when=when, condition=test) if test else when


def steps_text(part: Ability, rules: Rules) -> Message:
    said: list[Message] = []
    for at, step in enumerate(part.steps, 1):
        said.append(step_text(step, part, rules))
        if step.word == "sacrifice" and at < len(part.steps):
            said.append(IF_YOU_DO[len(part.steps) - at - 1])
    return in_a_row(said)


def step_text(step: Step, part: Ability, rules: Rules) -> Message:
    circumstances = {
        "ambush": part.trigger == "ambush",
        "numbered": step.amount > 0,
        "per samurai": step.per_samurai,
        "conditional": part.condition is not None,
        "backfires": rules.assassination == "opponent",
    }
    return _filled(_variant(step.word, *filter(circumstances.get, circumstances)), step.amount)


def has_limit(step: Step) -> bool:
    """Whether its number is the most power or cost that a target may have."""
    return step.amount > 0 and step.word in ("destroy", "sweep", "summon")


def step_gist(step: Step) -> Message:
    """A limit is left out, since it would read as a count."""
    english, persian = step.word.capitalize(), WORDS[step.word].persian
    number = " {n}" if step.amount and not has_limit(step) else ""
    return _filled(WORDS[step.word].gist or (english + number, persian + number), step.amount)


def in_a_row(sentences: list[Message]) -> Message:
    """With a space between them."""
    template = " ".join(f"{{_{at}}}" for at in range(len(sentences)))
    return Bilingual((template, template), **{f"_{at}": each for at, each in enumerate(sentences)})


def _variant(word: str, *circumstances: str) -> Text:
    entry = WORDS[word]
    fitting = (key for key in entry.variants if set(key.split(", ")) <= set(circumstances))
    return entry.variants.get(
        max(fitting, key=lambda key: key.count(","), default=""), entry.sentence
    )


def _filled(text: Text, amount: int) -> Message:
    plus, minus = Figure(f"+{amount}"), Figure(f"−{amount}")
    return Bilingual(text, n=amount, plus=plus, minus=minus, s="" if amount == 1 else "s")
