"""A pool read from plain data, with every fault that it has."""

from collections.abc import Callable, Collection, Mapping
from itertools import islice

from samurai_duel.cards import limits
from samurai_duel.cards.card import Name, id_from
from samurai_duel.cards.card_reading import MAX_KEYS, Faults, read_card, read_flavour, read_name
from samurai_duel.cards.deck_limits import Clan, Limits, Listing, deck_problems
from samurai_duel.cards.set_reading import UNNAMED
from samurai_duel.common import checks, spelling
from samurai_duel.common.messages import InputError, Message, shown

FORMAT = 1
_KEYS = ("pool", "id", "name", "head_start", "limits", "clans", "cards", "decks")
_MOST_CLANS = _MOST_DECKS = 16
_MOST_IN_A_DECK = limits.MAX_KINDS // 2  # so that any two decks make a card set

Entries = Mapping[str, object]


class PoolReading:
    def __init__(self, data: object) -> None:
        self.id, self.name, self.head_start, self.limits = "", UNNAMED, 0, Limits()
        self.clans: dict[str, Clan] = {}
        self.listings: dict[str, Listing] = {}
        self.decks: dict[str, dict[str, int]] = {}
        self.deck_names: dict[str, Name] = {}
        self.faults = Faults()
        self._lacks_a_clan = False
        self.faults.attempt("", self._read, data)

    def _read(self, data: object) -> None:
        entries = checks.table(Message("A pool"), data)
        if "pool" not in entries:
            raise InputError(Message("This is no pool: a pool's file begins with pool = 1."))
        checks.format_version(entries["pool"], FORMAT)
        for key in islice(entries, MAX_KEYS):
            self.faults.attempt(key, checks.word, Message("A key"), key, _KEYS)
        self.faults.attempt("", self._read_heading, entries)
        self._read_each("clans", entries.get("clans", ()), _MOST_CLANS, self._read_clan)
        self._lacks_a_clan = any(fault.key == "clans" for fault in self.faults)
        self._read_each(
            "cards", checks.required(entries, "cards"), limits.MAX_POOL, self._read_card
        )
        if not self.faults:  # or each faulty card would be missed by the decks too
            self._read_each(
                "decks", checks.required(entries, "decks"), _MOST_DECKS, self._read_deck
            )
        if not (self.faults or self.decks):
            raise InputError(Message("A pool needs at least one deck."))

    def _read_heading(self, entries: Entries) -> None:
        self.id, self.name = _id_and_name(entries, ())
        self.head_start = _number("head_start", entries.get("head_start", 0), 0, 11)
        given = checks.mapping_of("limits", entries.get("limits", {}), Limits._fields)
        size = _number("size", given.get("size", Limits().size), 1, _MOST_IN_A_DECK)
        clans = _number("clans", given.get("clans", Limits().clans), 1, _MOST_CLANS)
        self.limits = Limits(size, clans, _number("neutral", given.get("neutral", size), 0, size))

    def _read_each(
        self, key: str, listed: object, most: int, read: Callable[[Entries, int], None]
    ) -> None:
        def read_one(data: object, place: int) -> None:
            try:
                read(checks.table(key, data), place)
            except InputError as error:
                label = isinstance(data, Mapping) and (data.get("id") or data.get("name"))
                where = f"{key} {place}" + (f" ({shown(label)})" if isinstance(label, str) else "")
                raise error.within(where) from None

        for place, data in enumerate(checks.items(key, listed, most), 1):
            self.faults.attempt(key, read_one, data, place)

    def _read_clan(self, entries: Entries, _: int) -> None:
        checks.mapping_of("clans", entries, Clan._fields)
        clan_id, name = _id_and_name(entries, self.clans)
        self.clans[clan_id] = Clan(clan_id, name, read_flavour(entries.get("about")))

    def _read_card(self, entries: Entries, place: int) -> None:
        fields = dict(entries)
        given, clan = fields.pop("number", place), fields.pop("clan", None)
        card, _, faults = read_card(fields)
        if card is None:
            raise InputError(*(fault.problem for fault in faults))
        _number(Message("copies"), entries["copies"], 1, limits.MAX_COPIES)
        number = _number("number", given, 1, limits.MAX_POOL)
        _refuse_a_duplicate(spelling.fold(card.id), [*map(spelling.fold, self.listings)])
        _refuse_a_duplicate(number, [each.number for each in self.listings.values()])
        self.listings[card.id] = Listing(card, number, self._clan_of(clan))

    def _clan_of(self, typed: object) -> str | None:
        if typed is None or self._lacks_a_clan:  # which may be this one, and is told once
            return None
        names = {clan.id: clan.name for clan in self.clans.values()}
        return checks.word("clan", _id_among(typed, names) or typed, self.clans)

    def _read_deck(self, entries: Entries, _: int) -> None:
        checks.mapping_of("decks", entries, ("id", "name", "cards"))
        deck_id, name = _id_and_name(entries, self.decks)
        listed = islice(checks.table("cards", checks.required(entries, "cards")).items(), 200)
        names = {card_id: listing.card.name for card_id, listing in self.listings.items()}
        deck: dict[str, int] = {}
        for typed, copies in listed:
            card = _id_among(typed, names) or typed
            _refuse_a_duplicate(card, deck)
            deck[card] = _number(typed, copies, 1, limits.MAX_DECK)
        if problems := [*deck_problems(deck, self.listings, self.clans, self.limits)]:
            raise InputError(*(problem for _, problem in problems))
        self.decks[deck_id], self.deck_names[deck_id] = deck, name


def _number(what: Message | str, value: object, low: int, high: int) -> int:
    return checks.whole_number(what, checks.as_written(value), low, high)


def _id_among(typed: object, names: Mapping[str, Name]) -> str | None:
    """From an id, or from a name in either language that only one of them has."""
    if not isinstance(typed, str):
        return None
    if typed in names:
        return typed
    folded = spelling.fold(typed[:200])
    found = [each for each in names if spelling.fold(each) == id_from(folded)] or [
        each for each, name in names.items() if folded in map(spelling.fold, name)
    ]
    return found[0] if len(found) == 1 else None


def _id_and_name(entries: Entries, taken: Collection[str]) -> tuple[str, Name]:
    """Either stands in for the other."""
    name = read_name(entries.get("name") or checks.required(entries, "id"))
    given = read_name(entries.get("id") or name.en).en
    if not (found := id_from(spelling.fold(given))):
        raise InputError(Message("{what} can't be {value}.", what="id", value=shown(given)))
    _refuse_a_duplicate(found, taken)
    return found, name


def _refuse_a_duplicate(value: object, taken: Collection[object]) -> None:
    if value in taken:
        raise InputError(Message("An earlier one has {value} too.", value=shown(value)))
