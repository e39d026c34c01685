"""`samurai print`"""

from pathlib import Path
from typing import Annotated

import typer

from samurai_duel.cards.card import Name
from samurai_duel.cards.card_set import CardSet, unchecked_set
from samurai_duel.cards.set_reading import UNNAMED
from samurai_duel.cli import options
from samurai_duel.cli.card_argument import (
    named_pool,
    one_card_file,
    pool_rules,
    read_cards,
    read_rules,
    source_file,
)
from samurai_duel.cli.options import described
from samurai_duel.common.messages import InputError, Message
from samurai_duel.engine.rules import DEFAULT_RULES
from samurai_duel.formats import files, optional_libraries, pictures
from samurai_duel.formats.pools import as_one_set
from samurai_duel.text.language import Language
from samurai_duel.workshop.printing.order import LIBRARIES, Order, read_offset


def print_box(
    file: options.CardsArgument = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help=described("By default, samurai.pdf. For pictures, a folder or a zip file."),
        ),
    ] = None,
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="pdf|png|tts",
            help=described(
                "The whole box, pictures for a print shop, or Tabletop Simulator sheets."
            ),
        ),
    ] = "pdf",
    paper: Annotated[str, typer.Option(metavar="a4|letter", help=described("The paper."))] = "a4",
    no_backs: Annotated[
        bool, typer.Option("--no-backs", help=described("For printing on one side."))
    ] = False,
    back_offset: Annotated[
        str,
        typer.Option(
            metavar="X,Y", help=described("Move the backs right and down, in millimetres.")
        ),
    ] = "0,0",
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help=described("Outlines in place of colour."))
    ] = False,
    art: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help=described("Your own pictures, named by card id.")),
    ] = None,
    font: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=described("A font for letters that ours lacks.")),
    ] = None,
    cards: options.CardsOption = None,
    preset: options.PresetOption = None,
    rule: options.RuleOption = None,
    lang: options.LangOption = None,
) -> None:
    language = Language(options.language_code(lang))
    file = one_card_file(file, cards)
    if pool := named_pool(file):
        printed, rules = as_one_set(pool), pool_rules(pool, rule, preset)
    else:
        printed = read_cards(file, language) or CardSet.standard()
        rules = read_rules(rule, preset, file) or DEFAULT_RULES
        if file and printed.name == UNNAMED:  # as a CSV file is
            printed = unchecked_set(Name(file.stem, file.stem), tuple(printed))
    order = Order(
        printed,
        language.code,
        rules,
        form=form.lower(),
        paper=paper.lower(),
        backs=not no_backs,
        offset=read_offset(back_offset),
        ink_saving=ink_saving,
        art=art,
        font=font,
        pictures=pictures.read_beside(file) if file and file.is_file() else {},
        pool=pool,
    )
    optional_libraries.require("workshop", *LIBRARIES)
    from samurai_duel.workshop.printing.box import PDF, make_box

    named_out, out = out, out or Path(PDF if order.form == "pdf" else f"samurai-{order.form}")
    as_folder = _is_a_folder(out, order.form)
    files.check_outputs([] if as_folder else [out], inputs=[source_file(file), font])
    options.check_replacing(language, named_out)
    box = make_box(order)
    if as_folder:
        files.write_folder(out, box.files)
    else:
        files.write_bytes(out, box.as_one_file())
    options.warn(language, box.warnings)
    print(*map(language.say, (Message("Wrote {file}.", file=str(out)), *box.advice)), sep="\n")


def _is_a_folder(out: Path, form: str) -> bool:
    ending = out.suffix.lower()
    if ending in ((".png", ".zip") if form == "pdf" else (".png", ".pdf")):
        problem = Message(
            "A PDF is one file. Pictures, with --format, go to a folder or a zip file."
        )
        raise InputError(problem).within(str(out))
    return form != "pdf" and ending != ".zip"
