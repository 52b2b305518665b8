// Checked downloads, and the cache that the page and the service worker share.
// A file is the build's record of it: { path, size, sha256, type }.

/** One cache per scope: a host may keep several copies of the app, and other apps, on one origin. */
export const openCache = (scope) => caches.open(`four-dice ${scope}`);

/** Keys name the content, so two versions share what is unchanged and never overwrite each other. */
export function cacheKey(file, scope) {
  const alreadyHashed = file.path.startsWith("assets/");
  return new URL(alreadyHashed ? file.path : `${file.path}?${file.sha256}`, scope).href;
}

export const asResponse = (file, bytes) => new Response(bytes, { headers: { "Content-Type": file.type } });

/** The file's bytes, exactly as built. `onProgress` gets the count received so far. */
export async function download(file, scope, onProgress = () => {}) {
  // The HTTP cache saves a second download, but what it holds may be stale.
  for (const cache of ["default", "reload"]) {
    const response = await fetch(new URL(file.path, scope), { cache });
    if (!response.ok) continue;
    const bytes = await read(response, onProgress);
    if (await isIntact(file, bytes)) return bytes;
  }
  throw new Error(`${file.path} is missing or damaged`);
}

async function read(response, onProgress) {
  const reader = response.body.getReader();
  const chunks = [];
  let count = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count += part.value.length;
    onProgress(count);
  }
  const bytes = new Uint8Array(count);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

async function isIntact(file, bytes) {
  if (bytes.length !== file.size) return false;
  // Plain HTTP has no crypto.subtle, and no offline copy for a bad file to stay in.
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}
