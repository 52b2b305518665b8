// Draws the launcher icons from static/icons/icon.svg into the given folder.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const SIZES = { "apple-touch-icon.png": 180, "icon-48.png": 48, "icon-192.png": 192, "icon-512.png": 512 };

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const svg = readFileSync("static/icons/icon.svg");
for (const [name, value] of Object.entries(SIZES)) {
  const image = new Resvg(svg, { fitTo: { mode: "width", value } }).render();
  writeFileSync(`${process.argv[2]}/${name}`, image.asPng());
}
