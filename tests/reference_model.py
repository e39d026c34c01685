"""A slow, plain model of the game, written from the rules alone, to compare the engine with.

It shares no code with the engine, so that the two are unlikely to share a mistake.
"""

from collections import Counter, namedtuple

KEYWORDS = {"stealth", "bodyguard", "sentry", "steadfast", "riposte", "relentless", "undying"}
BONUSES = {"fortify", "inspire", "fury", "armour"}
CHOICES = {"destroy", "dispel", "repel", "recall", "summon", "refresh", "sacrifice"}
ZONES = ("deck", "hand", "reserve", "field", "ready", "armed", "specials", "discards")
COUNTS = ("points", "guard", "rally", "weaken", "shown")
QUEUE_SIZE = 32
BONUS_CAP = 9999

Step = namedtuple("Step", "word amount per_samurai")
Ability = namedtuple("Ability", "card place condition steps")


def parse_step(text):
    words = text.split()
    return Step(words[0], int(words[1]) if len(words) > 1 else None, "per" in words)


class Card:
    def __init__(self, index, data):
        self.index = index
        self.type = data["type"]
        self.cost = data["cost"]
        self.power = data.get("power") or 0
        self.defence = self.power if data.get("defence") is None else data["defence"]
        self.keywords = set()
        self.bonuses = {}
        self.abilities = {}  # By trigger, counting "reveal" and "ambush" as triggers.
        for place, part in enumerate((data.get("effect") or "").split(";")):
            heading, _, body = (text.strip() for text in part.rpartition(":"))
            if body in KEYWORDS:
                self.keywords.add(body)
            elif body == "ambush":
                self.abilities["ambush"] = Ability(data["id"], place, "", [])
            elif body:
                trigger, _, condition = (text.strip() for text in heading.partition("if "))
                steps = [parse_step(text) for text in body.split(",")]
                if steps[0].word in BONUSES:
                    self.bonuses[steps[0].word] = (condition, steps[0].amount)
                else:
                    trigger = trigger.removeprefix("on ") or "reveal"
                    self.abilities[trigger] = Ability(data["id"], place, condition, steps)


class Side:
    def __init__(self, data):
        self.placed = data["placed"]
        for zone in ZONES:
            setattr(self, zone, list(data[zone]))
        for count in COUNTS:
            setattr(self, count, data.get(count, 0))

    def face_down(self):
        return self.reserve + ([self.placed] if self.placed else [])

    def take_face_down(self, card):
        if self.face_down().index(card) < self.shown:
            self.shown -= 1
        if card in self.reserve:
            self.reserve.remove(card)
        else:
            self.placed = None

    def placed_joins_reserve(self):
        self.reserve, self.placed = self.face_down(), None

    def leave_field(self, card, spent_first=False):
        has_spent = self.field.count(card) > self.ready.count(card)
        self.field.remove(card)
        if card in self.ready and not (spent_first and has_spent):
            self.ready.remove(card)
        if card in self.armed:
            self.armed.remove(card)


