"""Every order of draws and every hidden choice, event by event, with nothing clever."""

from collections import Counter, defaultdict

from samurai_duel import Game, Script, events

FROM_HAND = events.Paid | events.Discarded | events.Plundered
TURNED_OVER = events.Revealed | events.Ambushed | events.Raided | events.LostReserve


def bag(cards):
    return tuple(sorted(cards.elements()))


def by_brute_force(game, seat):
    """The chance of each (deck, hand, face-down cards) of the other seat's."""
    view, foe = game.view(seat), 1 - seat
    deck = Counter({card.id: card.copies[foe] for card in view.cards})
    worlds = {(bag(deck), (), ()): 1.0}
    # A reshuffle shows only which cards become the deck, and anyone has seen those.
    new_decks = iter(decks_after_reshuffles(game, foe))
    is_ambushed = False
    for event in view.history:
        new_deck = next(new_decks) if reshuffle_of(event, foe) else None
        after = defaultdict(float)
        for (deck, hand, down), weight in worlds.items():
            if getattr(event, "seat", None) == foe:
                found = own(event, Counter(deck), Counter(hand), down, view, new_deck)
            else:
                found = enemys(event, deck, Counter(hand), down, view, is_ambushed)
            for world, chance in found:
                after[world] += weight * chance
        worlds = after
        if isinstance(
            event, events.Ambushed | events.Defeated | events.Struck | events.AttackFailed
        ):
            is_ambushed = isinstance(event, events.Ambushed)
    total = sum(worlds.values())
    return {world: weight / total for world, weight in worlds.items()}


def reshuffle_of(event, seat):
    return isinstance(event, events.Reshuffled) and event.seat == seat


def decks_after_reshuffles(game, seat):
    """As a dealer is shown them, at the draw that follows."""
    record, decks = game.record(), []

    def dealer(drawer, drawn, deck):
        if drawer == seat:
            decks.append(deck)
        return record["draws"][drawer][drawn]

    again = Game(
        0, cards=game.cards, rules=game.rules, first=record["start"]["first"], dealer=dealer
    )
    again._picker = Script(*record.get("picks", ()))
    for action in record["actions"]:
        again.apply(again.parse(action))
    draws = 0
    for event in game.view(None).history:
        draws += isinstance(event, events.Drew) and event.seat == seat
        if reshuffle_of(event, seat):
            yield Counter(decks[draws])


def ambushes(down, cards):
    """In the set's order."""
    with_one = [card for card in down if any(p.trigger == "ambush" for p in cards[card].abilities)]
    return sorted(with_one, key=cards.index)


def enemys(event, deck, hand, down, view, is_ambushed):
    if isinstance(event, events.Repelled):
        hand += Counter([event.target])
    met_none = isinstance(event, events.Defeated | events.Struck) and not is_ambushed
    if not (met_none and ambushes(down, view.cards)):
        yield (deck, bag(hand), down), 1


def own(event, deck, hand, down, view, new_deck):
    if isinstance(event, events.Drew):
        for card, count in deck.items():
            one = Counter([card])
            yield (bag(deck - one), bag(hand + one), down), count / deck.total()
    elif isinstance(event, FROM_HAND):
        if hand[event.card]:
            yield (bag(deck), bag(hand - Counter([event.card])), down), hand[event.card]
    elif isinstance(event, events.Placed):
        for card, count in hand.items():
            if view.cards[card].cost == event.cost:
                yield (bag(deck), bag(hand - Counter([card])), (*down, card)), count
    elif isinstance(event, TURNED_OVER):
        at = down.index(event.card) if event.card in down else None
        is_first = not isinstance(event, events.Ambushed) or ambushes(down, view.cards)[:1] == [
            event.card
        ]
        if at is not None and at == getattr(event, "slot", at) and is_first:
            chance = down.count(event.card) if isinstance(event, events.Raided) else 1
            yield (bag(deck), bag(hand), down[:at] + down[at + 1 :]), chance
    elif isinstance(event, events.Recalled | events.Returned):
        yield (bag(deck), bag(hand + Counter([getattr(event, "target", event.card)])), down), 1
    elif isinstance(event, events.Reshuffled):
        yield (bag(new_deck), bag(hand), down), 1
    elif is_possible(event, hand, down, view):
        yield (bag(deck), bag(hand), down), 1


def is_possible(event, hand, down, view):
    if isinstance(event, events.Skipped) and view.rules.placing == "compulsory":
        return all(view.cards[card].cost >= hand.total() for card in hand)
    return not isinstance(event, events.Shown) or down[event.slot] == event.card
