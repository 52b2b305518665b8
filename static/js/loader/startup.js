// Checks the browser, loads boot.js and runs the start-up card. Inlined in index.html as a classic script,
// so that it still speaks when the modules can't be downloaded or parsed.

import { handOver, showEarlyScreen } from "./early.js";

const STALL_MS = 30_000;
const SAYS = {
  downloading: "Downloading Four Dice…",
  starting: "Starting…",
  stalled: "This is taking longer than it should. Keep waiting, or try again.",
  download: "Four Dice didn’t download completely. Check your connection, then try again.",
  unknown: "Four Dice couldn’t start. Try again, or try another browser.",
  wasm: "Four Dice needs WebAssembly, which this browser lacks or has turned off. On an iPhone, Lockdown Mode turns it off.",
  old: "This browser is too old for Four Dice. It needs Safari 16.4, Chrome 115, Firefox 113 or newer.",
  storage:
    "Four Dice needs to store your game, and this browser doesn’t allow it. Allow site data, then try again.",
};

const root = document.documentElement;
const message = document.getElementById("boot-message");
const bar = document.getElementById("boot-progress");
const retry = document.getElementById("boot-retry");
let stallTimer;

const settled = () => root.hasAttribute("data-ready") || root.hasAttribute("data-failed");

function show(sentence, offerRetry) {
  // Writing the same text again would make a screen reader repeat it.
  if (message.textContent !== sentence) message.textContent = sentence;
  retry.hidden = !offerRetry;
  root.toggleAttribute("data-trouble", offerRetry);
}

// A download can hang, and PyScript only logs some failures, so silence needs a way out too.
function watchForStall() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => settled() || show(SAYS.stalled, true), STALL_MS);
}

function progress(done, total) {
  if (settled()) return;
  bar.hidden = false;
  bar.max = total;
  bar.value = done;
  show(done < total ? SAYS.downloading : SAYS.starting, false);
  watchForStall();
}

function fail(sentence) {
  if (settled()) return;
  root.setAttribute("data-failed", "");
  bar.hidden = true;
  show(sentence || SAYS.unknown, true);
  retry.focus();
}

function whatIsMissing() {
  if (typeof WebAssembly !== "object") return SAYS.wasm;
  // These two arrived with the oldest browsers that the runtime supports.
  if (!window.CompressionStream || !CSS.supports("color", "color-mix(in srgb, red, red)")) return SAYS.old;
  if (!window.indexedDB) return SAYS.storage;
  return null;
}

const whenSettled = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    clearTimeout(stallTimer);
    resolve();
  }).observe(root, { attributeFilter: ["data-ready", "data-failed"] });
});

/** Brings the card back until the tap in hand is done. */
function whileBusy(sentence) {
  bar.hidden = true;
  show(sentence, false);
  root.setAttribute("data-waiting", "");
  new MutationObserver((_, observer) => {
    if (root.hasAttribute("data-busy")) return;
    observer.disconnect();
    root.removeAttribute("data-waiting");
  }).observe(root, { attributeFilter: ["data-busy"] });
}

window.startup = {
  progress,
  whileBusy,
  fail,
  failDownload: () => fail(SAYS.download),
  whenSettled,
  handOver,
};

// A waiting update may be the cure, and a plain reload would leave it waiting.
retry.addEventListener("click", async () => {
  await Promise.allSettled([startup.beforeRetry?.()]);
  if (root.hasAttribute("data-update")) applyUpdate();
  else location.reload();
});
addEventListener("unhandledrejection", () => fail());
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) fail(SAYS.download);
    // Browser extensions throw in the page too.
    else if (event.filename?.startsWith(location.origin)) fail();
  },
  true,
);

watchForStall();
const missing = whatIsMissing();
if (missing) fail(missing);
else {
  showEarlyScreen();
  const src = document.currentScript.dataset.boot;
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}
