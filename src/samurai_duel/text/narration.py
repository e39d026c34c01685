"""Events told as sentences, to the seat that saw them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from samurai_duel.cards.card import Card
from samurai_duel.cards.card_set import CardSet
from samurai_duel.cards.vocabulary import EFFECTS, TRIGGERS
from samurai_duel.common.messages import Bilingual, Counted, Message
from samurai_duel.engine import events
from samurai_duel.text.language import Figure

_TOLD_TOGETHER = (
    events.Drew,
    events.Paid,
    events.LostReserve,
    events.Discarded,
    events.Shown,
    events.Plundered,
    events.Raided,
)


class Narrator:
    """Calls the seat `you` "you", and any other by its name. With None, both are named."""

    def __init__(self, cards: CardSet, names: Sequence[object], you: int | None) -> None:
        self._cards = cards
        self._names = names
        self._you = you

    def tell(self, happened: Iterable[events.Event]) -> Iterator[tuple[events.Event, Message]]:
        """Each sentence, with the first of the events that it tells."""
        for run in runs(happened):
            if sentence := self.sentence(run):
                yield run[0], sentence

    def sentence(self, told: Sequence[events.Event]) -> Message | None:
        event = told[0]
        if isinstance(event, events.GameOver):
            return self.outcome(event.winner, event.reason)
        ids = [getattr(each, "card", None) for each in told]
        cards = tuple(self._cards[card_id] for card_id in ids if card_id is not None)
        if sentence := self._about_a_card(event):
            return sentence
        if _seat(event) == self._you:
            return _to_you(event, cards, len(told))
        return _about_another(event, cards, len(told), self._names[_seat(event) or 0])

    def _about_a_card(self, event: events.Event) -> Message | None:
        cards = self._cards
        match event:
            case events.AbilityLost(card=card):
                return Message("{card} comes too late to use its ability.", card=cards[card])
            case events.Used(card=card):
                return Message("{card} uses its ability.", card=cards[card])
            case events.Boosted(card=card, effect=effect, amount=amount):
                stat = EFFECTS[effect].raises
                return bonus_text(cards[card], stat, amount if stat else -amount)
            case events.Destroyed(card=card, target=target):
                return Message(
                    "{card} destroys {target}.", card=self._whose(event, card), target=cards[target]
                )
            case events.Declined(card=card):
                return Message("{card} takes no target.", card=cards[card])
            case events.Toppled(card=card):
                return Message("{card} topples the Shogun.", card=cards[card])
            case events.Defeated(card=card, target=target):
                return Message(
                    "{card} defeats {target}.", card=self._whose(event, card), target=cards[target]
                )
            case events.Struck(card=card):
                return Message("{card} strikes the Shogun.", card=self._whose(event, card))
            case events.ConditionFailed(card=card):
                return Message("The condition of {card} isn't met.", card=cards[card])
            case events.AttackDeclared(card=card, target=None):
                return Message("{card} goes for the Shogun.", card=self._whose(event, card))
            case events.AttackDeclared(card=card, target=str(target)):
                return Message(
                    "{card} attacks {target}.", card=self._whose(event, card), target=cards[target]
                )
            case events.NoAmbush():
                return Message("No ambush springs.")
            case events.AttackFailed(card=card, cause="blocked"):
                return Message(
                    "A samurai now stands in the way, so {card} is stopped.", card=cards[card]
                )
            case events.AttackFailed(card=card, cause="too-weak"):
                return Message(
                    "{card} is now too weak for its target, and is stopped.", card=cards[card]
                )
            case events.AttackFailed():
                return Message("The attack never lands.")
            case events.Returned(card=card):
                return Message(
                    "{card} is undying, and returns to the hand.", card=self._whose(event, card)
                )
            case events.Hastened():
                return Message("The placed card joins the reserve at once.")
            case events.Swept(card=card, target=target):
                return Message(
                    "{card} sweeps away {target}.",
                    card=self._whose(event, card),
                    target=cards[target],
                )
            case events.Riposted(card=card, target=target):
                return Message(
                    "{card} ripostes, and {target} falls too.",
                    card=self._whose(event, card),
                    target=cards[target],
                )
            case events.Repelled(card=card, target=target):
                return Message(
                    "{card} sends {target} back to the hand.",
                    card=self._whose(event, card),
                    target=cards[target],
                )
            case events.Recalled(card=card, target=target):
                return Message(
                    "{card} brings {target} back to the hand.",
                    card=cards[card],
                    target=cards[target],
                )
            case events.Summoned(card=card, target=target):
                return Message(
                    "{card} summons {target} to the field.", card=cards[card], target=cards[target]
                )
            case events.Refreshed(card=card, target=target):
                return Message(
                    "{card} makes {target} ready again.", card=cards[card], target=cards[target]
                )
            case events.Sacrificed(card=card, target=target):
                return Message(
                    "{card} sacrifices {target}.", card=cards[card], target=cards[target]
                )
        return None

    def _whose(self, event: events.Event, card_id: str) -> Card | Message:
        """The card that acts in a fight, with its owner if both decks have it."""
        card, seat = self._cards[card_id], _seat(event) or 0
        if not all(card.copies):
            return card
        if seat == self._you:
            return Message("Your {card}", card=card)
        return Message("{name}'s {card}", name=self._names[seat], card=card)

    def outcome(self, winner: int | None, reason: str) -> Message:
        cause, verdict = self.cause(winner, reason), self.verdict(winner)
        return Message("{cause} {verdict}", cause=cause, verdict=verdict) if cause else verdict

    def verdict(self, winner: int | None) -> Message:
        if winner is None:
            return Message("The game is drawn.")
        if winner == self._you:
            return Message("You win!")
        return Message("{name} wins.", name=self._names[winner])

    def cause(self, winner: int | None, reason: str) -> Message | None:
        """None if it is plain from the score."""
        if winner is None:
            return Message("The last turn is over.")
        return None if reason == "points" else self._cause_of_losing(1 - winner, reason)

    def _cause_of_losing(self, loser: int, reason: str) -> Message:
        if loser == self._you:
            return {
                "no-cards": Message("You have no card left to draw."),
                "resigned": Message("You resign."),
                "timeout": Message("You have run out of time."),
            }[reason]
        name = self._names[loser]
        return {
            "no-cards": Message("{name} has no card left to draw.", name=name),
            "resigned": Message("{name} resigns.", name=name),
            "timeout": Message("{name} has run out of time.", name=name),
        }[reason]


def runs(happened: Iterable[events.Event]) -> Iterator[list[events.Event]]:
    """The events that make one sentence."""
    for (kind, _), alike in groupby(happened, lambda each: (type(each), _seat(each))):
        run = list(alike)
        yield from [run] if kind in _TOLD_TOGETHER else ([event] for event in run)


def bonus_text(card: Card, stat: str | None, amount: int) -> Message:
    if amount < 0:
        return Message(
            "{card} gives the enemy {bonus} attack.", card=card, bonus=Figure(f"−{-amount}")
        )
    bonus = Figure(f"+{amount}")
    if stat == "defence":
        return Message("{card} gives {bonus} defence.", card=card, bonus=bonus)
    return Message("{card} gives {bonus} attack.", card=card, bonus=bonus)


def _seat(event: events.Event) -> int | None:
    return getattr(event, "seat", None)


def _when(trigger: str) -> Message:
    return Bilingual(TRIGGERS[trigger].gist or TRIGGERS[trigger].sentence)


def _to_you(event: events.Event, cards: tuple[Card, ...], count: int) -> Message | None:
    match event:
        case events.TurnBegan(turn=turn):
            return Message("Turn {turn}: your turn", turn=turn)
        case events.FreshHand():
            return Message("Your hand is empty, so you get a fresh one.")
        case events.LostReserve():
            return Message("You lose your reserve: {cards}.", cards=cards)
        case events.Reshuffled():
            return Message("You shuffle your discards into a new deck.")
        case events.Drew(card=None):
            return Counted("You draw a card.", "You draw {count} cards.", count)
        case events.Drew():
            return Message("You draw {cards}.", cards=cards)
        case events.Placed(card=None, cost=cost):  # on a shared device, told while the other has it
            return Message("You place a card of cost {cost} face down.", cost=cost)
        case events.Placed():
            return Message("You place {cards} face down.", cards=cards)
        case events.Skipped():
            return Message("You place no card.")
        case events.Paid():
            return Message("You pay with {cards}.", cards=cards)
        case events.Revealed():
            return Message("You reveal {cards}.", cards=cards)
        case events.Scored(points=points):
            return Counted("You score {count} point.", "You score {count} points.", points)
        case events.Discarded():
            return Message("You discard {cards}.", cards=cards)
        case events.Shamed(points=points):
            return Counted("You lose {count} point.", "You lose {count} points.", points)
        case events.Triggered(trigger=trigger):
            return Message("Your {cards} triggers {when}.", cards=cards, when=_when(trigger))
        case events.Ambushed():
            return Message("Ambush! Your {cards} springs.", cards=cards)
        case events.Shown():
            return Message("You have to show {cards}.", cards=cards)
        case events.Plundered():
            return Message("You lose {cards} from your hand.", cards=cards)
        case events.Raided():
            return Message("You lose {cards}, which lay face down.", cards=cards)
    return None


def _about_another(
    event: events.Event, cards: tuple[Card, ...], count: int, name: object
) -> Message | None:
    match event:
        case events.TurnBegan(turn=turn):
            return Message("Turn {turn}: {name}", turn=turn, name=name)
        case events.FreshHand():
            return Message("{name} has an empty hand, and gets a fresh one.", name=name)
        case events.LostReserve():
            return Message("{name} loses the reserve: {cards}.", name=name, cards=cards)
        case events.Reshuffled():
            return Message("{name} shuffles the discards into a new deck.", name=name)
        case events.Drew(card=None):
            return Counted("{name} draws a card.", "{name} draws {count} cards.", count, name=name)
        case events.Drew():
            return Message("{name} draws {cards}.", name=name, cards=cards)
        case events.Placed(card=None, cost=cost):
            return Message("{name} places a card of cost {cost} face down.", name=name, cost=cost)
        case events.Placed():
            return Message("{name} places {cards} face down.", name=name, cards=cards)
        case events.Skipped():
            return Message("{name} places no card.", name=name)
        case events.Paid():
            return Message("{name} pays with {cards}.", name=name, cards=cards)
        case events.Revealed():
            return Message("{name} reveals {cards}.", name=name, cards=cards)
        case events.Scored(points=points):
            return Counted(
                "{name} scores {count} point.", "{name} scores {count} points.", points, name=name
            )
        case events.Discarded():
            return Message("{name} discards {cards}.", name=name, cards=cards)
        case events.Shamed(points=points):
            return Counted(
                "{name} loses {count} point.", "{name} loses {count} points.", points, name=name
            )
        case events.Triggered(trigger=trigger):
            return Message(
                "{name}'s {cards} triggers {when}.", name=name, cards=cards, when=_when(trigger)
            )
        case events.Ambushed():
            return Message("Ambush! {name}'s {cards} springs.", name=name, cards=cards)
        case events.Shown():
            return Message("{name} has to show {cards}.", name=name, cards=cards)
        case events.Plundered():
            return Message("{name} loses {cards} from the hand.", name=name, cards=cards)
        case events.Raided():
            return Message("{name} loses {cards}, which lay face down.", name=name, cards=cards)
    return None
