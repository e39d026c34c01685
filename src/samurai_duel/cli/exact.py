"""`samurai solve` and `samurai exploit`"""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cli import options, train
from samurai_duel.cli.card_argument import one_card_file, read_cards, read_rules
from samurai_duel.cli.match import BOT_HELP
from samurai_duel.cli.options import described, number_option
from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.layout import Layout
from samurai_duel.series.match import MAX_GAMES, play_match
from samurai_duel.text.language import Figure, Language

if TYPE_CHECKING:
    from samurai_duel.solver.exact_game import ExactGame

_FOR_LEARNING = ("decisions", "start", "games", "out", "jobs")

GameArgument = Annotated[
    Path | None,
    typer.Argument(
        metavar="[GAME]",
        help=described("A small game's name, or anything else that --cards takes."),
    ),
]


def _exact(layout: Layout, advice: Message) -> "ExactGame":
    from samurai_duel.solver.exact_game import ExactGame, TooLargeError

    try:
        return ExactGame(layout.cards, layout.rules)
    except TooLargeError as error:
        raise InputError(*error.problems, advice) from None


def _figure(number: float) -> Figure:
    return Figure(f"{round(number, 6) + 0:.6f}")


def _report(
    game: "ExactGame",
    figures: Mapping[str, object],
    lines: list[Message],
    began: float,
    language: Language | None,
) -> None:
    """With no language, as JSON."""
    size = {"histories": game.histories, "information_sets": game.information_sets}
    seconds = time.perf_counter() - began
    if language is None:
        print(json.dumps({**size, **figures, "seconds": seconds}))
        return
    head = Message(
        "{histories} histories, and {information_sets} information sets with a choice.", **size
    )
    took = Message("It took {seconds} seconds.", seconds=Figure(f"{seconds:.1f}"))
    print(*map(language.say, [head, *lines, took]), sep="\n")


def solve(
    game: GameArgument = None,
    iterations: Annotated[
        int, number_option("--iterations", described("How many, of CFR+."))
    ] = 1000,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.solver.small_games import SMALL_GAMES
    from samurai_duel.terminal.progress import counter

    language, began = Language(options.language_code(lang)), time.perf_counter()
    advice = Message("The small games are: {names}.", names=tuple(SMALL_GAMES))
    cards = one_card_file(game, cards)
    layout = checked_layout(read_cards(cards, language), read_rules(rule, preset, cards))
    exact = _exact(layout, advice)
    with counter(iterations) as progress:
        found = exact.solve(iterations, progress)
    figures = {
        name: getattr(found, name) for name in ("value", "first_player_value", "exploitability")
    }
    said = Message(
        "The value is {value} for seat 0, and {first_player_value} for whoever begins. The "
        "solution's exploitability is {exploitability}.",
        **{name: _figure(number) for name, number in figures.items()},
    )
    _report(
        exact, figures | {"iterations": iterations}, [said], began, None if as_json else language
    )


def exploit(
    context: typer.Context,
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    game: GameArgument = None,
    samples: Annotated[
        int, number_option("--samples", described("How often to ask a bot that has no policy."))
    ] = 16,
    learn: Annotated[
        bool,
        typer.Option("--learn", help=described("Train a network to beat it, in a large game.")),
    ] = False,
    decisions: Annotated[
        int, number_option("--decisions", described("How many choices to learn from."))
    ] = 12_000_000,
    start: train.StartOption = None,
    games: Annotated[
        int, number_option("--games", described("How many games it then plays."))
    ] = 20_000,
    out: train.OutOption = Path("exploiter.safetensors"),
    jobs: train.ThreadsOption = None,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    seed: options.SeedOption = 1,
    as_json: options.JsonOption = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.terminal.match_report import show_score
    from samurai_duel.terminal.progress import counter
    from samurai_duel.terminal.screen import Screen

    language, began, seed = Language(options.language_code(lang)), time.perf_counter(), seed or 0
    cards = one_card_file(game, cards)
    layout = checked_layout(read_cards(cards, language), read_rules(rule, preset, cards))
    options.find_bots_here()
    if learn:
        from samurai_duel.rl.training.config import configure

        checks.whole_number("--games", games, 1, MAX_GAMES)
        config = configure(layout, decisions, seed, bot, start)
        config = replace(
            config, design=replace(config.design, last_head_start=layout.rules.head_start)
        )
        train.run_training(config, out, cards, jobs, language, as_json)
        bots = f"net@{out}", bot
        tally = play_match(
            *bots,
            games,
            seed=seed,
            cards=layout.cards,
            rules=layout.rules,
            jobs=options.job_count(jobs),
        )
        seconds = time.perf_counter() - began
        value, low, high = (2 * share - 1 for share in (tally.score, *tally.interval))
        if as_json:
            scored = tally.to_dict() | {"value": value, "value_interval": [low, high]}
            print(json.dumps({"bots": bots, **scored, "seconds": seconds, "seed": seed}))
        else:
            show_score(screen := Screen(language), bots, tally, seconds, seed)
            screen.say(
                Message(
                    "With 1 for a win and -1 for a loss, that is {value} (95% interval: {low} to "
                    "{high}). It estimates a lower bound on the exploitability of {bot}.",
                    value=Figure(f"{value:z.3f}"),
                    low=Figure(f"{low:z.3f}"),
                    high=Figure(f"{high:z.3f}"),
                    bot=bot,
                )
            )
        return
    for each in context.command.params:
        source = context.get_parameter_source(each.name or "")
        if each.name in _FOR_LEARNING and source and source.name != "DEFAULT":
            raise InputError(Message("{option} needs --learn.", option=each.opts[0]))
    exact = _exact(layout, Message("Name a small game, or train an exploiter with --learn."))
    with counter(exact.information_sets) as progress:
        found = exact.exploitability(bot, samples=samples, seed=seed, progress=progress)
    said = Message("The exploitability of {bot} is {value}.", bot=bot, value=_figure(found.value))
    if found.samples:
        said = Message(
            "From {samples} samples of each choice, the exploitability of {bot} is about {high}, "
            "or {low} on held-out samples. Neither is a bound: both vary with the seed.",
            samples=samples,
            bot=bot,
            low=_figure(found.held_out),
            high=_figure(found.value),
        )
    figures = {
        "bot": bot,
        "exploitability": found.value,
        "held_out": found.held_out,
        "samples": found.samples,
        "seed": seed,
    }
    _report(exact, figures, [said], began, None if as_json else language)
