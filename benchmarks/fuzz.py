"""Feed damaged input to every parser, and play the largest games, for a bounded time.

python -m benchmarks.fuzz [SECONDS_EACH] [SEED]

Anything but a documented error stops it, with the part and the seed that repeat the fault.
"""

import copy
import json
import logging
import random
import re
import sys
import time
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from samurai_duel import CardSet, Game, Rules, count_cards, make_bot, sample_game
from samurai_duel.bots.trained import NetBot
from samurai_duel.cards import deck_code
from samurai_duel.cards.pool import FOUR_CLANS, Pool, code_of
from samurai_duel.cards.vocabulary import JOINERS, WORDS
from samurai_duel.common.messages import InputError
from samurai_duel.engine.rules import READINGS
from samurai_duel.formats import tensors
from samurai_duel.formats.card_warnings import card_warnings_of
from samurai_duel.formats.cards import FORMATS, card_file_bytes, parse_card_file
from samurai_duel.formats.pictures import read_picture
from samurai_duel.formats.pool_warnings import pool_warnings
from samurai_duel.formats.pools import parse_pool, pool_file_bytes
from samurai_duel.formats.saves import parse_game
from samurai_duel.network.files import (
    general_network,
    network_bytes,
    parse_network,
    shipped_network,
)
from samurai_duel.network.model import Network
from samurai_duel.rl import VectorEnv
from samurai_duel.session import daily, decks, journey, library, progress_backup
from samurai_duel.session.memory_store import MemoryStore
from samurai_duel.session.store import OWNER
from samurai_duel.text.cards import face
from samurai_duel.text.language import in_each_language
from samurai_duel.workshop.lab.deck_space import DeckSpace
from tests.random_games import language_cards, moments, random_effect

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
ODD_VALUES: list[Any] = [
    *(None, True, -1, 0, 1, 2, 64, 65, 255, 1000, 2**31, 2**64, -(2**63), 10**400),
    *(0.5, 2.0, float("nan"), float("inf"), [], {}, [[]], [0, 0], {"en": 1}),
    *("", " ", "\0", "\ud800", "۱۲", "{card}", "x" * 5000, "shogun", "archer", "draw 99", "over"),
]
ODD_BYTES = [*(bytes([each]) for each in b"\0\xff\n\r\t\"',;=[]{}#\\-9"), "۲\u200c".encode()]
EFFECTS = (None, "draw 20", "destroy", "dispel", "guard 20", "rally 20")


def bent(data: Any, rng: random.Random) -> Any:
    """A copy with one part dropped, doubled or replaced."""
    if not isinstance(data, dict | list) or not data or rng.random() < 0.05:
        nearby = type(data) is int and rng.random() < 0.6
        return data + rng.choice([-1, 1, 3]) if nearby else rng.choice(ODD_VALUES)
    data = copy.copy(data)
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key, other, roll = rng.choice(keys), rng.choice(keys), rng.random()
    if roll < 0.1:
        del data[key]
    elif roll < 0.15 and isinstance(data, list):
        data += [data[key]] * rng.choice([1, 70])
    else:
        data[key] = data[other] if roll < 0.25 else bent(data[key], rng)
    return data


def scratched(content: bytes, rng: random.Random) -> bytes:
    for _ in range(rng.choice([1, 1, 2, 8])):
        at, span = rng.randrange(len(content) + 1), rng.choice([0, 1, 1, 4, 60])
        patch = rng.choice([b"", rng.choice(ODD_BYTES), rng.randbytes(span), content[:span]])
        content = content[:at] + patch * rng.choice([1, 1, 1, 200]) + content[at + span :]
    return content[: rng.randrange(len(content) + 1)] if rng.random() < 0.1 else content


def some_game(rng: random.Random) -> Game:
    *_, game = islice(moments(rng.randrange(10**6)), rng.randint(1, 80))
    return game  # type: ignore[no-any-return]


def use(game: Game, rng: random.Random) -> None:
    """Whatever was accepted must then work."""
    for _ in range(30):
        view = game.view(game.player)
        json.dumps([view.to_dict(), game.position()])
        if game.result:
            return
        game.apply(make_bot(rng.choice(["random", "random", "master:1"]), 0).choose(view))


def actions(rng: random.Random) -> Game | None:
    game = some_game(rng)
    text = scratched(game.name(rng.choice([0, *game.legal_actions()])).encode(), rng)
    action = rng.choice([None, None, rng.randrange(-2, 6000), rng.choice(ODD_VALUES)])
    game.apply(game.parse(text.decode(errors="surrogateescape")) if action is None else action)
    return game


def positions(rng: random.Random) -> Game | None:
    game = some_game(rng)
    return Game.from_position(bent(game.position(), rng), cards=game.cards, rules=game.rules)


