import { openDB } from "idb";

const NAME = "four-dice";
const ROWS = "rows";
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = () => dispatchEvent(new Event("storechange"));

let connection;

function connect() {
  connection ??= openDB(NAME, 1, { upgrade: (db) => db.createObjectStore(ROWS) });
  return connection;
}

// iOS closes connections in the background, so a failure gets one more try on a new one.
async function withDatabase(work) {
  try {
    return await work(await connect());
  } catch {
    connection = undefined;
    return work(await connect());
  }
}

export const read = (ranges) =>
  withDatabase(async (db) => {
    const { store } = db.transaction(ROWS);
    const found = await Promise.all(
      JSON.parse(ranges).map(([low, high]) => {
        const range = IDBKeyRange.bound(low, high);
        return Promise.all([store.getAllKeys(range), store.getAll(range)]);
      }),
    );
    const rows = found.flatMap(([keys, values]) => keys.map((key, index) => [key, values[index]]));
    return JSON.stringify(Object.fromEntries(rows));
  });

export const write = (added, replaced) =>
  withDatabase(async (db) => {
    const { store, done } = db.transaction(ROWS, "readwrite", { durability: "strict" });
    try {
      await Promise.all([
        ...Object.entries(JSON.parse(added)).map(([key, value]) => store.add(value, key)),
        ...Object.entries(JSON.parse(replaced)).map(([key, value]) => store.put(value, key)),
        done,
      ]);
    } catch (error) {
      if (error.name === "ConstraintError") return false;
      throw error;
    }
    otherTabs.postMessage(null);
    return true;
  });

export function recall(key) {
  try {
    return localStorage.getItem(`${NAME}/${key}`) ?? "";
  } catch {
    return ""; // blocked
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`${NAME}/${key}`, value);
  } catch {
    // Blocked or full. Nothing here is more than a convenience.
  }
}
