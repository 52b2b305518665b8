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
const TABS = "fate_pwa.browser.tabs";
// Python imports straight from these: writing out their files took a tenth of a launch.
const APP = "/lib/app.zip";
const LATER = ["/lib/screens.zip", "/lib/extras.zip"];
// This script's own name carries its hash.
const VERSION = [import.meta.url, ...Object.values(runtime.files).map((file) => file.path)].join();
let started;
let saveImage;
let hasScreens = false;
let comingScreens;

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

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export async function fetchBytes(file) {
  const response = await fetchFile(file);
  if (!response.ok) throw new Error(`${file.path} is missing`);
  return bytesOf(response);
}

function brokenDownload(error) {
  startup.failDownload();
  throw error;
}

/** Imports a vendored module, whose failure to load is a broken download. */
export const importFile = (path) => import(new URL(path, scope).href).catch(brokenDownload);

async function start() {
  const { wasm, stdlib, libraries, app } = runtime.files;
  const kept = isServedOffline && screensIfPossible();
  const found = findImage(VERSION);
  const [wasmResponse, ...archives] = fetchAll([wasm, stdlib, libraries, app]).map((response) =>
    response.catch(brokenDownload),
  );
  const [module, emscripten, image, stdlibBytes, libraryBytes, appBytes] = await Promise.all([
    WebAssembly.compileStreaming(wasmResponse),
    importFile(runtime.emscripten),
    found,
    ...archives.map((response) => response.then(bytesOf)),
  ]);
  // An image may hold modules that count on the other screens being here.
  const screens = await (kept || (image?.length > 0 && screensIfPossible()));
  // A restore that killed the tab leaves its mark, and the next launch does without, so it can't loop.
  const restores = image?.length > 0 && Boolean(screens) && !recall(RESTORING);
  remember(RESTORING, restores ? "yes" : "");
  if (restores) startup.beforeRetry = () => giveUpImages(VERSION);
  const files = Object.entries(unzipSync(libraryBytes));
  const extensions = files.filter(([name]) => name.endsWith(".so"));
  const pyodide = await supervised(module, stdlibBytes, () =>
    loadPyodide({
      ...imageOptions(emscripten.default, extensions, restores ? image : undefined),
      indexURL: new URL(".", scope + wasm.path).href,
      stdLibURL: scope + stdlib.path,
      lockFileContents: runtime.lock,
      fsInit: async (FS, { sitePackages }) => {
        unpack(FS, files, sitePackages);
        FS.writeFile(APP, appBytes, { canOwn: true });
      },
    }),
  );
  const sys = pyodide.pyimport("sys");
  sys.path.remove(""); // every import would look in the working directory first
  putOnPath(pyodide, APP);
  pyodide.pyimport("fate_pwa.browser.imports");
  if (screens) addScreens(pyodide, screens);
  // A first visit's image holds only Roll. The next launch adds the other tabs, and takes it again.
  const grows = screens && !sys.modules.has(TABS);
  if (grows) pyodide.pyimport(TABS);
  remember(RESTORING, "");
  if (!image || (restores && grows)) saveImage = takeImage(pyodide, VERSION);
  // The dice don't use this generator, but nothing else should repeat from an image either.
  if (restores) pyodide.pyimport("random").seed();
  document.documentElement.dataset.launch = restores ? "restored" : "fresh";
  return pyodide;
}

export const keptImage = () => findImage(VERSION);

/** Call once the app has started, which shows that the image is of a Python that works. */
export async function keepImage() {
  await saveImage?.();
  saveImage = undefined;
}

/**
 * Wraps two globals while Pyodide loads. It takes only addresses, so they hand it what is already here.
 * And if its WebAssembly won't start, it only logs a warning and waits for ever.
 */
async function supervised(module, stdlibBytes, load) {
  const realFetch = globalThis.fetch;
  const { instantiateStreaming } = WebAssembly;
  const answers = new Map([
    [scope + runtime.files.wasm.path, {}],
    [scope + runtime.files.stdlib.path, { ok: true, arrayBuffer: () => stdlibBytes.buffer }],
  ]);
  globalThis.fetch = async (url, options) => answers.get(String(url)) ?? realFetch(url, options);
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      load().then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    globalThis.fetch = realFetch;
  }
}

function unpack(FS, files, sitePackages) {
  const packages = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/"))));
  for (const name of packages) FS.mkdirTree(`${sitePackages}/${name}`);
  for (const [name, bytes] of files) FS.writeFile(`${sitePackages}/${name}`, bytes, { canOwn: true });
}

const downloadScreens = () => Promise.all([runtime.files.screens, runtime.files.extras].map(fetchBytes));

const screensIfPossible = () => downloadScreens().catch(() => undefined);

function putOnPath(pyodide, archive) {
  const { path } = pyodide.pyimport("sys");
  if (!path.has(archive)) path.append(archive);
}

export function addArchive(pyodide, path, bytes) {
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
  putOnPath(pyodide, path);
}

function addScreens(pyodide, archives) {
  for (const [index, path] of LATER.entries()) addArchive(pyodide, path, archives[index]);
  hasScreens = true;
}

/** Makes the screens beyond Roll and Join importable. Answers false if they were. It can be tried again. */
export async function fetchScreens(onWait = () => {}) {
  if (hasScreens) return false;
  onWait();
  comingScreens ??= downloadScreens()
    .then(async (archives) => addScreens(await python(), archives))
    .finally(() => {
      comingScreens = undefined;
    });
  await comingScreens;
  return true;
}
