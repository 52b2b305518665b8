// Small conveniences in localStorage, for the start-up script and for Python.

export function recall(key) {
  try {
    return localStorage.getItem(`four-dice/${key}`) ?? "";
  } catch {
    return ""; // blocked
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`four-dice/${key}`, value);
  } catch {
    // Blocked or full. Nothing here is more than a convenience.
  }
}
