// An image of Python's memory just after the app's imports, made on this device and restored at later launches.
// It is taken before any table is read. Every private API of Pyodide that the app uses is in this file.

import { canWorkOffline, scope } from "./offline.js";

const openImages = () => caches.open(`four-dice memory ${scope}`);
// Memory records what the browser can do, so another browser version needs another image.
const keyOf = (version) => `${scope}?${new URLSearchParams({ version, browser: navigator.userAgent })}`;

async function store(version, bytes) {
  const cache = await openImages();
  await Promise.all((await cache.keys()).map((old) => cache.delete(old)));
  await cache.put(keyOf(version), new Response(bytes));
}

/** The image: undefined if there is none yet, and empty if this device can't use one. */
export async function findImage(version) {
  if (!canWorkOffline) return new Uint8Array();
  try {
    const kept = await (await openImages()).match(keyOf(version));
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined; // blocked or damaged
  }
}

/** Takes the image now, and answers a function that saves it. */
export function takeImage(pyodide, version) {
  // Set this late, the option doesn't wrap every JavaScript object in a proxy. The imports hold none.
  pyodide._api.config._makeSnapshot = true;
  const bytes = pyodide.makeMemorySnapshot();
  // Pyodide copies the whole heap, whose unused end is zeros, as it is in a new heap.
  const words = new Uint32Array(bytes.buffer);
  let used = words.length;
  while (!words[used - 1]) used--;
  return () => store(version, bytes.subarray(0, used * words.BYTES_PER_ELEMENT));
}

export const giveUpImages = (version) => store(version, "");

/** Options for loadPyodide. An image points into compiled extensions, so they load first, always in one place. */
export function imageOptions(createModule, extensions, image) {
  const loadExtensions = async (module) => {
    module.addRunDependency("extensions");
    for (const [name, bytes] of extensions) {
      const path = `${module.API.sitePackages}/${name}`;
      module.preloadedWasm[path] = await module.loadWebAssemblyModule(bytes, { loadAsync: true }, path, {});
    }
    module.removeRunDependency("extensions");
  };
  return {
    _loadSnapshot: image,
    createPyodideModule(settings) {
      settings.preRun.push(loadExtensions);
      return createModule(settings);
    },
  };
}
