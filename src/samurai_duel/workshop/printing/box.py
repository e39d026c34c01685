"""From an order to its files."""

import io
import zipfile
from dataclasses import dataclass
from importlib import resources
from itertools import chain

from samurai_duel.cards.set_reading import UNNAMED
from samurai_duel.common.messages import InputError, Message, located
from samurai_duel.formats.files import read_bytes
from samurai_duel.formats.pools import contents_of
from samurai_duel.text.cards import set_name
from samurai_duel.text.language import Language
from samurai_duel.workshop.printing import letters, pictures
from samurai_duel.workshop.printing.art import Art
from samurai_duel.workshop.printing.booklet import booklet
from samurai_duel.workshop.printing.illustrations import Illustrations
from samurai_duel.workshop.printing.order import PAPERS, Order
from samurai_duel.workshop.printing.paper_layout import sheets
from samurai_duel.workshop.printing.pieces import SHOGUN, Pieces
from samurai_duel.workshop.printing.typesetter import Typesetter, bundled_fonts, open_typesetter

PDF = "samurai.pdf"
_CREDIT = Message(
    "Emblems by Lorc and Delapouite of game-icons.net (CC BY 3.0). The typeface is Vazirmatn."
)


@dataclass(frozen=True)
class Box:
    files: dict[str, bytes]
    advice: list[Message]
    warnings: list[Message]

    def as_one_file(self) -> bytes:
        """The PDF, or else a zip."""
        if PDF in self.files:
            return self.files[PDF]
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name, file in self.files.items():
                archive.writestr(name, file)
        return content.getvalue()


def make_box(order: Order) -> Box:
    language = Language(order.language)
    fonts, known = _fonts(order)
    art = Art(order.art, [*(card.id for card in order.cards), SHOGUN])
    typed = (line for card in order.cards if any(card.copies) for line in (card.name, card.flavour))
    names = [order.cards.name, *filter(None, typed)]
    if order.pool:
        contents = contents_of(order.pool)
        names += [*(clan.name for clan in contents.clans.values()), *contents.deck_names.values()]
    lacking = letters.missing_letters((getattr(name, language.code) for name in names), known)
    warnings = [*art.warnings, *lacking]
    illustrations = Illustrations(order, art.pictures)
    pieces = Pieces(order, illustrations.by_id)
    common = {
        "language": language.code,
        "ink-saving": order.ink_saving,
        "deck-numbers": [language.say(1), language.say(2)],
    }
    with open_typesetter(common, fonts, illustrations.files) as typesetter:
        if order.form == "pdf":
            return Box({PDF: _pdf(typesetter, order, pieces)}, [_how_to_print(order)], warnings)
        make = pictures.for_a_print_shop if order.form == "png" else pictures.for_tabletop_simulator
        files, advice = make(typesetter, pieces)
    notices = resources.files("samurai_duel.workshop").joinpath("assets", "notices.txt")
    credits = notices.read_text(encoding="utf-8").partition("\n\n\n")[0]
    files["README.txt"] = "\n".join([*map(language.say, advice), "", credits, ""]).encode(
        "utf-8-sig"
    )
    return Box(files, advice, warnings)


def _fonts(order: Order) -> tuple[list[bytes], set[str]]:
    fonts = bundled_fonts()
    known = letters.letters_of(fonts[-1])
    if order.font is not None:
        try:
            fonts.append(read_bytes(order.font, letters.MAX_FONT_MEGABYTES))
            known |= letters.letters_of(fonts[-1])
        except InputError as error:
            raise error.within(str(order.font)) from None
    return fonts, known


def _how_to_print(order: Order) -> Message:
    if order.backs:
        return Message("Print at 100%, on both sides, flipping on the long edge.")
    return Message("Print at 100%, on one side.")


def _pdf(typesetter: Typesetter, order: Order, pieces: Pieces) -> bytes:
    say = Language(order.language).say
    title = Message("Samurai Duel")
    if order.cards.name != UNNAMED:
        title = located(title, set_name(order.cards))
    words = {
        "title": title,
        "how": _how_to_print(order),
        "size": Message("A card must measure 63 by 88 mm."),
        "track": Message("Shogun points"),
        "markers": Message("Score markers"),
        "placed": Message("Placed this turn"),
        "credit": _CREDIT,
    }
    return typesetter.pdf(
        "box.typ",
        paper=PAPERS[order.paper],
        backs=order.backs,
        sheets=list(sheets([*chain(*pieces.decks().values()), *pieces.extras()], order)),
        track=[say(points) for points in range(order.rules.points_to_win + 1)],
        shogun=pieces.shogun()["art"],
        booklet=booklet(order, pieces),
        words={key: say(message) for key, message in words.items()},
    )
