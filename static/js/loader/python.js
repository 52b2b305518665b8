// Starts Pyodide on the build's bytecode, without waiting for PyScript to ask.

import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { fetchAll, fetchFile } from "./downloads.js";
import { findImage, giveUpImages, imageOptions, takeImage } from "./memory.js";
import { isServedOffline, scope } from "./offline.js";
import { recall, remember } from "./recall.js";

export const runtime = JSON.parse(document.getElementById("runtime").textContent);

// With this, Pyodide runs Python on stacks of its own, and Chromium on ARM can crash the tab as it samples
// an allocation there. Nothing here suspends, so every browser takes the path of those that lack it.
Reflect.deleteProperty(WebAssembly, "Suspending");

const RESTORING = "restoring";
const EXTRAS = "/lib/extras.zip";
// This script's own name carries its hash.
const VERSION = [import.meta.url, ...Object.values(runtime.files).map((file) => file.path)].join();
let started;
let saveImage;

export function python() {
  started ??= start().catch(withoutImage);
  return started;
}

async function withoutImage(error) {
  if (!startup.beforeRetry) throw error;
  await startup.beforeRetry();
  location.reload();
  return new Promise(() => {});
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
  const found = findImage(VERSION);
  const [emscripten, [wasmResponse, stdlibResponse, ...archives]] = await Promise.all([
    importFile(runtime.emscripten),
    fetchAll([wasm, stdlib, libraries, app]).catch(brokenDownload),
  ]);
  const [image, ...packages] = await Promise.all([found, ...archives.map(bytesOf)]);
  // A restore that killed the tab leaves its mark, and the next launch does without, so it can't loop.
  const restores = image?.length > 0 && !recall(RESTORING);
  remember(RESTORING, restores ? "yes" : "");
  if (restores) startup.beforeRetry = () => giveUpImages(VERSION);
  const answers = new Map([
    [scope + wasm.path, wasmResponse],
    [scope + stdlib.path, stdlibResponse],
  ]);
  const files = packages.flatMap((archive) => Object.entries(unzipSync(archive)));
  const extensions = files.filter(([name]) => name.endsWith(".so"));
  const pyodide = await supervised(answers, () =>
    loadPyodide({
      ...imageOptions(emscripten.default, extensions, restores ? image : undefined),
      indexURL: new URL(".", scope + wasm.path).href,
      stdLibURL: scope + stdlib.path,
      lockFileContents: runtime.lock,
      fsInit: async (FS, { sitePackages }) => unpack(FS, files, sitePackages),
    }),
  );
  // Every import would look in the working directory first.
  pyodide.runPython("import sys; sys.path.remove(''); import fate_pwa.browser.imports");
  remember(RESTORING, "");
  // The dice don't use this generator, but nothing else should repeat from an image either.
  if (restores) pyodide.pyimport("random").seed();
  else if (!image) saveImage = takeImage(pyodide, VERSION);
  document.documentElement.dataset.launch = restores ? "restored" : "fresh";
  if (extras) await addExtras(pyodide, extras);
  return pyodide;
}

/** Call once the app has started, which shows that the image is of a Python that works. */
export async function keepImage() {
  await saveImage?.();
  saveImage = undefined;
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

function unpack(FS, files, folder) {
  const packages = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/"))));
  for (const name of packages) FS.mkdirTree(`${folder}/${name}`);
  for (const [name, bytes] of files) FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
}

const fetchExtras = () => fetchFile(runtime.files.extras).then(bytesOf);

/** Makes importable the part of the standard library that the app doesn't name. */
export async function addExtras(pyodide, download) {
  const isThere = () => pyodide.FS.analyzePath(EXTRAS).exists;
  if (isThere()) return;
  const bytes = await (download ?? fetchExtras());
  if (isThere()) return;
  pyodide.FS.writeFile(EXTRAS, bytes, { canOwn: true });
  pyodide.runPython(`import sys; sys.path.append("${EXTRAS}")`);
}
