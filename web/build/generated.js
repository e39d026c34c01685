// What the page takes from elsewhere: the Persian catalogue, the emblems, and their licences.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { rules } from "./rules.js";

const PACKAGE = "../src/samurai_duel";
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

/** Only those that the page or the standard deck names. */
function emblems() {
  const code = pageCode() + readFileSync(`${PACKAGE}/cards/sets/standard.toml`, "utf8");
  return Object.fromEntries(
    Object.entries(everyEmblem()).filter(([name]) => code.includes(`"${name}"`)),
  );
}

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
const MODULES = { emblems, "every-emblem": everyEmblem, persian, rules };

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

export function favicon() {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-128 -128 768 768">
<circle cx="256" cy="256" r="384" fill="#b8321e"/><path fill="#fbf5e6" d="${outline("samurai-helmet")}"/></svg>`;
}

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
    ...more,
  ].map((file) => `${file}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`);
  const icons = "Emblems from game-icons.net, recoloured, under CC BY 3.0";
  const terms = "(https://creativecommons.org/licenses/by/3.0/), by:";
  return [[icons, terms, ...artists].join("\n"), ...licences].join("\n\n\n");
}
