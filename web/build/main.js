// Builds the page, and what the workshop draws with, into the package named on the command line.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { notices } from "./generated.js";
import { bundle, pageFiles } from "./page.js";
import { copyWorkshopAssets } from "./workshop.js";

const home = process.argv[2] ?? "../src/samurai_duel";
const target = join(home, "server/page");

const { files, html } = await pageFiles("src/main.tsx");
files.set("index.html", html);
const worker = { entryPoints: ["src/workers/push-worker.ts"], entryNames: "[name]" };
for (const [name, contents] of await bundle({ ...worker, format: "iife" }))
  files.set(name, contents);
files.set("notices.txt", notices());
files.set("report.css", readFileSync("../src/samurai_duel/workshop/templates/balance.css"));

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
