// One WebRTC data channel between two phones on one network. No STUN or TURN server is ever asked.

const GATHERING = 3000;
const CAMERA_QUESTION = 20_000;
const MOST_CANDIDATES = 4;
const after = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

// A description is cut down to what differs between phones, so that it fits a small QR code.
function shorten(sdp) {
  const value = (name) => sdp.match(new RegExp(`^a=${name}:(.*)$`, "m"))[1].trim();
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)];
  if (!found.length) throw new Error("No network");
  const places = found.slice(0, MOST_CANDIDATES).flatMap(([, address, port]) => [address, port]);
  const print = value("fingerprint").replace("sha-256 ", "").replaceAll(":", "");
  return [value("ice-ufrag"), value("ice-pwd"), print, value("setup"), ...places].join(",");
}

function widen(type, short) {
  if (!/^[\w+/.:,-]+$/.test(short)) throw new Error("Not a description");
  const [ufrag, password, print, setup, ...places] = short.split(",");
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${print.match(/../g).join(":")}`,
    `a=setup:${setup}`,
    "a=sctp-port:5000",
    "a=max-message-size:262144",
  ];
  for (let at = 0; at < places.length; at += 2) {
    lines.push(`a=candidate:${at} 1 udp ${2122260223 - at} ${places[at]} ${places[at + 1]} typ host`);
  }
  return { type, sdp: `${lines.join("\r\n")}\r\n` };
}

export function pairing(connected, heard) {
  let peer;
  let channel;

  // Browsers name the phone's own addresses only to a page that may use the camera.
  async function describe(offer) {
    const camera = navigator.mediaDevices?.getUserMedia({ video: true }).catch(() => null);
    await Promise.race([camera, after(CAMERA_QUESTION)]);
    try {
      peer = new RTCPeerConnection({ iceServers: [] });
      channel = peer.createDataChannel("table", { negotiated: true, id: 0 });
      channel.binaryType = "arraybuffer";
      // A failed connection is left open: it can come back, and heartbeats tell whether it has.
      channel.onopen = () => connected(true);
      channel.onclose = () => connected(false);
      channel.onmessage = ({ data }) => data instanceof ArrayBuffer && heard(new Uint8Array(data));
      const gathered = new Promise((resolve) => {
        peer.onicecandidate = ({ candidate }) => candidate || resolve();
      });
      if (offer) await peer.setRemoteDescription(widen("offer", offer));
      await peer.setLocalDescription();
      await Promise.race([gathered, after(GATHERING)]);
      return shorten(peer.localDescription.sdp);
    } finally {
      camera?.then((stream) => {
        for (const track of stream?.getTracks() ?? []) track.stop();
      });
    }
  }

  return {
    describe,
    accept: async (answer) => peer.setRemoteDescription(widen("answer", answer)),
    send(frame) {
      try {
        channel.send(frame);
      } catch {
        // Closed, or its buffer is full. The other phone will ask again.
      }
    },
    close() {
      if (channel) Object.assign(channel, { onopen: null, onclose: null, onmessage: null });
      peer?.close();
    },
  };
}
