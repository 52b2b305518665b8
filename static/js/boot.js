import * as adapters from "./adapters/index.js";
import { whenKept } from "./loader/downloads.js";
import { fetchGame } from "./loader/games.js";
import { applyUpdate, keepOffline, reportFirstState } from "./loader/offline.js";
import { fetchScreens, importFile, keepImage, python, runtime } from "./loader/python.js";
import { _ } from "./loader/text.js";

async function boot() {
  Promise.all([python(), importFile(runtime.pyscript)]).catch((error) => {
    console.error(error);
    startup.fail();
  });
  // The rest waits, so that it doesn't compete with the first roll for the network or the processor.
  await startup.whenSettled;
  performance.mark("ready"); // for the phone check
  if (document.documentElement.hasAttribute("data-ready")) {
    await Promise.all([fetchScreens(), keepImage()].map((step) => step.catch(console.error)));
  }
  await whenKept();
  keepOffline();
}

globalThis.adapters = adapters;
globalThis.applyUpdate = applyUpdate;
globalThis.fetchGame = fetchGame;
globalThis.fetchScreens = () => fetchScreens(() => startup.whileBusy(_("Downloading Four Dice…")));
reportFirstState();
boot();
