// The live table's cipher, wires and alarm clock.
export * from "./cipher.js";
export * from "./pairing.js";
export * from "./relay.js";

let alarm;
let alarmAt = Number.POSITIVE_INFINITY;
// A message rather than a timer for "at once", because timers are held back in a hidden tab.
const atOnce = new MessageChannel();
atOnce.port1.onmessage = ring;

function ring() {
  alarmAt = Number.POSITIVE_INFINITY;
  dispatchEvent(new Event("pulse"));
}

export function wake(delay) {
  const at = performance.now() + delay;
  if (at >= alarmAt) return;
  alarmAt = at;
  clearTimeout(alarm);
  if (delay > 0) alarm = setTimeout(ring, delay);
  else atOnce.port2.postMessage(null);
}
