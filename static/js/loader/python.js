// Starts Pyodide on the build's bytecode, without waiting for PyScript to ask.

import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { fetchAll, fetchFile } from "./downloads.js";
import { isServedOffline, scope } from "./offline.js";

export const runtime = JSON.parse(document.getElementById("runtime").textContent);

const EXTRAS = "/lib/extras.zip";
let started;

export function python() {
  started ??= start();
  return started;
}

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

function brokenDownload(error) {
  startup.failDownload();
  throw error;
}

/** Imports a vendored module, whose failure to load is a broken download. */
export const importFile = (path) => import(new URL(path, scope).href).catch(brokenDownload);

async function start() {
  const { wasm, stdlib, libraries, app } = runtime.files;
  const extras = isServedOffline && fetchExtras();
  const [emscripten, [wasmResponse, stdlibResponse, ...archives]] = await Promise.all([
    importFile(runtime.emscripten),
    fetchAll([wasm, stdlib, libraries, app]).catch(brokenDownload),
  ]);
  const packages = await Promise.all(archives.map(bytesOf));
  const answers = new Map([
    [scope + wasm.path, wasmResponse],
    [scope + stdlib.path, stdlibResponse],
  ]);
  const pyodide = await supervised(answers, () =>
    loadPyodide({
      indexURL: new URL(".", scope + wasm.path).href,
      stdLibURL: scope + stdlib.path,
      lockFileContents: runtime.lock,
      createPyodideModule: emscripten.default,
      fsInit: async (FS, { sitePackages }) => {
        for (const archive of packages) unpack(FS, archive, sitePackages);
      },
    }),
  );
  // PyScript writes its source to the working directory; off the path, our bytecode of it is used instead.
  pyodide.runPython("import sys; sys.path.remove('')");
  if (extras) await addExtras(pyodide, extras);
  return pyodide;
}

/**
 * Wraps two globals while Pyodide loads. It takes addresses, not bytes, so fetch() hands it what is already
 * here. And if its WebAssembly won't compile, it only logs a warning and waits for ever.
 */
async function supervised(responses, load) {
  const realFetch = globalThis.fetch;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => responses.get(String(url)) ?? realFetch(url, options);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (...args) => {
        const instance = instantiateStreaming(...args);
        instance.catch(reject);
        return instance;
      };
      load().then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    globalThis.fetch = realFetch;
  }
}

function unpack(FS, archive, folder) {
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

const fetchExtras = () => fetchFile(runtime.files.extras).then(bytesOf);

/** Makes importable the part of the standard library that the app doesn't name. */
export async function addExtras(pyodide, download) {
  const isThere = () => pyodide.FS.analyzePath(EXTRAS).exists;
  if (isThere()) return;
  const bytes = await (download ?? fetchExtras());
  if (isThere()) return;
  pyodide.FS.writeFile(EXTRAS, bytes, { canOwn: true });
  pyodide.runPython(`
    import encodings, sys
    sys.path.append("${EXTRAS}")
    encodings.__path__.append("${EXTRAS}/encodings")
  `);
}
