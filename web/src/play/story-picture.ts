// A game's story as one square picture: the verdict, the race for points, and the best cards.

import { pictureUrl, portraitOf, type Recipe } from "../art/Picture";
import { at } from "../backend/types";
import type { Scene } from "../table/scene";
import { digits, plus, t, tn } from "../text/language";
import { type Story, storyOf } from "./story";

export const SIDE = 1080;
const [INK, PAPER, GOLD] = ["#231d19", "#f8efd8", "#e3b54a"];
const SIDE_COLOURS = ["#27497a", "#b0301b"]; // the viewer's first
const CHART = { x: 120, y: 480, width: 860, height: 250 };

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

export const tellStory = ({ log, state }: Scene): Story =>
  storyOf(log.value, [state.value.view.sides[0].points, state.value.view.sides[1].points]);

export async function paintStory(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
  const story = tellStory(scene);
  const { viewer } = scene.board.value;
  const seats = [viewer, 1 - viewer];
  const recipes = [
    portraitOf("light-panorama"),
    ...seats.map((seat) => portraitOf(scene.portraitOf(seat))),
    ...story.best.map(({ card }) => scene.deck.face(card).picture),
  ];
  const [sky, ...images] = await Promise.all(recipes.map(imageOf));
  await document.fonts.ready;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, SIDE, SIDE);
  framed(pen, sky, { x: 0, y: -110, width: SIDE, height: 540 }, INK);
  framed(pen, undefined, { x: 190, y: 36, width: 700, height: 116 }, INK);
  write(pen, scene.outcome.verdict, SIDE / 2, 100, 76, INK, 650);
  seats.forEach((seat, index) => {
    const [colour = INK, x] = [SIDE_COLOURS[index], index ? 810 : 40];
    framed(pen, images[index], { x, y: 176, width: 230, height: 230 }, colour);
    const plate = { x: index ? 590 : 270, y: 256, width: 220, height: 150 };
    framed(pen, undefined, plate, colour, colour);
    const points = at(story.points.at(-1) ?? [0, 0], seat);
    write(pen, digits(points), plate.x + 110, 324, 92, PAPER, 200);
    write(pen, scene.nameOf(seat), plate.x + 110, 382, 34, PAPER, 205);
  });
  chart(pen, story, seats, scene.setting.rules.points_to_win);
  story.best.forEach(({ seat, card, points }, index) => {
    const x = SIDE / 2 + (index - (story.best.length - 1) / 2) * 340;
    const colour = SIDE_COLOURS[seats.indexOf(seat)] ?? INK;
    framed(pen, images[2 + index], { x: x - 150, y: 770, width: 180, height: 180 }, colour);
    write(pen, plus(points), x + 92, 865, 70, colour, 110);
    write(pen, scene.deck.name(card), x - 60, 982, 38, INK, 290);
  });
  const turns = tn("{count} turn", "{count} turns", scene.state.value.view.turn);
  framed(pen, undefined, { x: 0, y: 1018, width: SIDE, height: 62 }, INK, INK);
  write(pen, `${t("Samurai Duel")} | ${turns}`, SIDE / 2, 1051, 36, GOLD, 900);
}

/** Time runs the way that the page is read. */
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

function chart(pen: Pen, { points }: Story, seats: number[], goal: number): void {
  const { x, y, width, height } = CHART;
  const level = (score: number) => y + height * (1 - score / Math.max(goal, ...points.flat()));
  const line = (
    corners: number[][],
    strokeStyle: string,
    lineWidth: number,
    dashes: number[] = [],
  ) => {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.beginPath();
    for (const [along = 0, up = 0] of corners) pen.lineTo(across(x + width * along), level(up));
    pen.stroke();
    pen.setLineDash([]);
  };
  for (const mark of [0, goal]) {
    const ends = [0, 1].map((along) => [along, mark]);
    line(ends, mark ? GOLD : INK, 5, mark ? [18, 12] : []);
    write(pen, digits(mark), x - 50, level(mark), 40, INK, 70);
  }
  seats.forEach((seat, index) => {
    const last = Math.max(points.length - 1, 1);
    const corners = points.map((pair, turn) => [turn / last, at(pair, seat)]);
    // The opponent's line is dashed, so that colour alone doesn't tell the two apart.
    line(corners, SIDE_COLOURS[index] ?? INK, 11, index ? [26, 10] : []);
    pen.lineTo(across(x + width), level(0));
    pen.lineTo(across(x), level(0));
    pen.fillStyle = `${SIDE_COLOURS[index]}30`;
    pen.fill();
  });
}
