// The page's files, for the server and for the app alike.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { appIcons } from "./app-icons.js";
import { generatedModules } from "./generated.js";

/** @typedef {Map<string, Uint8Array | string>} Files */

/**
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, unknown>} modules more of those that are imported as `generated:NAME`
 * @returns {Promise<Files>}
 */
export async function bundle(options, modules = {}) {
  const { outputFiles = [] } = await build({
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16"],
    loader: { ".woff2": "file" },
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    assetNames: "font-[hash]",
    outdir: "static",
    write: false,
    plugins: [generatedModules(modules)],
    logLevel: "warning",
    ...options,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
}

/** @param {string} entry @param {string[]} conditions @param {Record<string, unknown>} modules */
export async function pageFiles(entry, conditions = [], modules = {}) {
  const files = await bundle(
    { entryPoints: { page: entry }, splitting: true, conditions },
    modules,
  );
  for (const [name, contents] of await appIcons()) files.set(name, contents);
  /** @param {string} _ @param {string} suffix */
  const builtName = (_, suffix) =>
    [...files.keys()].find((name) => /^(page|font)-/.test(name) && name.endsWith(suffix)) ?? "";
  return { files, html: readFileSync("src/index.html", "utf8").replace(/\*(\.\w+)/g, builtName) };
}
