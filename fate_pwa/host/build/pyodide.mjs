// Runs the Python program on standard input in Pyodide, with the given folder mounted at /job.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
