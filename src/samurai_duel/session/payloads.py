"""Games, cards and rules as the JSON that a screen draws, with every sentence in both languages."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

from samurai_duel.art.recipes import recipe
from samurai_duel.bots.network_choice import usual_network
from samurai_duel.bots.registry import NETWORK_LEVELS
from samurai_duel.cards.card import Card, Name
from samurai_duel.cards.card_set import OFFERED, CardSet, is_basic
from samurai_duel.common.messages import Counted
from samurai_duel.engine.events import Event
from samurai_duel.engine.game import Game
from samurai_duel.engine.rules import DEFAULT_RULES, PRESETS, RANGES, READINGS, Rules
from samurai_duel.engine.zone_changes import card_move
from samurai_duel.session import payload_types as types
from samurai_duel.session import scenarios
from samurai_duel.session.guide import guide
from samurai_duel.session.seat_state import SeatState
from samurai_duel.session.store import StoredGame
from samurai_duel.table import lesson
from samurai_duel.table.log import Entry
from samurai_duel.table.setup import TEACHER, Scenario
from samurai_duel.table.table import Table, fields_of
from samurai_duel.text import cards as card_words
from samurai_duel.text import house_rules as rule_words
from samurai_duel.text.glossary import PRECEDENCE, glossary
from samurai_duel.text.language import NameOf, Sentence, Words, in_parts
from samurai_duel.text.language import in_each_language as words
from samurai_duel.text.narration import Narrator, runs

_MOST_CACHED = 512  # each may keep a card set alive
MOST_TOLD = 300  # of one action's events
_NAMES = NameOf(0), NameOf(1)


def state(seen: SeatState) -> types.State:
    """`room` is left to a server."""
    table, viewer, cards = seen.table, seen.viewer, seen.table.setup.cards
    view, you = table.view(viewer), _you(seen)
    events, told = _events(seen.entries, [entry.seen_by(viewer) for entry in seen.entries], cards)
    happened = [event for entry in seen.entries for event in entry.seen_by(viewer)[:MOST_TOLD]]
    if seen.role == "local":
        public = (event for entry in seen.entries for event in entry.seen_by(None)[:MOST_TOLD])
        _narrate(told, public, cards, None)
        for at, run in _numbered_runs(happened):
            own = _sentence(cards, vars(run[0]).get("seat"), run)
            if own and own != told[at].get("words"):
                told[at]["own_words"] = own
    else:
        _narrate(told, happened, cards, you)
    return {
        "view": cast(types.View, view.to_dict()),
        "guide": guide(view, table.fields, Narrator(cards, _NAMES, you)),
        "version": table.version,
        "events": events,
        "reset": seen.reset,
        "room": None,
    }


def open_state(end: SeatState, game: Game, entries: Sequence[Entry]) -> types.State:
    """A moment of a finished game, with both hands on the table."""
    # Both seats see every event, in the same order. Its own seat sees the most of each.
    happened = [
        [pair[vars(pair[0]).get("seat", 0)] for pair in zip(*entry.events[:2], strict=True)]
        for entry in entries
    ]
    (events, told), you = _events(entries, happened, game.cards), _you(end)
    _narrate(told, (event for own in happened for event in own[:MOST_TOLD]), game.cards, you)
    view = game.view(None)
    sides = [game.view(seat).to_dict()["sides"][seat] for seat in (0, 1)]
    return {
        "version": entries[-1].version,
        "view": cast(types.View, view.to_dict() | {"seat": end.viewer, "sides": sides}),
        "events": events,
        "guide": guide(view, fields_of(view), Narrator(game.cards, _NAMES, you)),
        "reset": None,
        "room": None,
    }


def _you(seen: SeatState) -> int | None:
    return None if seen.role == "local" else seen.viewer


@lru_cache(_MOST_CACHED)
def _event_data(cards: CardSet, event: Event) -> types.Json:
    move = card_move(event, cards)
    return event.to_dict() | ({"move": move._asdict()} if move else {})


@lru_cache(_MOST_CACHED)
def _sentence(cards: CardSet, you: int | None, run: tuple[Event, ...]) -> Sentence | None:
    message = Narrator(cards, _NAMES, you).sentence(run)
    return in_parts(message) if message else None


def _events(
    entries: Iterable[Entry], happened: Iterable[Sequence[Event]], cards: CardSet
) -> tuple[list[types.Event], list[types.Event]]:
    """All of them, and those that are to be told. The rest of a vast chain is left bare."""
    found: list[types.Event] = []
    told: list[types.Event] = []
    for entry, events in zip(entries, happened, strict=True):
        version = {"version": entry.version}
        own = [_event_data(cards, event) | version for event in events[:MOST_TOLD]]
        rest = [event.to_dict() | version for event in events[MOST_TOLD:]]
        if own and entry.fields is not None:
            own[0]["fields"] = [[each._asdict() for each in field] for field in entry.fields]
        if rest:
            more = Counted("{count} more thing happens.", "{count} more things happen.", len(rest))
            rest[0]["words"] = in_parts(more)
        told += cast(list[types.Event], own)
        found += cast(list[types.Event], own + rest)
    return found, told


def _numbered_runs(happened: Iterable[Event]) -> Iterator[tuple[int, tuple[Event, ...]]]:
    at = 0
    for run in runs(happened):
        yield at, tuple(run)
        at += len(run)


def _narrate(
    events: list[types.Event], happened: Iterable[Event], cards: CardSet, you: int | None
) -> None:
    for at, run in _numbered_runs(happened):
        if sentence := _sentence(cards, you, run):
            events[at]["words"] = sentence


def setting(table: Table) -> types.Setting:
    """`friends` is left to a server."""
    setup = table.setup
    return {
        "opponent": setup.opponent,
        "first": setup.first,
        "friends": None,
        "rules": setup.rules.to_dict(),
        "house_rules": changed_rules(setup.rules),
        "precedence": None if is_basic(setup.cards) else words(PRECEDENCE),
        "cards": setup.cards.to_dict(),
        "faces": [face(card, setup.rules) for card in setup.cards],
        "glossary": [(words(title), words(text)) for title, text in glossary(setup.cards)],
        "lesson": cast(list[types.LessonStep], [*lesson.steps()] * (setup.opponent == TEACHER)),
        "counter": setup.counter,
        "puzzle": setup.puzzle,
        "allows_help": setup.allows_help,
        "untrained": setup.opponent in NETWORK_LEVELS and not usual_network(table.layout),
        "scenario": setup.scenario and _scenario(setup.scenario),
    }


def in_both(name: Name) -> Words:
    return {"en": name.en, "fa": name.fa}


def _scenario(found: Scenario) -> types.Scenario:
    known = found.rival if found.rival in scenarios.rivals() else None
    return {
        "rival": rival(known) if known else None,
        "twist": twist(found.twist),
        "teaches": found.teaches,
    }


def rival(rival_id: str) -> types.Rival:
    found = scenarios.rivals()[rival_id]
    return {
        "id": found.id,
        "name": in_both(found.name),
        "title": in_both(found.title),
        "greeting": in_both(found.greeting),
        "on_winning": in_both(found.on_winning),
        "on_losing": in_both(found.on_losing),
    }


def twist(twist_id: str | None) -> types.Twist | None:
    if (found := scenarios.twists().get(twist_id or "")) is None:
        return None
    return {"id": found.id, "name": in_both(found.name), "text": in_both(found.text)}


def face(card: Card, rules: Rules) -> types.Face:
    return cast(types.Face, card_words.face(card, rules) | {"picture": recipe(card)})


def summary(stored: StoredGame, seat: int) -> types.Summary:
    view, room = stored.table.view(None), stored.room
    found: types.Summary = {
        "id": stored.id,
        "opponent": stored.table.setup.opponent,
        "seat": seat,
        "player": view.player,
        "names": room.names if room else None,
        "turn": view.turn,
        "points": (view.sides[0].points, view.sides[1].points),
        "result": view.result.to_dict() if view.result else None,
        "updated": stored.updated,
        "helped": stored.helped,
        "imported": stored.imported,
        "puzzle": stored.table.setup.puzzle,
        "joined": room.joined if room else None,
        "rematch": room.rematch if room else None,
        "fingerprint": stored.fingerprint,
    }
    if room and room.pace:
        found["pace"] = room.pace
    if scenario := stored.table.setup.scenario:
        found["scenario"] = _scenario(scenario)
    return found


def standard_faces() -> list[types.Face]:
    return [face(card, DEFAULT_RULES) for card in CardSet.standard()]


def bundled_sets() -> dict[str, types.Json]:
    return {name: CardSet.bundled(name).to_dict() for name in OFFERED}


def changed_rules(rules: Rules) -> list[Words]:
    return [words(rule_words.in_words(change)) for change in rules.changes_from(DEFAULT_RULES)]


def house_rules() -> types.HouseRules:
    """All that can be chosen."""
    return {
        "presets": [
            {"preset": key, "name": words(name), "about": words(about), "changes": {**PRESETS[key]}}
            for key, (name, about) in rule_words.PRESET_WORDS.items()
        ],
        "readings": [
            {
                "rule": rule,
                "title": words(title),
                "options": [
                    {"value": each, "label": words(said[each][0]), "about": words(said[each][1])}
                    for each in READINGS[rule]
                ],
            }
            for rule, (title, said) in rule_words.READING_WORDS.items()
        ],
        "amounts": [
            {
                "rule": rule,
                "title": words(title),
                "about": words(about),
                "usual": getattr(DEFAULT_RULES, rule),
                "range": RANGES[rule],
            }
            for rule, (title, about) in rule_words.NUMBER_WORDS.items()
        ],
    }
