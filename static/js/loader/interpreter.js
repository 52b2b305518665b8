// What PyScript imports in place of pyodide.mjs.

import { importFile, python, runtime } from "./python.js";

export { version } from "pyodide";

export async function loadPyodide() {
  const { hooks, stdlib } = await importFile(runtime.pyscript);
  // PyScript would rebuild this hook with Function(), the one thing for which it needs 'unsafe-eval'.
  // It serves Python in workers, and the app has none.
  hooks.worker.onBeforeRunAsync.clear();
  // boot.js reports a failure. PyScript would only throw it again, uncaught.
  const pyodide = await python().catch(() => new Promise(() => {}));
  // PyScript puts the source of its modules in front of the page's script. The build has compiled them.
  const { runPythonAsync } = pyodide;
  return Object.defineProperty(pyodide, "runPythonAsync", {
    value: (code, options) => runPythonAsync(code.replace(stdlib.trim(), ""), options),
  });
}
