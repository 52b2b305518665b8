// The runtime's large files: from the service worker if it has them, otherwise with progress.

import { asResponse, cacheKey, download, openCache } from "./files.js";
import { canWorkOffline, isServedOffline, scope } from "./offline.js";

const writes = [];

/** Resolves once what the page downloaded is in the cache, or has failed to fit. */
export const whenKept = () => Promise.allSettled(writes);

export async function fetchFile(file, onProgress) {
  if (isServedOffline) return fetch(file.path);
  const bytes = await download(file, scope, onProgress);
  // Left for the service worker, which would otherwise download it again.
  if (canWorkOffline) writes.push(Promise.allSettled([keep(file, bytes)]));
  return asResponse(file, bytes);
}

/** For a file that the service worker doesn't fetch by itself. It is in the cache once this resolves. */
export async function keepFile(file) {
  if (!canWorkOffline) return asResponse(file, await download(file, scope));
  const kept = await caches.match(cacheKey(file, scope)).catch(() => undefined);
  if (kept) return kept;
  const bytes = await download(file, scope);
  await Promise.allSettled([keep(file, bytes)]);
  return asResponse(file, bytes);
}

async function keep(file, bytes) {
  const cache = await openCache(scope);
  await cache.put(cacheKey(file, scope), asResponse(file, bytes));
}

/** A promised response for each file. Progress counts built sizes: Content-Length is the compressed one. */
export function fetchAll(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const counts = files.map(() => 0);
  const report = (index) => (count) => {
    counts[index] = count;
    const done = counts.reduce((sum, each) => sum + each);
    startup.progress(done, total);
  };
  return files.map((file, index) => fetchFile(file, report(index)));
}
