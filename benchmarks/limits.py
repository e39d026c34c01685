"""Input past each stated limit, and a disk with no room, under a cap on memory and time.

Each command must stop with one of our messages, and leave the folder as it found it. Input that is
ten times the usual size, or as large as is allowed, must work under the same cap. Unix only.
"""

import io
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from samurai_duel import CardSet, Game, Rules
from samurai_duel.server.storage.database import Database, sqlite_url

MEMORY, SECONDS = 2 * 2**30, 10
ROOM = 200  # bytes that a file may have on the full disk
JOURNALS = ("-shm", "-wal", ".jsonl")  # whose readers drop an entry that is cut short
RECORD = Game(1, first=0).record()
HEADINGS = "name,type,copies,cost,power\n"
CARD = {"name": "a", "type": "samurai", "copies": 1, "cost": 1, "power": 1}
ON_A_FULL_DISK = (
    "cards new new.toml",
    "cards new new.xlsx",
    "play --bot random --out old.json",
    "print --out old.pdf",
    "balance --games 4 --jobs 1 --out old.html",
    "train --decisions 100 --jobs 1 --out new.safetensors",
    "backup new.sqlite",
    "--no-browser",
)


def card_file(*cards: dict[str, Any]) -> str:
    return json.dumps({"cards": cards})


def pool_file(size: int, **changes: object) -> str:
    cards = [CARD | {"name": f"c{each}", "copies": 8, "power": each % 21} for each in range(size)]
    deck = {"id": "first", "cards": {"c0": 8, "c1": 7}}
    return json.dumps({"pool": 1, "name": "large", "cards": cards, "decks": [deck]} | changes)


def long_record() -> str:
    """A thousand turns, where a usual game has 17."""
    game = Game(1, rules=Rules(turn_limit=1000))
    while game.result is None:
        quiet = (each for each in game.legal_actions() if not game.name(each).startswith("place"))
        game.apply(next(quiet))
    return json.dumps(game.record())


def zip_bomb() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/sheet1.xml", b" " * 300 * 2**20)
    return packed.getvalue()


def huge_picture() -> bytes:
    packed = io.BytesIO()
    Image.new("1", (12_000, 12_000)).save(packed, "PNG")
    return packed.getvalue()


def past_the_limits() -> Iterator[tuple[str, str, str | bytes]]:
    """A command, and the file that it is given."""
    card_files: list[str | bytes] = [
        "#" * 6 * 2**20,
        "[" * 2**20,
        "a = " + "9" * 2**20,
        HEADINGS + "a,samurai,1,1,1\n" * 200_000,
        HEADINGS + "," * 2**22,
        zip_bomb(),
        card_file(*(CARD | {"name": f"c{number}"} for number in range(40_000))),
        *(card_file(CARD | {key: 10**9}) for key in ("copies", "cost", "power")),
        card_file(CARD | {"effect": "draw 21"}),
        card_file(CARD | {"name": "a" * 2**22}),
    ]
    for content in card_files:
        yield "cards check given", "given", content
    for content in (
        pool_file(128),
        pool_file(40_000),
        pool_file(9, limits={"size": 33}),
        pool_file(9, decks=[{"id": f"d{number}", "cards": {}} for number in range(50_000)]),
        pool_file(9, clans=[{"id": f"c{number}"} for number in range(50_000)]),
    ):
        yield "cards check given", "given", content
    for content in (
        " " * 21 * 2**20,
        json.dumps(RECORD | {"actions": ["skip"] * 10**6}),
        json.dumps(RECORD | {"draws": [["archer"] * 10**6, []]}),
        json.dumps(RECORD | {"rules": {"turn_limit": 1001}}),
    ):
        yield "review given", "given", content
    for content in (bytes(65 * 2**20), (2**62).to_bytes(8, "little") + b"{"):
        yield "match net@given greedy", "given", content
    yield "print --art art", f"art/{CardSet.standard()[0].id}.png", huge_picture()
    for command in (
        "match search:100000001 greedy",
        "match master:3601s greedy",
        f"match greedy greedy --games {10**13}",
        "match greedy greedy --jobs 257",
        "match " + " ".join(f"search:{number + 1}" for number in range(33)),
        f"train --decisions {10**12}",
        f"balance --games {10**13}",
        "play --rule hand_limit=21",
        f"match greedy greedy --cards four-clans:fox,{'A' * 50_000}",
        f"match greedy greedy --cards four-clans:fox,{'a,' * 20_000}",
        "solve standard",
        f"score greedy --sets {10**9}",
    ):
        yield command, "unused", ""


def large_but_allowed() -> Iterator[tuple[str, str, str | bytes]]:
    rows = "".join(f"c{each},samurai,1,{each % 4},{each % 7 + 1}\n" for each in range(64))
    largest = HEADINGS + rows + ",,,,\n" * 10_000
    for command in (
        "cards check given",
        "match net greedy --cards given --games 1000 --jobs 1",
        "print given",
        "balance given --games 40 --skip-follow-ups --jobs 1",
    ):
        yield command, "given", largest
    yield "cards check given", "given", pool_file(127)
    for command in ("replay given --all", "review given"):
        yield command, "given", long_record()
    yield "match greedy random --games 10000 --jobs 1 --out games.jsonl", "unused", ""


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def ends_rightly(
    command: str, folder: Path, room: int = resource.RLIM_INFINITY, is_allowed: bool = False
) -> bool:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    before, began = contents(folder), time.perf_counter()
    ran = subprocess.run(
        [sys.executable, "-B", "-m", "samurai_duel", "--lang", "en", *command.split()],
        input=b"1\n" * 500,
        capture_output=True,
        cwd=folder,
        env=os.environ | {"SAMURAI_DATA": str(folder / "data")},
        preexec_fn=cap,
        timeout=SECONDS * (6 if is_allowed or room >= 0 else 1),
        check=False,
    )
    said, after = ran.stderr.decode().strip(), contents(folder)
    changed = [file.name for file in before | after if before.get(file) != after.get(file)]
    changed = [name for name in changed if not name.endswith(JOURNALS)]
    is_refused = ran.returncode == 2 and "Traceback" not in said and not changed
    is_right = ran.returncode == 0 if is_allowed else is_refused
    print(f"{'ok' if is_right else 'WRONG'}, {time.perf_counter() - began:.1f} s: {command[:40]}")
    print("   ", said.splitlines()[-1][:150] if said else "Nothing was said.", *changed)
    return is_right


def all_cases(root: Path) -> Iterator[bool]:
    for cases in (past_the_limits, large_but_allowed):
        for command, name, content in cases():
            folder = Path(tempfile.mkdtemp(dir=root))
            (file := folder / name).parent.mkdir(exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            yield ends_rightly(command, folder, is_allowed=cases is large_but_allowed)
    (full := root / "full" / "data").mkdir(parents=True)
    Database(sqlite_url(full / "games.sqlite")).close()
    for ending in ("json", "pdf", "html"):
        (full.parent / f"old.{ending}").write_text("an earlier result", encoding="utf-8")
    for command in ON_A_FULL_DISK:
        yield ends_rightly(command, full.parent, ROOM)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root:
        sys.exit(not all(list(all_cases(Path(root)))))
