// Runs the Python program on standard input in Pyodide, with the given folder mounted at /job.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL] = process.argv.slice(2);
// Without the columns of each instruction, tracebacks keep their lines and bytecode is a fifth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