def records(rng: random.Random) -> Game | None:
    record = some_game(rng).record()
    if rng.random() < 0.8:
        return parse_game(json.dumps(bent(record, rng)), 0)[0]
    return parse_game(scratched(json.dumps(record).encode(), rng).decode(errors="replace"), 0)[0]


def sample(name: str) -> Any:
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def wrapped_games(rng: random.Random) -> Game | None:
    """An export or a saved game that is imported must be listed, and export again."""
    data = sample(rng.choice(["export-1.json", "save-1.json"]))
    wrapper = bent({key: value for key, value in data.items() if key != "record"}, rng)
    data = {"record": data["record"], **wrapper} if isinstance(wrapper, dict) else wrapper
    stored, _ = library.import_game(store := MemoryStore(), json.dumps(data))
    json.dumps([library.list_games(store, 1), library.back_up(store, stored.id)])
    return stored.table.game()


def backups(rng: random.Random) -> Game | None:
    """Progress that is restored must show, go on, and come back from its own backup."""
    data, store = sample("progress-1.json"), MemoryStore()
    for _ in range(rng.choice([1, 1, 3])):
        data = bent(data, rng)
    progress_backup.restore(store, OWNER, data)
    try:
        run = journey.look(store, OWNER)["run"]
        json.dumps([run, decks.list_decks(store, OWNER), daily.look(store, OWNER)])
        progress_backup.restore(MemoryStore(), OWNER, progress_backup.back_up(store, OWNER))
        if run and run["offer"]:
            journey.choose(store, OWNER, run["step"], run["offer"][0], next(iter(run["deck"])))
        if run and run["roads"]:
            return journey.fight(store, OWNER, run["step"], run["roads"][0]).table.game()
    except InputError as refusal:
        raise AssertionError("What was restored is then refused.") from refusal
    return None


def picture_files(rng: random.Random) -> Game | None:
    for each in sample("pictures-1.pictures")["pictures"].values():
        picture = read_picture(bent(each, rng) if rng.random() < 0.5 else each)
        assert read_picture(picture.to_dict()) == picture
    return None


@cache
def card_file(name: str, ending: str, in_persian: bool) -> bytes:
    return card_file_bytes(CardSet.bundled(name), ending, in_persian)


def card_files(rng: random.Random) -> Game | None:
    name, ending = rng.choice(["standard", "clans", "shadows"]), rng.choice(FORMATS)
    content = scratched(card_file(name, ending, rng.random() < 0.5), rng)
    if ending == "json" and rng.random() < 0.8:
        content = json.dumps(bent(CardSet.bundled(name).to_dict(), rng)).encode()
    return Game(0, cards=parse_card_file(content, f".{ending}").card_set())


@cache
def pool_file(ending: str) -> bytes:
    return pool_file_bytes(Pool.bundled(FOUR_CLANS), ending)


def pool_files(rng: random.Random) -> Game | None:
    """What is accepted must come back from its own file, and be fit to check and to search."""
    ending = rng.choice(["toml", "json"])
    content = scratched(pool_file(ending), rng)
    if ending == "json" and rng.random() < 0.8:
        content = json.dumps(bent(Pool.bundled(FOUR_CLANS).to_dict(), rng)).encode()
    pool = parse_pool(content)
    assert parse_pool(pool_file_bytes(pool, "toml")).to_dict() == pool.to_dict()
    list(map(in_each_language, pool_warnings(pool, Rules())))
    space, name = DeckSpace(pool), rng.choice(list(pool.decks))
    found = space.deck(space.mutated(rng, space.copies(pool.decks[name])))
    return Game(0, cards=pool.card_set(name, found))


def deck_codes(rng: random.Random) -> Game | None:
    """Some are scratched. Others have the right check on numbers that the pool may not allow."""
    pool = Pool.bundled(FOUR_CLANS)
    name = rng.choice(list(pool.decks))
    code = code_of(pool, pool.decks[name])
    if rng.random() < 0.5:
        code = scratched(code.encode(), rng).decode(errors="surrogateescape")
    else:
        copies = deck_code.decode(code, pool.id)
        moved = copies.pop(rng.choice(list(copies)))
        copies[rng.randrange(128)] = rng.choice([moved, moved, rng.randint(1, 8)])
        code = deck_code.encode(copies, pool.id)
    return Game(0, cards=pool.card_set(code, name))


