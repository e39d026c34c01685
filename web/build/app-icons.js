// The icon in the sizes that phones ask for, and the manifest that names them.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { favicon } from "./generated.js";

const SIZES = [180, 192, 512];

/** @returns {Promise<[string, Uint8Array | string][]>} */
export async function appIcons() {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const manifest = {
    name: "Samurai Duel · دوئل سامورایی",
    short_name: "Samurai",
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: "#f1e8d4",
    theme_color: "#f1e8d4",
    icons: SIZES.slice(1).flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
  /** @param {number} value @returns {[string, Uint8Array]} */
  const icon = (value) => {
    const drawing = new Resvg(favicon(), {
      background: "#c23b22",
      fitTo: { mode: "width", value },
    });
    return [`icon-${value}.png`, drawing.render().asPng()];
  };
  return [
    ["icon.svg", favicon()],
    ["app.webmanifest", JSON.stringify(manifest)],
    ...SIZES.map(icon),
  ];
}
