// The fonts and emblems of reports and printed cards.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { everyEmblem, notices } from "./generated.js";

const FONTS = {
  "webfonts/Vazirmatn[wght].woff2": "Vazirmatn.woff2",
  "ttf/Vazirmatn-Regular.ttf": "Vazirmatn-Regular.ttf",
  "ttf/Vazirmatn-Bold.ttf": "Vazirmatn-Bold.ttf",
};

/** @param {string} target */
export function copyWorkshopAssets(target) {
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  for (const [source, name] of Object.entries(FONTS))
    copyFileSync(`node_modules/vazirmatn/fonts/${source}`, join(target, name));
  writeFileSync(join(target, "emblems.json"), JSON.stringify(everyEmblem()));
  writeFileSync(join(target, "notices.txt"), notices());
}
