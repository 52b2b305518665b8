// Whether the browser may delete what is stored, and the two ways to stop it: asking, and installing.

import { recall, remember } from "../loader/recall.js";

const ASK_EVERY = 7 * 24 * 3600 * 1000; // Firefox puts the question to the user
const installed = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
// Only Safari has `standalone`, and an iPad calls itself a Mac.
const isIOS = "standalone" in navigator && navigator.maxTouchPoints > 0;

let persisted = false;
let installPrompt;

const note = (granted) => {
  persisted = granted;
};
navigator.storage?.persisted?.().then(note, () => {});

export function risk() {
  if (isIOS) return installed ? "ios app" : "ios tab"; // a grant may not stop a tab's seven-day rule
  return persisted ? "kept" : "evictable";
}

export function askToPersist() {
  const key = installed ? "asked-installed" : "asked";
  if (persisted || Date.now() - Number(recall(key)) < ASK_EVERY) return;
  remember(key, Date.now());
  navigator.storage?.persist?.().then(note, () => {});
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own banner would cover the Roll button
  installPrompt = event;
});
addEventListener("appinstalled", () => navigator.storage?.persist?.().then(note, () => {}));

export const canInstall = () => Boolean(installPrompt);

export function install() {
  installPrompt?.prompt().catch(() => {});
  installPrompt = undefined;
}
