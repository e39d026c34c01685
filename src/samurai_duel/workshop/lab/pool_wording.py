"""A pool's report in sentences, for the terminal and the page alike."""

import math
from collections.abc import Iterator
from itertools import product

from samurai_duel.cards.card import Card
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.formats.pools import contents_of
from samurai_duel.text.house_rules import in_words
from samurai_duel.text.language import Figure
from samurai_duel.workshop.lab import wording
from samurai_duel.workshop.lab.deck_games import FEW_POINTS
from samurai_duel.workshop.lab.pool_study import PoolReport
from samurai_duel.workshop.lab.pool_targets import Check

BEST_DECK = Message("The best deck found")
GAP, REVEALED = Message("Wins in 100 below the best deck"), Message("Revealed")
ABOUT_CARDS = Message(
    "Each card is measured in the best deck that was found with all its copies, against the "
    "starters. Revealed is a share of its draws, and can pass 100% if it returns to the hand."
)


def heading(report: PoolReport) -> Message:
    return Message("The balance of {name}", name=report.plan.pool.name)


def title(report: PoolReport, check: Check) -> Message:
    if check.measure == "pair":
        one, other = map(contents_of(report.plan.pool).deck_names.get, check.subject)
        return Message("{one} against {other}", one=one, other=other)
    return {
        "first_player": Message("The first player's wins"),
        "choice_attacks": Message("Attacks with a choice of target"),
        "one_sided": Message("Games whose loser earns {points} points or fewer", points=FEW_POINTS),
        "turns": Message("Turns in a game"),
        "best_deck": Message("The best deck's wins against the starters"),
    }[check.measure]


def value(check: Check) -> Message:
    return wording.with_span(check.measure, check.figure)


def target(check: Check) -> Message:
    def bound(end: float) -> Figure:
        if check.measure == "turns":
            return Figure(f"{end:g}")
        return Figure(f"{100 * end:g}" + ("" if check.measure == "gap" else "%"))

    low, high = check.target
    if math.isinf(low):
        return Message("at most {high}", high=bound(high))
    if math.isinf(high):
        return Message("at least {low}", low=bound(low))
    return Message("{low} to {high}", low=bound(low), high=bound(high))


def verdict(check: Check) -> Message:
    return {
        "met": Message("met"),
        "probably-met": Message("probably met"),
        "probably-missed": Message("probably missed"),
        "missed": Message("missed"),
    }[check.verdict]


def aim(check: Check) -> Message:
    return Message("Target: {target}, {verdict}", target=target(check), verdict=verdict(check))


def findings(report: PoolReport) -> Iterator[tuple[str, Message]]:
    """Each with its verdict. Cards that miss in the same way share a sentence."""
    for check in (*report.pairs, *report.game, report.best_check):
        if check.is_missed:
            sentence = Message(
                "{title}: {value}. The target is {target}.",
                title=title(report, check),
                value=value(check),
                target=target(check),
            )
            yield check.verdict, sentence
    if cards := tuple(each.card for each in report.cards if each.deck is None):
        yield "missed", Message("No legal deck can hold {card}.", card=cards)
    held = [
        (each.card, check)
        for each in report.cards
        if each.deck
        for check in (each.gap, each.revealed)
    ]
    for measure, missed in product(("gap", "revealed"), ("missed", "probably-missed")):
        alike = [each for each in held if (each[1].measure, each[1].verdict) == (measure, missed)]
        if alike:
            yield missed, _about_cards(tuple(card for card, _ in alike), alike[0][1])
    if not report.misses:
        yield "met", Message("Every figure meets its target.")


def _about_cards(cards: tuple[Card, ...], check: Check) -> Message:
    is_sure = check.verdict == "missed"
    if check.measure == "gap":
        return Message(
            "{verdict}: {cards}. A deck built round such a card wins less than the best deck, by "
            "over {most} games in 100.",
            verdict=Message("Too weak") if is_sure else Message("Probably too weak"),
            cards=cards,
            most=round(100 * check.target.high),
        )
    return Message(
        "{verdict}: {cards}. Such a card is revealed under {least} times in 100 draws.",
        verdict=Message("Seldom played") if is_sure else Message("Probably seldom played"),
        cards=cards,
        least=round(100 * check.target.low),
    )


def method(report: PoolReport) -> Iterator[Message]:
    plan = report.plan
    yield Message(
        "The bot {bot} played {games} games for each pair of starters, and for each deck against "
        "them. There were {played} games in all, from the random seed {seed}.",
        bot=plan.bot,
        games=plan.games,
        played=report.games_played,
        seed=Figure(plan.seed),
    )
    yield Counted(
        "The trained bot tried {count} legal deck. Those that it chose were measured on fresh "
        "shuffles, so luck in the search doesn't flatter them. A better deck may exist.",
        "The trained bot tried {count} legal decks. Those that it chose were measured on fresh "
        "shuffles, so luck in the search doesn't flatter them. A better deck may exist.",
        report.decks_tried,
    )
    if changed := plan.rules.changes_from(DEFAULT_RULES):
        yield Message("These house rules applied:")
        yield from map(in_words, changed)
    yield Message(
        "Intervals are 95%, each by itself. A target is only probably met or missed while the "
        "interval reaches its other side. A head start doesn't count as earned."
    )
