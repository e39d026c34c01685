"""A move in words, and the facts of the position that speak for it or against it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from samurai_duel.bots.builtin import greedy_for
from samurai_duel.cards.card import Card, reveal_ability, words_of
from samurai_duel.coach.moves import WholeMove
from samurai_duel.common.messages import Counted, Message
from samurai_duel.engine.consequences import (
    WasteCode,
    choice_of,
    empties_the_hand,
    lost_by_ending,
    may_be_ambushed,
    preview,
    wasted_by,
)
from samurai_duel.engine.notation import notation_of
from samurai_duel.engine.preview import Preview
from samurai_duel.engine.view import View
from samurai_duel.search.threat import threat
from samurai_duel.text import choices
from samurai_duel.text.cards import effect_text


def in_words(view: View, line: WholeMove) -> Message:
    first, *rest = map(notation_of(view.cards).move, line)
    paid = tuple(move.card for move in rest)
    if first.verb == "place":
        if paid:
            return Message("Place {card}, paying with {cards}", card=first.card, cards=paid)
        return Message("Place {card}", card=first.card)
    if first.verb == "pay":
        return Message("Pay with {cards}", cards=(first.card, *paid))
    if rest:
        return Message("Discard {cards}", cards=(first.card, *paid))
    return choices.label(view, line[0])


def reason(view: View, line: WholeMove, wins: bool, instead_of: WholeMove = ()) -> Message:
    """The weightiest fact in its favour, as far as facts can be ranked, that the other lacks."""
    facts = _Facts(view, line)
    if facts.then.has_won(facts.seat) and wins and not facts.is_risky:
        return Message("This wins the game.")
    if wins:
        return Message("From here you can win this turn, whatever they hold.")
    if view.step == "place" and instead_of[:1] == line[:1]:
        return facts.kept_rather_than(instead_of)
    shared = set(map(str, _Facts(view, instead_of).in_favour())) if instead_of else ()
    telling = (each for each in facts.in_favour() if str(each) not in shared)
    found = next(telling, None)
    if found and facts.is_risky:
        return Message("Unless it is ambushed: {reason}", reason=found)
    return found or Message("It wins more often than the move that was played.")


def objection(view: View, line: WholeMove, better: WholeMove, misses_a_win: bool) -> Message:
    """What a move gives up beside a better one. It never speaks in the move's favour."""
    if found := drawback(view, line, better):
        return found
    if misses_a_win:
        return Message("It passes up a sure win in this turn.")
    return Message("It wins less often than the best move.")


def drawback(view: View, line: WholeMove, better: WholeMove = ()) -> Message | None:
    """One that the better move doesn't share."""
    shared = {each.template for each in _Facts(view, better).against()} if better else ()
    return next(
        (each for each in _Facts(view, line).against() if each.template not in shared), None
    )


