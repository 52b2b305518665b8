// Bundles the page's scripts and styles into the given folder, and prints which file each entry became.

import { basename } from "node:path";
import { build } from "esbuild";

const [outdir, firstLine, ...entryPoints] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints,
  outdir,
  banner: { js: firstLine },
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["safari16.4", "chrome115", "firefox121"],
  entryNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "file" },
  // Pyodide's loader names these for when it runs under Node.
  external: ["node:*", "ws"],
}).catch(() => process.exit(1));

const entries = {};
for (const [path, { entryPoint, imports }] of Object.entries(metafile.outputs)) {
  const chunks = imports.filter(({ kind }) => kind === "import-statement").map((each) => each.path);
  if (entryPoints.includes(entryPoint)) entries[entryPoint] = [path, ...chunks].map((each) => basename(each));
}
console.log(JSON.stringify(entries));
