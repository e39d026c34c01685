"""What follows a first report, in sentences: the second opinion, combinations and suggestions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from samurai_duel.common.messages import Counted, Message
from samurai_duel.workshop.lab.combinations import Line, Pairs
from samurai_duel.workshop.lab.findings import WEAK
from samurai_duel.workshop.lab.second_opinion import ITERATIONS
from samurai_duel.workshop.lab.study import Report
from samurai_duel.workshop.lab.suggestions import Suggestion
from samurai_duel.workshop.lab.wording import number, sentence, with_span


class Section(NamedTuple):
    title: Message
    points: list[Message]
    note: Message


def sections(report: Report, after_first_report: bool = False) -> Iterator[Section]:
    """After a first report has been shown, the findings that have changed are told again."""
    if report.opinions:
        yield _second_opinion(report, after_first_report)
    if report.pairs and (report.pairs.tried or report.line):
        yield _combinations(report.pairs, report.line)
    if report.suggestions:
        *points, note = _suggestions(report)
        yield Section(Message("Suggested changes"), points, note)


def _second_opinion(report: Report, tells_findings: bool) -> Section:
    opinions = report.opinions or {}
    counts = Counter(each.verdict for each in opinions.values())
    changed = [
        sentence(report, each)
        for each in report.findings.stated
        if tells_findings and (each.kind in WEAK or opinions[each].verdict == "disagrees")
    ]
    note = Message(
        "A second bot, which imagines {count} games before each move, measured every finding "
        "again. It agrees with {agrees} and disagrees with {disagrees}. For {unsure}, its games "
        "were too few to tell.",
        count=ITERATIONS,
        agrees=counts["agrees"],
        disagrees=counts["disagrees"],
        unsure=counts["unsure"],
    )
    return Section(Message("A second opinion"), changed, note)


def _combinations(pairs: Pairs, line: Line | None) -> Section:
    points = [
        Message(
            "{one} and {other} are worth more together than apart, by {gain} wins in 100.",
            one=cards[0],
            other=cards[1],
            gain=with_span("worth", gain),
        )
        for cards, gain in pairs.confirmed
    ]
    if not points:
        points.append(Message("No pair was found to be worth more together than apart."))
    if line:
        points.append(
            Message(
                "One winning line repeats: {share} of games end with a turn that reveals {cards}.",
                share=number("line", line.tally.score),
                cards=line.cards,
            )
        )
    note = Counted(
        "{count} pair was tried, by taking out every copy of one card, the other, or both.",
        "{count} pairs were tried, by taking out every copy of one card, the other, or both.",
        pairs.tried,
    )
    return Section(Message("Cards that win together"), points, note)


def _suggestions(report: Report) -> Iterator[Message]:
    if report.suggestions is None:
        return
    tried, confirmed = report.suggestions
    yield from map(suggestion, confirmed)
    if not tried:
        yield Message("Nothing stands out enough to try a change on.")
    elif confirmed:
        yield Message("Each was confirmed alone, on fresh seeds. Make one, and run the lab again.")
    else:
        yield Counted(
            "{count} change was tried, and not confirmed on fresh seeds.",
            "{count} changes were tried, and none was confirmed on fresh seeds.",
            tried,
        )


def suggestion(suggested: Suggestion) -> Message:
    (card, field, to, aim, _), before, after = suggested
    step = Message(
        "Change the cost of {card} from {old} to {new}.", card=card, old=card.cost, new=to
    )
    if field == "power":
        step = Message(
            "Change the power of {card} from {old} to {new}.", card=card, old=card.power, new=to
        )
    was, becomes = with_span(aim, before), with_span(aim, after)
    result = Message("Its worth goes from {was} to {becomes}.", was=was, becomes=becomes)
    if aim == "deck_1":
        result = Message("Deck 1's wins go from {was} to {becomes}.", was=was, becomes=becomes)
    return Message("{verdict} {evidence}", verdict=step, evidence=result)
