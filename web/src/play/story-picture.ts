// A game's story as one square picture: the winner, the race for points, and the best cards.

import { pictureUrl, portraitOf, type Recipe } from "../art/Picture";
import { at } from "../backend/types";
import type { Scene } from "../table/scene";
import { bidiIsolated, digits, plus, t, tn } from "../text/language";
import { type Story, storyOf } from "./story";

export const SIDE = 1080;
const [INK, PAPER, GOLD, RED] = ["#231d19", "#f8efd8", "#c9962e", "#b0301b"];
const SIDE_COLOURS = ["#27497a", RED]; // the viewer's first
const LONG_NAME = 14; // letters, past which it would be too small to read
const RACE = { x: 110, y: 730, width: 920, height: 110 };

type Pen = CanvasRenderingContext2D;
type Box = { x: number; y: number; width: number; height: number };

async function imageOf(recipe: Recipe): Promise<HTMLImageElement | undefined> {
  const [image, url] = [new Image(), pictureUrl(recipe)];
  if (!url) return;
  image.src = url;
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

export async function paintStory(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  const { sides, turn, result } = scene.state.value.view;
  const story = storyOf(scene.log.value, [sides[0].points, sides[1].points]);
  const { viewer } = scene.board.value;
  const seats = [viewer, 1 - viewer];
  const shortName = (seat: number) => {
    const letters = [...scene.nameOf(seat)];
    return letters.length > LONG_NAME
      ? bidiIsolated(`${letters.slice(0, LONG_NAME - 3).join("")}…`)
      : letters.join("");
  };
  const winner = result?.winner ?? null;
  const recipes = [
    portraitOf("light-panorama"),
    { ...portraitOf(winner === null ? "shogun" : scene.portraitOf(winner)), frame: "cutout" },
    ...seats.map((seat) => portraitOf(scene.portraitOf(seat))),
    ...story.best.map(({ card }) => scene.deck.face(card).picture),
  ];
  const [sky, victor, ...images] = await Promise.all(recipes.map(imageOf));
  await document.fonts.ready;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  if (sky) pen.drawImage(sky, -360, -20, 1800, 900);
  if (victor) pen.drawImage(victor, 250, 130, 580, 580);
  framed(pen, undefined, { x: 0, y: 700, width: SIDE, height: 380 }, INK);
  framed(pen, undefined, { x: 190, y: 22, width: 700, height: 104 }, INK);
  write(pen, scene.outcome.verdict, SIDE / 2, 80, 70, INK, 650);
  seats.forEach((seat, index) => {
    const [colour = INK, x] = [SIDE_COLOURS[index], index ? 856 : 24];
    framed(pen, images[index], { x, y: 300, width: 200, height: 200 }, colour);
    framed(pen, undefined, { x, y: 500, width: 200, height: 176 }, colour, colour);
    write(pen, digits(at(sides, seat).points), x + 100, 574, 112, PAPER, 180);
    write(pen, shortName(seat), x + 100, 646, 40, PAPER, 190);
  });
  race(pen, story, seats, scene.setting.rules.points_to_win);
  story.best.forEach(({ seat, card, points }, index) => {
    const x = SIDE / 2 + (index - story.best.length / 2) * 350;
    const colour = SIDE_COLOURS[seats.indexOf(seat)] ?? INK;
    framed(pen, images[2 + index], { x: x + 10, y: 868, width: 132, height: 132 }, colour);
    write(pen, plus(points), x + 248, 900, 58, colour, 170);
    write(pen, scene.deck.name(card), x + 248, 950, 36, INK, 180);
    write(pen, shortName(seat), x + 248, 988, 30, colour, 180);
  });
  const turns = tn("{count} turn", "{count} turns", turn);
  framed(pen, undefined, { x: 0, y: 1024, width: SIDE, height: 56 }, RED, RED);
  // Otherwise the winner may be the one with fewer points, for no reason that can be seen.
  const cause = result?.reason === "points" ? [] : [scene.outcome.cause];
  write(pen, [t("Samurai Duel"), turns, ...cause].join(" | "), SIDE / 2, 1053, 36, PAPER, 900);
}

/** The viewer is on the side where reading begins. */
const across = (x: number, width = 0) => (document.dir === "rtl" ? SIDE - x - width : x);

function framed(
  pen: Pen,
  image: HTMLImageElement | undefined,
  box: Box,
  line: string,
  fill = PAPER,
) {
  const place = [across(box.x, box.width), box.y, box.width, box.height] as const;
  Object.assign(pen, { fillStyle: fill, strokeStyle: line, lineWidth: 8 });
  pen.fillRect(...place);
  if (image) pen.drawImage(image, ...place);
  pen.strokeRect(...place);
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  ink: string,
  room: number,
) {
  Object.assign(pen, { fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  const font = (pixels: number) => `850 ${pixels}px Vazirmatn, sans-serif`;
  pen.font = font(size);
  pen.font = font(size * Math.min(room / pen.measureText(text).width, 1));
  pen.fillText(text, across(x), y);
}

/** Each side's points, turn by turn, as a range of hills. Like any graph, it runs to the right. */
function race(pen: Pen, { points }: Story, seats: number[], goal: number): void {
  const { x, y, width, height } = RACE;
  const level = (score: number) => y + height * (1 - score / Math.max(goal, ...points.flat()));
  write(pen, digits(goal), across(x - 52), level(goal) + 3, 38, INK, 70);
  pen.fillStyle = GOLD;
  pen.fillRect(x, level(goal) - 2, width, 4);
  seats.forEach((seat, index) => {
    const colour = SIDE_COLOURS[index];
    Object.assign(pen, { strokeStyle: colour, fillStyle: `${colour}18`, lineWidth: 8 });
    // The opponent's line is dashed, so that colour alone doesn't tell the two apart.
    pen.setLineDash(index ? [24, 8] : []);
    pen.beginPath();
    for (const [turn, pair] of points.entries())
      pen.lineTo(x + (width * turn) / (points.length - 1), level(at(pair, seat)));
    pen.stroke();
    pen.lineTo(x + width, level(0));
    pen.lineTo(x, level(0));
    pen.fill();
  });
  pen.setLineDash([]);
}
