// Registers the service worker and reports on it in <html data-offline> and <html data-update>.

const root = document.documentElement;
export const scope = new URL(".", location.href).href;
const workerURL = `${scope}service-worker.js`;

export const canWorkOffline = Boolean(navigator.serviceWorker);
// A worker further up the path may control the page without holding any of its files.
export const isServedOffline = navigator.serviceWorker?.controller?.scriptURL === workerURL;

let registration;
const watched = new WeakSet();

function report(state, hasUpdate = false) {
  if (root.dataset.offline === state && root.hasAttribute("data-update") === hasUpdate) return;
  root.dataset.offline = state;
  root.toggleAttribute("data-update", hasUpdate);
  dispatchEvent(new Event("offlinechange"));
}

function refresh() {
  const { active, waiting, installing } = registration;
  for (const worker of [installing, waiting]) if (worker) watch(worker, Boolean(active));
  if (active) report("ready", Boolean(waiting));
  else report([installing, waiting].some((w) => w && w.state !== "redundant") ? "installing" : "failed");
}

function watch(worker, isUpdate) {
  if (watched.has(worker)) return;
  watched.add(worker);
  worker.addEventListener("statechange", () => {
    // Every open tab follows an update: the files of its own version are gone.
    if (isUpdate && worker.state === "activated") location.reload();
    else refresh();
  });
}

async function register() {
  try {
    registration = await navigator.serviceWorker.register(workerURL, { updateViaCache: "none" });
  } catch (error) {
    if (!isServedOffline) report(error.name === "TypeError" ? "failed" : "unavailable");
    return;
  }
  // Some blockers replace register() with a function that does nothing.
  if (!registration) return report("unavailable");
  registration.onupdatefound = refresh;
  refresh();
}

function checkAgain() {
  if (document.hidden) return;
  if (root.dataset.offline === "failed") register();
  // Being offline is the usual reason for a failed check, and the next one makes up for it.
  else if (registration?.active) registration.update().catch(() => {});
}

export function reportFirstState() {
  if (isServedOffline) report("ready");
  else report(canWorkOffline ? "installing" : "unavailable");
}

export function keepOffline() {
  if (!canWorkOffline) return;
  register();
  addEventListener("online", checkAgain);
  // An installed app is resumed for weeks without the navigation that would look for an update.
  document.addEventListener("visibilitychange", checkAgain);
}

export function applyUpdate() {
  registration?.waiting?.postMessage("activate");
}