class _Facts:
    """`then` is a preview, in which no hidden card interferes. `is_risky` says that one may."""

    def __init__(self, view: View, line: WholeMove) -> None:
        self.view = view
        self.moves = [notation_of(view.cards).move(action) for action in line]
        self.move, self.seat = self.moves[0], view.player
        self.mine, self.theirs = view.sides[self.seat], view.sides[1 - self.seat]
        self.reserve = self._cards(slot.card for slot in self.mine.reserve if slot.card)
        self.goal = view.rules.points_to_win
        self.now = self.then = preview(view)
        for action in line:
            self.then = self.then.after(action)
        self.is_risky = self.move.verb == "attack" and may_be_ambushed(view)

    def in_favour(self) -> Iterator[Message]:
        verb, card, target = self.move
        if verb not in ("end", "discard"):  # after which the next turn has begun
            yield from self._on_the_score()
        if verb == "end":
            yield from self._holding_back()
        elif verb == "skip":
            yield from self._saving_up()
        elif card is None:
            yield Message("It leaves the cards as they are.")
        elif verb == "place":
            yield from self._paying()
            yield from self._placing(card)
        elif verb in ("pay", "discard"):
            yield from self._paying()
            yield self._keeping()
        elif verb == "target" and (choice := choice_of(self.view)) and not choice.is_enemy:
            yield from self._choosing_own(card)
        elif verb == "target" or target:
            yield from self._removing(target or card)
        elif verb != "attack":
            yield from self._revealing(card)
        yield Message("It keeps your other choices open.")

    def _on_the_score(self) -> Iterator[Message]:
        if (points := self.then.points(self.seat)) > self.mine.points:
            yield Message(
                "It takes you to {points} of {goal} points.", points=points, goal=self.goal
            )
        if (points := self.then.points(1 - self.seat)) < self.theirs.points:
            yield Message(
                "It takes them down to {points} of {goal} points.", points=points, goal=self.goal
            )

    def _paying(self) -> Iterator[Message]:
        for verb, card, _ in self.moves:
            parts = card.abilities if card and verb == "pay" else ()
            if any(part.trigger == "on paid" and not part.condition for part in parts):
                yield Message("Paying with {card} sets off its ability.", card=card)

    def _choosing_own(self, card: Card) -> Iterator[Message]:
        step = self.view.choice
        word = step and step.word
        if word == "recall":
            yield Message("You get {card} back, to place or to pay with.", card=card)
        elif word == "sacrifice":
            yield from self._lessening_the_threat()
            if text := effect_text(self.view.cards[self.view.aiming or 0], self.view.rules):
                yield text
        else:
            yield from self._attacking_at_once(card)
            yield from self._lessening_the_threat()

    def against(self) -> Iterator[Message]:
        yield from (_waste(*waste) for waste in wasted_by(self.view, self.move))
        verb, card, _ = self.move
        if verb == "skip" and len(self.view.legal) > 1:
            yield Message("You will have nothing new to reveal next turn.")
        if verb == "end":
            yield from self._left_open()
        elif verb != "discard":
            yield from self._backfiring()
        if card and empties_the_hand(self.view, self.move):
            yield Message(
                "It empties your hand, so {card} is lost before you can reveal it.", card=card
            )
        if card and verb == "reveal":
            yield from self._too_soon(card)
        if card and verb == "place":
            yield from self._too_costly(card)

    def _backfiring(self) -> Iterator[Message]:
        if (points := self.then.points(1 - self.seat)) > self.theirs.points:
            yield Message(
                "It takes them to {points} of {goal} points.", points=points, goal=self.goal
            )
        if lost := Counter(self.now.field(self.seat)) - Counter(self.then.field(self.seat)):
            yield Message("You lose {cards} from your field.", cards=tuple(lost))
        if self.is_risky:
            yield choices.AMBUSH_WARNING

    def _left_open(self) -> Iterator[Message]:
        points = self._threat(self.now)
        if points >= self.goal - self.theirs.points:
            yield Message("Their samurai can then win at once.")
        if points:
            yield Counted(
                "Their samurai can then score {count} point.",
                "Their samurai can then score {count} points.",
                points,
            )
        if self.reserve:
            yield Message("It leaves {cards} idle in your reserve.", cards=self.reserve)

    def kept_rather_than(self, other: WholeMove) -> Message:
        given = Counter(notation_of(self.view.cards).move(action).card for action in other[1:])
        spared = given - Counter(move.card for move in self.moves[1:])
        return Message("The same card, but you keep {cards} for later.", cards=tuple(spared))

    def _too_costly(self, card: Card) -> Iterator[Message]:
        if card.power is None and self.theirs.field and not self._has_a_samurai_out():
            yield Message("It brings you no samurai to stand against theirs.")
        paid = [move.card for move in self.moves[1:] if move.card]
        if (lost := _strongest(paid)) and (lost.power or 0) > (card.power or 0):
            yield Message("You pay for it with a stronger card, {card}.", card=lost)
        later = self.now.next_turn()
        for lost in paid:
            if later.revealing(lost).points(self.seat) > later.points(self.seat):
                yield Message("You pay for it with {card}, which could score points.", card=lost)

    def _has_a_samurai_out(self) -> bool:
        return bool(self.mine.field) or any(card.power is not None for card in self.reserve)

    def _too_soon(self, card: Card) -> Iterator[Message]:
        is_idle = reveal_ability(card) and not self.now.effect_helps(card)
        if _is_a_trap(card):
            yield Message("Face up, {card} can no longer ambush them.", card=card)
        elif is_idle and card.effect == "destroy" and not self.theirs.field:
            yield Message("They have no samurai on the field, so its ability is wasted.")
        elif card.type == "tactic" and words_of(card) == {"rally"} and not self._gain():
            yield Message("It changes none of the attacks that you can make now.")
        elif is_idle:
            yield Message("Its ability does nothing for you just now.")
        elif foe := self._beater_of(card):
            yield Message("On the field, their {foe} can defeat it.", foe=foe)
        elif card.power is not None and self.mine.hand_size:
            yield Message("In reserve it is safe. On the field, their next card may defeat it.")

    def _placing(self, card: Card) -> Iterator[Message]:
        if empties_the_hand(self.view, self.move):
            yield Message(
                "It empties your hand on purpose: a fresh one is worth more than this card."
            )
        if "ambush" in words_of(card):
            yield Message("It lies in ambush for their next attack.")
        next_turn = self.now.next_turn()
        later = next_turn.revealing(card)
        if foe := _prey(later):
            yield Message("Next turn it can destroy their {foe}.", foe=foe)
        if (points := later.points(self.seat) - next_turn.points(self.seat)) > 0:
            if later.has_won(self.seat):
                yield Message("Next turn it scores the last points that you need.")
            yield Counted(
                "It can score {count} point later, and no samurai can block that.",
                "It can score {count} points later, and no samurai can block that.",
                points,
            )
        if card.power is not None:
            yield from self._placing_a_samurai(card, later)
        if _first_step(card) == "rally":
            yield Message(
                "It waits in reserve until {bonus} more attack decides a fight.", bonus=card.amount
            )
        if words_of(card) & {"guard", "fortify"}:
            yield Message("It will make your samurai harder to defeat.")
        if "inspire" in words_of(card):
            yield Message("It will make all your samurai hit harder.")
        yield self._keeping()

    def _placing_a_samurai(self, card: Card, later: Preview) -> Iterator[Message]:
        if foe := _strongest(later.victims(card)):
            yield Message("Next turn it is strong enough to defeat their {foe}.", foe=foe)
        if _first_step(card) == "destroy":
            yield Message("It waits in reserve, ready to destroy a samurai of theirs.")
        if self.theirs.field and later.field(1 - self.seat) and later.can_strike(card):
            yield Message("Next turn it can slip past their samurai, and strike the Shogun.")
        elif not self.theirs.field and later.can_strike(card):
            yield Counted(
                "If their field stays empty, it can score {count} point next turn.",
                "If their field stays empty, it can score {count} points next turn.",
                later.attack(card),
            )
        yield Message("It gives you a samurai to stand between them and the Shogun.")

    def _saving_up(self) -> Iterator[Message]:
        held = self._cards(self.mine.hand or ())
        if costly := [card for card in held if 0 <= card.cost - self.mine.hand_size + 1 <= 1]:
            card = max(costly, key=lambda each: each.cost)
            yield Message(
                "You save cards, to pay for {card} later and still have a hand.", card=card
            )
        yield Message("You keep your whole hand, and have more to choose from next turn.")

    def _keeping(self) -> Message:
        given = Counter(move.card.id for move in self.moves if move.card)
        if kept := self._cards(Counter(self.mine.hand) - given):
            return Message("You keep {cards} in hand.", cards=kept[:4])
        if self.then.hand_size(self.seat):
            return Message("Your hand is empty only for a moment: this draws you more.")
        return Message("It empties your hand, so you get a fresh one next turn.")

    def _removing(self, foe: Card) -> Iterator[Message]:
        left, theirs = self.then.field(1 - self.seat), self.now.field(1 - self.seat)
        can_strike = any(map(self.then.can_strike, self.then.ready()))
        if foe.power is not None and not left and can_strike:
            yield Message("It clears their field, so your other samurai can strike the Shogun.")
        yield from self._lessening_the_threat()
        if foe.power is None:
            yield Message("They lose what {foe} gives them.", foe=foe)
        elif not left:
            yield Message("It clears their field, which opens the way to the Shogun.")
        elif "bodyguard" in words_of(foe) and all(
            "bodyguard" not in words_of(each) for each in left
        ):
            yield Message("With {foe} gone, the rest of their samurai can be attacked.", foe=foe)
        elif self.move.verb == "target" and not self._can_defeat(foe):
            yield Message("None of your samurai on the field could defeat their {foe}.", foe=foe)
        elif foe.power >= max(each.power or 0 for each in theirs) and left.count(
            foe
        ) < theirs.count(foe):
            yield Message("It removes their strongest samurai.")
        if len(left) < len(theirs):
            yield Message("It leaves them one samurai fewer.")

    def _revealing(self, card: Card) -> Iterator[Message]:
        if foe := _prey(self.then):
            yield Message("It can destroy their {foe} at once.", foe=foe)
        if fallen := Counter(self.now.field(1 - self.seat)) - Counter(
            self.then.field(1 - self.seat)
        ):
            yield Message("It sweeps away their {cards}.", cards=tuple(fallen))
        if self.move.verb == "reveal" and card.power is not None:
            yield from self._attacking_at_once(card)
        elif words_of(card) & {"rally", "inspire"} and (gain := self._gain()):
            yield gain
        yield from self._lessening_the_threat()
        if card in lost_by_ending(self.view):
            yield Message("Your hand is empty, so it would be lost if it stayed in reserve.")
        if text := effect_text(card, self.view.rules):
            yield text
        yield Message("It gives you a samurai to stand between them and the Shogun.")

    def _attacking_at_once(self, card: Card) -> Iterator[Message]:
        if card not in self.then.ready():
            return
        attack = self.then.attack(card)
        if attack and self.then.can_strike(card) and self.then.field(1 - self.seat):
            yield Message("It can slip past their samurai, and strike the Shogun at once.")
        elif attack and self.then.can_strike(card):
            yield Counted(
                "Their field is empty, so it can score {count} point at once.",
                "Their field is empty, so it can score {count} points at once.",
                attack,
            )
        if foe := _strongest(self.then.victims(card)):
            yield Message("It can defeat their {foe} at once.", foe=foe)

    def _gain(self) -> Message | None:
        """From more attack."""
        for card in (*self._cards(self.mine.ready), *self.reserve):
            if card.power is None:
                continue
            bonus = self.then.attack(card) - self.now.attack(card)
            if bonus > 0 and self.then.can_strike(card):
                return Message("Each strike at the Shogun then scores {bonus} more.", bonus=bonus)
            foe = _strongest(self.then.victims(card))
            if foe and foe not in self.now.victims(card):
                return Message("With it, your {card} can defeat their {foe}.", card=card, foe=foe)
        return None

    def _holding_back(self) -> Iterator[Message]:
        hidden = self.reserve if self.mine.hand_size else ()
        for card in hidden:
            if "ambush" in words_of(card):
                yield Message("Your {card} stays face down, to ambush their attack.", card=card)
            if _first_step(card) in ("destroy", "dispel") and not self.now.effect_helps(card):
                yield Message(
                    "You keep {card} hidden until it has something to destroy.", card=card
                )
            if foe := self._beater_of(card):
                yield Message(
                    "Your {card} stays hidden, where their {foe} can't defeat it.",
                    card=card,
                    foe=foe,
                )
        if hidden:
            yield Message("You keep {cards} hidden, to surprise them later.", cards=hidden)
        yield Message("Nothing else in this turn would help you much.")

    def _lessening_the_threat(self) -> Iterator[Message]:
        before, after = self._threat(self.now), self._threat(self.then)
        if after < self.goal - self.theirs.points <= before:
            yield Message("It stops their samurai on the field from winning next turn.")
        if after < before:
            yield Message(
                "What their field could score next turn falls from {before} to {after}.",
                before=before,
                after=after,
            )

    def _threat(self, seen: Preview) -> int:
        return threat(seen, greedy_for(seen.state.layout), 1 - self.seat)

    def _can_defeat(self, foe: Card) -> bool:
        return any(foe in self.now.victims(card) for card in self._cards(self.mine.ready))

    def _beater_of(self, card: Card) -> Card | None:
        reply = self.now.revealing(card).turn_of(1 - self.seat)
        foes = self._cards(self.theirs.field)
        return _strongest(foe for foe in foes if card in reply.victims(foe))

    def _cards(self, ids: Iterable[str]) -> tuple[Card, ...]:
        return tuple(self.view.cards[card] for card in dict.fromkeys(ids))


