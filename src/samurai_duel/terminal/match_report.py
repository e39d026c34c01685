"""A match's progress, on standard error, and its score."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import TextColumn, TimeRemainingColumn

from samurai_duel.common.messages import Counted, Message
from samurai_duel.series.score import Tally
from samurai_duel.series.splits import FEWEST_SETS, SplitScore
from samurai_duel.series.tournament import Standings
from samurai_duel.terminal.progress import new_bar
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.language import Figure, Language


@contextmanager
def progress_bar(
    language: Language, games: int, with_score: bool
) -> Iterator[Callable[[Tally], None]]:
    columns = TextColumn("{task.description}", markup=False), TimeRemainingColumn()
    with new_bar(Console(stderr=True), *columns) as bar:
        task = bar.add_task("", total=games)

        def advance(tally: Tally) -> None:
            so_far = Message(
                "{played} of {games}, score {score}",
                played=tally.games,
                games=games,
                score=_percent(tally.score),
            )
            if not with_score:
                so_far = Counted("{count} game", "{count} games", tally.games)
            bar.update(task, completed=tally.games, description=language.say(so_far))

        yield advance


def show_split_score(
    screen: Screen, bots: tuple[str, str], found: SplitScore, seconds: float, seed: int
) -> None:
    show_score(screen, bots, found.total, seconds, seed)
    scores = [each.score for each in found.tallies]
    worst, best = _percent(min(scores)), _percent(max(scores))
    if interval := found.interval_over_sets:
        said = Message(
            "By set, the scores run from {worst} to {best}. For other such sets, the 95% interval "
            "is {low} to {high}.",
            worst=worst,
            best=best,
            low=_percent(interval[0]),
            high=_percent(interval[1]),
        )
    else:
        said = Message(
            "By set, the scores run from {worst} to {best}. An interval for other such sets needs "
            "at least {fewest} sets.",
            worst=worst,
            best=best,
            fewest=FEWEST_SETS,
        )
    screen.say(said)


def show_score(
    screen: Screen, bots: tuple[str, str], tally: Tally, seconds: float, seed: int
) -> None:
    _show_tally(screen, bots, tally)
    _show_effort(screen, tally.actions, seconds, seed)


def _show_tally(screen: Screen, bots: tuple[str, str], tally: Tally) -> None:
    low, high = map(_percent, tally.interval)
    score = _percent(tally.score)
    screen.say(
        Message("{a} scores {score} against {b}.", a=bots[0], score=score, b=bots[1]), "bold"
    )
    screen.say(Message("95% interval: {low} to {high}", low=low, high=high))
    screen.say(
        Counted(
            "{count} game: {wins} won, {losses} lost, {draws} drawn",
            "{count} games: {wins} won, {losses} lost, {draws} drawn",
            tally.games,
            wins=tally.wins,
            losses=tally.losses,
            draws=tally.draws,
        )
    )


def show_standings(screen: Screen, standings: Standings, seconds: float, seed: int) -> None:
    if standings.has_every_pair:
        _show_cross_table(screen, standings)
    else:
        for (a, b), tally in standings.tallies.items():
            _show_tally(screen, (standings.bots[a], standings.bots[b]), tally)
    screen.say()
    _show_effort(screen, sum(tally.actions for tally in standings.tallies.values()), seconds, seed)


def _show_cross_table(screen: Screen, standings: Standings) -> None:
    """Each row's score against each column."""
    ranked = standings.ranked()
    rows: list[list[object]] = []
    for bot, (elo, (low, high)) in ranked:
        span = Message("{low} to {high}", low=_signed(low), high=_signed(high))
        scores = [
            _percent(standings.score(bot, other)) if other != bot else "" for other, _ in ranked
        ]
        rows.append(
            [
                standings.bots[bot],
                Message("{value} ({span})", value=_signed(elo), span=span),
                *scores,
            ]
        )
    screen.table(
        ["", Message("Elo (95% interval)"), *(standings.bots[bot] for bot, _ in ranked)], rows
    )


def _show_effort(screen: Screen, actions: int, seconds: float, seed: int) -> None:
    effort = Message(
        "{actions} actions in {seconds} seconds, with {seed}",
        actions=actions,
        seconds=Figure(f"{seconds:.2f}"),
        seed=f"--seed {seed}",
    )
    screen.say(effort, "dim")


def _signed(elo: float) -> Figure:
    return Figure(f"{elo:+z.0f}")


def _percent(share: float) -> Figure:
    return Figure(f"{share:.1%}")
