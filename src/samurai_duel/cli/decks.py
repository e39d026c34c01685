"""`samurai decks`"""

import secrets
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from samurai_duel.cards.card import id_from
from samurai_duel.cards.pool import read_deck
from samurai_duel.cli import options
from samurai_duel.cli.options import described
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.text.language import Language

if TYPE_CHECKING:
    from samurai_duel.terminal.deck_list import DeckScreen

app = typer.Typer(rich_markup_mode=None)

DeckArgument = Annotated[
    str, typer.Argument(metavar="DECK", help=described("A saved deck, a starter deck or a code."))
]
NameArgument = Annotated[str, typer.Argument(metavar="NAME", help=described("The deck's name"))]


def _screen(lang: str | None) -> "DeckScreen":
    from samurai_duel.terminal.deck_list import DeckScreen

    return DeckScreen(Language(options.language_code(lang)))


@app.callback(invoke_without_command=True)
def list_decks(context: typer.Context, lang: options.LangOption = None) -> None:
    from samurai_duel.cli import saved_decks
    from samurai_duel.session import decks
    from samurai_duel.session.store import OWNER

    if context.invoked_subcommand is None:
        with saved_decks.opened() as store:
            saved = decks.list_decks(store, OWNER)
        _screen(lang).list_decks(saved)
    elif lang is not None:
        context.default_map = {context.invoked_subcommand: {"lang": lang}}


@app.command(help=described("List the cards that a deck is built from."))
def cards(
    clan: Annotated[
        str | None,
        typer.Argument(metavar="[CLAN]", help=described("Only this clan's, and the neutral ones.")),
    ] = None,
    lang: options.LangOption = None,
) -> None:
    _screen(lang).list_cards(clan and spelling.fold(clan))


@app.command(help=described("Show a deck's cards, and its code."))
def show(deck: DeckArgument, lang: options.LangOption = None) -> None:
    from samurai_duel.cli.saved_decks import resolved

    _screen(lang).show_deck(resolved(deck), deck)


@app.command(help=described("Save a deck, or change a saved one."))
def save(
    name: NameArgument,
    changes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CARD=COPIES]...", help=described("With 0 copies, a card is taken out.")
        ),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="DECK", help=described("The deck to start from.")),
    ] = None,
    fill: Annotated[bool, typer.Option("--fill", help=described("Fill the rest"))] = False,
    lang: options.LangOption = None,
) -> None:
    from samurai_duel.cli import saved_decks
    from samurai_duel.session import decks
    from samurai_duel.session.scenarios import pool
    from samurai_duel.session.store import OWNER

    if not spelling.tidy(name) or spelling.fold(name) in pool().decks or {*name} & {*",،:"}:
        problem = Message(
            "A deck needs a name of its own, with no comma or colon, not {value}.",
            value=shown(name),
        )
        raise InputError(problem)
    first = None if start is None else read_deck(pool(), saved_decks.resolved(start))
    with saved_decks.opened() as store:
        old = saved_decks.named(store, name)
        deck = Counter(old["cards"] if old and first is None else first)
        for change in changes or ():
            card, equals, copies = change.partition("=")
            known = [*deck, *(each.id for each in pool())]
            card = checks.word(Message("A card"), id_from(spelling.fold(card)) or card, known)
            count = checks.as_written(copies) if equals else deck[card] + 1
            deck[card] = checks.whole_number(card, count, 0, pool()._limits.size)
        deck_id, version = (old["id"], old["version"]) if old else (secrets.token_hex(6), None)
        saved = decks.save(
            store, OWNER, deck_id, name, decks.filled(deck) if fill else deck, version
        )
    _screen(lang).show_deck(saved["cards"], saved["name"])


@app.command("try", help=described("Play a deck against the starter decks."))
def try_out(deck: DeckArgument, lang: options.LangOption = None) -> None:
    from samurai_duel.cli.saved_decks import resolved

    _screen(lang).show_trial(resolved(deck))


@app.command(help=described("Delete a saved deck."))
def delete(name: NameArgument, lang: options.LangOption = None) -> None:
    from samurai_duel.cli import saved_decks
    from samurai_duel.session import decks
    from samurai_duel.session.store import OWNER

    with saved_decks.opened() as store:
        if (found := saved_decks.named(store, name)) is None:
            raise InputError(Message("You have saved no deck of this name.")).within(name)
        decks.delete(store, OWNER, found["id"])
    _screen(lang).say(Message("The deck is deleted."))
