// Revealing, using abilities and attacking.

import { nameOf, textOf } from "../../cards/deck";
import type { Piece } from "../../table/board";
import { pieceAt, type Spot } from "../../table/spot";
import { inLanguage, plus, t, tn } from "../../text/language";
import { type Button, type Context, type Prompt, type Step, same } from "./step";

export function acting(context: Context): Step {
  const { state, deck, mine, theirs, pick, isLegal, isMine, choose, play, explain } = context;
  const { chosen } = pick;
  const attacker = mine.field.find((piece) => same(piece, chosen));
  const has = (start: string) => state.view.legal.some((action) => action.startsWith(start));
  const canAttack = (piece: Piece) => Boolean(piece.samurai?.ready) && has(`attack ${piece.card} `);
  const canUse = (piece: Piece) => Boolean(piece.samurai?.armed) && isLegal(`use ${piece.card}`);
  const canAct = (piece: Piece) => canAttack(piece) || canUse(piece);
  const isEnemy = (spot: Spot) =>
    spot.zone === "shogun" || (spot.zone === "field" && !isMine(spot, "field"));
  const attackOn = (spot: Spot, by: Piece) =>
    `attack ${by.card} ${pieceAt(spot)?.card ?? "shogun"}`;
  const strength = (piece: Piece) => piece.samurai?.attack ?? 0;
  const unlessAmbushed = (outcome: string) =>
    state.guide.ambush_warning ? t("{outcome}?", { outcome }) : outcome;
  const cancel: Button = { id: "cancel", label: t("Cancel"), press: () => choose({}) };

  function open(): Prompt {
    const [reveals, attacks] = [has("reveal "), has("attack ") || has("use ")];
    let text = t("There is nothing more to do.");
    if (has("use ")) text = t("Choose a samurai, to use its ability or to attack.");
    else if (reveals && attacks) text = t("Reveal a card, or choose a samurai to attack with.");
    else if (reveals) text = t("Reveal a card from your reserve, or end the turn.");
    else if (attacks) text = t("Choose a samurai to attack with.");
    return {
      text,
      buttons: [
        ...strikingWithAll(!reveals),
        {
          id: "end",
          label: t("End turn"),
          primary: !attacks && !reveals,
          press: () => play(["end"]),
        },
      ],
    };
  }

  function strikingWithAll(primary: boolean): Button[] {
    const all = state.guide.all_strike;
    if (!all) return [];
    const points = unlessAmbushed(plus(Math.max(all.points - mine.points, 0)));
    const some = all.actions[1]
      ? t("All strike {points}", { points })
      : t("Strike {points}", { points });
    const label = all.wins ? unlessAmbushed(t("Strike to win")) : some;
    return [{ id: "strike", label, primary: primary || all.wins, press: () => play(all.actions) }];
  }

  function revealing(piece: Piece): Prompt {
    const face = deck.face(piece.card ?? "");
    const press = () => play([`reveal ${face.id}`], piece);
    return {
      text: t("Reveal {card}?", { card: nameOf(face) }),
      detail: textOf(face) || t("It enters the field, and can attack at once."),
      buttons: [{ id: "confirm", label: t("Reveal"), primary: true, press }, cancel],
    };
  }

  function attacking(piece: Piece): Prompt {
    const face = deck.face(piece.card ?? "");
    const card = nameOf(face);
    const use: Button = {
      id: "use",
      label: t("Use ability"),
      primary: true,
      press: () => play([`use ${face.id}`], piece),
    };
    const buttons = [...(canUse(piece) ? [use] : []), cancel];
    if (!canAttack(piece))
      return { text: t("Use the ability of {card}?", { card }), detail: textOf(face), buttons };
    const risk = state.guide.ambush_warning && inLanguage(state.guide.ambush_warning);
    const strike = state.guide.attacks[`attack ${piece.card} shogun`];
    const fights = theirs.field.flatMap(
      (foe) => state.guide.attacks[`attack ${piece.card} ${foe.card}`] ?? [],
    );
    if (fights.length || !strike) {
      const isSafe = fights.every((fight) => fight.target_falls && !fight.attacker_falls);
      const text = t("{card} attacks with {attack}. Choose a target.", {
        card,
        attack: strength(piece),
      });
      const detail = isSafe
        ? t("It defeats a marked enemy, and comes to no harm.")
        : t("Each mark says how the fight would end.");
      return { text, detail: risk || detail, buttons };
    }
    const detail = strike.wins
      ? t("That wins the game.")
      : t("You will have {points} of {goal}.", { points: strike.points, goal: context.goal });
    return {
      text: tn(
        "Tap the Shogun to score {count} point.",
        "Tap the Shogun to score {count} points.",
        Math.max(strike.points - mine.points, 0),
      ),
      detail: risk || detail,
      buttons,
    };
  }

  function outcome(action: string, isFight: boolean): string {
    const { points = 0, target_falls, attacker_falls } = state.guide.attacks[action] ?? {};
    const fight = attacker_falls ? t("Both fall") : t("Falls");
    const sure = !isFight
      ? plus(Math.max(points - mine.points, 0))
      : target_falls
        ? fight
        : t("Fails");
    return unlessAmbushed(sure);
  }

  function tapEnemy(spot: Spot): boolean {
    const canStrike = mine.field.some(({ card }) => isLegal(`attack ${card} shogun`));
    if (attacker?.samurai?.ready && isLegal(attackOn(spot, attacker))) {
      play([attackOn(spot, attacker)], attacker, pieceAt(spot) ?? attacker);
    } else if (attacker) {
      context.explainRefusal(attackOn(spot, attacker));
    } else if (spot.zone === "shogun" && theirs.field.length && !canStrike) {
      const ready = mine.field.find(({ samurai }) => samurai?.ready);
      if (!ready) return false; // the Shogun's own card explains
      context.explainRefusal(attackOn(spot, ready));
    } else if (has("attack ")) {
      explain(t("First choose which of your samurai attacks."));
    } else {
      return false;
    }
    return true;
  }

  function tapSamurai(piece: Piece): void {
    const defence = (foe: Piece) => foe.samurai?.defence ?? 0;
    const weakest = [...theirs.field]
      .sort((a, b) => defence(a) - defence(b))
      .find(
        (foe) => state.guide.refusals[`attack ${piece.card} ${foe.card}`]?.code !== "bodyguard",
      );
    if (canAct(piece)) choose({ chosen: piece });
    // Actions don't tell copies apart, so no refusal covers one whose twin can still attack.
    else if (
      !piece.samurai?.ready &&
      mine.field.some((each) => each.card === piece.card && each.samurai?.ready)
    )
      explain(t("This copy has already attacked. Choose another."));
    else context.explainRefusal(`attack ${piece.card} ${weakest?.card ?? "shogun"}`);
  }

  return {
    prompt: attacker ? attacking(attacker) : chosen ? revealing(chosen) : open(),

    mark(spot) {
      const piece = pieceAt(spot);
      if (same(piece, chosen)) return { look: "chosen" };
      if (attacker?.samurai?.ready && isEnemy(spot) && isLegal(attackOn(spot, attacker))) {
        return { look: "target", badge: outcome(attackOn(spot, attacker), Boolean(piece)) };
      }
      if (!piece || chosen) return;
      if (isMine(spot, "reserve") || (isMine(spot, "field") && canAct(piece)))
        return { look: "legal" };
    },

    tap(spot) {
      const piece = pieceAt(spot);
      if (!piece || isEnemy(spot)) return tapEnemy(spot);
      if (same(piece, chosen)) choose({});
      else if (isMine(spot, "reserve")) choose({ chosen: piece });
      else if (isMine(spot, "field")) tapSamurai(piece);
      else if (isMine(spot, "placed")) context.explainRefusal(`reveal ${piece.card}`);
      else if (isMine(spot, "hand")) explain(t("You can place another card next turn."));
      else return false;
      return true;
    },
  };
}