def _waste(code: WasteCode, cards: tuple[Card, ...]) -> Message:
    match code:
        case "ability-unused":
            return Message(
                "After an attack, it is too late for the ability of {cards}.", cards=cards
            )
        case "ability-first":
            return Message("After this, it is too late for the ability of {cards}.", cards=cards)
        case "ability-lost":
            return Message("It comes too late for the ability of {cards}.", cards=cards)
        case "ability-waiting":
            return Message("It leaves the ability of {cards} unused.", cards=cards)
        case "attack-unused":
            return Message("It leaves the attack of {cards} unused.", cards=cards)
        case "reserve-doomed":
            return Message(
                "Your hand is empty, so {cards} will be lost from your reserve.", cards=cards
            )


def _first_step(card: Card) -> str | None:
    """Of the ability that happens as it is revealed."""
    ability = reveal_ability(card)
    return ability.steps[0].word if ability else None


def _is_a_trap(card: Card) -> bool:
    return any(part.trigger == "ambush" and part.steps for part in card.abilities)


def _prey(revealed: Preview) -> Card | None:
    """The strongest card that the mover is being offered to destroy."""
    return _strongest(revealed.targets()) if revealed.is_destroying() else None


def _strongest(cards: Iterable[Card]) -> Card | None:
    return max(cards, key=lambda card: card.power or 0, default=None)
