"""A review as text: for each player, the chance turn by turn, and the costliest mistakes."""

from rich.text import Text

from samurai_duel.coach.hints import RatedMove
from samurai_duel.coach.report import notes, percent, summary
from samurai_duel.coach.review import Mistake, Review
from samurai_duel.common.messages import Message, located
from samurai_duel.terminal.board import show_board
from samurai_duel.terminal.game_loop import PLAYER_NAMES
from samurai_duel.terminal.screen import Screen
from samurai_duel.text.narration import Narrator

MOST_SHOWN = 3
_BAR = 30


def show_review(screen: Screen, review: Review) -> None:
    game = review.game
    if game.result:
        narrator = Narrator(game.cards, PLAYER_NAMES, None)
        screen.say(narrator.outcome(game.result.winner, game.result.reason), "bold")
    else:
        screen.say(Message("This game isn't over, so its hidden cards stay hidden."), "yellow")
    for note in (*notes(review), Message("In a game against a bot, you were player 1.")):
        screen.say(note, "dim")
    for seat in review.seats:
        screen.say()
        screen.say(
            located(PLAYER_NAMES[seat], Message("Chance of winning, after each turn's choices")),
            "bold",
        )
        mistakes = [each for each in review.mistakes if each.choice.view.seat == seat]
        _show_graph(screen, review, seat, {each.choice.view.turn for each in mistakes})
        screen.lines(map(screen.text, summary(review, seat)))
        if len(mistakes) > MOST_SHOWN:
            screen.say(Message("These are the worst three. For all of them, add --json."), "dim")
        for mistake in mistakes[:MOST_SHOWN]:
            _show_mistake(screen, mistake)


def _show_graph(screen: Screen, review: Review, seat: int, bad_turns: set[int]) -> None:
    mine = (each for each in review.points if each.choice.view.seat == seat)
    for turn, chance in {each.choice.view.turn: each.after for each in mine}.items():
        filled = round(_BAR * chance)
        label = screen.text(Message("Turn {turn}", turn=turn))
        label.align("left", 10)
        bar = Text("#" * filled + "." * (_BAR - filled), "red" if turn in bad_turns else "blue")
        note = screen.text(Message("mistake") if turn in bad_turns else "", "red")
        screen.line(Text.assemble("  ", label, bar, " ", screen.text(percent(chance)), " ", note))


def _show_mistake(screen: Screen, mistake: Mistake) -> None:
    view = mistake.choice.view
    screen.say()
    title = Message(
        "Turn {turn}: the chance fell from {before} to {after}",
        turn=view.turn,
        before=percent(mistake.better.chance),
        after=percent(mistake.played.chance),
    )
    screen.say(title, "bold red")
    show_board(screen, view, view.sides, PLAYER_NAMES)
    _show_verdict(screen, Message("Played"), mistake.played)
    _show_verdict(screen, Message("Better"), mistake.better)


def _show_verdict(screen: Screen, title: Message, verdict: RatedMove) -> None:
    screen.say(located(title, verdict.words), "bold")
    if verdict.reason:
        screen.line(Text.assemble("    ", screen.text(verdict.reason)))
