// An image of Python's memory just after the app's imports, made on this device and restored at later launches.
// It is taken before any table is read. Every private API of Pyodide that the app uses is in this file.

import { canWorkOffline, scope } from "./offline.js";

const BLOCK = 2 ** 16;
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
  const whole = pyodide.makeMemorySnapshot();
  const heapStart = whole.length - pyodide._module.HEAP8.length;
  return () => store(version, new Blob(usedParts(whole.subarray(0, heapStart), whole.subarray(heapStart))));
}

/** Half of the heap is zeros, as in a new one. So: Pyodide's header, then each other block after its place. */
function usedParts(header, heap) {
  const parts = [Uint32Array.of(header.length), header];
  for (let place = 0; place < heap.length; place += BLOCK) {
    const block = new Int32Array(heap.buffer, heap.byteOffset + place, BLOCK / 4);
    if (block.some(Boolean)) parts.push(Uint32Array.of(place), block);
  }
  return parts;
}

const numberAt = (image, offset) => new DataView(image.buffer).getUint32(offset, true);
const headerOf = (image) => image.slice(4, 4 + numberAt(image, 0));

function restoreHeap(module, image) {
  for (let offset = 4 + numberAt(image, 0); offset < image.length; offset += 4 + BLOCK) {
    module.HEAPU8.set(new Uint8Array(image.buffer, offset + 4, BLOCK), numberAt(image, offset));
  }
  // Frees it now: Pyodide holds on to its options, and so to this, for ever.
  structuredClone(image.buffer, { transfer: [image.buffer] });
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
    _loadSnapshot: image && headerOf(image),
    async createPyodideModule(settings) {
      settings.preRun.push(loadExtensions);
      const module = await createModule(settings);
      if (image) restoreHeap(module, image);
      return module;
    },
  };
}
