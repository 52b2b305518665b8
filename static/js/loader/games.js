// The other games' wheels. Only the build's own list can be fetched, and only by name.

import { fetchBytes, python, runtime } from "./python.js";

const INSTALLER = "/lib/installer.zip";

async function addInstaller(pyodide) {
  if (pyodide.FS.analyzePath(INSTALLER).exists) return;
  const bytes = await fetchBytes(runtime.files.installer);
  pyodide.FS.writeFile(INSTALLER, bytes, { canOwn: true });
  pyodide.pyimport("sys").path.append(INSTALLER);
}

/** Makes micropip importable, and answers where in Python's file system the wheel now is. */
export async function fetchGame(name) {
  if (!Object.hasOwn(runtime.games, name)) throw new Error(`${name} is not on the shelf`);
  const pyodide = await python();
  const wheel = runtime.games[name];
  const [bytes] = await Promise.all([fetchBytes(wheel), addInstaller(pyodide)]);
  const path = `/tmp/${wheel.path.split("/").pop()}`;
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
  return path;
}
