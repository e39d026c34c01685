"""A report in sentences, for the terminal and the page alike."""

from collections.abc import Iterator

from samurai_duel.cards.card import Card
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.text.house_rules import in_words
from samurai_duel.text.language import Figure
from samurai_duel.workshop.lab.estimates import Estimate, WithInterval
from samurai_duel.workshop.lab.figures import Figures
from samurai_duel.workshop.lab.findings import Finding, counterparts
from samurai_duel.workshop.lab.games import halfway
from samurai_duel.workshop.lab.head_start import EvenStart
from samurai_duel.workshop.lab.study import Report
from samurai_duel.workshop.lab.trial import NET, weaker

_WINS = ("worth", "above_typical", "typical_worth", "gap")
FALLBACK = Message(
    "The trained bot plays these cards badly, so a slower bot takes its place. That gives no "
    "second opinion and no pairs."
)


def number(figure: str, value: float, signed: bool = False) -> Figure:
    sign = "+" if signed else ""
    if figure == "turns":
        return Figure(f"{value:{sign}z.1f}")
    return Figure(f"{100 * value:+z.1f}" if signed or figure in _WINS else f"{value:.1%}")


def span(figure: str, estimate: WithInterval, signed: bool = False) -> Message:
    low, high = (number(figure, end, signed) for end in estimate.interval)
    return Message("{low} to {high}", low=low, high=high)


def with_span(figure: str, estimate: WithInterval | None, signed: bool = False) -> Message:
    if estimate is None:
        return Message("not measured")
    value = number(figure, estimate.value, signed)
    return Message("{value} ({span})", value=value, span=span(figure, estimate, signed))


def with_margin(figure: str, estimate: Estimate | None) -> Figure | Message:
    """For a narrow column."""
    if estimate is None:
        return with_span(figure, None)
    return Figure(f"{number(figure, estimate.value)} ±{100 * estimate.margin:.1f}")


def game_figures(report: Report) -> dict[str, Message]:
    """The figures that say something about these versions, each with its title."""
    titles = {
        "first_player": Message("The first player's wins"),
        "deck_1": Message("Deck 1's wins against deck 2"),
        "turns": Message("Turns in a game"),
        "by_points": Message("Games won on points"),
        "by_no_cards": Message("Games lost for want of a card"),
        "by_turn_limit": Message("Games drawn at the turn limit"),
        "comebacks": Message("Comebacks"),
        "skill": Message("The stronger bot's wins"),
    }
    if not any(version.has_unlike_decks for version in report.plan.versions):
        del titles["deck_1"]
    return titles


def explanations(report: Report) -> dict[str, Message]:
    plan = report.plan
    return {
        "first_player": Message(
            "A draw counts as half a win. The first player's advantage grows with skill, so it "
            "can be larger between good players than it is for these bots."
        ),
        "deck_1": Message("Each deck begins half of the games."),
        "turns": Message("Both players' turns are counted."),
        "comebacks": Message(
            "How often the first to reach {points} points goes on to lose.",
            points=halfway(plan.versions[0].rules.points_to_win),
        ),
        "skill": _stronger_and_weaker(report),
    }


def _stronger_and_weaker(report: Report) -> Message:
    if report.iterations == NET:
        return Message(
            "The trained bot against the Warrior, which plays by rules of thumb. At 50%, thinking "
            "harder is of no use."
        )
    return Message(
        "A bot that imagines {count} games before each move, against one that imagines "
        "{weaker}. At 50%, thinking harder is of no use.",
        count=report.iterations,
        weaker=weaker(report.iterations),
    )


def heading(report: Report) -> Message:
    if report.other is None:
        return Message("The balance of {name}", name=report.plan.labels[0])
    return Message("{one} against {other}", one=report.plan.labels[0], other=report.plan.labels[1])


def method(report: Report) -> Iterator[Message]:
    plan = report.plan
    yield Message(
        "Bots played {games} games of the set as it is, and {played} in all. The shuffles come "
        "from the random seed {seed}.",
        games=report.games,
        played=report.games_played,
        seed=Figure(plan.seed),
    )
    if report.iterations == NET:
        yield Message(
            "The bot is a network that was trained on other card sets. For skill, it plays the "
            "Warrior, which follows rules of thumb."
        )
    else:
        yield Message("They imagine {count} games before each move.", count=report.iterations)
    if changed := plan.versions[0].rules.changes_from(DEFAULT_RULES):
        yield Message("These house rules applied:")
        yield from map(in_words, changed)
    yield Message(
        "Intervals are 95%. Findings allow for the {tests} things that were tested.",
        tests=report.findings.tests,
    )


def _is_too_small(report: Report) -> bool:
    return max(report.findings.detectable.values()) >= 0.2


def limits(report: Report) -> Iterator[Message]:
    """What might have been missed."""
    sizes = {name: Figure(f"{100 * size:.1f}") for name, size in report.findings.detectable.items()}
    if _is_too_small(report):
        yield Message("So few games can show only the most glaring things.")
        return
    if "worth" in sizes and not report.figures.is_one_sided:
        yield Message(
            "This run would probably find a card that is {card} wins in 100 from the typical one, "
            "or a first player who is {first} from even. It can miss anything smaller.",
            card=sizes["worth"],
            first=sizes["first_player"],
        )
    else:
        yield Message(
            "This run would probably find a first player who is {first} wins in 100 from even. "
            "It can miss anything smaller.",
            first=sizes["first_player"],
        )
    if "first_player_difference" in sizes:
        yield Message(
            "Between the two versions, it would probably find a change of {size} in the first "
            "player's wins.",
            size=sizes["first_player_difference"],
        )


