import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

const LONGEST_WAIT = 8000;
// A broker sends our own frames back. If none comes, the connection is dead whatever the socket says.
const ECHO_WITHIN = 10_000;

// MQTT has no answer for "nothing is retained". Once this has come back, whatever is retained has come too.
const PROBE = "?";

// A wire that counts as connected only once it has heard what the broker keeps.
export const shelf = (relay, topicId, connected, heard) => dial(relay, topicId, connected, heard, true);

// MQTT over WebSocket: QoS 0, a clean start and a new client id each time.
export function dial(relay, topicId, connected, heard, probes = false) {
  const topic = `fate/${topicId}`;
  const closed = new AbortController();
  let client;
  let retry;
  let echo;
  let failures = 0;

  function drop() {
    clearTimeout(retry);
    clearTimeout(echo);
    echo = undefined;
    client?.removeAllListeners("close").removeAllListeners("message").end(true);
    client = undefined;
  }

  function lost() {
    drop();
    if (closed.signal.aborted) return;
    connected(false);
    retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_WAIT) * (1 + Math.random() / 2));
  }

  async function connect() {
    try {
      const { default: mqtt } = await import("mqtt");
      if (client || closed.signal.aborted) return;
      const url = new URL(relay, document.baseURI).href.replace(/^http/, "ws");
      const mine = mqtt.connect(url, {
        clientId: bytesToHex(randomBytes(10)),
        // Mosquitto keeps tables apart by user name; RabbitMQ hangs up on any name that it doesn't know.
        username: new URL(url).searchParams.has("anonymous") ? undefined : topicId,
        keepalive: 60,
        connectTimeout: LONGEST_WAIT,
        reconnectPeriod: 0,
        queueQoSZero: false,
        // Or messages that wait are joined into one WebSocket frame, which RabbitMQ 4 refuses past 132 kB.
        browserBufferSize: Number.POSITIVE_INFINITY,
        timerVariant: "native", // the default makes a worker from a blob, which the page's policy forbids
      });
      client = mine;
      let probing = probes;
      mine.on("close", lost).on("error", () => {}); // "close" follows
      mine.on("connect", () =>
        mine.subscribe(topic, (error) => {
          if (mine !== client) return;
          if (error) lost();
          else if (probing) publish(PROBE, {});
          else connected(true);
        }),
      );
      mine.on("message", (_, frame, packet) => {
        if (!packet.retain) {
          clearTimeout(echo);
          echo = undefined;
        }
        if (probes && !packet.retain && frame.length === PROBE.length) {
          if (probing) connected(true);
          probing = false;
        } else {
          failures = 0;
          heard(new Uint8Array(frame)); // Pyodide takes no subclass, such as a Buffer
        }
      });
    } catch {
      lost(); // such as ws:// from an HTTPS page
    }
  }

  function publish(frame, options) {
    if (!client?.connected) return;
    client.publish(topic, frame, options);
    client.stream.uncork(); // or it would wait until this phone has drawn its own screen
    echo ??= setTimeout(lost, ECHO_WITHIN);
  }

  function hurry() {
    if (client || document.hidden) return;
    drop();
    connect();
  }

  const { signal } = closed;
  addEventListener("online", hurry, { signal });
  addEventListener("offline", lost, { signal });
  document.addEventListener("visibilitychange", hurry, { signal });
  connect();
  return {
    send: (frame) => publish(frame, {}),
    keep: (frame) => publish(frame, { retain: true }),
    close() {
      closed.abort();
      drop();
    },
  };
}
