"""Decks, and the cards that they are built from, listed."""

from collections.abc import Sequence

from rich.text import Text

from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.pool import FOUR_CLANS, problems_of, read_deck
from samurai_duel.common import checks
from samurai_duel.common.command_line import command_line
from samurai_duel.common.messages import Message, located
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.session import decks
from samurai_duel.session import progress_types as types
from samurai_duel.session.scenarios import pool
from samurai_duel.terminal.screen import Screen
from samurai_duel.text import cards as card_text


class DeckScreen(Screen):
    def list_decks(self, saved: Sequence[types.Deck]) -> None:
        self.say(Message("Starter decks"), "bold")
        for name in pool().decks:
            self.say(located(name, pool()._clans[name].about))
        if saved:
            self.say()
            self.say(Message("My decks"), "bold")
        for deck in saved:
            standing = deck["code"] or Name(**deck["problems"][0]["words"])
            self.say(located(deck["name"] or deck["id"], standing))
        self.say()
        command = command_line("decks", "save", "mine", "--from", next(iter(pool().decks)))
        self.say(Message("To make your own: {command}", command=command), "dim")

    def list_cards(self, clan: str | None) -> None:
        clans = pool()._clans
        for each in (*([checks.word("clan", clan, clans)] if clan else clans), None):
            self.say(clans[each].name if each else Message("Neutral"), "bold underline")
            for listing in pool()._listings.values():
                if listing.clan == each:
                    self._card(listing.card, Message("up to {most}", most=listing.most))
            self.say()

    def _card(self, card: Card, copies: object) -> None:
        heading = self.text(card, "bold"), f" ({card.id}), ", self.text(copies)
        self.line(Text.assemble(*heading, ": ", self.text(card_text.numbers(card))))
        if effect := card_text.effect_text(card, DEFAULT_RULES):
            self.line(Text.assemble("    ", self.text(effect, "dim")))

    def show_deck(self, given: object, name: str) -> None:
        deck = read_deck(pool(), given)
        for card in sorted(
            (each for each in pool() if each.id in deck), key=lambda each: each.cost
        ):
            self._card(card, Message("{count} in the deck", count=deck[card.id]))
        self.say()
        for _, problem in problems_of(pool(), deck):
            self.say(problem, "yellow")
        if code := decks.check(deck)["code"]:
            self.say(located(Message("The deck's code"), code))
            command = command_line("play", "--cards", f"{FOUR_CLANS}:{name},{[*pool().decks][-1]}")
            self.say(Message("To play it: {command}", command=command), "dim")

    def show_trial(self, given: object) -> None:
        trials = [decks.trial(given, starter) for starter in pool().decks]
        self.say(
            Message("How often your deck wins against each starter, with a bot playing both sides.")
        )
        for trial in trials:
            share, margin = (round(100 * trial[key]) for key in ("share", "margin"))
            result = Message(
                "{share}% ± {margin}, in {games} games",
                share=share,
                margin=margin,
                games=trial["games"],
            )
            self.say(located(pool()._deck_names[trial["against"]], result))