def findings(report: Report) -> Iterator[tuple[str, Message]]:
    """Each sentence with its kind, and a word on what was looked for and not found."""
    stated = report.findings.stated
    can_tell = not _is_too_small(report)
    yield from (("deck", each) for each in cautions(report))
    if can_tell and report.other and not any(finding.kind == "difference" for finding in stated):
        yield "none", Message("No difference between the two versions was found.")
    for finding in stated:
        yield finding.kind, sentence(report, finding)
    if (even := report.even_start) and any(each.kind == "first-player" for each in stated):
        yield from _about_the_start(even)
    if report.figures.is_one_sided:
        return
    if not (can_tell or stated):
        yield "unsure", Message("There were too few games to tell anything.")
    elif (
        can_tell
        and report.plan.with_worth
        and not any(map(report.findings.verdict, report.figures.cards))
    ):
        yield "none", Message("No card was found to be stronger or weaker than the rest.")


def cautions(report: Report) -> Iterator[Message]:
    if report.network_helps is False and report.iterations == NET:
        yield Message("The trained bot plays these cards badly, so take its figures with care.")
    elif report.network_helps is False:
        yield FALLBACK
    if report.figures.is_one_sided:
        yield Message(
            "One deck wins so often that worth and skill can't show. Even the decks out first."
        )


def _about_the_start(even: EvenStart) -> Iterator[tuple[str, Message]]:
    if even.head_start:
        text = Counted(
            "A head start of {count} point for the second player comes nearest to even: the first "
            "player then wins {share}.",
            "A head start of {count} points for the second player comes nearest to even: the first "
            "player then wins {share}.",
            even.head_start,
            share=with_span("first_player", even.first_player),
        )
        yield "first-player", text


def sentence(report: Report, finding: Finding) -> Message:
    """With the second bot's word on it, if it could tell."""
    said, opinion = _statement(report, finding), (report.opinions or {}).get(finding)
    if opinion is None or opinion.verdict == "unsure":
        return said
    figure = with_span(finding.figure, opinion.estimate, finding.kind == "difference")
    word = Message("A second bot disagrees: it measures {figure}.", figure=figure)
    if opinion.verdict == "agrees":
        word = Message("A second bot agrees.")
    return Message("{verdict} {evidence}", verdict=said, evidence=word)


def _statement(report: Report, finding: Finding) -> Message:
    if finding.kind == "difference" and report.other:
        return _difference(report, report.other, finding)
    if finding.card is not None:
        return _about_a_card(report, finding, finding.card)
    estimate = report.figures.game[finding.figure]
    share = with_span(finding.figure, estimate)
    ahead = estimate is not None and estimate.value > 0.5
    return {
        "first-player": Message(
            "Beginning is an advantage: the first player wins {share}.", share=share
        )
        if ahead
        else Message("Beginning is a handicap: the first player wins {share}.", share=share),
        "deck": Message("Deck 1 is the stronger: it wins {share}.", share=share)
        if ahead
        else Message("Deck 2 is the stronger: deck 1 wins only {share}.", share=share),
        "stalled": Message("Games stall: {share} go on until the turn limit is near.", share=share),
        "no-cards": Message("Players run out of cards: {share} of games end so.", share=share),
        "few-comebacks": Message(
            "A lead is hard to undo: it happens in {share} of games.", share=share
        ),
        "little-skill": Message(
            "Skill hardly matters: the stronger bot wins {share}.", share=share
        ),
        "skill": Message("Skill matters: the stronger bot wins {share}.", share=share),
    }[finding.kind]


def _about_a_card(report: Report, finding: Finding, card: Card) -> Message:
    named, typical = report.figures.cards[card], report.figures.game["typical_worth"]
    if finding.figure == "revealed":
        evidence = Message(
            "It is almost never revealed: on {share} of the times that it is drawn.",
            share=with_span("revealed", named["revealed"]),
        )
    else:
        evidence = Message(
            "A copy is worth {worth} wins in 100 games, and a typical card {typical}.",
            worth=with_span("worth", named["worth"]),
            typical=with_span("worth", typical),
        )
    verdict = {
        "too-strong": Message("{card} is too strong.", card=card),
        "too-weak": Message("{card} is too weak.", card=card),
        "misplayed": Message("The bot may be misplaying {card}.", card=card),
        "strong": Message("{card} is stronger than most.", card=card),
        "weak": Message("{card} is weaker than most.", card=card),
        "rarely-revealed": Message("{card} is seldom played.", card=card),
    }[finding.kind]
    if report.may_be_misplayed(finding):
        verdict = Message("{card} is weak, or the bot misplays it.", card=card)
    return Message("{verdict} {evidence}", verdict=verdict, evidence=evidence)


def _difference(report: Report, other: Figures, finding: Finding) -> Message:
    figure, card = finding.figure, finding.card
    if card is None:
        what, mine, theirs = game_figures(report)[figure], report.figures.game, other.game
    else:
        what = Message("The worth of {card}", card=card)
        if figure == "revealed":
            what = Message("How often {card} is revealed", card=card)
        mine, theirs = report.figures.cards[card], counterparts(report.figures, other)[card]
    return Message(
        "{what}: {mine} with {one}, but {theirs} with {other}.",
        what=what,
        mine=with_span(figure, mine[figure]),
        theirs=with_span(figure, theirs[figure]),
        one=report.plan.labels[0],
        other=report.plan.labels[1],
    )
