// The live table's cipher, wires and alarm clock.
export * from "./cipher.js";
export * from "./pairing.js";
export * from "./relay.js";

let alarm;
let alarmAt = Number.POSITIVE_INFINITY;
// A message rather than a timer for "at once", because timers are held back in a hidden tab.
const atOnce = new MessageChannel();
atOnce.port1.onmessage = ring;

// Another's move waits for a finger to lift, so that the button under it stays the one that was pressed.
const LONGEST_PRESS = 600;
let pressedUntil = 0;
addEventListener("pointerdown", () => {
  pressedUntil = performance.now() + LONGEST_PRESS;
});
for (const type of ["click", "pointercancel"]) {
  addEventListener(type, () => {
    pressedUntil = 0;
  });
}

function ring() {
  alarmAt = Number.POSITIVE_INFINITY;
  if (performance.now() < pressedUntil) wake(30);
  else dispatchEvent(new Event("pulse"));
}

export function wake(delay) {
  const at = performance.now() + delay;
  if (at >= alarmAt) return;
  alarmAt = at;
  clearTimeout(alarm);
  if (delay > 0) alarm = setTimeout(ring, delay);
  else atOnce.port2.postMessage(null);
}
