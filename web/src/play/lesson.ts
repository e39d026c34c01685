// The guided game: one tap is asked for at a time, and any other gets a reminder.

import type { LessonStep } from "../backend/types";
import type { Piece } from "../table/board";
import { pieceAt, type Spot } from "../table/spot";
import { t } from "../text/language";
import { pickFor } from "./picks";
import { type Context, type Pick, type Step, same } from "./steps/step";

/** What is said as a topic begins, and once its card has been chosen. */
function teaching(topic: LessonStep["topic"]): [string, string?] {
  const said: Record<typeof topic, [string, string?]> = {
    place: [
      t("The first to 12 points wins. Begin by placing a samurai face down."),
      t("Its gold coin says 2, so you pay with two other cards."),
    ],
    wait: [
      t(
        "A card you have just placed waits until your next turn. From now on, a turn with nothing left to do ends by itself.",
      ),
    ],
    "place-again": [t("Each turn you draw one card, and may place one."), t("This one costs 1.")],
    reveal: [
      t("Your Swordsman has waited a turn, so now you can reveal it."),
      t("Its red star shows its attack, and its blue shield its defence."),
    ],
    strike: [
      t("No enemy samurai is on the field, so the Shogun is open."),
      t("You score as many points as its attack."),
    ],
    "empty-hand": [
      t("Low on cards? Spend them all: an empty hand brings a fresh one."),
      t("The price: cards still face down next turn are lost, this Swordsman too."),
    ],
    defend: [
      t("A flame marks a card about to be lost, so reveal Zen Calm now."),
      t("It stays in play, and adds 1 to your samurai's defence."),
    ],
    attack: [
      t("An enemy samurai blocks your way to the Shogun."),
      t("Your attack of 3 beats its defence of 2."),
    ],
    "fresh-hand": [
      t("A fresh hand! And their attack of 3 couldn't beat your defence of 4."),
      t("Pay with the cards that you need least."),
    ],
    tie: [
      t("An attack equal to the defence is enough to win."),
      t("A defender never strikes back."),
    ],
    tactic: [t("A tactic works once, when you reveal it.")],
    ability: [
      t("Some samurai have an ability, which happens as they are revealed."),
      t("Abilities work only before your first attack, so the Archer goes first."),
    ],
    shoot: [t("The Archer destroys any one samurai, whatever its defence.")],
    "open-way": [t("The way to the Shogun is open again.")],
    "each-attacks": [t("Each samurai attacks once a turn, even one just revealed.")],
    skip: [t("You never have to place a card. This time, go for the win.")],
    topple: [
      t("Assassination topples the Shogun for 2 points, past any defender."),
      t("A new Shogun takes its place at once."),
    ],
    win: [t("Three more points, and the game is yours.")],
  };
  return said[topic];
}

interface Gesture {
  words: string;
  piece?: Piece;
  shogun?: boolean;
  button?: string;
}

const isPicked = (piece: Piece, { chosen, marked = [] }: Pick) =>
  [chosen, ...marked].some((each) => same(each, piece));

function nextGesture(actions: string[], context: Context): Gesture {
  const { pick, theirs, deck } = context;
  const wanted = pickFor(actions, context);
  const [verb = "", first, second] = actions[0]?.split(" ") ?? [];
  const name = (piece: Piece) => ({ card: deck.name(piece.card ?? "") });
  if (wanted.chosen && !pick.chosen) {
    const words = {
      place: t("Tap {card} in your hand.", name(wanted.chosen)),
      reveal: t("Tap {card} in your reserve.", name(wanted.chosen)),
    }[verb];
    return {
      piece: wanted.chosen,
      words: words ?? t("Tap your {card} on the field.", name(wanted.chosen)),
    };
  }
  const free = context.mine.hand.filter((piece) => !isPicked(piece, pick));
  const owed = wanted.marked?.map(({ card }) => card) ?? [];
  for (const { card } of pick.marked ?? []) owed.splice(owed.indexOf(card), 1);
  const unpaid = free.find(({ card }) => card === owed[0]);
  if (unpaid) return { piece: unpaid, words: t("Tap {card} to pay with it.", name(unpaid)) };
  if (second === "shogun") return { shogun: true, words: t("Tap the Shogun.") };
  const foe = theirs.field.find((piece) => piece.card === (verb === "target" ? first : second));
  if (foe) return { piece: foe, words: t("Tap the enemy {card}.", name(foe)) };
  return { button: wanted.chosen ? "confirm" : verb, words: "" };
}

export function guided(step: Step, lesson: LessonStep, context: Context): Step {
  const gesture = nextGesture(lesson.actions, context);
  const isAsked = (spot: Spot) =>
    spot.zone === "shogun" ? gesture.shogun : same(pieceAt(spot), gesture.piece);
  const buttons = step.prompt.buttons.filter(({ id }) => id === gesture.button);
  const [opening, then = opening] = teaching(lesson.topic);
  const detail = gesture.words || t("Press “{button}”.", { button: buttons[0]?.label ?? "" });
  return {
    prompt: {
      text: context.pick.chosen ? then : opening,
      detail,
      buttons: buttons.map((button) => ({ ...button, primary: true })),
    },

    mark(spot) {
      const usual = step.mark(spot);
      if (isAsked(spot)) return { look: "legal pointed", badge: usual?.badge };
      return usual?.look === "legal" || usual?.look === "target" ? undefined : usual;
    },

    tap(spot) {
      const isACopy =
        spot.zone === "hand" &&
        context.mine.hand.some((each) => same(each, gesture.piece)) &&
        spot.piece.card === gesture.piece?.card &&
        !isPicked(spot.piece, context.pick);
      if (isAsked(spot) || isACopy) return step.tap(spot);
      context.explain(t("Not that one just yet."));
      return true;
    },
  };
}
