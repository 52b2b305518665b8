// Keeps the whole site for offline use. The build defines FILES, so any change to the site changes this script.

import { asResponse, cacheKey, download, openCache } from "./static/js/loader/files.js";

const { scope } = self.registration;
const files = new Map(FILES.map((file) => [new URL(file.path, scope).href, file]));

async function keep(cache, file) {
  const key = cacheKey(file, scope);
  if (!(await cache.match(key))) await cache.put(key, asResponse(file, await download(file, scope)));
}

const languageOf = (path) => path.match(/assets\/locale\/([^/]+)\//)?.[1];

async function install() {
  const cache = await openCache(scope);
  // The page fetches a language when it is first used. An update brings only those.
  const used = new Set([undefined, ...(await cache.keys()).map(({ url }) => languageOf(url))]);
  const needed = FILES.filter((file) => used.has(languageOf(file.path)));
  // Every file gets its chance before the install fails, so that the next try has less to fetch.
  const results = await Promise.allSettled(needed.map((file) => keep(cache, file)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

async function dropOldFiles() {
  const cache = await openCache(scope);
  const wanted = new Set(FILES.map((file) => cacheKey(file, scope)));
  const requests = await cache.keys();
  // A still newer version is filling the same cache, and will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(requests.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

async function answer(file, event) {
  const cache = await openCache(scope);
  const key = cacheKey(file, scope);
  const kept = await cache.match(key);
  if (kept) return kept;
  // Another app on this origin may have emptied every cache. Refill ours, and let the host answer meanwhile.
  if (event.request.mode === "navigate") event.waitUntil(install());
  return fetch(event.request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldFiles().then(() => self.clients.claim())),
);

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
  // The phone check asks whether every file is here. Any that isn't is fetched first.
  if (event.data === "complete") {
    const tell = (isWhole) => () => event.ports[0].postMessage(isWhole);
    event.waitUntil(install().then(tell(true), tell(false)));
  }
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = files.get(origin + pathname.replace(/\/$/, "/index.html"));
  if (file && event.request.method === "GET") event.respondWith(answer(file, event));
});
