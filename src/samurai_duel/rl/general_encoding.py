"""Observations of one shape for every card set, which describe each card by what it does."""

from typing import Any

import numpy as np

from samurai_duel.bots.builtin import on_turn
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.limits import MAX_KINDS, MAX_PARTS, MAX_STEPS
from samurai_duel.engine import codes
from samurai_duel.engine.game import checked_layout
from samurai_duel.engine.rules import Rules
from samurai_duel.engine.view import View
from samurai_duel.network import card_features
from samurai_duel.network.card_features import ROLES
from samurai_duel.network.files import general_network
from samurai_duel.network.general_features import GeneralFeatures
from samurai_duel.network.model import GLOBALS, ZONES
from samurai_duel.rl.encoding import Numbers

_ZONE_NAMES = (
    *("aiming", "hand", "placed", "reserve", "in_play", "ready", "armed", "discards", "deck"),
    *("threatened", "their_in_play", "their_discards", "their_unseen", "their_held"),
    *("their_face_down", "beatable"),
)


class GeneralEncoding:
    """What the general network reads. Each kind of card has a row, and unused rows are 0."""

    version = 1
    zone_names = _ZONE_NAMES
    verbs = codes.VERBS

    def __init__(self, cards: CardSet | None = None, rules: Rules | None = None) -> None:
        self._layout = layout = checked_layout(cards, rules)
        self._features = GeneralFeatures(layout)
        design, described = (
            general_network().design,
            card_features.describe(layout.cards, layout.rules),
        )
        self.card_names = (*design.card_features, "share of my deck", "share of their deck")
        self.step_names = design.step_features
        kinds = len(layout.cards)
        self._present = np.arange(MAX_KINDS) < kinds
        self._cards = np.zeros((2, MAX_KINDS, len(self.card_names)), np.float32)
        self._cards[:, :kinds, :-2] = [
            [card.get(name, 0) for name in design.card_features] for card in described.cards
        ]
        self._cards[0, :kinds, -2:] = np.transpose(described.decks)
        self._cards[1, :kinds, -2:] = np.transpose(described.decks[::-1])
        self._steps = np.zeros((MAX_KINDS, MAX_PARTS * MAX_STEPS, len(self.step_names)), np.float32)
        for kind, owned in enumerate(described.owners):
            for place, at in enumerate(np.flatnonzero(owned)):
                self._steps[kind, place] = [
                    described.steps[at].get(name, 0) for name in self.step_names
                ]
        self._summed_steps = self._steps.sum(1)
        for constant in (self._present, self._cards, self._steps):
            constant.flags.writeable = False
        card, target = np.transpose(described.actions)
        self._verbs, self._kinds = card % ROLES, np.stack([card // ROLES, target // ROLES], 1)

    def observe(self, view: View) -> dict[str, Numbers]:
        """For the seat that is to move. What never changes is shared, and can't be written to."""
        infoset, layout = on_turn(view), self._layout
        if (view.cards, view.rules) != (layout.cards, layout.rules):
            raise ValueError(
                "This needs a seat's view, with the encoding's own cards and rules. Make one for "
                "each card set, with GeneralEncoding(view.cards, view.rules)."
            )
        numbers = np.zeros(GLOBALS + ZONES * MAX_KINDS, np.float32)
        self._features.write_into(infoset.any_world(), numbers.data)
        return {
            "state": numbers[:GLOBALS],
            "zones": numbers[GLOBALS:].reshape(MAX_KINDS, ZONES),
            "cards": self._cards[infoset.seat],
            "steps": self._steps,
            "present": self._present,
        }

    def describe_actions(self, view: View) -> Numbers:
        """A row for each legal action: its verb, and then its card's and its target's columns."""
        seen, legal, kinds = self.observe(view), view.legal_actions(), len(self._layout.cards)
        rows: Any = np.hstack(
            [seen["cards"][:kinds], self._summed_steps[:kinds], seen["zones"][:kinds]]
        )
        with_no_card = np.vstack([rows, np.zeros_like(rows[:1])])
        verbs = np.eye(len(self.verbs), dtype=np.float32)[self._verbs[legal]]
        return np.hstack([verbs, with_no_card[self._kinds[legal]].reshape(len(legal), -1)])

    def __reduce__(self) -> tuple[object, ...]:
        return GeneralEncoding, (self._layout.cards, self._layout.rules)
