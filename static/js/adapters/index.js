// Everything that Python asks of the browser. None of it knows a rule.
import "./keyboard.js";
import "./viewport.js";

export { isInChatApp } from "../loader/browser.js";
export * from "../loader/languages.js";
export { keptImage } from "../loader/python.js";
export * from "../loader/recall.js";
export { canStayAwake } from "./devices.js";
export { canInstall, install, risk } from "./keeping.js";
export * from "./keys.js";
export * from "./page.js";
export { shrink } from "./pictures.js";
export * from "./pyscript.js";
export * from "./sharing.js";
export * from "./storage.js";

export const loadLive = () => import("./live/index.js");
export const loadTrials = () => import("./trials.js");
