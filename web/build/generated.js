// What the page takes from elsewhere: the Persian catalogue, the art, the emblems, and their licences.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { draw } from "../src/art/drawing.js";
import { rules } from "./rules.js";

const PACKAGE = "../src/samurai_duel";
const PART = /^<g id="([\w.-]+)">(.*?)^<\/g>/gms;
const EMBLEMS = readFileSync(`${PACKAGE}/formats/emblems.tsv`, "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split("\t"))
  .map(([name = "", artist = ""]) => ({ name, artist }));
const ICONS = JSON.parse(readFileSync("node_modules/@iconify-json/game-icons/icons.json", "utf8"));

/** @param {string} name */
function outline(name) {
  const paths = [...ICONS.icons[name].body.matchAll(/ d="([^"]+)"/g)];
  return paths.map((path) => path[1]).join("");
}

export const everyEmblem = () =>
  Object.fromEntries(EMBLEMS.map(({ name }) => [name, outline(name)]));

function pageCode() {
  return readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(`src/${name}`, "utf8"))
    .join("");
}

/** Each part by its id, and each colour as `palette.field`. art/drawing.py reads them alike. */
function kit() {
  const folder = `${PACKAGE}/art/kit`;
  const parts = readdirSync(folder)
    .filter((name) => name.endsWith(".svg"))
    .flatMap((name) => [...readFileSync(`${folder}/${name}`, "utf8").matchAll(PART)])
    .map(([, name, part = ""]) => [name, part.replace(/\r?\n */g, "")]);
  const colours = Object.entries(artFile("kit/colours.json")).flatMap(([name, palette]) =>
    Object.entries(palette).map(([field, value]) => [`${name}.${field}`, value]),
  );
  return Object.fromEntries([...parts, ...colours]);
}

/** @param {string} name @returns {Record<string, Record<string, string>>} */
const artFile = (name) => JSON.parse(readFileSync(`${PACKAGE}/art/${name}`, "utf8"));
const portraits = () => artFile("portraits.json");

/** Only the messages that the page says. */
function persian() {
  const code = pageCode();
  const catalogue = po.parse(readFileSync(`${PACKAGE}/text/fa.po`)).translations[""];
  const said = Object.values(catalogue ?? {}).filter(
    ({ msgid }) => msgid && code.includes(JSON.stringify(msgid)),
  );
  return Object.fromEntries(said.map(({ msgid, msgstr }) => [msgid, msgstr[0]]));
}

/** @type {Record<string, () => unknown>} */
const MODULES = { kit, portraits, emblems: everyEmblem, persian, rules };

/** @param {Record<string, unknown>} more @returns {import("esbuild").Plugin} */
export const generatedModules = (more) => ({
  name: "generated",
  setup(build) {
    build.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
    build.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => {
      const name = path.replace("generated:", "");
      return { contents: JSON.stringify(more[name] ?? MODULES[name]?.()), loader: "json" };
    });
  },
});

export const favicon = () => draw(kit(), portraits().icon ?? {});

/** @param {string[]} more licence files */
export function notices(more = []) {
  const artists = [...new Set(EMBLEMS.map(({ artist }) => artist))].map((artist) => {
    const theirs = EMBLEMS.filter((emblem) => emblem.artist === artist);
    return `${artist}: ${theirs.map(({ name }) => name).join(", ")}`;
  });
  const licences = [
    "vazirmatn/OFL.txt",
    "preact/LICENSE",
    "@preact/signals/LICENSE",
    "eventsource-parser/LICENSE",
    "uqr/LICENSE",
    "idb/LICENSE",
    ...more,
  ].map((file) => `${file}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`);
  const icons = "Emblems from game-icons.net, recoloured, under CC BY 3.0";
  const terms = "(https://creativecommons.org/licenses/by/3.0/), by:";
  return [[icons, terms, ...artists].join("\n"), ...licences].join("\n\n\n");
}
