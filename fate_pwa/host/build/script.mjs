// Prints one classic script, bundled from the given entry. Standard input holds its build-time constants.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: [process.argv[2]],
  define: JSON.parse(readFileSync(0, "utf8")),
  bundle: true,
  minify: true,
  write: false,
  // Old enough for a browser that must be told that it is too old.
  target: "es2017",
}).then(
  ({ outputFiles }) => process.stdout.write(outputFiles[0].text),
  () => process.exit(1),
);
