"""One heavy job for a server, in a process of its own that gives way to games.

It reads a line of JSON, writes a line for each update, and ends when its input does.
"""

import base64
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from samurai_duel.cards.card_set import CardSet
from samurai_duel.common.messages import InputError
from samurai_duel.engine.rules import Rules
from samurai_duel.formats.files import cause_of
from samurai_duel.formats.pictures import in_card_order
from samurai_duel.text.language import Language
from samurai_duel.workshop import editor

Json = dict[str, Any]


def _send(**update: object) -> None:
    print(json.dumps(update), flush=True)


def _import(asked: Json) -> Json:
    return editor.import_set(base64.b64decode(asked["content"]), asked["suffix"])


def _export(asked: Json) -> Json:
    return editor.export_set(asked["cards"], asked["format"], asked["language"])


def _print(asked: Json) -> Json:
    from samurai_duel.workshop.printing.box import make_box
    from samurai_duel.workshop.printing.order import Order, read_offset

    cards = CardSet.from_dict(asked["cards"])
    order = Order(
        cards,
        asked["language"],
        Rules.from_dict(asked["rules"]),
        form=asked["format"],
        paper=asked["paper"],
        backs=asked["backs"],
        offset=read_offset(asked["back_offset"]),
        ink_saving=asked["ink_saving"],
        pictures=in_card_order(cards, asked["pictures"] or ()),
    )
    box = make_box(order)
    return editor.made_file(box.as_one_file(), [*box.warnings, *box.advice])


def _balance(asked: Json) -> Json:
    from samurai_duel.workshop.lab.page_study import run_study

    return run_study(asked, _send)


_JOBS: dict[str, Callable[[Json], Json]] = {
    "import": _import,
    "export": _export,
    "print": _print,
    "balance": _balance,
}


def _end_with_input() -> None:
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        # There, a read that waits on this pipe would hold up the loading of NumPy's libraries.
        with suppress(OSError):
            while not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(sys.stdin.fileno()))[0]:
                time.sleep(0.1)
    else:
        os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    asked = json.loads(sys.stdin.buffer.readline())
    if sys.platform != "win32":  # where the server sets the priority
        os.nice(10 if asked["job"] == "balance" else 5)
    threading.Thread(target=_end_with_input, daemon=True).start()
    try:
        _send(done=_JOBS[asked["job"]](asked))
    except InputError as error:
        _send(problems=[Language(asked["language"]).say(problem) for problem in error.problems])
    except OSError as error:
        _send(problems=[Language(asked["language"]).say(cause_of(error))])
    except Exception:
        _send(fault=traceback.format_exc())


if __name__ == "__main__":
    main()
