// The phone check: each trial uses one of the browser's features as play does, and gives it back.
// The other adapters come through the global. Importing them would split the start-up script in pieces.

const SECONDS = { relay: 12, awake: 5, link: 120, file: 120 };
const USUAL_SECONDS = 30;
const SHEETS = ["link", "file"]; // a share sheet may hide the page
const ROW = "trial";

const root = document.documentElement;
const page = () => document.getElementById("trials");
const found = {};
const running = new Map();

const token = () => crypto.getRandomValues(new Uint8Array(16));
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const timed = (since) => ({ outcome: "works", milliseconds: Math.round(performance.now() - since) });

// Each answers an outcome, or a finding that holds one.
const TRIALS = {
  launch: () => ({
    outcome: "works",
    milliseconds: Math.round(performance.getEntriesByName("ready")[0].startTime),
  }),

  async storage() {
    const [since, value, range] = [performance.now(), hex(token()), JSON.stringify([[ROW, ROW]])];
    await adapters.write("{}", JSON.stringify({ [ROW]: value }), "[]");
    const finding = timed(since);
    try {
      return JSON.parse(await adapters.read(range))[ROW] === value ? finding : "failed";
    } finally {
      await adapters.write("{}", "{}", range);
    }
  },

  async offline() {
    const { offline } = root.dataset;
    if (offline !== "ready")
      return { unavailable: "absent", installing: "waiting", failed: "failed" }[offline];
    const { port1, port2 } = new MessageChannel();
    (await navigator.serviceWorker.ready).active.postMessage("complete", [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data ? "works" : "failed");
    });
  },

  async image() {
    if (root.dataset.launch === "restored") return "works";
    if (root.dataset.offline === "unavailable") return "absent";
    const image = await adapters.keptImage();
    if (image) return image.length ? "waiting" : "refused";
    return root.dataset.offline === "installing" ? "waiting" : "failed";
  },

  async relay(signal, address) {
    if (!address) return "nowhere";
    const { dial } = await adapters.loadLive();
    signal.throwIfAborted();
    return new Promise((resolve) => {
      const frame = token();
      let since;
      const connected = (up) => {
        if (!up) return resolve("failed");
        since = performance.now();
        wire.send(frame);
      };
      const heard = (echo) => hex(echo) === hex(frame) && resolve(timed(since));
      const wire = dial(address, hex(token()), connected, heard);
      signal.addEventListener("abort", wire.close);
    });
  },

  async awake() {
    if (!adapters.canStayAwake()) return "absent";
    await (await navigator.wakeLock.request()).release();
    return "works";
  },

  async camera(signal) {
    if (!navigator.mediaDevices) return "absent";
    const { scan } = await import("./scanner.js");
    signal.throwIfAborted();
    const video = Object.assign(document.createElement("video"), { className: "sr-only", playsInline: true });
    document.body.append(video);
    signal.addEventListener("abort", () => {
      for (const track of video.srcObject?.getTracks() ?? []) track.stop();
      video.remove();
    });
    return new Promise((resolve, reject) => {
      video.ontimeupdate = () => video.videoWidth && resolve("works");
      scan(video, signal, () => {}).catch(reject);
    });
  },

  async link(_signal, address) {
    if (!adapters.canShare()) return "absent";
    return (await adapters.share("Four Dice", address)) ? "works" : "failed";
  },

  async file() {
    if (!navigator.canShare?.({ files: [new File([], "a.txt", { type: "text/plain" })] })) return "absent";
    return (await adapters.shareFile("four-dice.txt", "Four Dice\n")) ? "works" : "failed";
  },
};

const BY_ERROR = { NotAllowedError: "refused", NotFoundError: "absent" };

/** Call during the tap, which sharing and the wake lock need. The page is told when there is a finding. */
export function start(name, argument) {
  if (running.has(name)) return;
  const stop = new AbortController();
  const end = (finding) => {
    if (stop.signal.aborted) return;
    stop.abort();
    clearTimeout(timer);
    running.delete(name);
    found[name] = typeof finding === "string" ? { outcome: finding } : finding;
    page()?.dispatchEvent(new Event("tick", { bubbles: true }));
  };
  const silence = SHEETS.includes(name) ? "untried" : { outcome: "failed", error: "TimeoutError" };
  const timer = setTimeout(end, 1000 * (SECONDS[name] ?? USUAL_SECONDS), silence);
  running.set(name, end);
  found[name] = { outcome: "running" };
  // Only an error's name: its message may hold an address.
  const failure = (error) => ({
    outcome: (name === "camera" && BY_ERROR[error?.name]) || "failed",
    error: String(error?.name),
  });
  (async () => TRIALS[name](stop.signal, argument))().catch(failure).then(end);
}

function abandon() {
  for (const [name, end] of running) {
    if (!page() || (document.hidden && !SHEETS.includes(name))) end("untried");
  }
}
new MutationObserver(abandon).observe(document.getElementById("app"), { childList: true });
document.addEventListener("visibilitychange", abandon);

export const findings = () => JSON.stringify(found);

/** What tells one device and release from another. Nothing here comes from a table or an address. */
export const device = () =>
  [
    navigator.userAgent,
    `build=${JSON.parse(document.getElementById("runtime").textContent).files.screens.sha256.slice(0, 8)}`,
    `window=${innerWidth}x${innerHeight}@${devicePixelRatio}`,
    `language=${root.lang}`,
    `installed=${matchMedia("(display-mode: standalone)").matches}`,
    `secure=${isSecureContext}`,
    `online=${navigator.onLine}`,
    `launch=${root.dataset.launch}`,
    `storage=${adapters.risk()}`,
    `chat-app=${adapters.isInChatApp()}`,
  ].join("\n");
