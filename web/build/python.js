// Pyodide, its library and the game's Python, as small files that can be fetched one by one.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzip } from "libdeflate";
import { loadPyodide } from "pyodide";

const PART_BYTES = 256 * 1024; // the most that a cut connection loses

/** @param {Uint8Array | string} contents @param {"hex" | "base64"} encoding */
export const sha256 = (contents, encoding = "hex") =>
  createHash("sha256").update(contents).digest(encoding);

/** @param {string} packages the folder that holds them */
async function packPython(packages) {
  // Columns for tracebacks would be a fifth of the bytecode.
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/packages", packages);
  python.runPython("import sys; at_start = list(sys.modules)");
  python.runPython(readFileSync("../build_support/pack_python.py", "utf8"));
  python.runPython("pack(Path('/packages'), at_start, Path('/tmp'))");
  return {
    library: python.FS.readFile("/tmp/library.zip"),
    packages: python.FS.readFile("/tmp/packages.zip"),
  };
}

/** With a switch for its wasm-gc call trampoline. src/workers/python.ts says why. */
function interpreterScript() {
  const stock = readFileSync("node_modules/pyodide/pyodide.asm.mjs", "utf8");
  const start = "function getPyEMTrampolinePtr(){";
  if (!stock.includes(start)) throw new Error("Pyodide's trampoline has changed.");
  return Buffer.from(stock.replace(start, `${start}if(globalThis.avoidsWasmGc)return 0;`));
}

/**
 * Adds the parts to `files`, and lists each archive's. They are compressed here, as not every host
 * would do it. A part's name is its hash, so an update fetches only those that changed.
 * @param {string} packages @param {import("./page.js").Files} files
 */
export async function addPython(packages, files) {
  const archives = {
    script: interpreterScript(),
    interpreter: readFileSync("node_modules/pyodide/pyodide.asm.wasm"),
    ...(await packPython(packages)),
  };
  const lists = Object.entries(archives).map(([archive, contents]) => {
    const packed = gzip(contents, 12); // 6% smaller than zlib's best
    const parts = [];
    for (let start = 0; start < packed.length; start += PART_BYTES) {
      const part = packed.subarray(start, start + PART_BYTES);
      const name = `python-${sha256(part).slice(0, 12)}.bin`;
      files.set(name, part);
      parts.push({ name, bytes: part.length, integrity: `sha256-${sha256(part, "base64")}` });
    }
    return [archive, parts];
  });
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  return { archives: Object.fromEntries(lists), lockFile: { info, packages: {} } };
}