class Model:
    def __init__(self, cards, rules, position):
        self.cards = {data["id"]: Card(index, data) for index, data in enumerate(cards)}
        self.rules = dict(rules)
        self.turn = position["turn"]
        self.player = position["player"]
        self.step = position["step"]
        self.window = position["window"]
        self.sides = [Side(data) for data in position["sides"]]
        self.result = None
        self.owed = 0
        self.paid = []
        self.queue = []
        # The ability that the mover revealed or used: the only kind that can wait for a choice.
        self.source = None
        self.steps_left = []
        self.offered = set()
        self.tactic_in_no_zone = False

    def ordered(self, ids):
        return sorted(ids, key=lambda card: self.cards[card].index)

    def position(self):
        sides = []
        for side in self.sides:
            data = {zone: self.ordered(getattr(side, zone)) for zone in ZONES}
            data |= {count: getattr(side, count) for count in COUNTS}
            sides.append(data | {"reserve": list(side.reserve), "placed": side.placed})
        return {
            "turn": self.turn,
            "player": self.player,
            "step": "over" if self.result else self.step,
            "owed": self.owed,
            "aiming": self.source,
            "window": self.window,
            "result": self.result and dict(self.result),
            "sides": sides,
        }

    def has(self, card, keyword):
        return keyword in self.cards[card].keywords

    def holds(self, seat, condition):
        if condition.startswith("not "):
            return not self.holds(seat, condition.removeprefix("not "))
        me, foe = self.sides[seat], self.sides[1 - seat]
        return {
            "": True,
            "behind": me.points < foe.points,
            "alone": len(me.field) == 1,
            "outnumbered": len(me.field) < len(foe.field),
            "empty-handed": not me.hand,
            "prepared": bool(me.face_down()),
        }[condition]

    def bonus(self, seat, word, ids):
        found = [self.cards[card].bonuses.get(word, ("", 0)) for card in ids]
        return sum(amount for condition, amount in found if self.holds(seat, condition))

    def strength(self, seat, card_id):
        me, foe, card = self.sides[seat], self.sides[1 - seat], self.cards[card_id]
        attack = card.power + self.bonus(seat, "fury", [card_id]) + me.rally - foe.weaken
        attack += self.bonus(seat, "inspire", me.field + me.specials)
        defence = card.defence + self.bonus(seat, "armour", [card_id]) + me.guard
        defence += self.bonus(seat, "fortify", me.field + me.specials)
        return max(0, attack), defence

    def can_attack(self, attacker, target):
        """Whether the attack is legal, readiness aside. A target of None is the Shogun."""
        enemies = self.sides[1 - self.player].field
        bodyguards = [card for card in enemies if self.has(card, "bodyguard")]
        if self.has(attacker, "sentry"):
            return False
        if target is None:
            return not enemies or (self.has(attacker, "stealth") and not bodyguards)
        if target not in (bodyguards or enemies):
            return False
        attack = self.strength(self.player, attacker)[0]
        defence = self.strength(1 - self.player, target)[1]
        return attack >= defence if self.rules["ties"] == "attacker" else attack > defence

    def targets(self, seat, step):
        me, foe = self.sides[seat], self.sides[1 - seat]
        if step.word in ("destroy", "repel", "sweep"):
            exposed = {card for card in foe.field if not self.has(card, "steadfast")}
            return {c for c in exposed if step.amount is None or self.cards[c].power <= step.amount}
        if step.word == "summon":
            samurai = {card for card in me.discards if self.cards[card].type == "samurai"}
            return {card for card in samurai if self.cards[card].cost <= step.amount}
        return {
            "dispel": set(foe.specials),
            "recall": set(me.discards),
            "refresh": set(Counter(me.field) - Counter(me.ready)),
            "sacrifice": set(me.field),
        }[step.word]

    def can_use(self, card):
        ability = self.cards[card].abilities["reveal"]
        first = ability.steps[0]
        if not self.window or not self.holds(self.player, ability.condition):
            return False
        return first.word not in CHOICES or bool(self.targets(self.player, first))

    def legal(self):
        me, foe = self.sides[self.player], self.sides[1 - self.player]
        if self.result:
            return set()
        if self.step == "place":
            names = {f"place {card}" for card in me.hand if self.cards[card].cost < len(me.hand)}
            return names if names and self.rules["placing"] == "compulsory" else names | {"skip"}
        if self.step in ("pay", "discard"):
            return {f"{self.step} {card}" for card in me.hand}
        if self.step == "target":
            return {f"target {card}" for card in self.offered} | {"decline"}
        names = {"end"} | {f"reveal {card}" for card in me.reserve}
        names |= {f"use {card}" for card in me.armed if self.can_use(card)}
        for attacker in me.ready:
            for target in [*foe.field, None]:
                if self.can_attack(attacker, target):
                    names.add(f"attack {attacker} {target or 'shogun'}")
        return names

    def apply(self, name, draw, pick):
        self.ask_draw, self.ask_pick = draw, pick
        verb, *ids = name.split()
        card = ids[0] if ids else None
        me = self.sides[self.player]
        if verb == "skip":
            self.step = "activate"
        elif verb == "place":
            me.hand.remove(card)
            me.placed, self.owed, self.paid = card, self.cards[card].cost, []
            self.settle_payment()
        elif verb == "pay":
            move(card, me.hand, me.discards)
            self.paid.append(card)
            self.owed -= 1
            self.settle_payment()
        elif verb == "reveal":
            self.reveal(card)
        elif verb == "use":
            me.armed.remove(card)
            self.begin_ability(card, self.cards[card].abilities["reveal"])
        elif verb in ("target", "decline"):
            self.step = "activate"
            self.finish_step(card)
            self.continue_ability()
        elif verb == "attack":
            self.attack(card, None if ids[1] == "shogun" else ids[1])
        elif verb == "end":
            me.ready, me.armed, self.window = [], [], False
            self.sides[0].rally = self.sides[1].rally = 0
            self.end_turn()
        elif verb == "discard":
            move(card, me.hand, me.discards)
            self.end_turn()
        if self.step != "target":
            self.run_queue()

    def settle_payment(self):
        self.step = "pay" if self.owed else "activate"
        if not self.owed:
            seat, me = self.player, self.sides[self.player]
            paid = self.set_off(seat, "paid", self.paid)
            self.join_queue(paid + self.set_off(seat, "place", me.field + me.specials))

    def end_turn(self):
        if len(self.sides[self.player].hand) > self.rules["hand_limit"]:
            self.step = "discard"
        elif self.turn >= self.rules["turn_limit"]:
            self.result = {"winner": None, "reason": "turn-limit"}
        else:
            self.turn, self.player = self.turn + 1, 1 - self.player
            self.begin_turn()

    def begin_turn(self):
        seat, me = self.player, self.sides[self.player]
        self.step, self.window = "place", True
        me.placed_joins_reserve()
        me.guard = me.weaken = 0
        me.ready = list(me.field)
        if self.rules["abilities"] == "every-turn":
            me.armed = [card for card in me.field if "reveal" in self.cards[card].abilities]
        held, count = len(me.hand), 1
        if not me.hand:
            me.discards, me.reserve, me.shown = me.discards + me.reserve, [], 0
            count = self.rules["opening_hand"]
            if self.rules["empty_hand"] == "refill-and-draw":
                count += 1
        self.draw(seat, count)
        if len(me.hand) == held:
            self.result = {"winner": 1 - seat, "reason": "no-cards"}
        else:
            self.join_queue(self.set_off(seat, "turn", me.field + me.specials))

    def draw(self, seat, count):
        side = self.sides[seat]
        for _ in range(count):
            if not side.deck:
                side.deck, side.discards = side.discards, []
            if side.deck:
                move(self.ask_draw(seat, self.ordered(side.deck)), side.deck, side.hand)

    def score(self, seat, points):
        self.sides[seat].points += points
        if self.sides[seat].points >= self.rules["points_to_win"]:
            self.result = {"winner": seat, "reason": "points"}

    def fall(self, seat, card, spent_first=False):
        """Return what the fall sets off, since one moment may hold several falls."""
        side = self.sides[seat]
        side.leave_field(card, spent_first)
        (side.hand if self.has(card, "undying") else side.discards).append(card)
        return self.set_off(seat, "fall", [card, *side.specials])

    def set_off(self, seat, trigger, ids):
        abilities = [self.cards[card].abilities.get(trigger) for card in ids]
        return [(seat, ability) for ability in abilities if ability]

    def join_queue(self, moment):
        def rank(entry):
            seat, ability = entry
            return seat != self.player, self.cards[ability.card].index, ability.place

        self.queue = (self.queue + sorted(moment, key=rank))[:QUEUE_SIZE]

    def run_queue(self):
        while self.queue and not self.result:
            seat, ability = self.queue.pop(0)
            if self.holds(seat, ability.condition):
                for step in ability.steps:
                    if not self.result:
                        self.do_step(seat, step)

    def reveal(self, card):
        seat, me = self.player, self.sides[self.player]
        kind, ability = self.cards[card].type, self.cards[card].abilities.get("reveal")
        me.take_face_down(card)
        if self.rules["abilities"] == "declared" and not (kind == "samurai" and ability):
            self.window = False
        if kind == "samurai":
            me.field.append(card)
            me.ready.append(card)
            self.join_queue(self.set_off(seat, "muster", me.specials))
        elif kind == "special":
            me.specials.append(card)
        self.begin_ability(card, ability if kind != "samurai" or self.window else None)

    def begin_ability(self, card, ability):
        happens = ability and self.holds(self.player, ability.condition)
        self.source = card
        self.steps_left = list(ability.steps) if happens else []
        self.tactic_in_no_zone = self.cards[card].type == "tactic"
        self.continue_ability()

    def continue_ability(self):
        while self.steps_left and not self.result:
            step = self.steps_left[0]
            self.offered = self.targets(self.player, step) if step.word in CHOICES else set()
            if self.offered:
                # Only now, so that a tactic is never among its own targets.
                if len(self.steps_left) == 1:
                    self.discard_tactic()
                self.step = "target"
                return
            self.finish_step(None)
        self.discard_tactic()
        self.source = None

    def finish_step(self, target):
        step = self.steps_left.pop(0)
        if step.word in CHOICES and target is None:
            if step.word == "sacrifice":
                self.steps_left = []
            return
        self.do_step(self.player, step, target)
        if self.rules["abilities"] == "one-a-turn" and self.cards[self.source].type == "samurai":
            self.window = False

    def discard_tactic(self):
        if self.tactic_in_no_zone:
            self.sides[self.player].discards.append(self.source)
            self.tactic_in_no_zone = False

    def do_step(self, seat, step, target=None, spent_first=False):
        me, foe, word = self.sides[seat], self.sides[1 - seat], step.word
        amount = step.amount * len(me.field) if step.per_samurai else step.amount
        if word == "draw":
            self.draw(seat, amount)
        elif word == "score":
            self.score(seat, amount)
        elif word == "topple":
            self.score(seat if self.rules["assassination"] == "player" else 1 - seat, 2)
        elif word in ("guard", "rally", "weaken"):
            setattr(me, word, min(BONUS_CAP, getattr(me, word) + amount))
        elif word == "shame":
            foe.points = max(0, foe.points - amount)
        elif word == "hasten":
            me.placed_joins_reserve()
        elif word == "spy":
            foe.shown = len(foe.face_down())
        elif word == "plunder":
            for _ in range(min(amount, len(foe.hand))):
                move(self.ask_pick(1 - seat, self.ordered(foe.hand)), foe.hand, foe.discards)
        elif word == "raid":
            for _ in range(min(amount, len(foe.face_down()))):
                card = self.ask_pick(1 - seat, self.ordered(foe.face_down()))
                foe.take_face_down(card)
                foe.discards.append(card)
        elif word == "sweep":
            swept = [card for card in foe.field if card in self.targets(seat, step)]
            self.join_queue([entry for card in swept for entry in self.fall(1 - seat, card)])
        elif word == "destroy":
            self.join_queue(self.fall(1 - seat, target, spent_first))
        elif word == "sacrifice":
            self.join_queue(self.fall(seat, target, spent_first=True))
        elif word == "repel":
            foe.leave_field(target, spent_first)
            foe.hand.append(target)
        elif word == "dispel":
            move(target, foe.specials, foe.discards)
        elif word == "recall":
            move(target, me.discards, me.hand)
        elif word == "summon":
            move(target, me.discards, me.field)
            me.ready.append(target)
        elif word == "refresh":
            me.ready.append(target)

    def attack(self, attacker, target):
        seat, me, foe = self.player, self.sides[self.player], self.sides[1 - self.player]
        me.ready.remove(attacker)
        self.window = False
        survived = self.spring_ambush(attacker)
        if self.result or not survived or not self.can_attack(attacker, target):
            return
        if target is None:
            self.score(seat, self.strength(seat, attacker)[0])
            self.join_queue(self.set_off(seat, "strike", [attacker, *me.specials]))
            return
        moment = self.fall(1 - seat, target)
        moment += self.set_off(seat, "victory", [attacker, *me.specials])
        carries_on = self.rules["after_kill"] == "carry-on" and not foe.field
        if self.has(target, "riposte"):
            moment += self.fall(seat, attacker, spent_first=True)
        elif carries_on or self.has(attacker, "relentless"):
            me.ready.append(attacker)
        self.join_queue(moment)

    def spring_ambush(self, attacker):
        """Spring the defender's ambush, if any, and say if the attacker is still on the field."""
        seat = 1 - self.player
        defender, attackers = self.sides[seat], self.sides[self.player].field
        waiting = [card for card in defender.face_down() if "ambush" in self.cards[card].abilities]
        if not waiting:
            return True
        card = self.ordered(waiting)[0]
        kind = self.cards[card].type
        # Whatever takes a copy during an ambush takes the attacker, so counting copies is enough.
        copies = attackers.count(attacker)
        defender.take_face_down(card)
        if kind != "tactic":
            (defender.field if kind == "samurai" else defender.specials).append(card)
        for step in self.cards[card].abilities["ambush"].steps:
            if self.result:
                break
            if step.word not in CHOICES:
                self.do_step(seat, step)
            elif attackers.count(attacker) == copies and attacker in self.targets(seat, step):
                self.do_step(seat, step, attacker, spent_first=True)
        if kind == "tactic":
            defender.discards.append(card)
        self.run_queue()
        return attackers.count(attacker) == copies


def move(card, source, destination):
    source.remove(card)
    destination.append(card)
