// The other games' archives. Only the build's own list can be fetched, and only by name.

import { addArchive, fetchBytes, python, runtime } from "./python.js";
import { _ } from "./text.js";

let hasKit = false;

async function add(name) {
  const bytes = await fetchBytes(runtime.games[name]);
  addArchive(await python(), `/lib/game-${name}.zip`, bytes);
}

/** Makes a game importable, with what the games share. It can be tried again. */
export async function fetchGame(game) {
  if (!Object.hasOwn(runtime.games, game)) throw new Error(`${game} is not on the shelf`);
  startup.whileBusy(_("Opening the game…"));
  await Promise.all([hasKit || add("kit"), add(game)]);
  hasKit = true;
}
