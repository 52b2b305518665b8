// Small conveniences in localStorage, for the start-up script and for Python.

const PREFIX = "four-dice/";

export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return ""; // blocked
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Blocked or full. Nothing here is more than a convenience.
  }
}

export function forget(prefix) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + prefix)) localStorage.removeItem(key);
    }
  } catch {
    // Blocked, so nothing was kept.
  }
}
