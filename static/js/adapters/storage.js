import { openDB } from "idb";
import { askToPersist } from "./keeping.js";

const NAME = "four-dice";
// The storage format's version. The browser itself refuses to open a database of a later one.
const VERSION = 1;
const ROWS = "rows";
const PAUSES = [0, 400]; // before each further try, in milliseconds
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = () => dispatchEvent(new Event("storechange"));

let connection;

function connect() {
  connection ??= openDB(NAME, VERSION, {
    upgrade: (db) => db.createObjectStore(ROWS),
    blocking: disconnect, // a newer release, in another tab
  });
  return connection;
}

function disconnect() {
  connection?.then(
    (db) => db.close(),
    () => {},
  );
  connection = undefined;
}

// iOS closes connections in the background, so a failure is tried again on a new one.
async function withDatabase(work) {
  for (let tries = 0; ; tries++) {
    try {
      return await work(await connect(), tries > 0);
    } catch (error) {
      disconnect();
      // A DOMException reaches Python without its name.
      if (tries === PAUSES.length) throw Object.assign(new Error(error?.message), { name: error?.name });
      await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
    }
  }
}

const span = ([low, high]) => IDBKeyRange.bound(low, high);

// Whatever a damaged row holds, Python must get text that it can set aside.
const asText = (value) => String(value).toWellFormed?.() ?? String(value);

export const read = (ranges) =>
  withDatabase(async (db) => {
    const { store } = db.transaction(ROWS);
    const found = await Promise.all(
      JSON.parse(ranges)
        .map(span)
        .map((range) => Promise.all([store.getAllKeys(range), store.getAll(range)])),
    );
    const rows = found.flatMap(([keys, values]) => keys.map((key, index) => [key, asText(values[index])]));
    return JSON.stringify(Object.fromEntries(rows));
  });

export const write = (added, replaced, removed) =>
  withDatabase(async (db, again) => {
    const fresh = Object.entries(JSON.parse(added));
    const { store, done } = db.transaction(ROWS, "readwrite", { durability: "strict" });
    try {
      await Promise.all([
        ...JSON.parse(removed).map((range) => store.delete(span(range))),
        ...fresh.map(([key, value]) => store.add(value, key)),
        ...Object.entries(JSON.parse(replaced)).map(([key, value]) => store.put(value, key)),
        done,
      ]);
    } catch (error) {
      if (error?.name !== "ConstraintError") throw store.transaction.error ?? error;
      // A connection can die after its write went through, and that action must not be done twice.
      const isOurs = async ([key, value]) => (await db.get(ROWS, key)) === value;
      if (!(again && (await Promise.all(fresh.map(isOurs))).every(Boolean))) return false;
    }
    otherTabs.postMessage(null);
    if (navigator.userActivation?.hasBeenActive) askToPersist();
    return true;
  });