def effects(rng: random.Random) -> Game | None:
    """Words swapped, dropped and scratched. What is accepted must come back from its own text."""
    card_type = rng.choice(["samurai", "tactic", "special"])
    words = re.split(r"([ ,:;]+)", random_effect(rng, rng.choice([card_type, "samurai"])))
    for _ in range(rng.choice([0, 1, 1, 3])):
        entry = rng.choice(list(WORDS.items()))
        odd = [entry[0], entry[1].persian, *JOINERS, *JOINERS.values(), *"،؛:,;", "", "۲", "21"]
        words[rng.randrange(len(words))] = rng.choice(odd)
    text = "".join(words)
    if rng.random() < 0.3:
        text = scratched(text.encode(), rng).decode(errors="surrogateescape")
    card = {"name": "a", "type": card_type, "copies": 6, "cost": 0, "effect": text}
    plain = {"name": "b", "type": "samurai", "copies": 6, "cost": 1, "power": 1}
    cards = CardSet.from_dict(
        {"cards": [card | {"power": 1 if card_type == "samurai" else None}, plain]}
    )
    assert CardSet.from_dict(cards.to_dict()) == cards
    json.dumps([face(cards[0], Rules()), list(map(str, card_warnings_of(cards, Rules())))])
    return Game(0, cards=cards)


@cache
def _network_file(is_general: bool) -> bytes:
    return network_bytes(general_network() if is_general else shipped_network(), {})


def network_files(rng: random.Random) -> Game | None:
    """The checksum is made right again for some, so that the checks behind it are reached."""
    content = _network_file(rng.random() < 0.3)
    start = 8 + int.from_bytes(content[:8], "little")
    if (roll := rng.random()) < 0.3:
        content = scratched(content[:start], rng) + content[start:]
    elif roll < 0.6:
        header = json.dumps(bent(json.loads(content[8:start]), rng)).encode()
        content = len(header).to_bytes(8, "little") + header + content[start:]
    else:
        description, parts = tensors.unpack(content)
        content = tensors.pack(bent(description, rng), parts)
    network = parse_network(content)
    game = Game(0)
    if isinstance(network, Network):
        game = Game(0, cards=network.design.cards, rules=network.design.rules)
    if game.result is None:
        game.apply(NetBot(0, network).choose(game.view(game.player)))
    return None


def largest_games(rng: random.Random) -> Game | None:
    """64 cards a deck, of up to 64 kinds, for up to 1,000 turns."""
    kinds = rng.choice([1, 2, 64, 64])
    alike = {"type": "samurai", "copies": 64 // kinds}
    cards = [
        alike | {"name": f"c{kind}", "cost": rng.choice([0, 1, 9]), "power": rng.choice([0, 0, 20])}
        for kind in range(kinds)
    ]
    card_set = CardSet.from_dict(
        {"cards": [each | {"effect": rng.choice(EFFECTS)} for each in cards]}
    )
    if rng.random() < 0.5:
        card_set = language_cards(rng, kinds, 64 // kinds, amounts=(1, 20, 20))
    readings: dict[str, Any] = {name: rng.choice(values) for name, values in READINGS.items()}
    rules = Rules(**readings, points_to_win=99, opening_hand=10, hand_limit=20, turn_limit=1000)
    game, patience = Game(rng.getrandbits(64), cards=card_set, rules=rules), rng.random()
    while game.result is None:
        legal = game.legal_actions()
        peaceful = [each for each in legal if not game.name(each).endswith("shogun")]
        if rng.random() < 0.002:
            view = game.view(game.player)
            count_cards(view), sample_game(view, 0), make_bot("master:1", 0).choose(view)
        game.apply(rng.choice(peaceful if patience > 0.3 else legal))
    env = VectorEnv(3, seed=rng.getrandbits(30), cards=card_set, rules=rules)
    env.reset()
    for _ in range(500):
        env.step(env.random_actions()).final_observation()
    return Game.from_record(game.record())


PARTS: list[Callable[[random.Random], Game | None]] = [
    actions,
    positions,
    records,
    wrapped_games,
    backups,
    picture_files,
    card_files,
    pool_files,
    deck_codes,
    effects,
    network_files,
    largest_games,
]


def is_accepted(part: Callable[[random.Random], Game | None], seed: int) -> bool:
    rng = random.Random(seed)
    try:
        try:
            game = part(rng)
        except InputError as refusal:
            for words in map(in_each_language, refusal.problems):
                (words["en"] + words["fa"]).encode()
            return False
        if game:
            use(game, rng)
    except Exception as error:
        error.add_note(f"In {part.__name__}, with seed {seed}.")
        raise
    return True


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # master says that it has no network for each new set
    seconds = int(sys.argv[1]) if sys.argv[1:] else 60
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for part in PARTS:
        deadline, tried, accepted = time.monotonic() + seconds, 0, 0
        while time.monotonic() < deadline:
            accepted += is_accepted(part, first + tried)
            tried += 1
        print(f"{part.__name__}: {tried:,} cases, of which {accepted:,} were accepted", flush=True)
