"""The guided first game: an ordinary game, with its draws and the teacher's moves written down."""

from collections.abc import Iterator, Sequence
from typing import Any

from samurai_duel.table.setup import TEACHER, Setup

_DRAWS = (
    "swordsman zen-calm ashigaru ashigaru war-cry swordsman surprise-attack champion "
    "archer assassination warrior-monk zen-calm swordsman archer assassination ashigaru",
    "ashigaru swordsman warrior-monk war-cry surprise-attack zen-calm zen-calm assassination "
    "ashigaru champion",
)

# What the learner does, under the topic that it teaches. The rest is played for them, or by the
# teacher.
_STEPS = (
    ("place", "place swordsman, pay ashigaru, pay ashigaru"),
    ("wait", "end"),
    (None, "place ashigaru, pay war-cry, end"),
    ("place-again", "place zen-calm, pay war-cry"),
    ("reveal", "reveal swordsman"),
    ("strike", "attack swordsman shogun"),
    (None, "end"),
    (None, "place swordsman, pay zen-calm, pay surprise-attack, reveal ashigaru, end"),
    ("empty-hand", "place swordsman, pay champion, pay surprise-attack"),
    ("defend", "reveal zen-calm"),
    ("attack", "attack swordsman ashigaru"),
    (None, "end"),
    (None, "place warrior-monk, pay zen-calm, reveal swordsman, end"),
    ("fresh-hand", "place archer, pay swordsman, pay warrior-monk"),
    ("tie", "attack swordsman swordsman"),
    (None, "end"),
    (None, "skip, reveal warrior-monk, end"),
    ("tactic", "place assassination, pay zen-calm"),
    ("ability", "reveal archer"),
    ("shoot", "target warrior-monk"),
    ("open-way", "attack swordsman shogun"),
    ("each-attacks", "attack archer shogun"),
    (None, "end"),
    (None, "place ashigaru, pay champion, end"),
    ("skip", "skip"),
    ("topple", "reveal assassination"),
    ("win", "attack swordsman shogun"),
)
ACTIONS = tuple(action for _, actions in _STEPS for action in actions.split(", "))
TOPICS = tuple(topic for topic, _ in _STEPS if topic)


def lesson_setup() -> Setup:
    return Setup(TEACHER, {"first": 0}, script=tuple(tuple(draws.split()) for draws in _DRAWS))


def steps() -> Iterator[dict[str, Any]]:
    version = 0
    for topic, actions in _STEPS:
        if topic:
            yield {"version": version, "topic": topic, "actions": actions.split(", ")}
        version += len(actions.split(", "))


def teachers_action(played: Sequence[str]) -> str | None:
    """None if the game has left the lesson."""
    follows = sorted(played) == sorted(ACTIONS[: len(played)])  # a payment may come in any order
    return ACTIONS[len(played)] if follows and len(played) < len(ACTIONS) else None
