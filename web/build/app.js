// Builds the phone app into `site`, in the folder that build_support/site.py has prepared.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "./generated.js";
import { bundle, pageFiles } from "./page.js";
import { addPython, sha256 } from "./python.js";

const folder = process.argv[2] ?? ".";
const inputs = JSON.parse(readFileSync(join(folder, "inputs.json"), "utf8"));
const PYODIDE_NOTICE = `Pyodide is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide. One statement is added to it, which turns wasm-gc off in WebKit.
It holds Python, under the Python Software Foundation License
(https://docs.python.org/3/license.html).`;

/** @type {import("./page.js").Files} */
const files = new Map();
const python = await addPython(join(folder, "packages"), files);

const workers = await bundle(
  { entryPoints: { worker: "src/workers/game-worker.ts" }, external: ["node:*", "ws"] },
  { python },
);
const catalogueText = JSON.stringify(inputs.catalogue);
const catalogue = `catalogue-${sha256(catalogueText).slice(0, 12)}.json`;
const app = { worker: [...workers.keys()][0], catalogue, server: inputs.server };
const page = await pageFiles("src/app/main.tsx", ["app"], { app });
for (const [name, contents] of [...workers, ...page.files]) files.set(name, contents);
files.set(catalogue, catalogueText);
const licences = notices(["workbox-precaching/LICENSE"]);
files.set(
  "notices.txt",
  [licences, PYODIDE_NOTICE, "chardet", inputs.chardetLicence].join("\n\n\n"),
);

const browserCheck = readFileSync("src/app/browser-check.html", "utf8");
const html = page.html.replace("</body>", () => `${browserCheck}</body>`);
const precached = [...files].map(([name, contents]) => {
  const url = `static/${name}`;
  const isNamedByHash = /^(page|part|font|worker|catalogue|python)-/.test(name);
  // A host may rewrite text on its way, so only the binary parts are held to their hashes.
  const integrity = name.endsWith(".bin") ? `sha256-${sha256(contents, "base64")}` : undefined;
  return { url, integrity, revision: isNamedByHash ? null : sha256(contents).slice(0, 12) };
});
const serviceWorker = await bundle(
  { entryPoints: ["src/workers/service-worker.ts"], entryNames: "[name]", format: "iife" },
  { release: { html, precached } },
);

const site = join(folder, "site");
mkdirSync(join(site, "static"), { recursive: true });
for (const [name, contents] of files) writeFileSync(join(site, "static", name), contents);
for (const [name, contents] of serviceWorker) writeFileSync(join(site, name), contents);
writeFileSync(join(site, "index.html"), html);
