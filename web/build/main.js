// Builds the page, and what the workshop draws with, into the package named on the command line.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { appIcons } from "./app-icons.js";
import { generatedModules, notices } from "./generated.js";
import { copyWorkshopAssets } from "./workshop.js";

const home = process.argv[2] ?? "../src/samurai_duel";
const target = join(home, "server/page");

const { outputFiles } = await build({
  entryPoints: { page: "src/main.tsx" },
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16"],
  loader: { ".woff2": "file" },
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  assetNames: "font-[hash]",
  outdir: target,
  write: false,
  plugins: [generatedModules],
  logLevel: "warning",
});

/** @type {Map<string, Uint8Array | string>} */
const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
for (const [name, contents] of await appIcons()) files.set(name, contents);
files.set("notices.txt", notices());
files.set("report.css", readFileSync("../src/samurai_duel/workshop/templates/balance.css"));

/** @param {string} _ @param {string} suffix */
const builtName = (_, suffix) =>
  [...files.keys()].find((name) => /^(page|font)-/.test(name) && name.endsWith(suffix)) ?? "";
files.set("index.html", readFileSync("src/index.html", "utf8").replace(/\*(\.\w+)/g, builtName));

rmSync(target, { recursive: true, force: true });
mkdirSync(target, { recursive: true });
for (const [name, contents] of files) {
  writeFileSync(join(target, name), contents);
  if (!/\.(woff2|png)$/.test(name)) {
    writeFileSync(join(target, `${name}.gz`), gzipSync(contents, { level: 9 }));
    writeFileSync(join(target, `${name}.br`), brotliCompressSync(contents));
  }
}

copyWorkshopAssets(join(home, "workshop/assets"));
