"""What both vector environments need round a `Stepper`: its arrays, and checks on actions."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.notation import IllegalAction
from samurai_duel.engine.state import State
from samurai_duel.rl.batch import flat
from samurai_duel.rl.encoding import Encoding
from samurai_duel.rl.stepper import Stepper

MOST_GAMES = 2**24

Words = list[NDArray[np.uint64]]  # a `Stepper`'s rows, counts and legal actions
Suggested = NDArray[np.int64]


def new_arrays(games: int, encoding: Encoding) -> tuple[Words, Suggested]:
    layout = encoding._layout
    if all(deck.bit_count() <= layout.rules.opening_hand for deck in layout.whole_deck):
        raise InputError(Message("The opening hands take every card, so no game has a decision."))
    widths = State(layout).row_words(), 2, math.ceil(len(encoding.actions) / 64)
    return [np.zeros(games * width, np.uint64) for width in widths], np.zeros(games, np.int64)


def new_stepper(encoding: Encoding, words: Words, suggested: Suggested) -> Stepper:
    rows, counts, legal = (flat(each, "Q") for each in words)
    return Stepper(encoding._layout, rows, counts, legal, flat(suggested, "q"))


def copy_of_actions(actions: ArrayLike, games: int) -> Any:
    """Which no other thread can change."""
    given = np.asarray(actions)
    if given.shape != (games,) or given.dtype.kind not in "iu":
        raise ValueError(
            f"actions must be {games} integers, not {given.dtype} of shape {given.shape}."
        )
    return flat(np.array(given, np.int64), "q")


def refusal(encoding: Encoding, stepper: Stepper, game: int, actions: ArrayLike) -> IllegalAction:
    action = int(np.asarray(actions)[game])
    return encoding._outside_the_mask(action, stepper.legal_actions(game), f"Game {game}: ")
