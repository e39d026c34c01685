"""Bring the Persian catalogue into line with the messages in the code: add new, drop unused."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "samurai_duel"
CATALOGUE = PACKAGE / "text" / "fa.po"
PAGE = PACKAGE.parent.parent / "web" / "src"
# Babel's reader of JavaScript loses its way in TSX. The page's messages are always plain literals.
_LITERAL = r'("(?:[^"\\]|\\.)*")'
_PAGE_CALL = re.compile(rf"\btn?\(\s*{_LITERAL}(?:,\s*{_LITERAL})?")
HEADER = rb"""# Samurai Duel in Persian. After changing a message, run scripts/catalogue.py.
msgid ""
msgstr ""
"Language: fa\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


MessageId = str | tuple[str, ...]


def python_messages() -> list[MessageId]:
    keywords = {"Message": (1,), "Counted": (1, 2), "described": (1,)}
    with redirect_stderr(io.StringIO()):  # Babel warns of every f-string among a message's values
        return [found[2] for found in extract_from_dir(PACKAGE, keywords=keywords)]


def page_messages() -> Iterator[MessageId]:
    for source in sorted(PAGE.rglob("*.ts*")):
        for call in _PAGE_CALL.finditer(source.read_text(encoding="utf-8")):
            singular, plural = (text and json.loads(text) for text in call.groups())
            yield (singular, plural) if plural else singular


def messages_in_code() -> Catalog:
    found = Catalog()
    for message in (*python_messages(), *page_messages()):
        found.add(message)
    return found


def read_catalogue() -> Catalog:
    with CATALOGUE.open("rb") as file:
        return read_po(file)


def main() -> None:
    catalogue = read_catalogue()
    catalogue.update(messages_in_code(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.clear()  # Babel takes "95% i" for a printf format
    with CATALOGUE.open("wb") as file:
        file.write(HEADER)
        write_po(file, catalogue, 100, no_location=True, omit_header=True, ignore_obsolete=True)
    print(f"{sum(not message.string for message in catalogue)} messages to translate")


if __name__ == "__main__":
    main()
